//! A pack's tables as an editor shows them.

use indexmap::IndexMap;
use serde::Serialize;
use sonmat_tables::Table;

use crate::{Draft, compile, is_setting, schema};

/// One table, from all of its files.
#[derive(Clone, Debug, Serialize)]
pub struct Grid {
    /// Its name, which starts its cells' addresses. That of the manifest's settings is empty.
    pub name: String,
    /// Its columns, as addresses have them, without the id.
    pub columns: Vec<String>,
    /// Its rows.
    pub rows: Vec<GridRow>,
    /// Whether it is in text files, to which any value can be written back.
    pub takes_text: bool,
}

/// A row, or a setting.
#[derive(Clone, Debug, Serialize)]
pub struct GridRow {
    /// Its id, or the setting's address.
    pub id: String,
    /// One for each column.
    pub cells: Vec<String>,
}

/// The number that a cell's text is, if it is a plain one.
pub fn number_in(text: &str) -> Option<f64> {
    compile::number(text).ok()
}

impl Draft {
    /// The names of the tables, in the manifest's order, and last that of the settings.
    pub fn grid_names(&self) -> Vec<String> {
        let listed = self.manifest.values.get("tables").and_then(toml::Value::as_table);
        let has_rows = |name: &&String| {
            let mut files = self.tables.get(*name).into_iter().flatten();
            *name != schema::SOURCES && files.any(|file| !file.rows.is_empty())
        };
        let names = listed.into_iter().flat_map(toml::Table::keys).filter(has_rows);
        names.cloned().chain([String::new()]).collect()
    }

    /// The table of one of those names.
    pub fn grid(&self, name: &str) -> Option<Grid> {
        if !name.is_empty() {
            return Some(grid(name, self.tables.get(name)?));
        }
        let rows = self.settings().into_iter().map(|(id, text)| GridRow { id, cells: vec![text] });
        let (name, columns) = (String::new(), vec!["value".to_owned()]);
        Some(Grid { name, columns, rows: rows.collect(), takes_text: true })
    }

    /// Whether any text, and not only a number, can be written back to an address.
    pub fn takes_text(&self, address: &str) -> bool {
        let is_in_text_file = || {
            self.locate(address).is_ok_and(|at| {
                let table = &self.tables[at.table][at.file];
                table.sheet.is_none() && table.column(at.column).is_some()
            })
        };
        is_setting(address) || is_in_text_file()
    }
}

fn grid(name: &str, files: &[Table]) -> Grid {
    // For each column, its place in each file.
    let mut columns = IndexMap::<String, Vec<Option<usize>>>::new();
    for (file, table) in files.iter().enumerate() {
        for (place, column) in table.columns.iter().enumerate() {
            if place != table.key && !schema::is_comment(column) {
                let places = columns.entry(schema::normalise(column));
                places.or_insert_with(|| vec![None; files.len()])[file] = Some(place);
            }
        }
    }
    let mut rows = Vec::new();
    for (file, table) in files.iter().enumerate() {
        for row in &table.rows {
            let own: Vec<&str> = row.cells().collect();
            let cell = |places: &Vec<Option<usize>>| {
                places[file].and_then(|place| own.get(place)).map_or("", |cell| cell).to_owned()
            };
            let cells = columns.values().map(cell).collect();
            rows.push(GridRow { id: row.cell(table.key).to_owned(), cells });
        }
    }
    let takes_text = files.iter().all(|file| file.sheet.is_none());
    Grid { name: name.to_owned(), columns: columns.into_keys().collect(), rows, takes_text }
}
