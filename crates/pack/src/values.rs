//! Reading a draft's values by address.

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_tables::same_column;

use crate::manifest::SECTIONS;
use crate::{Draft, compile, schema};

/// A number without the noise that arithmetic on it has left.
pub fn without_noise(value: f64) -> f64 {
    format!("{value:.12e}").parse().unwrap_or(value)
}

/// Whether an address is a key of the manifest, and not a cell.
pub fn is_setting(address: &str) -> bool {
    address.split_once('.').is_some_and(|(section, _)| SECTIONS.contains(&section))
}

fn text_of(value: &toml::Value) -> Option<String> {
    match value {
        toml::Value::String(text) => Some(text.clone()),
        toml::Value::Table(long_form) => text_of(long_form.get("value")?),
        other => Some(other.to_string()),
    }
}

impl Draft {
    /// What is written at an address, or else the manifest's default for it.
    pub fn text(&self, address: &str) -> Result<Option<String>, Diagnostics> {
        let setting = |keys: &[&str]| {
            let mut table = &self.manifest.values;
            let (last, outer) = keys.split_last()?;
            for key in outer {
                table = table.get(*key)?.as_table()?;
            }
            table
                .iter()
                .find(|(key, _)| same_column(key, last))
                .and_then(|(_, value)| text_of(value))
        };
        if is_setting(address) {
            return Ok(setting(&address.split('.').collect::<Vec<_>>()));
        }
        let at = self.locate(address)?;
        let table = &self.tables[at.table][at.file];
        let own = table
            .column(at.column)
            .map(|column| table.rows[at.row].cell(column).to_owned())
            .filter(|text| !text.is_empty());
        let of_stat = || {
            setting(&["stats", at.column]).filter(|_| schema::meaning(at.table) == schema::UNITS)
        };
        Ok(own.or_else(|| setting(&["defaults", at.table, at.column])).or_else(of_stat))
    }

    /// The number at an address.
    pub fn number(&self, address: &str) -> Result<f64, Diagnostics> {
        let text = self.text(address)?;
        text.as_ref().and_then(|text| compile::number(text).ok()).ok_or_else(|| {
            let message = text!(
                "`{address}` holds {what}",
                address,
                what = text.map_or_else(
                    || text!("nothing"),
                    |text| text!("`{text}`, which is not a number", text)
                )
            );
            Diagnostics::of_error(
                "not-a-number",
                Place::default().address(address),
                message,
                text!("name a value that is a plain number"),
            )
        })
    }

    /// The manifest's values, by address.
    pub(crate) fn settings(&self) -> BTreeMap<String, String> {
        fn flatten(key: String, value: &toml::Value, into: &mut BTreeMap<String, String>) {
            match value.as_table() {
                Some(table) => table
                    .iter()
                    .for_each(|(inner, value)| flatten(format!("{key}.{inner}"), value, into)),
                None => into.extend(text_of(value).map(|text| (key, text))),
            }
        }
        let mut values = BTreeMap::new();
        for (section, value) in
            self.manifest.values.iter().filter(|(section, _)| SECTIONS.contains(&section.as_str()))
        {
            flatten(section.clone(), value, &mut values);
        }
        values
    }

    /// Every value that is written, by address. The `sources` table is left out.
    pub fn values(&self) -> BTreeMap<String, String> {
        let mut values = self.settings();
        for (name, table) in self.table_files().filter(|(name, _)| *name != schema::SOURCES) {
            for row in &table.rows {
                let cells = table
                    .columns
                    .iter()
                    .zip(row.cells())
                    .filter(|(column, cell)| !cell.is_empty() && !schema::is_comment(column));
                values.extend(cells.map(|(column, cell)| {
                    (
                        format!("{name}.{}.{}", row.cell(table.key), schema::normalise(column)),
                        cell.to_owned(),
                    )
                }));
            }
        }
        values
    }
}
