//! An export with one hero and one skill, for tests of how a value is read.

use serde_json::{Value, json};

use crate::support::{Desk, by_id};

/// A monk whose skill `Jab`, which is yet to be written to `table`, has the rate that a formula gives at a level.
pub fn game(table: &str, rate: &str, level: f64) -> Desk {
    let desk = Desk::new();
    desk.write("game/Heroes.csv", "Name,Atk\nMonk,100\n");
    desk.write(
        "game/profile.toml",
        format!(
            "format = 1\nlevels.level = {level}\n[tables]\nbasic.enabled = false\n\
             characters = {{ table = 'Heroes', base_damage = 'Atk' }}\n\
             [tables.skills]\ntable = '{table}'\nowner = 'Monk'\nwhere = \"row == 'Jab'\"\ncooldown = 4\nrate = \"{rate}\"\n"
        ),
    );
    desk
}

/// The game with `Jab` as a row of FModel's JSON.
pub fn fmodel_game(fields: Value, rate: &str, level: f64) -> Desk {
    let desk = game("Moves", rate, level);
    let table = json!([{"Type": "DataTable", "Name": "Moves", "Rows": {"Jab": fields}}]);
    desk.write("game/Moves.json", table.to_string());
    desk
}

/// The game with `Jab` as a row of the editor's CSV, whose `Rate` is this cell.
pub fn csv_game(cell: &str, rate: &str, level: f64) -> Desk {
    let desk = game("Moves", rate, level);
    desk.write("game/Moves.csv", format!("---,Rate\nJab,\"{}\"\n", cell.replace('"', "\"\"")));
    desk
}

impl Desk {
    /// The rate that `Jab` is imported with, and the codes of the errors and warnings on the way.
    pub fn jab(&self) -> (Option<f64>, Vec<String>) {
        let _ = std::fs::remove_dir_all(self.path("pack"));
        let mut faults = self.faults("import game --out pack");
        // No action reads a rate of 0.
        faults.retain(|code| code != "unread-column");
        let rate = self.path("pack/skills.csv").exists().then(|| {
            let rows = self.json("inspect pack/skills.csv")["tables"][0]["rows"].take();
            by_id(&rows, "Jab")["fields"]["rate"].as_str().unwrap().parse().unwrap()
        });
        (rate, faults)
    }

    #[track_caller]
    pub fn assert_rate(&self, expected: f64, warnings: &[&str]) {
        let (rate, faults) = self.jab();
        assert_eq!(faults, warnings);
        assert!((rate.unwrap() - expected).abs() < 1e-9, "found {rate:?}, expected {expected}");
    }

    #[track_caller]
    pub fn assert_refused(&self, code: &str) {
        assert_eq!(self.jab(), (None, vec![code.to_owned()]));
    }
}
