//! The tables that an import writes.

use indexmap::IndexMap;
use sonmat_tables::{Files, Layouts, Table, read_table};

use super::Places;
use crate::{Provenance, plain_layout, without_noise};

/// The tables of a pack that is being written.
pub struct Tables {
    tables: IndexMap<&'static str, Table>,
    /// Where their rows and values are written in the data.
    pub places: Places,
}

impl Tables {
    /// Those that get no row are left out.
    pub fn new(order: &[&'static str]) -> Self {
        let tables =
            order.iter().chain(&["sources"]).map(|name| (*name, Table::default())).collect();
        Self { tables, places: Places::default() }
    }

    /// Adds a row of named cells.
    pub fn push(&mut self, table: &'static str, cells: &[(String, String)]) {
        let cells = cells.iter().map(|(column, text)| (column.as_str(), text.as_str()));
        self.tables.entry(table).or_default().push(cells);
    }

    /// Says where the value or the row at an address came from.
    pub fn push_source(&mut self, address: &str, source: Provenance) {
        self.places.add(address, source.place());
        let cells = [
            ("id", Some(address.to_owned())),
            ("file", Some(source.file)),
            ("line", source.line.map(|line| line.to_string())),
            ("cell", source.cell),
            ("table", source.table),
            ("row", source.row),
            ("field", source.field),
            ("scale", source.scale.map(|scale| without_noise(scale).to_string())),
            ("offset", (source.offset != 0.0).then(|| without_noise(source.offset).to_string())),
            ("whole", source.is_whole.then(|| true.to_string())),
        ];
        self.push(
            "sources",
            &cells.map(|(column, text)| (column.to_owned(), text.unwrap_or_default())),
        );
    }

    /// Their files, and the manifest's sections that name those.
    pub fn written(&self) -> (Files, toml::Table) {
        let tables = || self.tables.iter().filter(|(_, table)| !table.rows.is_empty());
        let file = |name: &str| format!("{name}.csv");
        let files: Files = tables().map(|(name, table)| (file(name), table.to_csv())).collect();
        // Rows can look like labels, totals or comments, and must not be taken for them.
        let misread = tables().filter(|(name, table)| {
            let sheet = read_table(&files, &file(name), name, &Layouts::default());
            !sheet.is_ok_and(|sheet| {
                sheet.findings.is_empty() && sheet.table.rows.len() == table.rows.len()
            })
        });
        let plain: toml::Table =
            misread.map(|(name, _)| (file(name), plain_layout().into())).collect();
        let named: toml::Table =
            tables().map(|(name, _)| ((*name).to_owned(), file(name).into())).collect();
        let sections =
            [("tables", named), ("files", plain)].into_iter().filter(|(_, own)| !own.is_empty());
        (files, sections.map(|(key, own)| (key.to_owned(), own.into())).collect())
    }
}
