//! The burst and its ultimate.

use serde_json::json;

use crate::support::*;

/// `quick` has the lower rate, and the higher rate per second.
fn kit() -> Export {
    Export::hero()
        .attack("heavy", 6.0, 50.0, 3.0)
        .attack("quick", 4.0, 60.0, 1.0)
        .attack("doom", 10.0, 0.0, 3.0)
        .ultimate()
}

fn buff(length: f64, settings: &str) -> Export {
    Export::hero()
        .skill("oath", length, [])
        .ultimate()
        .profile(&format!("skills.oath.buff = {settings}"))
}

#[test]
fn the_ultimate_opens_and_the_best_rate_per_second_follows() {
    let hero = kit().measure();
    assert_eq!(uses(&hero.workings.burst), [("doom", 1.0), ("quick", 1.0), ("heavy", 1.0)]);
    let dps = (1200.0 + 480.0 + 720.0 + 8.0 * 120.0) / 15.0;
    assert_all_near(&[hero.sheet.burst, hero.simulated.burst.mean], &[dps, dps]);
}

#[test]
fn the_window_is_a_setting_and_a_skill_that_does_not_fit_is_passed_over() {
    let within = |seconds| kit().profile(&format!("analysis.burst_seconds = {seconds}")).measure();
    assert_near(within(10).sheet.burst, (2400.0 + 3.0 * 120.0) / 10.0);
    assert_near(within(6).sheet.burst, (1200.0 + 480.0 + 2.0 * 120.0) / 6.0);
}

#[test]
fn the_sheet_uses_each_skill_once_and_ignores_mana() {
    let export = Export::hero().attack("bolt", 3.0, 1.0, 1.0).skill_has(json!({"manaCost": 500}));
    assert_near(export.analyze().characters[0].sheet.burst, (360.0 + 14.0 * 120.0) / 15.0);
}

#[test]
fn a_dropped_ultimate_is_left_out_and_its_worth_is_shown() {
    let hero = kit().profile("characters.hero.ultimate = 'drop'").measure();
    let ultimate = hero.ultimate.unwrap();
    assert!(!ultimate.used);
    let dps = (480.0 + 720.0 + 11.0 * 120.0) / 15.0;
    assert_all_near(&[hero.sheet.burst, hero.simulated.burst.mean], &[dps, dps]);
    assert_all_near(&[ultimate.without.sheet, ultimate.with.sheet], &[dps, 224.0]);
}

#[test]
fn the_ultimate_can_come_after_named_skills() {
    let hero = kit().profile("characters.hero.ultimate_after = ['heavy', 'quick']").measure();
    assert_eq!(uses(&hero.workings.burst), [("heavy", 1.0), ("quick", 1.0), ("doom", 1.0)]);
    let opener: Vec<_> = hero.fights.burst.opener.iter().map(|source| &source.id).collect();
    assert_eq!(opener, ["heavy", "quick", "doom"]);
}

#[test]
fn an_ultimate_that_deals_nothing_is_used_only_when_forced_and_its_cost_is_shown() {
    let pact = buff(1.5, "{ duration = 20, lifesteal = 0.5 }");
    assert_near(pact.measure().sheet.burst, 120.0);
    let hero = pact.profile("characters.hero.ultimate = 'force'").measure();
    assert_near(hero.sheet.burst, 13.5 * 120.0 / 15.0);
    assert_near(hero.simulated.burst.mean, 13.5 * 120.0 / 15.0);
    assert_near(hero.ultimate.unwrap().without.sheet, 120.0);
}

#[test]
fn an_ultimate_of_15_attack_raises_damage_while_it_lasts() {
    let raised = (20.0 + 80.0 + 15.0) * 1.2;
    for (seconds, damage) in [(20, 14.0 * raised), (5, 5.0 * raised + 9.0 * 120.0)] {
        let hero = buff(1.0, &format!("{{ duration = {seconds}, attack = 15 }}")).measure();
        assert_all_near(&[hero.sheet.burst, hero.simulated.burst.mean], &[damage / 15.0; 2]);
    }
}

#[test]
fn an_ultimate_that_halves_cooldowns_brings_more_casts() {
    let export = buff(1.0, "{ duration = 15, cooldowns = 0.5 }").attack("cut", 3.0, 10.0, 1.0);
    let hero = export.measure();
    assert_near(hero.sheet.burst, (2.0 * 360.0 + 12.0 * 120.0) / 15.0);
    // Casts at 1, 7 and 13 s; without the ultimate, at 0 and 11 s.
    assert_near(hero.simulated.burst.mean, (3.0 * 360.0 + 11.0 * 120.0) / 15.0);
    assert_near(hero.ultimate.unwrap().without.simulated.mean, (2.0 * 360.0 + 13.0 * 120.0) / 15.0);
}
