//! Paths, descriptions and owners.

use serde_json::json;

use crate::support::*;

/// Two montages called `AM_Shot`: one of 2 s in `/Game/A`, and one of 3 s in `/Game/B`.
fn namesakes(reference: &str) -> Export {
    Export::hero()
        .montage("AM_Shot", 2.0, [hit(1.0)])
        .montage("AM_Shot", 3.0, [hit(1.0)])
        .montage_has(json!({"AssetPath": "/Game/B/AM_Shot.AM_Shot"}))
        .skill_of("shot", &[])
        .skill_has(json!({"useMontages": [reference]}))
}

#[test]
fn the_full_path_tells_montages_of_one_name_apart() {
    for (folder, duration) in [("A", 2.0), ("B", 3.0)] {
        let path = format!("/Script/Engine.AnimMontage'/Game/{folder}/AM_Shot.AM_Shot'");
        assert_near(namesakes(&path).measure().skills[0].duration, duration);
    }
}

#[test]
fn every_spelling_of_a_path_finds_its_montage() {
    for path in [
        "AnimMontage'/Game/B/AM_Shot.AM_Shot'",
        "AnimMontage'\"/Game/B/AM_Shot.AM_Shot\"'",
        "/game/b/am_shot.am_shot",
        "/Game/B/AM_Shot.0",
        "Project/Content/B/AM_Shot.0",
    ] {
        assert_near(namesakes(path).measure().skills[0].duration, 3.0);
    }
}

#[test]
fn in_an_asset_list_a_moved_montage_is_found_by_its_name_with_a_warning() {
    let export = Export::hero()
        .attack("shot", 3.0, 7.0, 2.0)
        .skill_has(json!({"useMontages": ["None", null, "/Game/Old/AM_shot.AM_shot"]}));
    let analysis = export.analyze();
    assert_near(analysis.characters[0].skills[0].duration, 2.0);
    finding(&analysis.diagnostics, "moved-asset", &["/Game/Old/AM_shot", "/Game/A/AM_shot"]);
}

#[test]
fn a_name_that_two_montages_have_finds_neither() {
    let found = namesakes("/Game/Old/AM_Shot.AM_Shot").analyze().diagnostics;
    finding(&found, "unresolved-montage", &["DT_Skill.shot", "/Game/A/AM_Shot", "/Game/B/AM_Shot"]);
}

#[test]
fn a_description_is_filled_in_at_two_decimals_without_float_noise() {
    let export = Export::hero().attack("shot", 3.0, 7.0, 1.0).skill_has(json!({
        "desc": "{1}% for {0} s, then {2} m; {0} s in all.",
        "descValues": [3.799999952316284, 20.0, 1.2927],
    }));
    assert_eq!(export.measure().skills[0].description, "20% for 3.8 s, then 1.29 m; 3.8 s in all.");
}

#[test]
fn a_placeholder_with_no_value_stays_and_is_reported() {
    let export = Export::hero().attack("shot", 3.0, 7.0, 1.0);
    let analysis = export.skill_has(json!({"desc": "{0} and {1}", "descValues": [2]})).analyze();
    assert_eq!(analysis.characters[0].skills[0].description, "2 and {1}");
    finding(&analysis.diagnostics, "missing-value", &["DT_Skill.shot", "{1}"]);
}

#[test]
fn float_noise_does_not_reach_the_figures() {
    let hero = Export::hero().attack("shot", 1.2000000476837158, 3.799999952316284, 1.0).measure();
    assert_eq!((hero.skills[0].rate, hero.skills[0].cooldown), (1.2, 3.8));
}

#[test]
fn numbers_and_flags_may_be_written_as_strings() {
    let fields = json!({"skillDamageRate": "2.5", "coolTime": " 4 ", "bIsUltimate": "True"});
    let hero = Export::hero().attack("shot", 1.0, 1.0, 1.0).skill_has(fields).measure();
    assert_eq!((hero.skills[0].rate, hero.skills[0].cooldown), (2.5, 4.0));
    assert_eq!(hero.ultimate.unwrap().source.id, "shot");
}

#[test]
fn a_skill_belongs_to_the_owner_in_its_row_whatever_its_id() {
    let analysis = Export::hero()
        .attack("SK110201", 3.0, 7.0, 1.0)
        .character("rival", [20, 10, 10])
        .attack("SK110202", 3.0, 7.0, 1.0)
        .skill_has(json!({"stalkerName": "RIVAL"}))
        .analyze();
    assert_eq!(skill_ids(character(&analysis, "hero")), ["SK110201"]);
    assert_eq!(skill_ids(character(&analysis, "rival")), ["SK110202"]);
}

#[test]
fn files_are_told_apart_by_content_and_may_be_utf_16() {
    let files = Export::hero().attack("베기", 3.0, 7.0, 2.0).files();
    let renamed = files.iter().enumerate().map(|(index, (_, bytes))| {
        let text = format!("\u{feff}{}", str::from_utf8(bytes).unwrap());
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        (format!("export/{index}.json"), bytes)
    });
    assert_near(skill(&analyze(&renamed.collect()).characters[0], "베기").duration, 2.0);
}
