//! Rows' names, texts, enums and numbers, as the editor and FModel write them.

use serde_json::json;

use crate::one_skill::{csv_game, fmodel_game, game};
use crate::support::Desk;

#[test]
fn a_blueprints_enum_is_known_by_the_name_that_the_editor_shows() {
    let rate = "if(School == 'Frost', 5, 1)";
    let desk = fmodel_game(json!({"School": "E_School::NewEnumerator3"}), rate, 1.0);
    desk.assert_rate(1.0, &["unmatched-text"]);
    let names = json!([{"Key": "NewEnumerator3", "Value": {"SourceString": "Frost"}}]);
    let asset = json!([{"Type": "UserDefinedEnum", "Name": "E_School", "Properties": {"DisplayNameMap": names}}]);
    desk.write("game/E_School.json", asset.to_string());
    desk.assert_rate(5.0, &[]);
    desk.edit("game/profile.toml", "Frost", "NewEnumerator3");
    desk.assert_rate(5.0, &[]);
    desk.edit("game/profile.toml", "NewEnumerator3", "Frots");
    assert!(desk.run("check game").err.contains("`Frost`"));
}

#[test]
fn a_percent_sign_is_read_as_the_editor_imports_it() {
    csv_game("40%", "Rate", 1.0).assert_rate(40.0, &["percent-sign"]);
    csv_game("2.5f", "Rate", 1.0).assert_rate(2.5, &[]);
    let desk = game("Moves", "Rate", 1.0);
    desk.write("game/Moves.csv", "MoveID,Rate,Reach\nJab,40%,\"2.000000\"\n");
    desk.assert_rate(40.0, &["percent-sign"]);
    desk.write("game/Moves.csv", "Name,Rate\nJab,40%\n");
    desk.assert_rate(0.4, &[]);
    let desk = game("Moves", "Rate", 1.0);
    desk.write("game/Moves.json", r#"[{"Name": "Jab", "Rate": "40%"}]"#);
    desk.assert_refused("not-a-number");
}

#[test]
fn a_string_tables_text_does_not_break_its_struct() {
    let cell = r#"(Title=LOCTABLE("/Game/ST_Moves.ST_Moves", "Jab_Title"),Hit=3.000000)"#;
    csv_game(cell, "Rate.Hit", 1.0).assert_rate(3.0, &[]);
}

#[test]
fn the_editors_json_names_its_rows_by_the_key_field_that_comes_first() {
    let desk = Desk::new();
    for (row, id, fields) in [
        (json!({"Move": "Jab", "Rate": 3}), "Jab", json!({"Rate": 3})),
        (json!({"MoveID": "Jab", "Name": "Poke"}), "Jab", json!({"Name": "Poke"})),
        (json!({"Move": "Jab", "Name": "Quick Jab"}), "Jab", json!({"Name": "Quick Jab"})),
        // A script's order of keys.
        (json!({"Element": "Ice", "Name": "Jab"}), "Jab", json!({"Element": "Ice"})),
        (
            json!({"Cd": 2, "MoveID": "Jab", "Name": "A Jab"}),
            "Jab",
            json!({"Cd": 2, "Name": "A Jab"}),
        ),
        (json!({"ID": 7, "Name": "Jab"}), "Jab", json!({"ID": 7})),
    ] {
        desk.write("moves.json", json!([row]).to_string());
        let rows = desk.json("inspect moves.json")["tables"][0]["rows"].take();
        assert_eq!(rows, json!([{"id": id, "fields": fields}]));
    }
}

#[test]
fn a_column_that_is_unset_in_every_row_is_named_as_such() {
    let desk = csv_game("-1", "2 * Rate", 1.0);
    desk.edit("game/profile.toml", "cooldown", "unset = -1\ncooldown");
    let said = desk.run("check game").err;
    assert!(said.contains("has a value in `Rate`") && !said.contains("did you mean"), "{said}");
}
