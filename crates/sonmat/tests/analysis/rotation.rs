//! The rotation: uses, mana, DoTs, summons, parries and charges.

use serde_json::json;

use crate::support::*;

#[test]
fn a_skills_uses_take_the_cast_time_off_the_window_once() {
    let export = Export::hero().attack("cut", 5.0, 5.0, 1.0).skill_has(json!({"castingTime": 2}));
    let hero = export.measure();
    // floor((30 - 2) / (5 + 1)) uses of 3 s each.
    assert_eq!(uses(&hero.workings.rotation), [("cut", 4.0)]);
    assert_near(hero.sheet.rotation, (4.0 * 600.0 + 18.0 * 120.0) / 30.0);
}

#[test]
fn a_whole_number_of_uses_is_not_lost_to_float_noise() {
    // In binary, 0.1 + 0.2 is a little over 0.3.
    let hero = Export::hero().attack("cut", 1.0, 0.1, 0.2).measure();
    assert_eq!(uses(&hero.workings.rotation), [("cut", 100.0)]);
}

#[test]
fn utilities_and_ultimates_are_not_in_the_rotation() {
    let export = Export::hero().skill("dodge", 1.0, []).attack("doom", 9.0, 5.0, 1.0);
    let hero = export.skill_has(json!({"bIsUltimate": true})).measure();
    assert_all_near(&[hero.sheet.rotation, hero.simulated.rotation.mean], &[120.0, 120.0]);
}

#[test]
fn the_window_fills_by_cooldown_then_rate_then_id() {
    let hero = Export::hero()
        .attack("long", 99.0, 9.0, 4.0)
        .attack("b", 5.0, 6.0, 4.0)
        .attack("a", 5.0, 6.0, 4.0)
        .attack("strong", 8.0, 6.0, 4.0)
        .measure();
    // Each of the three would be used three times, and seven casts fit.
    assert_eq!(
        uses(&hero.workings.rotation),
        [("strong", 3.0), ("a", 3.0), ("b", 1.0), ("long", 0.0)]
    );
    assert_near(hero.sheet.rotation, (3.0 * 960.0 + 4.0 * 600.0 + 2.0 * 120.0) / 30.0);
}

#[test]
fn mana_comes_back_at_0_34_a_second_and_a_shortfall_is_reported() {
    let export = Export::hero().attack("bolt", 3.0, 4.0, 1.0).skill_has(json!({"manaCost": 20}));
    let analysis = export.analyze();
    let mana = &analysis.characters[0].workings.resources[0];
    assert_all_near(
        &[mana.pool, mana.regen, mana.available, mana.needed, mana.shortfall],
        &[50.0, 0.34, 60.2, 120.0, 59.8],
    );
    finding(&analysis.diagnostics, "resource-shortfall", &["hero", "120.0", "60.2"]);
}

#[test]
fn each_dot_is_always_up_on_the_sheet_and_is_compared_by_target_hp() {
    for (dot, by_hp) in [
        ("poison", [4.0, 20.0, 40.0]),
        ("burn", [10.0 / 3.0, 50.0 / 3.0, 100.0 / 3.0]),
        ("bleed", [4.0, 4.0, 4.0]),
    ] {
        let export = Export::hero().attack("sting", 1.0, 14.0, 1.0);
        let hero = export.profile(&format!("skills.sting.dot = '{dot}'")).measure();
        assert_all_near(&hero.dots[0].dps_by_target_hp, &by_hp);
        assert_near(hero.sheet.rotation, 120.0 + by_hp[2]);
    }
}

#[test]
fn a_dot_that_two_skills_apply_counts_once_on_the_dummys_max_hp() {
    let hero = Export::hero()
        .attack("sting", 1.0, 14.0, 1.0)
        .attack("spit", 1.0, 14.0, 1.0)
        .profile("skills = { sting.dot = 'poison', spit.dot = 'poison' }\nanalysis.dummy_hp = 500")
        .measure();
    assert_near(hero.sheet.rotation, 120.0 + 20.0);
}

