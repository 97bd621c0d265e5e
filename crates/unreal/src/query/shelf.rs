//! The usable rows of one table, and what stands in for their unset fields.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, suggest};

use super::path::Reached;
use super::{RowFault, Stop, integers};
use crate::Profile;
use crate::export::{DataRow, DataTable, Export, folded, value};

pub(super) struct Shelf<'a> {
    pub table: &'a DataTable,
    /// A prefix for its fields, besides its name.
    pub alias: Option<&'a str>,
    /// Its fields' names as they are written.
    pub names: BTreeSet<String>,
    /// The same, folded, so that a field which no row has costs no search.
    folded: BTreeSet<Vec<u8>>,
    unset: Option<f64>,
    default_row: Option<&'a DataRow>,
    /// Whether each field that has been asked about may be an integer, which takes a look at every row.
    integers: RefCell<BTreeMap<String, bool>>,
}

/// The keys of a profile that choose a table and say how it marks unset fields.
pub(super) struct Choice<'a> {
    /// The profile's section.
    pub key: String,
    pub table: &'a str,
    pub alias: Option<&'a str>,
    pub unset: Option<f64>,
    pub default_row: Option<&'a str>,
}

impl<'a> Shelf<'a> {
    /// The table, and its rows but for the default one.
    pub fn open(
        export: &'a Export,
        profile: &Profile,
        choice: &Choice<'a>,
        findings: &mut Diagnostics,
    ) -> Result<(Self, Vec<&'a DataRow>), Stop> {
        let table =
            find_table(export, profile, choice.table, &format!("{}.table", choice.key), findings)?;
        let (mut rows, names) = table.survey(findings);
        let default_row = choice.default_row.map(|name| {
            let found = rows.iter().position(|row| row.name.eq_ignore_ascii_case(name));
            found.map(|index| rows.remove(index)).ok_or_else(|| {
                findings.error(
                    "unknown-reference",
                    profile.place(&format!("{}.default_row", choice.key)),
                    format!("`{}` has no row `{name}`", table.name),
                    suggest(name, rows.iter().map(|row| &row.name)),
                );
                Stop
            })
        });
        let (default_row, folded) =
            (default_row.transpose()?, names.iter().map(|name| folded(name).collect()).collect());
        let (alias, unset, integers) = (choice.alias, choice.unset, RefCell::default());
        Ok((Self { table, alias, names, folded, unset, default_row, integers }, rows))
    }

    pub fn may_be_integer(&self, path: &str, floats: &[String]) -> bool {
        *(self.integers.borrow_mut().entry(integers::without_indices(path)))
            .or_insert_with(|| integers::may_be_integer(self.table, path, floats))
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.alias.is_some_and(|alias| alias.eq_ignore_ascii_case(name))
            || self.table.is_called(name)
    }

    /// What `follow` makes of a field of a row, or else of the default row's.
    pub fn get(
        &self,
        row: &DataRow,
        name: &str,
        follow: impl Fn(&Value) -> Option<Result<Reached, RowFault>>,
    ) -> Option<Result<Reached, RowFault>> {
        if !self.folded.contains(&folded(name).collect::<Vec<_>>()) {
            return None;
        }
        let is_set = |found: &Result<Reached, RowFault>| {
            self.unset.is_none()
                || !found.as_ref().is_ok_and(|found| value::number(&found.value) == self.unset)
        };
        [row]
            .into_iter()
            .chain(self.default_row)
            .find_map(|row| follow(&row.fields.get(name)?).filter(is_set))
    }
}

pub(super) fn find_table<'a>(
    export: &'a Export,
    profile: &Profile,
    name: &str,
    key: &str,
    findings: &mut Diagnostics,
) -> Result<&'a DataTable, Stop> {
    let mut found = export.tables.iter().filter(|table| table.is_called(name));
    match (found.next(), found.next()) {
        (Some(table), None) => match &table.rows {
            Ok(_) => return Ok(table),
            Err(faults) => findings.append(faults.clone()),
        },
        (Some(first), Some(second)) => {
            let message = format!("the table `{name}` is here and at {}", first.place());
            let remedy = if second.sheet.is_some() {
                format!("remove one of them, or set `{key}` to `FILE.xlsx#SHEET`")
            } else {
                "remove one of them".to_owned()
            };
            findings.error("duplicate-id", second.place(), message, remedy);
        }
        // The table may well be in the file that could not be read, which has been reported.
        (None, _) if export.has_broken_file && export.tables.is_empty() => {}
        (None, _) if export.tables.is_empty() => {
            findings.error(
                "missing-file",
                Place::file("DataTable.json"),
                "the folder has no `DataTable.json`, and no other file with a table",
                "export the game's tables into it, as JSON, CSV or .xlsx; for a pack, add `sonmat.toml`",
            );
        }
        (None, _) => report_missing(export, profile, name, key, findings),
    }
    Err(Stop)
}

fn report_missing(
    export: &Export,
    profile: &Profile,
    name: &str,
    key: &str,
    findings: &mut Diagnostics,
) {
    // It may be a sheet of a workbook that could not be opened.
    let unopened = export.tables.iter().filter(|table| table.file.to_lowercase().contains(".xls"));
    unopened
        .filter_map(|table| table.rows.as_ref().err())
        .for_each(|faults| findings.append(faults.clone()));
    let file = &export.tables[0].file;
    let (place, within) = if export.tables.iter().all(|table| table.file == *file) {
        (Place::file(file), format!("`{file}`"))
    } else {
        (profile.place(key), "the export".to_owned())
    };
    let unless =
        if key == "tables.basic.table" { " (or `tables.basic.enabled = false`)" } else { "" };
    let choices = suggest(name, export.tables.iter().map(|table| &table.name));
    let remedy = if profile.is_written() {
        format!("export it, or set `{key}` in the profile{unless}: {choices}")
    } else {
        format!(
            "let `sonmat import --suggest-profile` write a profile, or set `{key}` in one{unless}: {choices}"
        )
    };
    findings.error("missing-table", place, format!("{within} has no table `{name}`"), remedy);
}
