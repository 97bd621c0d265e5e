use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place, Text, suggest, text};
use sonmat_tables::{Layouts, Settings, Table, same_column};

use crate::import::Places;
use crate::manifest::SECTIONS;
use crate::{Pack, TileMap, compile, schema};

/// A pack as it was written: its manifest and tables, not yet checked.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(crate) manifest: Settings,
    /// A table can be spread over several files.
    pub(crate) tables: BTreeMap<String, Vec<Table>>,
    /// By file name, as the `maps` table writes it.
    pub(crate) tile_maps: BTreeMap<String, Arc<TileMap>>,
    pub(crate) layouts: Layouts,
    /// The findings from reading the files. An error here means that a setting, a table or a row is missing.
    pub(crate) findings: Diagnostics,
    /// The addresses that [`Self::set`] has changed. A fault there is reported at the address, and not in the file.
    pub(crate) overridden: BTreeSet<String>,
    /// For tables that an import has just made, where messages about them point.
    pub(crate) places: Arc<Places>,
}

/// A cell's table, the file of that table that has it, and its row and column there.
pub(crate) struct CellIndex<'a> {
    pub table: &'a str,
    pub file: usize,
    pub row: usize,
    pub column: &'a str,
}

impl Draft {
    /// Replaces the value at an address: `table.row.column`, or a key of the manifest such as `hits.physical.damage`.
    pub fn set(&mut self, address: &str, value: &str) -> Result<(), Diagnostics> {
        if let Some((table, column)) =
            address.split_once(".*.").filter(|(table, _)| self.tables.contains_key(*table))
        {
            return self.set_all(table, column, value);
        }
        let address = match address.split_once('.') {
            Some((section, _)) if SECTIONS.contains(&section) => {
                self.manifest.set(address, value);
                address.to_owned()
            }
            _ => {
                let cell = self.locate(address)?;
                if let Some(table) =
                    self.tables.get_mut(cell.table).map(|files| &mut files[cell.file])
                {
                    let column = table.column_or_add(cell.column);
                    table.rows[cell.row].set(column, value);
                }
                format!(
                    "{}{}",
                    &address[..address.len() - cell.column.len()],
                    schema::normalise(cell.column)
                )
            }
        };
        self.overridden.insert(address);
        Ok(())
    }

    /// Checks everything. A fault in a row only makes the units that depend on that row unsound; any other gives no pack.
    pub fn compile(self) -> Result<Pack, Diagnostics> {
        compile::compile(&Arc::new(self))
    }

    /// Replaces a column's value in every row: `table.*.column`.
    fn set_all(&mut self, table: &str, column: &str, value: &str) -> Result<(), Diagnostics> {
        let files = self.tables.get(table).into_iter().flatten();
        let ids: Vec<String> = files
            .flat_map(|file| file.rows.iter().map(|row| row.cell(file.key).to_owned()))
            .collect();
        ids.iter()
            .filter(|id| *id != "*")
            .try_for_each(|id| self.set(&format!("{table}.{id}.{column}"), value))
    }

