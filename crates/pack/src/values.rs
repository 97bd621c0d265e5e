//! Reading a draft's values by address, and writing changes back to its files.

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_tables::{Files, Source, replace_cell, replace_setting, same_column};

use crate::manifest::SECTIONS;
use crate::{Change, Draft, MANIFEST, compile, schema};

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
        let spot = self.spot(address)?;
        let table = &self.tables[spot.table][spot.file];
        let own = table
            .column(spot.column)
            .map(|column| table.rows[spot.row].cell(column).to_owned())
            .filter(|text| !text.is_empty());
        let of_stat = || {
            setting(&["stats", spot.column])
                .filter(|_| schema::meaning(spot.table) == schema::UNITS)
        };
        Ok(own.or_else(|| setting(&["defaults", spot.table, spot.column])).or_else(of_stat))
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

    /// Every value that is written, by address, but for where imported ones came from.
    pub fn values(&self) -> BTreeMap<String, String> {
        let mut values = self.settings();
        for (name, table) in self
            .tables
            .iter()
            .filter(|(name, _)| *name != schema::SOURCES)
            .flat_map(|(name, files)| files.iter().map(move |file| (name, file)))
        {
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

    /// The files of a pack that these changes touch, with just those values replaced. It writes nothing.
    pub fn edited_files(source: &dyn Source, changes: &[Change]) -> Result<Files, Diagnostics> {
        // Read afresh, since a long search leaves time for the files to be edited.
        let (draft, mut edited) = (Self::read(source)?, Files::default());
        for change in changes {
            let fail = |code, what: Text, remedy: Text| {
                Diagnostics::of_error(
                    code,
                    Place::default().address(&change.path),
                    text!("`{path}` cannot be changed: {what}", path = change.path, what),
                    remedy,
                )
            };
            if !change.fits(draft.number(&change.path)?) {
                return Err(fail(
                    "stale-patch",
                    text!("its file does not have {from} there", from = change.from),
                    text!("tune again, with no override on this value"),
                ));
            }
            let is_percent = draft.text(&change.path)?.is_some_and(|text| text.ends_with('%'));
            let value = if is_percent {
                format!("{}%", without_noise(change.to * 100.0))
            } else {
                change.to.to_string()
            };
            let bytes = |file: &str| edited.read(file).or_else(|_| source.read(file)).ok();
            let (file, new) = if is_setting(&change.path) {
                (
                    MANIFEST,
                    bytes(MANIFEST).and_then(|old| replace_setting(&old, &change.path, &value)),
                )
            } else {
                let spot = draft.spot(&change.path)?;
                let table = &draft.tables[spot.table][spot.file];
                if table.sheet.is_some() {
                    let remedy = text!(
                        "type the patch's values into the workbook, and until then lay it over the pack with `--patch`"
                    );
                    return Err(fail(
                        "not-editable",
                        text!("Sonmat does not write to workbooks"),
                        remedy,
                    ));
                }
                let layout = draft.layouts.of(&table.file, None);
                let cell = bytes(&table.file).zip(table.column(spot.column));
                (
                    table.file.as_str(),
                    cell.and_then(|(old, column)| {
                        replace_cell(
                            &old,
                            &layout,
                            table,
                            (table.rows[spot.row].line, column),
                            &value,
                        )
                    }),
                )
            };
            edited.insert(
                file,
                new.ok_or_else(|| {
                    fail(
                        "no-cell",
                        text!("`{file}` has no cell for it", file),
                        text!("add the column, or use the patch with `--patch`"),
                    )
                })?,
            );
        }
        Ok(edited)
    }
}
