//! The editor's own DataTables and CurveTables, in CSV and in JSON, and spreadsheets. The file's name is the table's.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use serde_json::Value;
use sonmat_tables::Sheet;

use super::fields::{NAME, is_named};
use super::json::{self, Document};
use super::{DataRow, DataTable, Fields, literal};

/// The header of the row names in the editor's CSV.
pub(crate) const ROW_NAMES: &str = "---";

pub(super) fn sheet_table(Sheet { table, findings }: Sheet) -> DataTable {
    let key = table.columns.get(table.key).cloned().unwrap_or_default();
    let names_rows =
        [ROW_NAMES, NAME, "RowName", "id", "key"].iter().any(|name| is_named(&key, name));
    // One repeat is a slip, and many are a first column that was never meant to name its row.
    let is_list = !names_rows && {
        let distinct: BTreeSet<&str> = table.rows.iter().map(|row| row.cell(table.key)).collect();
        (table.rows.len() - distinct.len()) * 4 > table.rows.len()
    };
    let is_field =
        |header: &str| header != ROW_NAMES && !header.starts_with('#') && !header.starts_with("//");
    let headers: Rc<[String]> = table
        .columns
        .iter()
        .map(|header| if is_field(header) { header.clone() } else { String::new() })
        .collect();
    let row = |row: sonmat_tables::Row| {
        DataRow::new(
            Some(row.cell(table.key).to_owned()),
            row.line,
            Fields::Cells(Rc::clone(&headers), row),
        )
    };
    let rows = if table.columns.is_empty() {
        Err(findings.clone())
    } else {
        Ok(table.rows.into_iter().map(row).collect())
    };
    DataTable {
        sheet: table.sheet,
        key_column: table.key,
        line: table.header_line,
        key: Some(key).filter(|key| is_field(key) && !is_list),
        is_list,
        findings,
        ..DataTable::of_file(&table.file, rows)
    }
}

/// Each sheet is a table of its name. Where all others are notes, of one column, it has the file's name too.
pub(super) fn workbook_tables(sheets: Vec<Sheet>) -> impl Iterator<Item = DataTable> {
    let is_table =
        |sheet: &Sheet| sheet.table.columns.iter().filter(|name| !name.is_empty()).count() > 1;
    let (count, tables) = (sheets.len(), sheets.iter().filter(|sheet| is_table(sheet)).count());
    sheets.into_iter().map(move |sheet| {
        let is_only = count == 1 || (tables == 1 && is_table(&sheet));
        let table = sheet_table(sheet);
        match &table.sheet {
            Some(name) if !is_only => DataTable { name: name.clone(), ..table },
            _ => table,
        }
    })
}

/// Nothing unless it is a list of rows with a `Name`, or with a key field of their own in first place.
pub(super) fn json_table(document: &Document<'_>, items: &[&str]) -> Option<DataTable> {
    let has_names =
        items.iter().any(|part| json::object(part).is_some_and(|row| row.text(NAME).is_some()));
    let first = json::object(items.first()?).and_then(|row| Some(row.0.first()?.0.to_string()));
    let is_key =
        |key: &String| ["id", "key", "RowName", ROW_NAMES].iter().any(|name| is_named(key, name));
    let key = if has_names { None } else { Some(first.filter(is_key)?) };
    let row = |part: &&str| {
        let name = json::object(part).and_then(|row| row.text(key.as_deref().unwrap_or(NAME)));
        DataRow::new(name, document.line(part), Fields::Editor(document.span(part)))
    };
    let rows = items.iter().map(row).collect();
    Some(DataTable { key, ..DataTable::of_file(&document.file, Ok(rows)) })
}

/// Where the number at a path is written within a cell, which is the whole cell for an empty path.
pub(crate) fn span_in_cell(cell: &str, path: &[&str]) -> Option<Range<usize>> {
    if path.is_empty() { Some(0..cell.len()) } else { literal::span_of(cell, path) }
}

/// The span of the editor's JSON to replace so that a row's field has a new value, and what to write there.
///
/// `respell` gives the new text for the old.
pub(crate) fn edit_json(
    text: &str,
    row: &DataRow,
    path: &[&str],
    respell: impl FnOnce(&str) -> String,
) -> Option<(Range<usize>, String)> {
    let Fields::Editor(span) = &row.fields else { return None };
    let (mut part, mut path) = (text.get(span.range())?, path);
    while let Some((step, rest)) = path.split_first().filter(|_| !part.starts_with('"')) {
        part = match json::object(part) {
            Some(fields) => fields.0.iter().find(|(key, _)| is_named(key, step))?.1,
            None => json::array(part)?.get(step.parse::<usize>().ok()?)?,
        };
        path = rest;
    }
    let new = match json::value(part)? {
        Value::String(mut cell) => {
            let span = span_in_cell(&cell, path)?;
            cell.replace_range(span.clone(), &respell(&cell[span]));
            Value::String(cell).to_string()
        }
        _ => respell(part),
    };
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    Some((start..start + part.len(), new))
}
