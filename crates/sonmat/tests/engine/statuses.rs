use crate::support::{Fight, in_steps, pack, pack_with, rest_of};

const POISON: &str = "
    [stats]
    atk = 0
    [defaults.skills]
    cooldown = 0.25
    == units
    id,   hp,    atk, skills
    hero, 100,   100, sting;deep_sting;prolong;cure;cleanse;rage
    foe,  10000, 0
    == skills
    id
    sting
    deep_sting
    prolong
    cure
    cleanse
    rage
    == actions
    id,      skill,      status, at,   do,            what,    target, amount
    sting,   sting,      ,       ,     apply,         poison,  ,       2
    deep,    deep_sting, ,       ,     apply,         poison,  ,       3
    prolong, prolong,    ,       ,     extend,        poison,  ,       3
    cure,    cure,       ,       ,     remove,        poison
    cleanse, cleanse,    ,       ,     remove_tagged, ailment
    rage,    rage,       ,       ,     apply,         enraged, self
    tick,    ,           poison, tick, hit,           plain,   ,       a.atk
    == statuses
    id,      duration, period, tags
    poison,  4,        1,      ailment
    enraged, 2.5
    == modifiers
    id,   status,  stat, kind,    value
    rage, enraged, atk,  percent, 50%";

fn poison(overrides: &[(&str, &str)]) -> Fight {
    Fight::manual(pack_with(POISON, overrides))
}

/// Two stacks at 0 and three at 1.5: the stacks then, the ticks and the end.
fn applied_twice(stacking: &str, max_stacks: &str) -> (u16, Vec<f64>, f64) {
    let mut fight = poison(&[
        ("statuses.poison.stacking", stacking),
        ("statuses.poison.max_stacks", max_stacks),
    ]);
    let stacks = fight.cast("sting").at(1.5).cast("deep_sting").stacks("foe", "poison");
    (stacks, fight.at(20.0).times("hit"), fight.times("status_end")[0])
}

