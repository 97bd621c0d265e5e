//! A draft in one plain form: to tell whether two are the same rules, and to carry one inside a recording.

use std::collections::BTreeMap;

use sonmat_tables::{Files, Table, plain_number};
use xxhash_rust::xxh3::Xxh3;

use crate::{Draft, MANIFEST, schema};

/// The manifest's keys that no battle depends on.
const NOT_RULES: &[&str] =
    &["format", "name", "name_ko", "tables", "files", "analysis", "campaign"];

impl Draft {
    /// The same for the same rules, whatever their files' names, encodings, comments, labels and order of columns.
    pub fn rules_hash(&self) -> u64 {
        self.hash_with(&self.manifest.values)
    }

    /// The hash without `rules.ties`, for a battle whose setup decides ties itself, as every battle of format 1 does.
    pub fn rules_hash_without_ties(&self) -> u64 {
        let mut manifest = self.manifest.values.clone();
        if let Some(rules) = manifest.get_mut("rules").and_then(toml::Value::as_table_mut)
            && rules.remove("ties").is_some()
            && rules.is_empty()
        {
            manifest.remove("rules");
        }
        self.hash_with(&manifest)
    }

    fn hash_with(&self, manifest: &toml::Table) -> u64 {
        let mut hasher = Xxh3::new();
        let mut add = |text: &str| {
            hasher.update(
                plain_number(text)
                    .map(|number| number.to_string())
                    .as_deref()
                    .unwrap_or(text)
                    .as_bytes(),
            );
            hasher.update(&[0]);
        };
        let mut sections: Vec<_> =
            manifest.iter().filter(|(key, _)| !NOT_RULES.contains(&key.as_str())).collect();
        sections.sort_by_key(|(key, _)| *key);
        sections.into_iter().for_each(|(key, value)| add_setting(key, value, &mut add));
        for (name, rows) in self.plain_tables() {
            add(name);
            for (column, cell) in rows
                .iter()
                .flatten()
                .filter(|(column, _)| !schema::PROSE_COLUMNS.contains(&column.as_str()))
            {
                add(column);
                // Ids are text, so `007` is not 7.
                add(&if column == "id" { format!("#{cell}") } else { (*cell).to_owned() });
            }
        }
        hasher.digest()
    }

    /// A pack with these rules, with overrides in place and each table as one plain CSV.
    pub fn to_files(&self) -> Files {
        let (mut files, mut manifest, mut tables) =
            (Files::default(), self.manifest.values.clone(), toml::Table::new());
        for (name, rows) in self.plain_tables() {
            let mut table = Table::default();
            table.column_or_add("id");
            // A column that is empty in every row still makes a stat.
            let headers = self.tables[name].iter().flat_map(|part| &part.columns);
            for header in headers.filter(|header| !schema::is_comment(header)) {
                table.column_or_add(&schema::normalise(header));
            }
            rows.iter().for_each(|row| {
                table.push(row.iter().map(|(column, cell)| (column.as_str(), *cell)))
            });
            files.insert(format!("{name}.csv"), table.to_csv());
            tables.insert(name.to_owned(), format!("{name}.csv").into());
        }
        manifest.remove("campaign");
        manifest.insert("tables".to_owned(), tables.into());
        manifest.insert(
            "files".to_owned(),
            toml::Table::from_iter([("*".to_owned(), plain_layout().into())]).into(),
        );
        files.insert(MANIFEST, manifest.to_string());
        files
    }

    /// Each table's rows in order, as their filled cells by column.
    fn plain_tables(&self) -> impl Iterator<Item = (&str, Vec<BTreeMap<String, &str>>)> {
        self.tables.iter().filter(|(name, _)| !schema::OUTSIDE_BATTLE.contains(&name.as_str())).map(
            |(name, parts)| {
                let rows = parts.iter().flat_map(|part| {
                    part.rows.iter().map(|row| {
                        let cells = part.columns.iter().zip(row.cells());
                        let filled = cells.filter(|(column, cell)| {
                            !cell.is_empty() && !schema::is_comment(column)
                        });
                        filled.map(|(column, cell)| (schema::normalise(column), cell)).collect()
                    })
                });
                (name.as_str(), rows.collect())
            },
        )
    }
}

fn add_setting(key: &str, value: &toml::Value, add: &mut impl FnMut(&str)) {
    add(key);
    match value {
        toml::Value::Table(entries) => {
            let mut entries: Vec<_> = entries.iter().collect();
            // Steps run, and costs are paid, in the order in which they are written.
            if !(key.starts_with("hits.") || key == "resources") {
                entries.sort_by_key(|(inner, _)| *inner);
            }
            entries
                .iter()
                .for_each(|(inner, value)| add_setting(&format!("{key}.{inner}"), value, add));
        }
        toml::Value::String(text) => add(text),
        other => add(&other.to_string()),
    }
}

/// The settings under `[files]` for a CSV that Sonmat wrote, in which nothing is to be detected.
pub fn plain_layout() -> toml::Table {
    toml::toml! {
        separator = ","
        header_row = 1
        first_row = 2
        last_row = 1_000_000_000
        comments = []
    }
}
