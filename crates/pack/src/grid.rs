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
    /// The tables, in the manifest's order, and last the settings.
    pub fn grids(&self) -> Vec<Grid> {
        let listed = self.manifest.values.get("tables").and_then(toml::Value::as_table);
        let names = listed.into_iter().flat_map(toml::Table::keys);
        let tables = names
            .filter(|name| *name != schema::SOURCES)
            .filter_map(|name| Some(grid(name, self.tables.get(name)?)));
        let settings =
            self.settings().into_iter().map(|(id, text)| GridRow { id, cells: vec![text] });
        let settings = Grid {
            name: String::new(),
            columns: vec!["value".to_owned()],
            rows: settings.collect(),
        };
        tables.chain([settings]).filter(|grid| !grid.rows.is_empty()).collect()
    }

    /// Whether any text, and not only a number, can be written back to an address.
    pub fn takes_text(&self, address: &str) -> bool {
        let is_in_text_file = || {
            self.spot(address).is_ok_and(|spot| {
                let table = &self.tables[spot.table][spot.file];
                table.sheet.is_none() && table.column(spot.column).is_some()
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
    Grid { name: name.to_owned(), columns: columns.into_keys().collect(), rows }
}
