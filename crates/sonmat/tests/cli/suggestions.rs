//! `import --suggest-profile`

use serde_json::json;

use crate::support::{Desk, by_id, items, repository};

#[test]
fn the_walk_through_goes_from_the_editors_files_to_a_report_and_back() {
    let desk = Desk::new();
    desk.copy(&repository().join("examples/editor"), "game");
    let suggestion = desk.json("import game --suggest-profile --out game");
    let open: Vec<_> =
        items(&suggestion["undecided"]).iter().map(|open| &open["setting"]).collect();
    assert!(
        open.contains(&&json!("notifies.attack_keywords"))
            && !open.contains(&&json!("tables.skills.owner"))
    );
    let analysis = desk.json("analyze game --out report");
    // 50 for each of two hits, in 1.2 s at a play rate of 1.2.
    assert_eq!(by_id(&analysis["characters"], "Knight")["sheet"]["basic"], 100.0);
    assert_eq!(
        json!([analysis["characters"][0]["id"], analysis["characters"][0]["tier"]]),
        json!(["Mage", "OP"])
    );

    let before = desk.read("game/DT_Skills.csv");
    desk.json("tune game --target over_median.Mage=0.9..1.2 --apply --out patch.toml");
    assert_ne!(desk.json("analyze game --out report")["characters"][0]["tier"], "OP");
    let after = desk.read("game/DT_Skills.csv");
    assert!(
        before.lines().zip(after.lines()).all(|(old, new)| old == new || old.starts_with("Mage_"))
    );
}

#[test]
fn candidates_are_listed_where_the_names_do_not_tell() {
    let desk = Desk::new();
    desk.write("game/Units.csv", "Name,HP,Melee Attack,\"Shot\nAttack\"\nwolf,10,5,6\n");
    let suggestion = desk.json("import game --suggest-profile");
    assert_eq!(
        suggestion["undecided"],
        json!([{"setting": "tables.characters.base_damage", "candidates": ["`Melee Attack`", "`Shot Attack`"]}])
    );
    assert_eq!(suggestion["counts"]["units"], 1);
    assert_eq!(desk.run("import game --suggest-profile").out, suggestion["profile"]);
    assert!(!desk.path("game/profile.toml").exists());
}

#[test]
fn a_profile_that_is_there_is_replaced_only_by_force_and_its_file_settings_carry_over() {
    let desk = Desk::new();
    desk.write("roster/profile.toml", "format = 1\n[files.'*']\nencoding = 'cp949'\n");
    assert_eq!(desk.faults("import roster --suggest-profile --out roster"), ["would-overwrite"]);
    assert_eq!(
        desk.json("import roster --suggest-profile --out roster/profile.toml --force")["counts"]["units"],
        12
    );
    assert!(desk.read("roster/profile.toml").contains("encoding = \"cp949\""));
}

#[test]
fn a_field_whose_name_fits_only_in_part_is_marked_and_life_steal_is_not_health() {
    let desk = Desk::new();
    desk.write("game/Units.csv", "Name,Attack,LifeStealRatio\nwolf,5,0.1\n");
    assert_eq!(
        desk.json("import game --suggest-profile")["undecided"],
        json!([{"setting": "tables.characters.hp", "candidates": []}])
    );
    desk.write("game/Units.csv", "Name,Attack,ShieldHealth\nwolf,5,30\n");
    assert_eq!(
        desk.json("import game --suggest-profile")["undecided"],
        json!([{"setting": "tables.characters.hp", "candidates": ["ShieldHealth"]}])
    );
}
