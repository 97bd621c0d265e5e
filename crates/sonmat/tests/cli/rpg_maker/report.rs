use serde_json::{Value, json};

use super::{Game, patterns};
use crate::support::{Desk, items};

fn map(troop: u32, commands: Value) -> String {
    let encounters = json!([{"troopId": troop, "weight": 5}]);
    json!({"width": 30, "height": 30, "encounterStep": 20, "encounterList": encounters, "events": [null, {"pages": [{"list": commands}]}]}).to_string()
}

/// From the start, a door leads to map 3, and from there to map 2. Each map's three fights give 162 EXP.
fn journey() -> Desk {
    let foe = |hp: u32| json!({"params": [hp, 0, 15, 10, 10, 10, 1, 10], "exp": 54, "actions": patterns(&[(1, 5, 0, [0.0; 2])])});
    let weapon = |name: &str, atk: u32| json!({"name": name, "params": [0, 0, atk, 0, 0, 0, 0, 0]});
    let page = json!([{"list": [{"code": 311, "parameters": []}]}]);
    let game = Game::new()
        .with("Enemies", 1, foe(100))
        .with("Enemies", 2, foe(200))
        .with("Enemies", 3, foe(1400))
        .with("Enemies", 3, json!({"name": "Ogre", "note": "<Armour: 5>"}))
        .with("Troops", 2, json!({"name": "Wolves", "members": [{"enemyId": 2}], "pages": page}))
        .with("Troops", 3, json!({"name": "Ogre", "members": [{"enemyId": 3}]}))
        .with("Weapons", 1, weapon("Stick", 2))
        .with("Weapons", 2, weapon("Sword", 9));
    let desk =
        (1..=3).fold(game, |game, id| game.with("MapInfos", id, json!({"order": id}))).saved();
    let door = |to: u32| json!([{"code": 201, "parameters": [0, to, 1, 1]}]);
    desk.write("game/data/Map001.json", map(1, door(3)));
    desk.write("game/data/Map003.json", map(2, door(2)));
    desk.write("game/data/Map002.json", map(3, json!([])));
    let plugins = json!([{"name": "Combo", "status": true}, {"name": "Unused", "status": false}]);
    desk.write("game/js/plugins.js", format!("// Generated\nvar $plugins =\n{plugins};\n"));
    desk
}

#[test]
fn the_curve_follows_the_doors_and_finds_the_spike() {
    let desk = journey();
    let document = desk.json("analyze game --out report");
    let row = |own: &Value| json!([own["id"], own["level"], own["level_needed"], own["spike"]]);
    // Level 3 takes 162 EXP and level 4 takes 379. She has 13 blows, and 13 x (4 x 32 - 20) is the first to reach 1400.
    let expected = [
        json!(["troop_1", 1, 1, false]),
        json!(["troop_2", 3, 1, false]),
        json!(["troop_3", 3, 13, true]),
    ];
    assert_eq!(items(&document["encounters"]).iter().map(row).collect::<Vec<_>>(), expected);
    assert_eq!(document["wall"], "troop_3");
    let mended = desk.json("analyze game --patch report/proposals.toml --no-proposals");
    assert_eq!(mended["encounters"][2]["clear_rate"]["mean"], 1.0);
}

#[test]
fn the_first_screen_says_what_is_not_modelled() {
    let out = journey().run("analyze game --no-proposals").out;
    for line in [
        "Active plugins: Combo. It may touch every fight.",
        "Note tags on enemies: <Armour>. It touches: Ogre.",
        "Troop pages, and enemies that appear later. It touches: Wolves.",
        "Stick < Sword.",
    ] {
        assert!(out.contains(line), "{line}\n{out}");
    }
}
