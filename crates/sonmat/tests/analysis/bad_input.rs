//! Each fault has a place and a remedy. One bad row neither sinks the report nor vanishes.

use serde_json::json;
use sonmat::{Analysis, Files, Loader, Source};

use crate::support::*;

const TABLES: &str = "DataTable.json";
const MONTAGES: &str = "AnimMontage.json";

/// `bad` is the skill to spoil. It alone has a cooldown of 11 s and a montage of 2.5 s.
fn two_skills() -> Export {
    Export::hero().attack("good", 3.0, 7.0, 1.0).attack("bad", 9.0, 11.0, 2.5)
}

fn spoiled(file: &str, from: &str, to: &str) -> Files {
    edited(two_skills().files(), file, from, to)
}

/// The files are refused unless the loader keeps going, and then `good` alone counts.
#[track_caller]
fn only_good_counts(files: &Files) -> Analysis {
    assert!(Loader::new().read(files).is_err());
    let analysis = analyze(files);
    let hero = character(&analysis, "hero");
    assert_all_near(&[hero.sheet.rotation, hero.simulated.rotation.mean], &[144.0, 152.0]);
    analysis
}

fn line_of(files: &Files, file: &str, text: &str) -> u32 {
    1 + String::from_utf8(files.read(file).unwrap())
        .unwrap()
        .lines()
        .position(|line| line.contains(text))
        .unwrap() as u32
}

fn with_wolf() -> Files {
    let export = Export::hero().attack("good", 3.0, 7.0, 1.0).montage("AM_Bite", 2.0, [hit(1.0)]);
    export.summon("wolf", 1.0, 20.0, &["AM_Bite"]).files()
}

#[test]
fn a_missing_table_or_montage_file_is_named() {
    for file in [TABLES, MONTAGES] {
        let found = refusal(&without(&two_skills().files(), file));
        assert_eq!(finding(&found, "missing-file", &[]).place.file.as_deref(), Some(file));
        assert_eq!(found.len(), 1, "{found}");
    }
}

#[test]
fn a_missing_blueprint_file_costs_only_the_summon() {
    let analysis = only_good_counts(&without(&with_wolf(), "Blueprint.json"));
    let words = ["DT_Skill.wolf", "Blueprint.json", "skills.wolf.summon.montages"];
    finding(&analysis.diagnostics, "missing-summon-data", &words);
}

#[test]
fn broken_json_is_reported_once_at_its_line() {
    for (file, from) in [(TABLES, "\"coolTime\": 11.0"), (MONTAGES, "\"SequenceLength\": 2.5")] {
        let files = spoiled(file, from, "oops");
        let found = refusal(&files);
        finding(&found, "broken-json", &[&format!("{file}:{}", line_of(&files, file, "oops"))]);
        assert_eq!(found.len(), 1, "{found}");
    }
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    let mut files = two_skills().files();
    files.insert(TABLES, &String::from_utf8(files.read(TABLES).unwrap()).unwrap()[..300]);
    finding(&refusal(&files), "broken-json", &[TABLES, "cut short"]);
}

#[test]
fn a_missing_table_is_named_with_its_setting() {
    for (table, key) in [
        ("DT_CharacterStat", "characters"),
        ("DT_CharacterAbility", "basic"),
        ("DT_Skill", "skills"),
    ] {
        let found = refusal(&spoiled(TABLES, &format!("\"{table}\""), "\"DT_Other\""));
        finding(&found, "missing-table", &[TABLES, table, &format!("tables.{key}.table")]);
    }
}

#[test]
fn rows_that_are_not_a_list_are_refused() {
    let files = Export::hero().files();
    for rows in ["\"Rows\": {\"cut\": {}}", "\"Rows\": [], \"Rows\": []", "\"Rowz\": []"] {
        let found = refusal(&edited(files.clone(), TABLES, "\"Rows\": []", rows));
        finding(&found, "bad-asset", &[TABLES, "DT_Skill", "Rows"]);
    }
}

#[test]
fn a_montage_that_does_not_resolve_costs_only_its_skill() {
    let files = two_skills().skill_has(json!({"useMontages": ["/Game/A/AM_badd.AM_badd"]})).files();
    let words = [TABLES, "DT_Skill.bad", "AM_badd", "did you mean `AM_bad`"];
    finding(&only_good_counts(&files).diagnostics, "unresolved-montage", &words);
}

#[test]
fn a_field_that_is_not_a_number_costs_only_its_skill() {
    for written in [json!("soon"), json!("1,5"), json!(""), json!([11]), json!("NaN")] {
        let files = two_skills().skill_has(json!({"coolTime": written})).files();
        // The row opens on the line before its name.
        let place = format!("{TABLES}:{}", line_of(&files, TABLES, "\"RowName\": \"bad\"") - 1);
        let words = [&place, "DT_Skill.bad", "coolTime"];
        finding(&only_good_counts(&files).diagnostics, "not-a-number", &words);
    }
}

