//! Triggers that change a hit or a fall, and those that answer with a skill.

use sonmat::FaultKind;

use crate::support::{Fight, load, pack_with, places};

const GUARDED: &str = "
    [hits.sword]
    raw = 'amount * 2'
    damage = 'raw - b.def'
    == units
    id,    hp,  def, skills,     statuses
    hero,  100, 0,   slash;mend
    ward,  30,  10
    guard, 100, 25,  ,           alert
    == teams
    id,  units
    foe, ward;guard
    == skills
    id,    duration
    slash, 1
    mend,  1
    == statuses
    id
    alert
    == triggers
    id,     status, on,               watch
    answer, alert,  before_hit_taken, allies
    == actions
    id,    skill, trigger, do,         what,  amount, target
    slash, slash, ,        hit,        sword, 25
    mend,  mend,  ,        heal,       sword, 15,     target
    react, ,      answer,  set_damage, ,      damage / 4";

/// The guard's trigger waits for `on`, and does `action`: its `do`, `what` and `amount`.
fn guarded(on: &str, action: [&str; 3], more: &[(&str, &str)]) -> Fight {
    let cells =
        ["actions.react.do", "actions.react.what", "actions.react.amount"].into_iter().zip(action);
    let overrides: Vec<_> =
        cells.chain([("triggers.answer.on", on)]).chain(more.iter().copied()).collect();
    Fight::manual(pack_with(GUARDED, &overrides))
}

impl Fight {
    fn slash(&mut self) -> &mut Self {
        self.cast_by("hero", "slash", "ward")
    }
}

#[test]
fn a_trigger_changes_the_damage_or_stops_the_hit() {
    assert_eq!(
        guarded("before_hit_taken", ["set_damage", "", "damage / 4"], &[]).slash().hp("ward"),
        20.0
    );
    let mut fight = guarded("before_hit_taken", ["negate", "", ""], &[]);
    assert_eq!((fight.slash().hp("ward"), fight.entries("negate").len()), (30.0, 1));
}

#[test]
fn a_hit_redirected_as_it_is_aimed_meets_the_new_defence_and_a_later_one_keeps_its_damage() {
    for (on, left) in [("targeted", 75.0), ("before_hit_taken", 60.0)] {
        let mut fight = guarded(on, ["redirect", "", ""], &[]);
        assert_eq!((fight.slash().hp("ward"), fight.hp("guard")), (30.0, left));
    }
}

#[test]
fn a_fall_is_prevented_whatever_the_overkill() {
    let mut fight = guarded("before_fall", ["prevent_fall", "", "overkill / 2"], &[]);
    assert_eq!((fight.slash().hp("ward"), fight.entries("fall").len()), (5.0, 0));
    assert_eq!(fight.names("endure", "unit"), ["ward"]);
}

#[test]
fn a_unit_that_leaves_does_not_fall_and_no_longer_counts_for_its_side() {
    let mut fight = guarded("death", ["leave", "", ""], &[]);
    assert_eq!(fight.slash().names("fall", "unit"), ["ward"]);
    assert_eq!(
        (fight.names("leave", "unit"), fight.names("end", "winner")),
        (vec!["guard".to_owned()], vec!["a".to_owned()])
    );
}

#[test]
fn a_trigger_reads_a_hits_steps_as_numbers_and_its_overkill() {
    assert_eq!(
        guarded("hit_taken", ["hit", "plain", "hit.raw + overkill / 10"], &[]).slash().hp("hero"),
        49.0
    );
}

#[test]
fn a_heal_goes_through_a_rule_and_can_be_answered() {
    let mut fight = guarded(
        "heal_taken",
        ["hit", "plain", "healed * 2 + overheal"],
        &[("resources.hp.start", "max_hp - 15")],
    );
    // 15 x 2 - 10 is 20, of which 5 do not fit.
    assert_eq!(
        (fight.cast_by("hero", "mend", "ward").hp("ward"), fight.hp("hero")),
        (30.0, 85.0 - 45.0)
    );
    assert_eq!(fight.entries("heal")[0]["steps"]["raw"], 30.0);
}

#[test]
fn a_trigger_watches_only_whom_it_names() {
    for (watch, fired) in [("", 0), ("allies", 1), ("enemies", 0)] {
        let mut fight = guarded("death", ["heal", "", "1"], &[("triggers.answer.watch", watch)]);
        assert_eq!(fight.slash().entries("trigger").len(), fired, "{watch}");
    }
}

#[test]
fn a_counter_plays_a_skill_at_once_and_is_not_countered() {
    let mut fight =
        guarded("hit_taken", ["cast", "slash", ""], &[("units.hero.statuses", "alert")]);
    assert_eq!(fight.slash().names("hit", "unit"), ["hero", "guard"]);
    assert_eq!(fight.entries("skill_start")[1]["triggered"], true);
}

#[test]
fn counters_that_answer_counters_meet_a_budget_and_name_their_chain() {
    let more = [
        ("units.hero.statuses", "alert"),
        ("triggers.answer.from", "skill;trigger"),
        ("actions.slash.amount", "0"),
    ];
    let mut fight = guarded("hit_taken", ["cast", "slash", ""], &more);
    assert!(fight.try_cast("hero", "slash", "ward").is_err());
    let fault = fight.fault();
    assert!(
        fault.kind() == FaultKind::EndlessChain
            && fault.message().contains("triggers.answer -> skills.slash -> triggers.answer"),
        "{fault}"
    );
}

#[test]
fn the_battles_start_and_a_status_applied_are_occasions() {
    let mut fight =
        guarded("battle_start", ["hit", "plain", "7"], &[("triggers.answer.watch", "")]);
    assert_eq!(fight.at(9.0).hits(), [(0.0, 7.0)]);
    let applies = [
        ("actions.slash.do", "apply"),
        ("actions.slash.what", "alert"),
        ("triggers.answer.statuses", "alert"),
    ];
    assert_eq!(
        guarded("status_taken", ["hit", "plain", "7"], &applies).slash().hp("hero"),
        100.0 - 2.0 * 7.0
    );
}

#[test]
fn an_action_that_has_nothing_in_flight_to_change_is_an_error() {
    let found = load(GUARDED, &[("triggers.answer.on", "hit_taken")]).unwrap_err();
    assert_eq!(places(&found), ["unknown-choice actions.csv:4 (actions.react.do)"]);
    assert!(found[0].remedy.contains("`before_hit_taken`"), "{found}");
}
