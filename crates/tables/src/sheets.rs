//! Reading the tables of a file, whether it is text or a workbook.

use sonmat_diagnostics::{Diagnostics, Place, suggest, text};

use crate::shape::shape;
use crate::workbook::Workbook;
use crate::{
    Layouts, Row, Source, Table, Text, delimited, same_column, separators, words, writing,
};

/// A table as it was read.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The table, without the rows that could not be split into cells.
    pub table: Table,
    /// What was wrong, passed over or guessed.
    pub findings: Diagnostics,
}

/// Whether these bytes are a workbook's: a zip archive, or the container of .xls and of locked workbooks.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

impl Sheet {
    /// Reads text whose cells have commas, semicolons, tabs or bars between them.
    pub fn of_text(file: &str, text: Text, layouts: &Layouts) -> Result<Self, Diagnostics> {
        let (Text { content, mut findings, .. }, layout) = (text, layouts.of(file, None));
        let separator = layout.separator.unwrap_or_else(|| separators::detect(&content));
        let rows = delimited::rows(file, &content, separator, &mut findings)?;
        drop(content);
        let mut table =
            Table { file: file.to_owned(), rows, separator: Some(separator), ..Table::default() };
        shape(&mut table, &layout, &mut findings);
        table.rows.iter_mut().for_each(writing::unguard);
        Ok(Self { table, findings })
    }

    fn of_workbook(file: &str, name: &str, rows: Vec<Row>, layouts: &Layouts) -> Self {
        let mut findings = Diagnostics::default();
        let mut table =
            Table { file: file.to_owned(), sheet: Some(name.to_owned()), rows, ..Table::default() };
        shape(&mut table, &layouts.of(file, Some(name)), &mut findings);
        Self { table, findings }
    }
}

/// Every sheet of a workbook that has anything in it.
pub fn read_sheets(
    file: &str,
    bytes: Vec<u8>,
    layouts: &Layouts,
) -> Result<Vec<Sheet>, Diagnostics> {
    let mut workbook = Workbook::open(file, bytes)?;
    let mut sheets = Vec::new();
    for (name, _) in workbook.sheets() {
        sheets.push((workbook.rows(&name)?, name));
    }
    if sheets.iter().any(|(rows, _)| !rows.is_empty()) {
        sheets.retain(|(rows, _)| !rows.is_empty());
    }
    Ok(sheets
        .into_iter()
        .map(|(rows, name)| Sheet::of_workbook(file, &name, rows, layouts))
        .collect())
}

/// The table in `file` or `file#Sheet`. Of several sheets, it is the one called `wanted`, or the only one with ids.
pub fn read_table(
    source: &dyn Source,
    name: &str,
    wanted: &str,
    layouts: &Layouts,
) -> Result<Sheet, Diagnostics> {
    let is_workbook_name =
        |file: &str| [".xlsx", ".xlsm"].iter().any(|end| file.to_lowercase().ends_with(end));
    let (file, chosen) = match name.split_once('#') {
        Some((file, sheet)) if is_workbook_name(file) => (file, Some(sheet)),
        _ => (name, None),
    };
    let bytes = source.bytes(file)?;
    if !is_workbook(&bytes) && chosen.is_none() {
        return Sheet::of_text(
            file,
            Text::decode(file, bytes, layouts.of(file, None).encoding())?,
            layouts,
        );
    }
    let mut workbook = Workbook::open(file, bytes)?;
    let sheets = workbook.sheets();
    let names = || sheets.iter().map(|(name, _)| name);
    if let Some(name) = names().find(|name| same_column(name.trim(), chosen.unwrap_or(wanted))) {
        return Ok(Sheet::of_workbook(file, name, workbook.rows(name)?, layouts));
    }
    let fail = |message, remedy| {
        Err(Diagnostics::of_error("unknown-sheet", Place::file(file), message, remedy))
    };
    if let Some(chosen) = chosen {
        return fail(
            text!("`{file}` has no sheet `{chosen}`", file, chosen),
            suggest(chosen, names()),
        );
    }
    let mut candidates = Vec::new();
    for (name, _) in sheets.iter().filter(|(_, is_visible)| *is_visible) {
        candidates.push(Sheet::of_workbook(file, name, workbook.rows(name)?, layouts));
    }
    if candidates.len() > 1 {
        candidates.retain(|sheet| sheet.table.columns.iter().any(|column| words::is_key(column)));
    }
    match candidates.pop() {
        Some(only) if candidates.is_empty() => Ok(only),
        _ => fail(
            text!("it is not clear which sheet of `{file}` holds `{wanted}`", file, wanted),
            text!(
                "name it, as in `{wanted} = \"{file}#Sheet\"`: {choices}",
                wanted,
                file,
                choices = suggest(wanted, names())
            ),
        ),
    }
}