#[test]
fn a_summon_of_20_s_with_three_montages_in_8_29_s_attacks_7_2_times() {
    let hero = Export::hero()
        .montage("AM_1", 2.29, [hit(1.0)])
        .montage("AM_2", 3.0, [hit(1.0)])
        .montage("AM_3", 3.0, [hit(1.0)])
        .summon("imp", 1.2, 20.0, &["AM_1", "AM_2", "AM_3"])
        .measure();
    let imp = &hero.summons[0];
    assert_eq!(format!("{:.1}", imp.attacks_in_window), "7.2");
    assert_all_near(&[imp.cycle, imp.rate], &[8.29, 1.2]);
    assert_near(hero.sheet.rotation, (29.0 * 120.0 + 20.0 / 8.29 * 3.0 * 144.0) / 30.0);
}

#[test]
fn a_summon_of_60_s_attacks_12_9_times_in_the_window_and_25_9_in_its_life() {
    let export = Export::hero().montage("AM_Zap", 2.32, [hit(1.0)]);
    let wisp = export.summon("wisp", 0.8, 60.0, &["AM_Zap"]).measure().summons.remove(0);
    let attacks = format!("{:.1} {:.1}", wisp.attacks_in_window, wisp.attacks_in_life.unwrap());
    assert_eq!(attacks, "12.9 25.9");
    assert_near(wisp.window_dps, 96.0 / 2.32);
}

#[test]
fn the_profile_can_list_a_summons_montages_and_give_it_a_dot() {
    let export = Export::hero()
        .montage("AM_Zap", 2.0, [hit(1.0)])
        .summon("wisp", 1.0, 10.0, &[])
        .profile("skills.wisp.summon = { montages = ['AM_Zap'], dot = 'burn' }");
    let analysis = analyze(&without(&export.files(), "Blueprint.json"));
    assert_no_warning(&analysis.diagnostics);
    assert_near(analysis.characters[0].sheet.rotation, (29.0 + 5.0) * 120.0 / 30.0 + 100.0 / 3.0);
}

#[test]
fn on_the_sheet_all_parries_gain_twice_what_half_of_them_do() {
    let hero = Export::hero()
        .attack("flash", 3.0, 15.0, 1.0)
        .attack("wing", 3.0, 15.0, 1.0)
        .attack("blaze", 3.0, 20.0, 1.0)
        .profile("characters.hero.parry = { flash = 3.8, wing = 3.8, blaze = 6.8 }")
        .measure();
    // Ten cuts buy these uses, each 240 better than the swing that it replaces.
    let gain = (38.0 / 16.0 + 38.0 / 16.0 + 68.0 / 21.0) * 240.0 / 30.0;
    let rates = hero.parry.iter().flat_map(|rate| [rate.success, rate.dps.sheet]);
    assert_all_near(
        &Vec::from_iter(rates),
        &[0.0, 144.0, 0.5, 144.0 + gain / 2.0, 1.0, 144.0 + gain],
    );
}

#[test]
fn in_the_simulation_a_parry_gains_only_when_it_buys_a_whole_cast() {
    let hero = Export::hero()
        .attack("blaze", 3.0, 18.0, 1.0)
        .profile("characters.hero.parry = { blaze = 6.8 }\nanalysis.parries = 2")
        .measure();
    // Parries at 7.5 and 22.5 s. Casts at 0 and 19 s; with one, at 0 and 13; with both, also at 26.
    let simulated: Vec<f64> = hero.parry.iter().map(|rate| rate.dps.simulated.mean).collect();
    assert_all_near(&simulated, &[136.0, 136.0, 144.0]);
}

#[test]
fn a_passive_on_charges_is_used_once_for_each() {
    let hero = Export::hero()
        .profile(
            "skills.star = { owner = 'hero', rate = 2, duration = 1, cooldown = 20, charges = 3 }",
        )
        .measure();
    assert_near(hero.sheet.burst, (3.0 * 240.0 + 12.0 * 120.0) / 15.0);
    // Three at the start, and one that is back after 20 s.
    assert_near(hero.simulated.rotation.mean, (4.0 * 240.0 + 26.0 * 120.0) / 30.0);
}
