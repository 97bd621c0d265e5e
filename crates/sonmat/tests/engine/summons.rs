use sonmat::{Outcome, Side};

use crate::support::{Fight, pack_with};

const WOLVES: &str = "
    == units
    id,   hp,    atk, skills,    inherits
    hero, 100,   30,  call;rage
    foe,  10000, 0,   nova
    wolf, 20,    4,   bite
    == skills
    id,   duration, cooldown
    call, ,         0.5
    rage, ,         0.5
    nova, ,         0.5
    bite, 1
    == actions
    id,   skill, status, at,   do,     what,    target,  amount, duration
    call, call,  ,       ,     summon, wolf,    ,        1,      3
    rage, rage,  ,       ,     apply,  enraged, self
    nova, nova,  ,       ,     hit,    plain,   enemies, 20
    bite, bite,  ,       end,  hit,    plain,   ,        atk
    tick, ,      bleed,  tick, hit,    plain,   ,        a.atk
    == statuses
    id,      duration, period
    enraged, 1.5
    bleed,   4,        1
    == modifiers
    id,   status,  stat, kind,     value
    rage, enraged, atk,  multiply, 2";

fn wolves(overrides: &[(&str, &str)]) -> Fight {
    Fight::manual(pack_with(WOLVES, overrides))
}

#[test]
fn a_summon_plays_itself_and_gets_the_hit_at_the_very_end_of_its_life() {
    let mut fight = wolves(&[]);
    assert_eq!(fight.cast("call").at(9.0).hits(), [(1.0, 4.0), (2.0, 4.0), (3.0, 4.0)]);
    assert_eq!(fight.times("leave"), [3.0]);
}

#[test]
fn a_summon_inherits_its_owners_stat_as_it_was_at_the_call() {
    let mut fight = wolves(&[("units.wolf.inherits", "atk")]);
    assert_eq!(fight.cast("rage").cast("call").at(9.0).numbers("hit", "damage"), [60.0; 3]);
}

#[test]
fn an_inherited_stat_needs_no_value_of_its_own() {
    let mut fight = wolves(&[("units.wolf.inherits", "atk"), ("units.wolf.atk", "")]);
    assert_eq!(fight.cast("call").stat("wolf", "atk"), 30.0);
}

#[test]
fn at_its_limit_the_oldest_summon_makes_way() {
    let mut fight = wolves(&[("actions.call.limit", "2"), ("actions.call.duration", "")]);
    for time in [0.0, 1.0, 2.0, 3.0] {
        fight.at(time).cast("call");
    }
    assert_eq!(fight.at(9.0).names("leave", "unit"), ["wolf", "wolf#2"]);
    assert_eq!(fight.times("leave"), [2.0, 3.0]);
}

#[test]
fn a_summon_can_be_felled_unless_it_has_no_health() {
    for (hp, struck, standing) in [("20", &["hero", "wolf"][..], 2), ("0", &["hero"], 3)] {
        let mut fight = wolves(&[("units.wolf.hp", hp)]);
        assert_eq!(
            fight.cast("call").cast_by("foe", "nova", "hero").names("hit", "target"),
            struck
        );
        assert_eq!(fight.battle.units().count(), standing);
    }
}

#[test]
fn summons_leave_with_their_owner_and_do_not_keep_a_side_in_the_fight() {
    let mut fight = wolves(&[("units.hero.hp", "20"), ("units.wolf.hp", "500")]);
    fight.cast("call").cast_by("foe", "nova", "hero");
    assert_eq!(fight.names("leave", "unit"), ["wolf"]);
    assert_eq!(fight.battle.outcome(), Some(Outcome::Won(Side::B)));
}

#[test]
fn a_dot_outlives_its_summon_and_keeps_that_summons_stats() {
    let mut fight = wolves(&[
        ("units.wolf.inherits", "atk"),
        ("actions.call.duration", "1"),
        ("actions.bite.do", "apply"),
        ("actions.bite.what", "bleed"),
    ]);
    // The second wolf is twice as strong, and is gone before it bites. It must not take over the first one's DoT.
    fight.cast("call").at(4.25).cast("rage").cast("call").at(5.0);
    assert_eq!(fight.hits(), [(2.0, 30.0), (3.0, 30.0), (4.0, 30.0), (5.0, 30.0)]);
    assert_eq!(fight.names("hit", "unit"), ["wolf"; 4]);
}

#[test]
fn the_room_of_a_summon_that_has_gone_is_used_again() {
    let mut fight = wolves(&[("limits.summons", "1")]);
    assert_eq!(fight.cast("call").at(3.0).cast("call").at(9.0).hits().len(), 6);
}

#[test]
fn past_the_room_a_summon_is_skipped_with_an_event() {
    let endless =
        [("limits.summons", "3"), ("actions.call.duration", ""), ("units.foe.skills", "")];
    let mut fight = Fight::auto(pack_with(WOLVES, &endless));
    assert_eq!(fight.at(2.0).times("no_room"), [1.5, 2.0]);
    assert_eq!(fight.times("summon"), [0.0, 0.5, 1.0]);
}

#[test]
fn a_summon_can_follow_its_owners_stats() {
    let mut fight = wolves(&[("units.wolf.inherits", "atk"), ("rules.summons_follow", "true")]);
    assert_eq!(
        fight.cast("call").at(1.2).cast("rage").at(9.0).numbers("hit", "damage"),
        [30.0, 60.0, 30.0]
    );
}

#[test]
fn a_skill_aimed_at_a_summon_with_no_health_is_refused() {
    let mut fight = wolves(&[("units.wolf.hp", "0"), ("units.foe.skills", "bite")]);
    assert_eq!(
        fight.cast("call").try_cast("foe", "bite", "wolf"),
        Err(sonmat::Refusal::WrongTarget.into())
    );
}
