//! Slips that must neither mislead nor cost the user a file.

use crate::support::{Desk, items, number};

const DUEL: &str = "duel --a hero --b ogre --runs 300";

fn with_a_missing_montage() -> Desk {
    let desk = Desk::new();
    desk.copy(&desk.path("roster"), "broken");
    desk.edit(
        "broken/DataTable.json",
        "AM_Ilka_PiercingBolt.AM_Ilka_PiercingBolt",
        "AM_Gone.AM_Gone",
    );
    desk
}

#[test]
fn a_point_beyond_the_knobs_gives_the_nearest_step_and_is_not_called_reached() {
    let (desk, line) =
        (Desk::new(), format!("tune {DUEL} --knob units.ogre.atk=40..54:7 --target win_rate=0.05"));
    let result = desk.json(&line);
    assert_eq!(
        (number(&result["changes"][0]["to"]), &result["reached"], &result["verified"]),
        (54.0, &false.into(), &false.into())
    );
    let before = desk.read("duel/units.csv");
    assert_eq!(
        (desk.run(&format!("{line} --apply")).code, desk.read("duel/units.csv")),
        (1, before)
    );
}

#[test]
fn a_result_replaces_an_earlier_result_and_no_other_file() {
    let desk = Desk::new();
    let before = desk.read("duel/units.csv");
    assert_eq!(
        (desk.run("matrix duel --runs 10 --out duel/units.csv").code, desk.read("duel/units.csv")),
        (1, before)
    );
    assert_eq!(
        [1, 2].map(|seed| desk
            .run(&format!("matrix duel --runs 10 --seed {seed} --out page.html"))
            .code),
        [0, 0]
    );
}

#[test]
fn a_reports_pack_follows_the_export_until_it_is_edited() {
    let desk = Desk::new();
    desk.run("analyze roster --out report");
    desk.edit("roster/profile.toml", "\"Brenna\"", "\"Renamed\"");
    desk.run("analyze roster --out report");
    desk.edit("report/pack/units.csv", "Renamed", "Mine");
    assert!(desk.run("analyze roster --out report").err.contains("left as it is"));
    assert!(desk.read("report/pack/units.csv").contains("Mine"));
}

#[test]
fn an_import_cannot_hide_its_export_or_forget_a_skill_that_it_left_out() {
    let desk = with_a_missing_montage();
    assert!(
        desk.run("import roster --out roster").code == 1
            && !desk.path("roster/sonmat.toml").exists()
    );
    assert_eq!(desk.run("import broken --out pack").code, 1);
    assert!(desk.run("check pack").err.contains("`ilka_piercing_bolt` is left out"));
}

#[test]
fn the_change_that_fixes_a_bad_row_passes_and_the_one_that_breaks_it_fails() {
    let desk = with_a_missing_montage();
    assert_eq!(items(&desk.json("diff broken roster")["effects"])[0]["id"], "ilka");
    assert_eq!(desk.run("diff roster broken").code, 1);
}

#[test]
fn what_silently_lowered_a_characters_dps_is_a_warning() {
    for (old, new, code) in [
        ("\"stalkerName\": \"ilka\"", "\"stalkerName\": \"\"", "unknown-owner"),
        ("\"manaCost\": 13", "\"manaCost\": 80", "unpayable-skill"),
        ("\"bIsUltimate\": false", "\"bIsUltimate\": true", "second-ultimate"),
        ("\"skillDamageRate\": 2.0", "\"skillDamageRate\": 1e15", "too-large"),
    ] {
        let desk = Desk::new();
        desk.edit("roster/DataTable.json", old, new);
        assert!(
            desk.run("analyze roster --out report").err.contains(&format!("warning[{code}]")),
            "{code}"
        );
    }
}

#[test]
fn check_finds_what_would_stop_a_unit_as_it_enters() {
    let desk = Desk::new();
    // A DEX of -40 makes the delay's divisor 1 + (-50 x 0.02) = 0.
    let ran = desk.run("check duel --set units.ogre.dex=-40 --set units.monster.hp=0");
    assert!(
        ran.code == 1
            && ran.err.contains("attack_delay")
            && ran.err.contains("`monster` has no health"),
        "{}",
        ran.err
    );
}

#[test]
fn the_exports_own_name_for_a_value_gets_its_address() {
    let ran = Desk::new().run("check roster --set DT_Skill.kestrel_flurry.coolTime=5");
    assert!(ran.err.contains("did you mean `skills.kestrel_flurry.cooldown`?"), "{}", ran.err);
}

#[test]
fn a_tenth_more_of_a_magazine_is_a_whole_shot() {
    let (desk, line) = (Desk::new(), "weights roster --a ilka --set analysis.search_budget=1");
    let (six, seven) = (desk.json(line), desk.json(&format!("{line} --set units.ilka.ammo=7")));
    let magazine = items(&six["stats"]).iter().find(|stat| stat["id"] == "max_ammo").unwrap();
    assert_ne!(six["base"], seven["base"]);
    assert_eq!(magazine["result"], seven["base"]["mean"]);
}

#[test]
fn a_fight_that_cannot_start_is_still_json_lines() {
    let ran = Desk::new().run("fight duel --a hero --b nobody --json");
    assert_eq!((ran.code, &ran.lines()[0]["kind"]), (1, &"error".into()));
}

#[test]
fn a_difference_within_noise_is_given_no_cause() {
    // Eight fights leave about 1 DPS of noise, and ending inside a swing costs at most 58 x 0.833 / 300 = 0.16.
    let desk = Desk::new();
    let analysis = desk.json("analyze duel --runs 8 --out report");
    let hero = items(&analysis["characters"]).iter().find(|found| found["id"] == "hero").unwrap();
    let (simulated, sheet) = (&hero["simulated"]["basic"], number(&hero["sheet"]["basic"]));
    assert!(
        (0.05..number(&simulated["ci95"])).contains(&(number(&simulated["mean"]) - sheet).abs())
    );
    assert!(!desk.read("report/2-scenarios.md").contains("in the middle of a combo"));
}