#[test]
fn a_dot_ticks_one_period_in_and_at_its_very_end() {
    let mut fight = poison(&[]);
    assert_eq!(fight.cast("sting").at(9.0).times("hit"), [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(fight.kinds_at(4.0), ["hit", "status_end"]);
}

#[test]
fn refresh_restarts_the_duration_and_keeps_the_rhythm() {
    assert_eq!(applied_twice("refresh", "9"), (3, vec![1.0, 2.0, 3.0, 4.0, 5.0], 5.5));
}

#[test]
fn add_makes_five_of_two_and_three_stacks_up_to_the_cap() {
    assert_eq!(applied_twice("add", "9"), (5, vec![1.0, 2.0, 3.0, 4.0, 5.0], 5.5));
    assert_eq!(applied_twice("add", "4").0, 4);
}

#[test]
fn replace_makes_three_of_two_and_three_stacks_and_restarts_the_rhythm() {
    assert_eq!(applied_twice("replace", "9"), (3, vec![1.0, 2.5, 3.5, 4.5, 5.5], 5.5));
}

#[test]
fn extend_adds_the_new_duration_to_what_is_left() {
    assert_eq!(applied_twice("extend", "9"), (3, (1..=8).map(f64::from).collect(), 8.0));
}

#[test]
fn keep_ignores_the_second_application() {
    assert_eq!(applied_twice("keep", "9"), (2, vec![1.0, 2.0, 3.0, 4.0], 4.0));
}

#[test]
fn fewer_stacks_lower_the_count_only_if_they_replace() {
    for (stacking, stacks) in [("refresh", 3), ("replace", 2)] {
        let mut fight = poison(&[("statuses.poison.stacking", stacking)]);
        assert_eq!(fight.cast("deep_sting").cast("sting").stacks("foe", "poison"), stacks);
    }
}

#[test]
fn ticks_and_modifiers_can_read_the_stacks() {
    let mut fight = poison(&[
        ("actions.tick.amount", "stacks * 7"),
        ("actions.rage.amount", "4"),
        ("modifiers.rage.value", "stacks * 25%"),
    ]);
    assert_eq!(fight.cast("deep_sting").cast("rage").at(1.0).hits(), [(1.0, 21.0)]);
    assert_eq!(fight.stat("hero", "atk"), 200.0);
}

#[test]
fn an_extension_moves_the_partial_tick_to_the_new_end() {
    let mut fight = poison(&[
        ("statuses.poison.duration", "10"),
        ("statuses.poison.period", "3"),
        ("statuses.poison.partial_tick", "yes"),
        ("actions.tick.amount", "90"),
    ]);
    fight.cast("sting").at(9.5).cast("prolong").at(20.0);
    assert_eq!(fight.hits(), [(3.0, 90.0), (6.0, 90.0), (9.0, 90.0), (12.0, 90.0), (13.0, 30.0)]);
}

#[test]
fn there_is_no_partial_tick_after_a_whole_number_of_periods() {
    let mut fight = poison(&[("statuses.poison.partial_tick", "yes")]);
    assert_eq!(fight.cast("sting").at(9.0).numbers("hit", "damage"), [100.0; 4]);
}

#[test]
fn a_tenth_of_a_second_for_three_seconds_is_thirty_ticks_at_any_step_size() {
    let mut fight = poison(&[
        ("statuses.poison.duration", "3"),
        ("statuses.poison.period", "0.1"),
        ("limits.seconds", "5"),
    ]);
    let start = fight.cast("sting").battle.clone();
    assert_eq!(fight.at(5.0).hits().len(), 30);
    for steps in [&[1_000][..], &[16_667], &[1, 333_333, 70_001], &[5_000_000]] {
        assert_eq!(in_steps(start.clone(), steps), rest_of(start.clone()));
    }
}

#[test]
fn a_snapshot_keeps_a_buff_that_a_live_dot_loses() {
    for (snapshot, total) in [("yes", 600.0), ("no", 500.0)] {
        let mut fight = poison(&[("statuses.poison.snapshot", snapshot)]);
        assert_eq!(10000.0 - fight.cast("rage").cast("sting").at(9.0).hp("foe"), total);
    }
}

#[test]
fn an_action_can_give_a_status_another_duration() {
    let mut fight = poison(&[("actions.sting.duration", "atk / 50")]);
    assert_eq!(fight.cast("sting").at(9.0).times("status_end"), [2.0]);
}

#[test]
fn a_status_is_removed_by_id_or_by_tag_and_others_stay() {
    for skill in ["cure", "cleanse"] {
        let mut fight = poison(&[("actions.rage.target", "target")]);
        fight.cast("sting").cast("rage").at(1.5).cast(skill);
        assert_eq!((fight.stacks("foe", "poison"), fight.stacks("foe", "enraged")), (0, 1));
        assert_eq!(fight.at(9.0).times("hit"), [1.0]);
    }
}

#[test]
fn actions_on_apply_happen_at_each_application() {
    let mut fight = poison(&[("actions.tick.at", "apply")]);
    assert_eq!(fight.cast("sting").at(1.5).cast("sting").at(9.0).times("hit"), [0.0, 1.5]);
}

#[test]
fn actions_on_expiry_happen_when_a_status_runs_out_and_not_when_it_is_removed() {
    let bomb = || poison(&[("actions.tick.at", "expire")]);
    assert_eq!(bomb().cast("sting").at(9.0).times("hit"), [4.0]);
    assert_eq!(bomb().cast("sting").at(1.0).cast("cure").at(9.0).hits(), []);
}

#[test]
fn at_one_instant_come_tick_expiry_hit_and_decision_whatever_the_order_of_the_rows() {
    let (mut statuses, mut actions) = (
        ["buff, 1", "dot, 1.5, 1"],
        [
            "a, combo, ,    0.99, hit, plain, atk",
            "b, combo, ,    1,    hit, plain, atk",
            "c, ,      dot, tick, hit, plain, 1",
        ],
    );
    for held in ["buff;dot", "dot;buff"] {
        let mut fight = Fight::auto(pack(&format!(
            "== units
            id,   hp,   atk, skills, statuses
            hero, 100,  10,  combo,  {held}
            foe,  1000, 0
            == skills
            id,    duration
            combo, 1
            == modifiers
            id,   status, stat, kind,     value
            buff, buff,   atk,  multiply, 2
            == statuses
            id, duration, period
            {}
            == actions
            id, skill, status, at, do, what, amount
            {}",
            statuses.join("\n"),
            actions.join("\n"),
        )));
        assert_eq!(fight.at(1.0).hits(), [(0.99, 20.0), (1.0, 1.0), (1.0, 10.0)]);
        assert_eq!(fight.kinds_at(1.0), ["hit", "status_end", "hit", "skill_end", "skill_start"]);
        statuses.reverse();
        actions.reverse();
    }
}
