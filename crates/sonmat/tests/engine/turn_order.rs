//! The action gauge, extra turns, and other orders of turns.

use sonmat::{Command, FaultKind};

use crate::support::{Fight, pack_with};

const RACE: &str = "
    clock = 'turns'
    [turns]
    order = 'gauge'
    speed = 'spd'
    [limits]
    seconds = 40
    == units
    id,   hp,   spd, skills
    hero, 1000, 300, trick;jab
    foe,  1000, 100, jab
    == skills
    id,    cooldown
    trick, 99
    jab
    == statuses
    id,    duration, clock
    quick, 2,        turns
    == modifiers
    id,     status, stat, kind,     value
    double, quick,  spd,  multiply, 2
    == actions
    id,    skill, do,    what,  target
    jab,   jab,   hit,   plain
    trick, trick, hit,   plain";

/// The trick's `do`, `what`, `amount` and `target`.
fn race(trick: [&str; 4], more: &[(&str, &str)]) -> Fight {
    let cells =
        ["actions.trick.do", "actions.trick.what", "actions.trick.amount", "actions.trick.target"]
            .into_iter()
            .zip(trick);
    Fight::auto(pack_with(RACE, &cells.chain(more.iter().copied()).collect::<Vec<_>>()))
}

const NOTHING: [&str; 4] = ["hit", "plain", "", ""];
const ROUNDS: (&str, &str) = ("turns.order", "speed");

impl Fight {
    fn turns_of(&self, unit: &str) -> Vec<f64> {
        self.entries("turn")
            .iter()
            .filter(|turn| turn["unit"] == unit)
            .map(|turn| turn["t"].as_f64().unwrap())
            .collect()
    }
}

#[test]
fn speed_300_acts_three_times_as_often_as_100() {
    let mut fight = race(NOTHING, &[]);
    assert_eq!((fight.at(30.1).turns_of("hero").len(), fight.turns_of("foe").len()), (90, 30));
}

#[test]
fn the_gauge_waits_for_the_player() {
    let mut fight = Fight::against_policy(pack_with(RACE, &[("units.hero.spd", "40")]));
    assert_eq!(
        (fight.at(20.0).battle.now().seconds(), fight.turns_of("foe")),
        (2.5, vec![1.0, 2.0])
    );
    assert_eq!(fight.battle.action_gauge(fight.id("foe")), Some(0.5));
    fight.send(Command::Pass { unit: fight.id("hero") }).unwrap();
    assert_eq!(fight.battle.now().seconds(), 5.0);
}

#[test]
fn a_buff_counted_in_turns_lasts_its_holders_next_two_and_speeds_its_gauge_meanwhile() {
    let mut fight = race(["apply", "quick", "", "self"], &[("units.hero.spd", "100")]);
    assert_eq!(fight.at(3.5).turns_of("hero"), [1.0, 1.5, 2.0, 3.0]);
}

#[test]
fn a_gauge_can_be_set_back() {
    // At 0.5 the foe's is half full, and loses a quarter.
    assert_eq!(
        race(["advance", "", "-25%", ""], &[("units.hero.spd", "200")]).at(2.5).turns_of("foe"),
        [1.25, 2.25]
    );
}

#[test]
fn an_extra_turn_comes_at_once_and_leaves_the_order_as_it_was() {
    let extra = ["extra_turn", "", "", ""];
    assert_eq!(race(extra, &[("units.hero.spd", "200")]).at(1.2).turns_of("hero"), [0.5, 0.5, 1.0]);
    assert_eq!(
        race(extra, &[ROUNDS]).at(1.0).names("turn", "unit"),
        ["hero", "hero", "foe", "hero", "foe"]
    );
}

#[test]
fn extra_turns_without_end_meet_a_budget_and_name_their_cause() {
    let fault = race(["extra_turn", "", "", ""], &[("skills.trick.cooldown", "0")]).fault();
    assert!(
        fault.kind() == FaultKind::EndlessActing && fault.message().contains("skills.trick"),
        "{fault}"
    );
}

#[test]
fn a_turn_can_have_several_actions_and_a_skill_can_take_none() {
    let skills = |more| race(NOTHING, &[ROUNDS, more]).at(0.0).names("skill_start", "skill");
    assert_eq!(skills(("skills.trick.takes_turn", "no")), ["trick", "jab", "jab"]);
    assert_eq!(skills(("turns.actions", "spd / 100")), ["trick", "jab", "jab", "jab"]);
}

#[test]
fn a_cooldown_can_count_its_users_turns() {
    let mut fight = race(
        NOTHING,
        &[
            ("skills.trick.cooldown", "3"),
            ("skills.trick.cooldown_clock", "turns"),
            ("units.foe.spd", "1"),
        ],
    );
    assert_eq!(fight.at(1.5).names("skill_start", "skill"), ["trick", "jab", "jab", "trick"]);
}

#[test]
fn speed_40_doubled_before_its_turn_goes_before_60_if_the_round_is_ordered_again() {
    let text = RACE.replace(
        "== skills",
        "slow, 1000, 40, jab\n== teams\nid, units\npair, hero;slow\n== skills",
    );
    for (reorder, order) in [("false", ["hero", "foe", "slow"]), ("true", ["hero", "slow", "foe"])]
    {
        let trick = [
            ("actions.trick.do", "apply"),
            ("actions.trick.what", "quick"),
            ("actions.trick.target", "allies"),
        ];
        let turns =
            [ROUNDS, ("turns.active", "2"), ("turns.reorder", reorder), ("units.foe.spd", "60")];
        assert_eq!(
            Fight::between(pack_with(&text, &[&trick[..], &turns].concat()), "pair", "foe")
                .at(0.0)
                .names("turn", "unit"),
            order
        );
    }
}

#[test]
fn an_order_can_be_rolled() {
    // 100 + 400 x a roll passes 300 in half of the 40 rounds, with a standard deviation of 3.2.
    let mut fight =
        race(NOTHING, &[ROUNDS, ("turns.speed", "spd + (spd == 100) * 400 * random()")]);
    let firsts = fight
        .at(40.0)
        .names("turn", "unit")
        .iter()
        .step_by(2)
        .filter(|unit| *unit == "foe")
        .count();
    assert!((10..=30).contains(&firsts), "{firsts}");
}

#[test]
fn a_turns_start_and_end_are_occasions() {
    let text = format!(
        "{RACE}\n== triggers\nid, status, on\nopen, quick, turn_start\nclose, quick, turn_end"
    );
    let mut fight = Fight::auto(pack_with(&text, &[("units.hero.statuses", "quick")]));
    assert_eq!(fight.at(1.0).names("trigger", "trigger"), ["open", "close", "open", "close"]);
}
