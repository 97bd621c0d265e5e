use sonmat::Refusal;

use crate::support::{Fight, pack, pack_with};

const SWORD: &str = "
    == units
    id,   hp,   skills
    hero, 1000, swing
    foe,  1000, kick;daze
    == skills
    id,     duration, cooldown
    swing,  1
    finish, 0.5
    kick,   ,         100
    daze,   ,         100
    == actions
    id,     skill,  at,   do,        what,  amount
    late,   swing,  0.75, hit,       plain, 20
    early,  swing,  0.25, hit,       plain, 10
    finish, finish, end,  hit,       plain, 50
    kick,   kick,   0,    interrupt
    daze,   daze,   0,    apply,     dazed
    == statuses
    id,    duration, stuns
    dazed, 2,        yes";

const COMBO: [(&str, &str); 2] =
    [("skills.swing.follow_up", "finish"), ("skills.swing.follow_up_window", "0.5")];

/// The hero plays by its policy, and the foe by command.
fn sparring(overrides: &[(&str, &str)]) -> Fight {
    let pack = pack_with(SWORD, overrides);
    let mut setup = pack.versus("hero", "foe").unwrap();
    setup.fighters[1].control = sonmat::Control::Host;
    Fight::of(pack, setup)
}

#[test]
fn actions_happen_in_order_of_time_and_the_next_skill_starts_at_the_end() {
    assert_eq!(sparring(&[]).at(1.5).hits(), [(0.25, 10.0), (0.75, 20.0), (1.25, 10.0)]);
}

#[test]
fn actions_at_one_time_keep_the_order_of_their_rows() {
    assert_eq!(
        sparring(&[("actions.late.at", "0.25")]).at(0.5).hits(),
        [(0.25, 20.0), (0.25, 10.0)]
    );
}

#[test]
fn a_cast_time_comes_before_the_whole_timeline() {
    let mut fight = sparring(&[("skills.swing.cast_time", "2")]);
    assert_eq!(fight.at(3.0).times("hit"), [2.25, 2.75]);
    assert_eq!(fight.times("skill_start"), [0.0, 3.0]);
}

#[test]
fn a_skill_with_no_duration_ends_at_its_last_action() {
    assert_eq!(sparring(&[("skills.swing.duration", "")]).at(1.5).times("skill_end"), [0.75, 1.5]);
}

#[test]
fn an_action_is_skipped_where_its_condition_is_false() {
    let mut fight = sparring(&[("actions.late.if", "b.hp < 990")]);
    assert_eq!(fight.at(2.0).times("hit"), [0.25, 1.25, 1.75]);
}

#[test]
fn a_cancel_window_lets_the_next_skill_cut_off_the_rest() {
    let mut fight = sparring(&[("skills.swing.cancel_at", "0.5")]);
    assert_eq!(fight.at(1.0).hits(), [(0.25, 10.0), (0.75, 10.0)]);
    assert_eq!(fight.entries("skill_end")[0]["cancelled"], true);
}

#[test]
fn a_skill_that_nothing_cancels_plays_to_its_end() {
    let mut fight = Fight::manual(pack_with(SWORD, &[("skills.swing.cancel_at", "0.5")]));
    assert_eq!(
        fight.cast("swing").at(0.499).try_cast("hero", "swing", "foe"),
        Err(Refusal::Busy.into())
    );
    assert_eq!(fight.at(2.0).times("hit"), [0.25, 0.75]);
    assert_eq!(fight.entries("skill_end")[0]["cancelled"], false);
}

#[test]
fn a_combo_goes_through_its_follow_up_and_starts_again() {
    assert_eq!(
        sparring(&COMBO).at(2.5).starts(),
        ["0 swing", "1 finish", "1.5 swing", "2.5 finish"]
    );
}

#[test]
fn a_follow_up_is_on_offer_to_the_very_end_of_its_window() {
    for (time, start) in [(1.5, "1.5 finish"), (1.500001, "1.500001 swing")] {
        let mut fight = Fight::manual(pack_with(SWORD, &COMBO));
        assert_eq!(fight.cast("swing").at(time).cast("swing").starts()[1], start);
    }
}

#[test]
fn a_follow_up_does_not_wait_for_the_first_skills_cooldown() {
    let mut fight = sparring(&[COMBO[0], ("skills.swing.cooldown", "3")]);
    assert_eq!(fight.at(4.0).starts(), ["0 swing", "1 finish", "4 swing"]);
}

#[test]
fn an_interruption_drops_the_rest_of_the_timeline_and_the_follow_up() {
    let mut fight = Fight::manual(pack_with(SWORD, &COMBO));
    fight.cast("swing").at(0.5).cast_by("foe", "kick", "hero").at(0.9).cast("swing");
    assert_eq!(fight.hits(), [(0.25, 10.0)]);
    assert_eq!(fight.times("interrupt"), [0.5]);
    assert_eq!(fight.starts(), ["0 swing", "0.5 kick", "0.9 swing"]);
}

#[test]
fn a_stun_interrupts_and_the_unit_acts_again_as_it_ends() {
    let mut fight = sparring(&[]);
    fight.at(0.5).cast_by("foe", "daze", "hero").at(3.0);
    assert_eq!(fight.starts(), ["0 swing", "0.5 daze", "2.5 swing"]);
    assert_eq!(fight.times("hit"), [0.25, 2.75]);
}

#[test]
fn an_action_can_reach_every_enemy_or_every_ally() {
    let pack = pack(
        "== units
        id,   hp,  skills
        hero, 100, nova
        foe,  100
        == teams
        id,    units
        left,  hero;foe
        right, foe;foe
        == skills
        id,   cooldown
        nova, 9
        == actions
        id, skill, do,   what,  target,  amount
        a,  nova,  hit,  plain, enemies, 5
        b,  nova,  heal, ,      allies,  5",
    );
    let mut fight = Fight::between(pack, "left", "right");
    assert_eq!(fight.at(0.0).names("hit", "target"), ["foe#2", "foe#3"]);
    assert_eq!(fight.names("resource", "unit"), ["hero", "foe"]);
}