    /// What this pack calls one of the schema's tables.
    pub(crate) fn name_of(&self, table: &'static str) -> &'static str {
        if table == schema::UNITS && self.tables.contains_key(schema::SPECIES) {
            schema::SPECIES
        } else {
            table
        }
    }

    /// Every file of every table, with the table's name.
    pub(crate) fn table_files(&self) -> impl Iterator<Item = (&String, &Table)> {
        self.tables.iter().flat_map(|(name, files)| files.iter().map(move |file| (name, file)))
    }

    /// Where each row is written, by its address. Of two with one id, the first counts.
    pub(crate) fn row_places(&self) -> BTreeMap<String, Place> {
        let mut places = BTreeMap::new();
        for (name, table) in self.table_files() {
            for row in &table.rows {
                places
                    .entry(format!("{name}.{}", row.cell(table.key)))
                    .or_insert_with(|| table.place(row.line, table.key));
            }
        }
        places
    }

    /// The number of rows in each table.
    pub fn counts(&self) -> BTreeMap<String, usize> {
        self.tables
            .iter()
            .map(|(name, files)| (name.clone(), files.iter().map(|table| table.rows.len()).sum()))
            .collect()
    }

    /// Row ids may hold dots, so the table ends at the first dot and the column starts at the last.
    pub(crate) fn locate<'a>(&self, address: &'a str) -> Result<CellIndex<'a>, Diagnostics> {
        let fail = |message: Text, remedy: Text| {
            let remedy =
                self.imported_as(address).map_or(remedy, |own| text!("did you mean `{own}`?", own));
            Diagnostics::of_error(
                "unknown-address",
                Place::default().address(address),
                message,
                remedy,
            )
        };
        let parts =
            address.split_once('.').and_then(|(table, rest)| Some((table, rest.rsplit_once('.')?)));
        let Some((table, (id, column))) = parts else {
            return Err(fail(
                text!("`{address}` is not an address", address),
                text!("write it as `table.row.column`"),
            ));
        };
        let files = self.tables.get(table).ok_or_else(|| {
            let known = self.tables.keys().map(String::as_str).chain(SECTIONS.iter().copied());
            fail(text!("the pack has no table `{table}`", table), suggest(table, known))
        })?;
        let ids = || {
            files.iter().enumerate().flat_map(|(file, part)| {
                part.rows
                    .iter()
                    .enumerate()
                    .map(move |(row, cells)| (file, row, cells.cell(part.key)))
            })
        };
        let (file, row, _) = ids().find(|(_, _, known)| *known == id).ok_or_else(|| {
            fail(
                text!("`{table}` has no row `{id}`", table, id),
                suggest(id, ids().map(|(_, _, known)| known)),
            )
        })?;
        let known = self.settable_columns(table);
        if !known.iter().any(|known| same_column(known, column)) {
            return Err(fail(
                text!("`{table}` has no column `{column}`", table, column),
                suggest(column, &known),
            ));
        }
        Ok(CellIndex { table, file, row, column })
    }

    /// The address of the value that an import took from the row and field which end `address`.
    fn imported_as(&self, address: &str) -> Option<&str> {
        let (sources, address) =
            (self.tables.get(schema::SOURCES)?.first()?, address.to_lowercase());
        let [id, row, field] = ["id", "row", "field"].map(|column| sources.column(column));
        let (id, row, field) = (id?, row?, field?);
        let found = sources.rows.iter().find(|source| {
            address
                .ends_with(&format!(".{}.{}", source.cell(row), source.cell(field)).to_lowercase())
        })?;
        Some(found.cell(id))
    }

    /// The columns that a table has, and those that it could have.
    fn settable_columns(&self, table: &str) -> Vec<String> {
        let keys = |section: &str| {
            let entries = self.manifest.values.get(section).and_then(toml::Value::as_table);
            entries.into_iter().flat_map(|entries| entries.keys().cloned())
        };
        let mut columns: Vec<String> =
            self.tables[table].iter().flat_map(|part| part.columns.clone()).collect();
        let defaults = self
            .manifest
            .values
            .get("defaults")
            .and_then(|tables| tables.get(table))
            .and_then(toml::Value::as_table);
        columns.extend(defaults.into_iter().flat_map(|defaults| defaults.keys().cloned()));
        columns.extend(schema::columns(table).map(str::to_owned));
        let resources = keys("resources").chain([compile::HEALTH.to_owned()]);
        match schema::meaning(table) {
            schema::UNITS => columns
                .extend(keys("stats").chain(resources.flat_map(|id| [format!("{id}_regen"), id]))),
            schema::TEAMS | schema::MEMBERS => columns.extend(keys("stats")),
            schema::SKILLS => {
                columns.extend(resources.map(|id| format!("{}{id}", schema::COST_PREFIX)))
            }
            _ => {}
        }
        columns
    }
}
