//! Base damage and basic DPS.

use crate::support::*;

fn base_damage(stats: [u32; 3], role: Option<&str>) -> f64 {
    let members = role.map(|role| format!("roles.{role}.members = ['hero']")).unwrap_or_default();
    Export::default().character("hero", stats).profile(&members).measure().base_damage
}

#[test]
fn a_combo_with_no_hit_gets_no_warning_about_the_imported_packs_columns() {
    let found = Export::hero().swing(1.0, []).analyze().diagnostics;
    finding(&found, "no-hit", &["AM_Slash"]);
    assert!(found.iter().all(|found| found.code != "unread-column"), "{found}");
}

#[test]
fn a_physical_dealer_goes_by_the_higher_of_strength_and_dexterity() {
    for role in ["warrior", "ranged", "assassin"] {
        assert_near(base_damage([20, 10, 30], Some(role)), 120.0);
        assert_near(base_damage([10, 25, 30], Some(role)), 126.0);
    }
}

#[test]
fn a_mage_goes_by_intelligence_and_a_support_has_no_runes() {
    assert_near(base_damage([30, 10, 25], Some("mage")), 105.0 * 1.1);
    assert_near(base_damage([15, 10, 10], Some("support")), 95.0);
}

#[test]
fn with_no_role_only_a_character_whose_intelligence_is_highest_is_a_caster() {
    assert_near(base_damage([10, 20, 25], None), 105.0 * 1.1);
    assert_near(base_damage([10, 25, 20], None), 126.0);
    assert_near(base_damage([20, 10, 20], None), 120.0);
}

#[test]
fn gear_and_runes_are_settings() {
    let export = Export::hero().profile("damage.gear = 30\ndamage.classes.physical.runes = 2");
    assert_near(export.measure().base_damage, (20.0 + 30.0) * 2.0);
}

#[test]
fn three_swings_at_a_base_of_126_make_76_5_dps() {
    let hero = Export::default()
        .character("hero", [25, 10, 10])
        .montage("AM_1", 1.17, [hit_times("0.70", 0.5)])
        .montage("AM_2", 1.33, [hit_times("0.80", 0.5)])
        .montage("AM_3", 1.37, [hit_times("0.85", 0.5)])
        .weapons(&[("sword", &["AM_1", "AM_2", "AM_3"])])
        .measure();
    assert_eq!(format!("{:.1}", hero.sheet.basic), "76.5");
    // 77 combos take 297.99 s, and the last 2.01 s hold the first swing and 0.84 s of the second.
    assert_near(hero.simulated.basic.mean, 126.0 * (77.0 * 2.35 + 0.7 + 0.8 * 0.84 / 1.33) / 300.0);
}

fn two_weapons() -> Export {
    Export::hero()
        .montage("AM_Slow", 2.0, [hit(1.0)])
        .montage("AM_Fast", 0.5, [hit(0.25)])
        .weapons(&[("club", &["AM_Slow"]), ("knife", &["AM_Fast"])])
}

#[test]
fn every_weapon_is_shown_and_the_best_is_ranked() {
    let hero = two_weapons().measure();
    let shown =
        hero.combos.iter().map(|combo| (combo.weapon.as_deref(), combo.cycle.dps, combo.ranked));
    assert_eq!(Vec::from_iter(shown), [(Some("club"), 60.0, false), (Some("knife"), 240.0, true)]);
    assert_all_near(&[hero.sheet.basic, hero.simulated.basic.mean], &[240.0, 240.0]);
}

#[test]
fn the_profile_can_pick_the_weapon() {
    let hero = two_weapons().profile("characters.hero.weapon = 'Club'").measure();
    assert_all_near(&[hero.sheet.basic, hero.simulated.rotation.mean], &[60.0, 60.0]);
}

#[test]
fn a_magazine_adds_its_reload_to_the_time_of_its_shots() {
    for magazine in ["reload = 'load'", "reload_time = 2"] {
        let hero = Export::hero()
            .skill("load", 2.0, [])
            .profile(&format!("characters.hero.magazine = {{ shots = 6, {magazine} }}"))
            .profile("skills.load.cooldown = 0")
            .measure();
        assert_near(hero.sheet.basic, 6.0 * 120.0 / (6.0 + 2.0));
        // 37 magazines take 296 s, and four more shots follow.
        assert_near(hero.simulated.basic.mean, (37.0 * 6.0 + 4.0) * 120.0 / 300.0);
    }
}

#[test]
fn a_reloads_cooldown_holds_the_magazine_up_only_in_the_simulation() {
    let hero = Export::hero()
        .skill("load", 2.0, [])
        .profile("characters.hero.magazine = { shots = 3, reload = 'load' }")
        .measure();
    assert_near(hero.sheet.basic, 3.0 * 120.0 / (3.0 + 2.0));
    // The first three shots, and three after each reload that ends at 5, 14, ... 293 s.
    assert_near(hero.simulated.basic.mean, 34.0 * 3.0 * 120.0 / 300.0);
}

#[test]
fn a_charged_shot_is_multiplied_and_takes_its_charge_and_its_fire_time() {
    let export = Export::hero().profile("characters.hero.charged = { multiplier = 1.5, time = 1 }");
    let hero = export.measure();
    assert_all_near(&[hero.sheet.basic, hero.simulated.basic.mean], &[90.0, 90.0]);
}

#[test]
fn a_stacking_passive_is_full_on_the_sheet_and_builds_up_in_the_simulation() {
    let export = Export::hero();
    let hero = export
        .profile("characters.hero.stacking = { max = 3, damage = '1 + stacks / 6' }")
        .measure();
    assert_all_near(&[hero.base_damage, hero.sheet.basic], &[120.0, 180.0]);
    assert_near(hero.simulated.basic.mean, (120.0 + 140.0 + 160.0 + 297.0 * 180.0) / 300.0);
}
