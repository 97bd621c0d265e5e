use sonmat::{FaultKind, RunOptions};

use crate::support::{Fight, load, pack_with, places};

const PLAN: &str = "
    == units
    id,    hp,   skills,    policy
    hero,  500,  jab;smash, plan
    foe,   1000
    small, 300
    == teams
    id,    units
    pair,  foe;small
    party, hero;small;foe
    == skills
    id,    duration, cooldown, hit
    jab,   1,        ,         plain
    smash, 1,        2,        plain
    == policies
    id,     policy, skill
    first,  plan,   smash
    second, plan,   jab";

fn plan(overrides: &[(&str, &str)]) -> Fight {
    Fight::between(pack_with(PLAN, overrides), "hero", "pair")
}

#[test]
fn a_free_unit_starts_the_first_line_that_it_can() {
    assert_eq!(plan(&[]).at(3.0).starts(), ["0 smash", "1 jab", "2 jab", "3 smash"]);
}

#[test]
fn without_a_policy_the_order_of_the_skills_is_the_priority() {
    assert_eq!(plan(&[("units.hero.policy", "")]).at(1.0).starts(), ["0 jab", "1 jab"]);
}

#[test]
fn a_line_marked_once_is_passed_over_after_its_skill_has_been_used() {
    let mut fight = plan(&[("policies.first.once", "yes")]);
    assert_eq!(fight.at(3.0).starts(), ["0 smash", "1 jab", "2 jab", "3 jab"]);
}

#[test]
fn a_line_is_passed_over_while_its_condition_is_false() {
    let mut fight = plan(&[("policies.first.if", "b.hp <= 998")]);
    assert_eq!(fight.at(2.0).starts(), ["0 jab", "1 jab", "2 smash"]);
}

#[test]
fn a_condition_can_read_cooldowns_and_charges() {
    // Smash is back at 3, so at 2 only one second is left.
    let mut fight = plan(&[("policies.second.if", "cooldown.smash > 1 and charges.smash == 0")]);
    assert_eq!(fight.at(3.0).starts(), ["0 smash", "1 jab", "3 smash"]);
}

#[test]
fn a_waiting_unit_looks_at_its_conditions_once_each_think_interval() {
    let mut fight =
        plan(&[("defaults.policies.if", "time > 0.6"), ("rules.think_interval", "0.25")]);
    assert_eq!(fight.at(1.0).starts(), ["0.75 smash"]);
}

#[test]
fn a_line_aims_at_the_first_enemy_the_weakest_or_the_unit_itself() {
    for (aim, target) in [("enemy", "foe"), ("weakest_enemy", "small"), ("self", "hero")] {
        let mut fight = plan(&[("policies.first.target", aim)]);
        assert_eq!(fight.at(0.0).names("skill_start", "target"), [target]);
    }
}

#[test]
fn the_weakest_ally_is_the_one_with_the_smallest_share_of_its_health() {
    // Of 500, 300 and 1000 they have 300, 200 and 550: the last has the most, and the smallest share.
    let aim =
        [("policies.first.target", "weakest_ally"), ("resources.hp.start", "max_hp / 2 + 50")];
    let mut fight = Fight::between(pack_with(PLAN, &aim), "party", "small");
    assert_eq!(fight.at(0.0).names("skill_start", "target"), ["foe"]);
}

#[test]
fn a_random_aim_picks_each_enemy_about_equally_often() {
    let targets = plan(&[("defaults.policies.target", "random_enemy")])
        .at(399.0)
        .names("skill_start", "target");
    // Four standard deviations of 400 tosses are 40.
    assert_eq!(targets.len(), 400);
    assert!((160..=240).contains(&targets.iter().filter(|target| *target == "foe").count()));
}

#[test]
fn a_policy_moves_on_when_its_target_has_fallen() {
    assert_eq!(
        plan(&[("units.foe.hp", "2")]).at(3.0).names("hit", "target"),
        ["foe", "foe", "small"]
    );
}

#[test]
fn a_free_instant_skill_is_a_warning_then_a_fault_and_never_a_hang_or_a_result() {
    let free =
        [("skills.smash.duration", ""), ("skills.smash.cooldown", ""), ("skills.smash.hit", "")];
    let pack = load(PLAN, &free).unwrap();
    assert_eq!(places(pack.diagnostics()), ["endless-acting units.csv:2 (units.hero.policy)"]);
    assert_eq!(
        pack.sim("hero", "foe", &RunOptions::default()).unwrap_err()[0].code,
        "endless-acting"
    );
    let fault = Fight::auto(pack).fault();
    assert_eq!((fault.kind(), fault.address()), (FaultKind::EndlessActing, "policies.first"));
    assert!(fault.message().ends_with("at 0 s of the fight with seed 7"), "{fault}");
}
