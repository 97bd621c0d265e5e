//! Real files, which are not ours to commit. Set `SONMAT_SAMPLES` to the folder that holds them.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::dialects::near;
use crate::support::{Desk, by_id, items, number, repository};

/// Whether a decoded value holds each number and quoted text of a cell as it is written, or is that cell.
fn agrees(found: &Value, written: &Value) -> bool {
    match written {
        Value::Object(text) => *found == text["LocalizedString"],
        Value::String(cell) if cell.starts_with("NSLOCTEXT") => {
            cell.ends_with(&format!("{found})"))
        }
        Value::String(cell) if found.is_array() || found.is_object() => {
            let numbers = |text: &str| -> Vec<f64> {
                text.split(|c| "()[]{},=: ".contains(c))
                    .filter_map(|word| word.parse().ok())
                    .collect()
            };
            let shown = found.to_string();
            numbers(cell) == numbers(&shown)
                && cell.split('"').skip(1).step_by(2).all(|text| shown.contains(text))
        }
        Value::String(cell) if found.is_number() => near(found, cell.parse().unwrap()),
        Value::String(cell) => found.as_str().unwrap_or_default() == cell.trim(),
        Value::Number(_) => near(found, number(written)),
        _ => found == written,
    }
}

#[test]
fn real_spreadsheets_have_the_rows_and_cells_that_a_person_sees_in_them() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES").map(PathBuf::from) else { return };
    let desk = Desk::new();
    desk.copy(&samples.join("sheets"), "sheets");
    for (file, count, id, field, cell) in [
        ("AbilityConfig.xlsx", 14, "1001", "KeyName", "DarkFireball"),
        ("SkillData.csv", 17, "1", "Damage", "78"),
        ("SkillSheet.csv", 415, "110001", "cooldown", "5"),
        ("Weapon.txt", 1, "30000", "AttackInterval", "0.2"),
        ("detect_csv_encoding_gb2312.csv", 3, "1", "name", "测试编码"),
        ("type_efficacy.csv", 18 * 18, "1", "damage_factor", "100"),
    ] {
        let rows = desk.json(&format!("inspect sheets/{file}"))["tables"][0]["rows"].take();
        assert_eq!(
            (items(&rows).len(), &by_id(&rows, id)["fields"][field]),
            (count, &json!(cell)),
            "{file}"
        );
    }
}

#[test]
fn a_suggested_profile_finds_the_joins_of_a_real_roster() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES").map(PathBuf::from) else { return };
    let desk = Desk::new();
    desk.copy(&samples.join("unreal/palworld"), "game");
    desk.json("import game --suggest-profile --out game");
    desk.json("import game --out pack");
    let sheep =
        by_id(&desk.json("inspect pack/units.csv")["tables"][0]["rows"], "SheepBall")["fields"]
            .clone();
    assert_eq!(
        (&sheep["name"], sheep["skills"].as_str().unwrap().split(';').count()),
        (&json!("도로롱"), 7)
    );
}

#[test]
fn real_files_agree_with_what_was_worked_out_from_them_separately() {
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES").map(PathBuf::from) else { return };
    let (desk, expected) =
        (Desk::new(), std::fs::read(samples.join("unreal/expected.json")).unwrap());
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    let inspect = |file: &String| {
        let name = file.rsplit('/').next().unwrap();
        desk.write(name, std::fs::read(samples.join(file)).unwrap());
        desk.json(&format!("inspect {name}"))
    };
    for (file, table) in expected["tables"].as_object().unwrap() {
        let rows = inspect(file)["tables"][0]["rows"].take();
        assert_eq!(
            (json!(items(&rows).len()), json!(rows[0]["fields"].as_object().unwrap().len())),
            (table["rows"].clone(), table["columns"].clone()),
            "{file}"
        );
        for (id, cells) in table["cells"].as_object().unwrap() {
            for (name, written) in cells.as_object().unwrap() {
                let found = &by_id(&rows, id.trim())["fields"][name];
                assert!(agrees(found, written), "{file}: {id}.{name} is {found}, from {written}");
            }
        }
    }
    for (file, montage) in expected["montages"].as_object().unwrap() {
        let found = inspect(file)["montages"][0].take();
        assert!(
            near(&found["duration"], number(&montage["duration"]))
                && found["loops"] == montage["loops_forever"],
            "{file}"
        );
        assert_eq!(montage["notify_count"], items(&found["notifies"]).len());
        for notify in items(&montage["notifies"]) {
            let start = number(&notify["real_time"]);
            let length = notify["real_end_time"].as_f64().map_or(0.0, |end| end - start);
            let is_it = |own: &Value| {
                own["class"] == notify["class"]
                    && near(&own["time"], start)
                    && near(&own["duration"], length)
            };
            assert!(items(&found["notifies"]).iter().any(is_it), "{file}: {notify}");
        }
    }
    desk.copy(&samples.join("unreal/dragonwilds"), "attacks");
    desk.write(
        "attacks/profile.toml",
        std::fs::read(repository().join("profiles/dragonwilds.toml")).unwrap(),
    );
    let [at_end, at_start] = ["end", "start"].map(|edge| {
        desk.edit("attacks/profile.toml", "edge = \"end\"", &format!("edge = \"{edge}\""));
        desk.json("analyze attacks --out report")
    });
    for (file, attack) in expected["end_to_end"].as_object().unwrap() {
        let combo = |analysis: &Value| {
            items(&analysis["characters"])
                .iter()
                .find(|found| file.contains(found["id"].as_str().unwrap()))
                .unwrap()["combos"][0]
                .clone()
        };
        // A cycle never ends before its hit, where the window opens earlier.
        let earliest = attack["dps_if_chained_at_window_start"]
            .as_f64()
            .unwrap_or(number(&attack["damage"]) / number(&attack["hit_times"][0]));
        let figures = [
            (&combo(&at_end)["without_cancels"], number(&attack["dps_full_montage"])),
            (&combo(&at_end), number(&attack["dps_if_chained_at_window_end"])),
            (&combo(&at_start), earliest),
        ];
        assert!(
            figures.iter().all(|(cycle, dps)| (number(&cycle["dps"]) - dps).abs() < 0.005),
            "{file}: {figures:?}"
        );
    }
}
