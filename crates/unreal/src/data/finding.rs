//! Finding the table that a profile names.

use sonmat_diagnostics::{Diagnostics, Place, Text, suggest, text};
use sonmat_mapping::Stop;

use crate::Profile;
use crate::export::{DataTable, Export};

pub(super) fn find_table<'a>(
    export: &'a Export,
    profile: &Profile,
    name: &str,
    key: &str,
    findings: &mut Diagnostics,
) -> Result<&'a DataTable, Stop> {
    let is_file = |table: &DataTable| {
        format!("/{}", table.file).to_lowercase().ends_with(&format!("/{name}").to_lowercase())
    };
    let mut found = export.tables.iter().filter(|table| table.is_called(name) || is_file(table));
    match (found.next(), found.next()) {
        (Some(table), None) => match &table.rows {
            Ok(_) => return Ok(table),
            Err(faults) => findings.append(faults.clone()),
        },
        (Some(first), Some(second)) => {
            let message =
                text!("the table `{name}` is here and at {place}", name, place = first.place());
            let remedy = if second.sheet.is_some() {
                text!("remove one of them, or set `{key}` to `FILE.xlsx#SHEET`", key)
            } else {
                text!("remove one of them, or set `{key}` to its folder and file", key)
            };
            findings.error("duplicate-id", second.place(), message, remedy);
        }
        // The table may well be in the file that could not be read, which has been reported.
        (None, _) if export.has_broken_file && export.tables.is_empty() => {}
        (None, _) if export.tables.is_empty() => {
            findings.error(
                "missing-file",
                Place::file("DataTable.json"),
                text!("the folder has no `DataTable.json`, and no other file with a table"),
                text!("export the game's tables into it, as JSON, CSV or .xlsx; for a pack, add `sonmat.toml`"),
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
        (Place::file(file), Text::verbatim(format!("`{file}`")))
    } else {
        (profile.place(key), text!("the export"))
    };
    let unless = if key == "tables.basic.table" {
        text!(" (or `tables.basic.enabled = false`)")
    } else {
        Text::default()
    };
    let choices = suggest(name, export.tables.iter().map(|table| &table.name));
    let remedy = if profile.is_written() {
        text!("export it, or set `{key}` in the profile{unless}: {choices}", key, unless, choices)
    } else {
        text!(
            "let `sonmat import --suggest-profile` write a profile, or set `{key}` in one{unless}: {choices}",
            key,
            unless,
            choices
        )
    };
    findings.error(
        "missing-table",
        place,
        text!("{within} has no table `{name}`", within, name),
        remedy,
    );
}
