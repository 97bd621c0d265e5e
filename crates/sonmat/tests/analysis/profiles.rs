//! A profile maps any tables: filters, joins and computed columns.

use serde_json::{Value, json};
use sonmat::{Analysis, Files};

use crate::support::*;

const PROFILE: &str = r#"format = 1
[tables.basic]
enabled = false

[tables.characters]
table = "DT_Beasts"
where = "Playable and Number > 0"
name = "{Text}"
role = "{Element}"
base_damage = "might"
columns.might = "Attack * 2 + Growth.Bonus"
join = [{ table = "DT_Names", key = "NAME_{row}", optional = true }]

[tables.skills]
table = "DT_Learns"
id = "{Move}"
owner = "{Beast}"
rate = "Power / 100"
cooldown = "move.Wait"
join = [{ table = "DT_Moves", as = "move", key = "{Move}", on = "{Kind}" }]
"#;

fn fmodel() -> Files {
    let beast = |playable: bool, number: i32, element: &str, attack: u32| json!({"Playable": playable, "Number": number, "Element": element, "Attack": attack, "Growth": {"Bonus": 10}});
    let tables: [(&str, Value); 4] = [
        (
            "DT_Beasts",
            json!({
                "Fox": beast(true, 1, "EElement::Fire", 45), "Otter": beast(true, 2, "Water", 20),
                "Boss": beast(false, 3, "Water", 900), "Unused": beast(true, -1, "Water", 1),
            }),
        ),
        (
            "DT_Names",
            json!({"name_fox": {"Text": {"SourceString": "Fox", "LocalizedString": "여우"}}}),
        ),
        (
            "DT_Learns",
            json!({
                "NewRow_1": {"Beast": "FOX", "Move": "EMove::Bite"},
                "NewRow_2": {"Beast": "Fox", "Move": "EMove::Howl"},
                "NewRow_3": {"Beast": "Otter", "Move": "EMove::Bite"},
                "NewRow_4": {"Beast": "Boss", "Move": "EMove::Bite"},
            }),
        ),
        (
            "DT_Moves",
            json!({
                "NewRow_1": {"Kind": "EMove::bite", "Power": 150, "Wait": 4},
                "NewRow_2": {"Kind": "EMove::Howl", "Power": 0, "Wait": 9},
                "NewRow_3": {"Kind": "EMove::Spare", "Power": 1, "Wait": 1},
            }),
        ),
    ];
    let file = |(name, rows)| {
        let exports = json!([
            {"Type": "MetaData", "Name": "PackageMetaData"},
            {"Type": "DataTable", "Name": name, "Rows": rows},
        ]);
        (format!("{name}.json"), serde_json::to_string_pretty(&exports).unwrap())
    };
    tables.into_iter().map(file).chain([("profile.toml".into(), PROFILE.into())]).collect()
}

fn with(file: &str, from: &str, to: &str) -> Analysis {
    analyze(&edited(fmodel(), file, from, to))
}

fn ids(analysis: &Analysis) -> Vec<&str> {
    analysis.characters.iter().map(|character| character.id.as_str()).collect()
}

fn assumed<'a>(analysis: &'a Analysis, setting: &str) -> Option<&'a str> {
    let found = analysis.assumptions.iter().find(|assumption| assumption.setting == setting);
    found.map(|assumption| assumption.value.as_str())
}

#[test]
fn a_filter_keeps_rows_by_flags_numbers_or_texts() {
    let analysis = analyze(&fmodel());
    assert_no_warning(&analysis.diagnostics);
    assert_eq!(ids(&analysis), ["Fox", "Otter"]);
    assert_eq!(ids(&with("profile.toml", "Number > 0", "Element == 'fire'")), ["Fox"]);
}

#[test]
fn a_computed_column_feeds_the_figures() {
    let fox = analyze(&fmodel()).characters.remove(0);
    assert_eq!((fox.base_damage, fox.role.as_deref()), (45.0 * 2.0 + 10.0, Some("Fire")));
    assert_all_near(&[fox.sheet.basic, fox.sheet.rotation], &[0.0, 6.0 * 150.0 / 30.0]);
}

