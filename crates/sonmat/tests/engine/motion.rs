//! Walking, dashes, knock-backs and teleports. The hero starts at (-5, 0) and the foe at (5, 0), face to face.

use sonmat::{Command, CommandError, Point, Refusal};

use crate::support::{Fight, pack_with};

const YARD: &str = "
    [space]
    tick = 0.1
    width = 30
    move_speed = 'pace'
    radius = 'size'
    == units
    id,   hp,  pace, size, skills,                        policy
    hero, 100, 2,    0.5,  lunge;shove;blink;spin;freeze;jab,
    foe,  100, 2,    0.5,  jab;stop,                      plan
    == skills
    id,     duration, range
    lunge,  1,
    shove,  0,
    blink,  0,
    spin,   0,
    freeze, 0,
    stop,   0,
    jab,    1,        1.5
    == actions
    id, skill,  at,   do,         what,   amount, duration, target
    a,  lunge,  0.03, dash,       ,       4,      0.5,
    b,  shove,  0,    knock_back, ,       3,      0.25,
    c,  blink,  0,    teleport,   behind, 1,      ,
    d,  spin,   0,    rotate,     ,       90,     ,
    e,  freeze, 0,    hit_stop,   ,       1,      ,         self
    f,  stop,   0,    interrupt,  ,       ,       ,
    g,  jab,    1,    hit,        plain,  1,      ,
    == policies
    id, policy, skill, move,     range, if
    a,  plan,   jab,   ,         ,
    b,  plan,   ,      approach, 1.5,";

fn yard() -> Fight {
    Fight::manual(pack_with(YARD, &[]))
}

#[test]
fn a_unit_walks_at_its_speed_faces_its_way_and_stops_at_the_wall() {
    let mut fight = yard();
    fight.walk("hero", 0.0, 7.0).at(1.0).assert_at("hero", -5.0, 2.0);
    assert_eq!(fight.placement("hero").facing, Point::new(0.0, 1.0));
    fight.walk("hero", -0.5, 0.0).at(2.0).assert_at("hero", -6.0, 2.0);
    fight.at(60.0).assert_at("hero", -15.0, 2.0);
}

#[test]
fn things_move_on_the_tick_and_are_drawn_between_the_last_two() {
    let mut fight = yard();
    fight.walk("hero", 1.0, 0.0).at(0.25).assert_at("hero", -4.6, 0.0);
    assert!((fight.placement("hero").drawn.x - -4.7).abs() < 1e-9);
    fight.walk("hero", 0.0, 0.0).at(1.0);
    assert_eq!((fight.times("walk"), fight.times("stop")), (vec![0.1], vec![0.3]));
    assert_eq!(fight.battle.next_due(), sonmat::Time::NEVER, "nothing moves, so nothing ticks");
}

#[test]
fn a_dash_covers_exactly_its_distance_whatever_the_tick_and_no_walking_adds_to_it() {
    for tick in ["0.1", "0.007", "0.9"] {
        let mut fight = Fight::manual(pack_with(YARD, &[("space.tick", tick)]));
        fight.cast("lunge").walk("hero", 0.0, 1.0).at(0.95).assert_at("hero", -1.0, 0.0);
    }
}

#[test]
fn an_interruption_ends_a_dash_where_it_has_got_to() {
    yard()
        .cast("lunge")
        .at(0.28)
        .cast_by("foe", "stop", "hero")
        .at(1.0)
        .assert_at("hero", -3.0, 0.0);
}

#[test]
fn a_hit_stop_holds_a_walker_still() {
    yard().walk("hero", 1.0, 0.0).at(1.0).cast("freeze").at(3.0).assert_at("hero", -1.0, 0.0);
}

#[test]
fn a_knock_back_goes_away_from_its_source_and_a_second_replaces_the_rest_of_the_first() {
    yard().cast("shove").at(1.0).assert_at("foe", 8.0, 0.0);
    yard().cast("shove").at(0.125).cast("shove").at(1.0).assert_at("foe", 9.5, 0.0);
}

#[test]
fn a_teleport_lands_past_the_targets_edge_facing_it_and_a_rotation_turns_left() {
    let mut fight = yard();
    fight.cast("blink").assert_at("hero", 6.5, 0.0);
    assert_eq!(fight.placement("hero").facing.x, -1.0);
    assert!((fight.cast("spin").placement("hero").facing.y - -1.0).abs() < 1e-12);
}

#[test]
fn a_walker_cannot_walk_through_a_body() {
    yard().walk("hero", 1.0, 0.0).at(20.0).assert_at("hero", 4.0, 0.0).assert_at("foe", 5.0, 0.0);
}

#[test]
fn a_policy_approaches_until_its_skill_is_in_range() {
    let mut fight = Fight::against_policy(pack_with(YARD, &[]));
    // From 9.5 to the hero's edge down to 1.5, at 2 a second.
    assert_eq!(fight.at(4.5).starts(), ["4 jab"]);
    fight.assert_at("foe", -3.0, 0.0);
}

#[test]
fn a_unit_with_no_policy_walks_into_its_skills_range() {
    let mut fight = Fight::against_policy(pack_with(
        YARD,
        &[("units.foe.policy", ""), ("units.foe.skills", "jab")],
    ));
    assert_eq!(fight.at(4.5).starts(), ["4 jab"]);
}

#[test]
fn a_policy_keeps_its_range_from_both_sides() {
    for (range, x) in [("6", 1.5), ("12", 7.5)] {
        let rules =
            pack_with(YARD, &[("policies.b.move", "keep_range"), ("policies.b.range", range)]);
        let mut fight = Fight::against_policy(rules);
        // It backs off until it is within its own width of the range.
        assert!((fight.at(9.0).placement("foe").position.x - x).abs() <= 1.0 + 1e-9, "{range}");
    }
}

#[test]
fn a_host_that_moves_units_gets_their_wishes_and_reports_where_they_are() {
    let rules = pack_with(YARD, &[]);
    let mut setup = rules.versus("hero", "foe").unwrap();
    (setup.host_moves_units, setup.fighters[0].control) = (true, sonmat::Control::Host);
    let mut fight = Fight::of(rules, setup);
    fight.at(1.0).assert_at("foe", 5.0, 0.0);
    assert!((fight.placement("foe").velocity.x - -2.0).abs() < 1e-9);
    let unit = fight.id("foe");
    fight.send(Command::Place { unit, position: Point::new(-5.0, 1.9) }).unwrap();
    assert_eq!(fight.at(1.1).starts(), ["1.1 jab"]);
    let refusal = fight.send(Command::Place { unit, position: Point::new(f64::NAN, 0.0) });
    assert_eq!(refusal, Err(CommandError::Refused(Refusal::BadPoint)));
}
