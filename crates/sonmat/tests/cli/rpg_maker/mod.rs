//! RPG Maker projects, on a small one of our own. Expected values are worked out by hand from the game's rules.

mod files;
mod formulas;
mod report;
mod rules;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Desk, number};

const FIGHT: &str = "game --a actor_1 --b troop_1 --policy attack";

/// Mira has 500 HP, 50 MP, 19 + level ATK, 10 DEF and 50 AGI. The slime has 1000 HP, 15 ATK, 10 DEF and 1 AGI, and does nothing.
/// So at level 1 her Attack deals 4 x 20 - 2 x 10 = 60, before the slime can act.
struct Game {
    tables: BTreeMap<&'static str, Vec<Value>>,
    system: Value,
}

fn merge(into: &mut Value, more: Value) {
    match more {
        Value::Object(cells) => cells.into_iter().for_each(|(key, own)| merge(&mut into[key], own)),
        other => *into = other,
    }
}

fn traits(all: &[(u8, u32, f64)]) -> Value {
    all.iter()
        .map(|(code, id, value)| json!({"code": code, "dataId": id, "value": value}))
        .collect()
}

fn effects(all: &[(u8, u32, f64)]) -> Value {
    let effect = |(code, id, value): &(u8, u32, f64)| json!({"code": code, "dataId": id, "value1": value, "value2": 0});
    all.iter().map(effect).collect()
}

/// Each with its skill, its rating, and its condition's type and parameters.
fn patterns(all: &[(u32, u8, u8, [f64; 2])]) -> Value {
    let pattern = |(skill, rating, kind, [first, second]): &(u32, u8, u8, [f64; 2])| json!({"skillId": skill, "rating": rating, "conditionType": kind, "conditionParam1": first, "conditionParam2": second});
    all.iter().map(pattern).collect()
}

fn blank(table: &str) -> Value {
    let curve =
        |start: u32, step: u32| (0..100).map(|level| start + step * level).collect::<Value>();
    match table {
        "Actors" => {
            json!({"classId": 1, "initialLevel": 1, "maxLevel": 99, "equips": [0, 0], "traits": []})
        }
        "Classes" => json!({
            "expParams": [30, 20, 30, 30], "learnings": [], "traits": traits(&[(22, 0, 1.0), (41, 1, 1.0), (51, 1, 1.0)]),
            "params": [curve(500, 0), curve(50, 0), curve(19, 1), curve(10, 0), curve(15, 0), curve(10, 0), curve(50, 0), curve(10, 0)],
        }),
        "Skills" | "Items" => json!({
            "scope": 1, "occasion": 1, "speed": 0, "successRate": 100, "repeats": 1, "tpGain": 0, "hitType": 1, "effects": [],
            "mpCost": 0, "tpCost": 0, "stypeId": 1,
            "damage": {"type": 1, "elementId": -1, "formula": "a.atk * 4 - b.def * 2", "variance": 0, "critical": false},
        }),
        "Weapons" => {
            json!({"etypeId": 1, "wtypeId": 1, "params": [0, 0, 0, 0, 0, 0, 0, 0], "price": 100, "traits": []})
        }
        "Enemies" => {
            json!({"params": [1000, 20, 15, 10, 10, 10, 1, 10], "exp": 10, "actions": [], "traits": traits(&[(22, 0, 1.0)])})
        }
        "Troops" => json!({"members": [{"enemyId": 1, "hidden": false}], "pages": []}),
        "States" => json!({
            "restriction": 0, "autoRemovalTiming": 0, "minTurns": 1, "maxTurns": 1, "removeByRestriction": false,
            "removeByDamage": false, "chanceByDamage": 100, "traits": [],
        }),
        _ => json!({"order": 1}),
    }
}

impl Game {
    fn new() -> Self {
        let names = "Actors Classes Skills Items Weapons Armors Enemies Troops States MapInfos";
        let tables = names.split(' ').map(|name| (name, vec![Value::Null])).collect();
        let system = json!({"gameTitle": "Lantern", "partyMembers": [1], "equipTypes": ["", "Weapon", "Shield"], "startMapId": 1});
        let rows = [
            ("Actors", "Mira"),
            ("Classes", "Scout"),
            ("Skills", "Attack"),
            ("Enemies", "Slime"),
            ("Troops", "Slime"),
            ("States", "Down"),
        ];
        rows.into_iter().fold(Self { tables, system }, |game, (table, name)| {
            game.with(table, 1, json!({"name": name}))
        })
    }

    fn in_mz(mut self) -> Self {
        self.system["battleSystem"] = json!(0);
        self
    }

    /// Changes a row, or adds it.
    fn with(mut self, table: &'static str, id: usize, cells: Value) -> Self {
        let rows = self.tables.get_mut(table).unwrap();
        rows.resize(rows.len().max(id + 1), Value::Null);
        if rows[id].is_null() {
            rows[id] = json!({"id": id, "name": format!("{table} {id}"), "note": ""});
            merge(&mut rows[id], blank(table));
        }
        merge(&mut rows[id], cells);
        self
    }

    fn with_formula(self, formula: &str) -> Self {
        self.with("Skills", 1, json!({"damage": {"formula": formula}}))
    }

    /// The slime attacks too, for 4 x 15 - 2 x 10 = 40.
    fn with_a_biting_slime(self) -> Self {
        self.with("Enemies", 1, json!({"actions": patterns(&[(1, 5, 0, [0.0; 2])])}))
    }

    /// A row to a line, as the editor saves them.
    fn saved_in(&self, folder: &str) -> Desk {
        let desk = Desk::new();
        for (name, rows) in &self.tables {
            let rows: Vec<String> = rows.iter().map(Value::to_string).collect();
            desk.write(&format!("{folder}/{name}.json"), format!("[\n{}\n]", rows.join(",\n")));
        }
        desk.write(&format!("{folder}/System.json"), self.system.to_string());
        desk
    }

    fn saved(&self) -> Desk {
        self.saved_in("game/data")
    }

    /// Of the first rounds.
    fn log(&self, rounds: u32, flags: &str) -> Vec<Value> {
        let ran = self
            .saved()
            .run(&format!("fight {FIGHT} --json --set limits.seconds={rounds} {flags}"));
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        ran.lines()
    }

    /// The damage of each hit on a unit.
    fn hits_on(&self, unit: &str, rounds: u32) -> Vec<f64> {
        column(&self.log(rounds, ""), "hit", ("target", unit), "damage")
    }
}

/// One field of the events of a kind that are about a unit.
fn column(log: &[Value], kind: &str, (role, unit): (&str, &str), field: &str) -> Vec<f64> {
    log.iter()
        .filter(|own| own["kind"] == kind && own[role] == unit)
        .map(|own| number(&own[field]))
        .collect()
}
