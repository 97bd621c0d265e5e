//! A pack's tables drawn from a game's own.

mod applying;
mod effects;
mod joins;
mod rules;
mod shapes;
mod stages;
mod suggestions;

use serde_json::Value;

use crate::support::{Desk, items};

impl Desk {
    /// A desk whose `game` has this profile, and these sheets, whose rows are given with spaces between.
    fn with_sheets(profile: &str, sheets: &[(&str, &str)]) -> Self {
        let desk = Self::new();
        desk.write("game/profile.toml", format!("format = 1\n{profile}"));
        for (name, rows) in sheets {
            desk.write(
                &format!("game/{name}.csv"),
                rows.split_whitespace().flat_map(|row| [row, "\n"]).collect::<String>(),
            );
        }
        desk
    }

    /// Some columns of a table that `game` imports to without a fault, as rows with spaces between.
    #[track_caller]
    fn drawn(&self, table: &str, columns: &str) -> String {
        let imported = self.run("import game --out pack --force");
        assert!(imported.code == 0 && !imported.err.contains("warning["), "{}", imported.err);
        let rows = self.json(&format!("inspect pack/{table}.csv"))["tables"][0]["rows"].take();
        let row = |row: &Value| {
            let cell = |column| if column == "id" { &row["id"] } else { &row["fields"][column] };
            columns
                .split(',')
                .map(|column| cell(column).as_str().unwrap_or_default())
                .collect::<Vec<_>>()
                .join(",")
        };
        items(&rows).iter().map(row).collect::<Vec<_>>().join(" ")
    }

    /// The first message about `game` with this code, as `file:line: message`.
    #[track_caller]
    fn said(&self, code: &str) -> String {
        let document = self.run("check game --json").json();
        let found = items(&document["diagnostics"]).iter().find(|found| found["code"] == code);
        let found = found.unwrap_or_else(|| panic!("no {code} in {document:#}"));
        format!(
            "{}:{}: {}",
            found["file"].as_str().unwrap(),
            found["line"],
            found["message"].as_str().unwrap()
        )
    }
}

#[track_caller]
fn assert_says(message: &str, start: &str, other_place: &str) {
    assert!(
        message.starts_with(start) && message[start.len()..].contains(other_place),
        "{message}"
    );
}