#[test]
fn joins_and_owners_ignore_case_and_characters_can_share_a_skill() {
    let analysis = analyze(&fmodel());
    let (fox, otter) = (character(&analysis, "Fox"), character(&analysis, "Otter"));
    assert_eq!((fox.name.as_str(), skill_ids(fox)), ("여우", vec!["Bite", "Howl"]));
    assert_all_near(&[skill(fox, "Bite").damage, skill(otter, "Bite").damage], &[150.0, 75.0]);
}

#[test]
fn a_row_that_an_optional_join_does_not_match_stays() {
    assert_eq!(character(&analyze(&fmodel()), "Otter").name, "Otter");
}

#[test]
fn a_row_that_a_join_does_not_match_is_reported_and_left_out() {
    let analysis = with("DT_Moves.json", "Howl", "Growl");
    let words = ["DT_Learns.json", "NewRow_2", "DT_Moves", "Howl", "optional"];
    finding(&analysis.diagnostics, "unmatched-join", &words);
    assert_eq!(skill_ids(character(&analysis, "Fox")), ["Bite"]);
}

#[test]
fn a_row_that_a_join_matches_twice_is_reported_and_left_out() {
    let analysis = with("DT_Moves.json", "Spare", "HOWL");
    finding(&analysis.diagnostics, "duplicate-id", &["DT_Learns.json", "NewRow_2", "NewRow_3"]);
    assert_eq!(skill_ids(character(&analysis, "Fox")), ["Bite"]);
}

#[test]
fn a_row_name_that_stands_twice_in_an_fmodel_table_is_reported() {
    let analysis = with("DT_Beasts.json", "\"Boss\"", "\"Fox\"");
    finding(&analysis.diagnostics, "duplicate-id", &["DT_Beasts.json", "Fox"]);
    assert_near(character(&analysis, "Fox").base_damage, 100.0);
}

#[test]
fn fmodel_rows_that_are_not_an_object_are_refused() {
    let files = edited(fmodel(), "DT_Learns.json", "\"Rows\": {", "\"Rows\": [], \"Old\": {");
    finding(&refusal(&files), "bad-asset", &["DT_Learns.json", "Rows"]);
}

#[test]
fn a_misspelt_field_is_refused_at_its_line_with_the_right_spelling() {
    let found = refusal(&edited(fmodel(), "profile.toml", "Power /", "Powr /"));
    finding(&found, "unknown-name", &["profile.toml:18", "Power"]);
}

#[test]
fn with_no_montages_the_rate_decides_and_the_duration_is_a_stated_guess() {
    let analysis = analyze(&fmodel());
    let fox = character(&analysis, "Fox");
    assert!(skill(fox, "Bite").is_attack && !skill(fox, "Howl").is_attack);
    assert_near(skill(fox, "Bite").duration, 1.0);
    assert_eq!(assumed(&analysis, "tables.skills.duration"), Some("1"));
    finding(&analysis.diagnostics, "assumed-duration", &["1 s"]);
}

#[test]
fn with_no_profile_each_assumption_is_listed_with_the_setting_that_replaces_it() {
    let analysis = Export::hero().attack("cut", 3.0, 7.0, 1.0).analyze();
    for (setting, value) in [
        ("roles", "hero = physical"),
        ("damage.gear", "80"),
        ("damage.classes.physical.runes", "1.2"),
        ("damage.mana_regen_runes", "1.7"),
        ("notifies.attack_keywords", "AttackWithEquip, Projectile, SkillActive, WSAttack"),
        ("notifies.multiplier_is", "absolute"),
        ("timing.leave_out", "Ready, Equipment"),
        ("timing.rate_is", "whole_cast"),
        ("timing.cooldown_starts", "end"),
    ] {
        assert_eq!(assumed(&analysis, setting), Some(value), "{setting}");
    }
}

#[test]
fn what_the_profile_sets_is_no_longer_assumed() {
    let analysis =
        Export::hero().profile("damage.gear = 80\nroles.warrior.members = ['hero']").analyze();
    assert_eq!((assumed(&analysis, "damage.gear"), assumed(&analysis, "roles")), (None, None));
}