#[test]
fn a_negative_cooldown_costs_only_its_skill() {
    let files = two_skills().skill_has(json!({"coolTime": -1})).files();
    finding(&only_good_counts(&files).diagnostics, "out-of-range", &["DT_Skill.bad", "coolTime"]);
}

#[test]
fn a_stat_that_is_not_a_number_costs_only_its_character() {
    let files = Export::hero().attack("good", 3.0, 7.0, 1.0).character("rival", [77, 1, 1]).files();
    let analysis = only_good_counts(&edited(files, TABLES, "77", "\"high\""));
    assert_eq!(analysis.characters.len(), 1);
    finding(&analysis.diagnostics, "not-a-number", &[TABLES, "DT_CharacterStat.rival", "strength"]);
}

#[test]
fn a_montage_with_a_bad_length_or_notify_costs_only_its_skill() {
    for fields in [
        json!({"SequenceLength": "long"}),
        json!({"AnimNotifies": [{"TriggerTime": "late"}]}),
        json!({"AnimNotifies": ["AttackWithEquip"]}),
        json!({"AnimNotifies": [{"NotifyName": "WSAttack", "CustomProperties": "(AttackMultiplier=2)"}]}),
    ] {
        let analysis = only_good_counts(&two_skills().montage_has(fields).files());
        finding(&analysis.diagnostics, "bad-montage", &[MONTAGES, "AM_bad", "`bad`"]);
    }
}

#[test]
fn of_two_rows_with_one_name_the_first_counts() {
    let files = spoiled(TABLES, "\"RowName\": \"bad\"", "\"RowName\": \"GOOD\"");
    finding(&only_good_counts(&files).diagnostics, "duplicate-id", &[TABLES, "DT_Skill.GOOD"]);
}

#[test]
fn a_key_that_stands_twice_in_a_row_is_reported_at_any_depth_and_in_any_case() {
    let (cooldown, name) = ("\"coolTime\": 11.0", "\"RowName\": \"bad\"");
    for (after, repeat, key) in [
        (cooldown, "\"coolTime\": 1", "coolTime"),
        (cooldown, "\"CoolTime\": 1", "CoolTime"),
        (cooldown, "\"extra\": [{\"size\": 1, \"size\": 2}]", "size"),
        (name, "\"Data\": {}", "Data"),
    ] {
        let files = spoiled(TABLES, after, &format!("{after}, {repeat}"));
        let words = [TABLES, "DT_Skill.bad", key, "twice"];
        finding(&only_good_counts(&files).diagnostics, "bad-row", &words);
    }
}

#[test]
fn a_key_that_stands_twice_in_a_montage_a_blueprint_or_a_file_is_reported() {
    let length = "\"SequenceLength\": 2.5";
    let files = spoiled(MONTAGES, length, &format!("{length}, \"SequenceLength\": 9"));
    finding(&only_good_counts(&files).diagnostics, "bad-montage", &["AM_bad", "twice"]);

    let files =
        edited(with_wolf(), "Blueprint.json", "\"Attacks\"", "\"Attacks\": [], \"Attacks\"");
    finding(&only_good_counts(&files).diagnostics, "bad-asset", &["BP_wolf", "twice"]);

    let files = spoiled(MONTAGES, "\"Assets\"", "\"Assets\": [], \"Assets\"");
    finding(&refusal(&files), "bad-asset", &[MONTAGES, "twice"]);
}

#[test]
fn a_skill_whose_owner_is_misspelt_is_reported() {
    let found = two_skills().skill_has(json!({"stalkerName": "herro"})).analyze().diagnostics;
    finding(&found, "unknown-owner", &[TABLES, "DT_Skill.bad", "did you mean `hero`"]);
}

#[test]
fn an_unknown_profile_key_is_refused_at_its_line_with_the_nearest_known_one() {
    for (line, meant) in [
        ("damage.geer = 80", "gear"),
        ("characters.hero.magazin = { shots = 6 }", "magazine"),
        ("analysis.burst_second = 10", "burst_seconds"),
    ] {
        let found = refusal(&two_skills().profile(line).files());
        finding(&found, "unknown-setting", &["profile.toml:2", &format!("`{meant}`")]);
    }
}

#[test]
fn a_profile_value_out_of_bounds_is_refused_at_its_line() {
    for line in ["skills.bad.rate = -1", "analysis.burst_seconds = 0", "analysis.tiers.op = 1"] {
        finding(&refusal(&two_skills().profile(line).files()), "bad-setting", &["profile.toml:2"]);
    }
}

#[test]
fn a_name_in_the_profile_that_matches_nothing_is_reported() {
    for (line, meant) in [
        ("characters.herro.utility = 5", "hero"),
        ("skills.goood.dot = 'burn'", "good"),
        ("skills.good.dot = 'poisn'", "poison"),
        ("characters.hero.weapon = 'swrd'", "sword"),
    ] {
        let found = two_skills().profile(line).analyze().diagnostics;
        finding(&found, "unknown-reference", &["profile.toml:2", &format!("`{meant}`")]);
    }
}
