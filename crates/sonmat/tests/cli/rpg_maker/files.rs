use serde_json::{Value, json};

use super::{FIGHT, Game, patterns};
use crate::support::{Desk, items, number};

/// The code, the file and the line of the first error or warning.
fn first_fault(desk: &Desk) -> Value {
    let document = desk.run("check game --json").json();
    let fault =
        items(&document["diagnostics"]).iter().find(|own| own["severity"] != "note").unwrap();
    json!([fault["code"], fault["file"], fault["line"]])
}

/// 1000 HP at 60 a blow.
#[track_caller]
fn assert_plays(desk: &Desk, path: &str) {
    let document = desk.json(&format!("sim {path} --a party --b troop_1 --policy attack --runs 2"));
    assert_eq!(number(&document["rounds"]["mean"]), 17.0);
}

#[test]
fn a_deployed_game_its_data_folder_and_its_import_all_play() {
    let desk = Game::new().saved_in("game/www/data");
    desk.json("import game --out pack");
    ["game", "game/www", "game/www/data", "pack"]
        .into_iter()
        .for_each(|path| assert_plays(&desk, path));
}

#[test]
fn a_null_slot_and_a_number_for_a_formula_are_read_as_the_game_reads_them() {
    let game = Game::new().with("Actors", 1, json!({"equips": [null, 0]}));
    let desk = game.with("Skills", 1, json!({"damage": {"formula": 60}})).saved();
    assert_eq!(desk.faults("check game"), [""; 0]);
    assert_plays(&desk, "game");
}

#[test]
fn a_merge_conflict_in_a_map_is_named_and_the_rest_is_read() {
    let desk = Game::new().with("MapInfos", 1, json!({})).saved();
    desk.write(
        "game/data/Map001.json",
        "{\n<<<<<<< HEAD\n\"width\":1\n=======\n\"width\":2\n>>>>>>> other\n}",
    );
    assert_eq!(first_fault(&desk), json!(["merge-conflict", "data/Map001.json", 2]));
    assert_plays(&desk, "game");
}

#[test]
fn a_missing_table_and_a_bad_cell_are_named() {
    let desk = Game::new().saved();
    std::fs::remove_file(desk.path("game/data/System.json")).unwrap();
    assert_eq!(first_fault(&desk), json!(["missing-file", "data/System.json", null]));

    let desk = Game::new().with("Enemies", 2, json!({"exp": "many"})).saved();
    assert_eq!(first_fault(&desk), json!(["bad-json", "data/Enemies.json", 4]));
    assert_plays(&desk, "game");
}

#[test]
fn a_dangling_id_is_named_at_its_row() {
    let cases = [
        ("Enemies", 1, json!({"actions": patterns(&[(77, 5, 0, [0.0; 2])])})),
        ("Troops", 1, json!({"members": [{"enemyId": 1}, {"enemyId": 77}]})),
        ("Actors", 1, json!({"equips": [77]})),
        ("Actors", 2, json!({"classId": 77})),
        ("Classes", 1, json!({"learnings": [{"level": 1, "skillId": 77}]})),
        ("Skills", 1, json!({"effects": super::effects(&[(21, 77, 1.0)])})),
    ];
    for (table, id, cells) in cases {
        let desk = Game::new().with(table, id, cells).saved();
        assert_eq!(
            first_fault(&desk),
            json!(["unknown-reference", format!("data/{table}.json"), id + 2])
        );
        assert_plays(&desk, "game");
    }
}

#[test]
fn apply_changes_one_number_and_no_other_byte() {
    // She falls to the 13th bite, so she has 13 blows of 62, which come to 806. Blows of 77 are enough for 1000.
    let cases = [
        ("units.enemy_1.mhp=700..1000:100", "Enemies", "[1000,20,", "[800,20,"),
        (
            "skills.skill_1.per_target_def=0.5..2:0.5",
            "Skills",
            "b.def * 2 // \\\"불\\\"",
            "b.def * 0.5 // \\\"불\\\"",
        ),
    ];
    for (knob, table, old, new) in cases {
        let game = Game::new().with_formula("a.atk * 4.1 - b.def * 2 // \"불\"").with(
            "Skills",
            3,
            json!({"damage": {"formula": "40"}}),
        );
        let game = game.with("Enemies", 1, json!({"actions": patterns(&[(3, 5, 0, [0.0; 2])])}));
        let (desk, file) = (game.saved(), format!("game/data/{table}.json"));
        let before = format!("\u{feff}{}", desk.read(&file).replace('\n', "\r\n"));
        desk.write(&file, &before);
        desk.json(&format!("tune game --a party --b troop_1 --runs 10 --knob {knob} --target win_rate=0.9..1 --apply"));
        assert_eq!(desk.read(&file), before.replacen(old, new, 1));
        assert_eq!(desk.json(&format!("sim {FIGHT} --runs 2"))["wins_a"], 2);
    }
}

#[test]
fn the_samples_match_the_games_own_scripts() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES") else { return };
    let (folder, desk) = (std::path::Path::new(&samples).join("rpg-maker"), Desk::new());
    let Ok(text) = std::fs::read_to_string(folder.join("expected.json")) else { return };
    for (game, cases) in serde_json::from_str::<serde_json::Map<String, Value>>(&text).unwrap() {
        desk.copy(&folder.join(&game), &game);
        for case in items(&cases) {
            let actors: Vec<String> =
                items(&case["actors"]).iter().map(|id| format!("actor_{id}")).collect();
            let (policy, a) = (case["policy"].as_str().unwrap(), actors.join(","));
            let found = desk.json(&format!(
                "sim {game} --a {a} --b troop_{} --level {} --policy {policy} --runs 1000",
                case["troop"], case["level"]
            ));
            for (theirs, ours) in
                [("win_rate", "win_rate_a"), ("health_left", "health_left_a"), ("rounds", "rounds")]
            {
                let square = |x: f64| x * x;
                let variance = square(number(&case[theirs]["se"]))
                    + square(number(&found[ours]["ci95"]) / 1.96);
                let gap = number(&case[theirs]["mean"]) - number(&found[ours]["mean"]);
                assert!(
                    gap.abs() <= 4.0 * variance.sqrt() + 1e-5,
                    "{game} {case}: {}",
                    found[ours]
                );
            }
        }
    }
}
