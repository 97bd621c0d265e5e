//! The editor's own DataTables and CurveTables, in CSV and in JSON, and spreadsheets. The file's name is the table's.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use serde_json::Value;
use sonmat_tables::Sheet;

use super::fields::{NAME, is_named};
use super::json::{self, Document};
use super::nesting::Nesting;
use super::{DataRow, DataTable, Fields, literal};
use crate::words::words;

/// The header of the row names in the editor's CSV.
pub(crate) const ROW_NAMES: &str = "---";

pub(super) fn sheet_table(Sheet { table, findings }: Sheet) -> DataTable {
    let key = table.columns.get(table.key).cloned().unwrap_or_default();
    let names_rows =
        [ROW_NAMES, NAME, "RowName", "id", "key"].iter().any(|name| is_named(&key, name));
    // A few repeated names are mistakes. Many mean that the first column was never meant to name the rows.
    let is_list = !names_rows && table.lists.is_empty() && {
        let distinct: BTreeSet<&str> = table.rows.iter().map(|row| row.cell(table.key)).collect();
        (table.rows.len() - distinct.len()) * 4 > table.rows.len()
    };
    // The editor writes `---` as the first header, unless the table has a key field. Then only its six decimals tell.
    let has_float = |row: &sonmat_tables::Row| row.cells().any(|cell| cell.ends_with(".000000"));
    let is_editors_csv = table.sheet.is_none()
        && (key == ROW_NAMES || (!is_named(&key, NAME) && table.rows.iter().any(has_float)));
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
    } else if table.lists.is_empty() {
        Ok(table.rows.into_iter().map(row).collect())
    } else {
        let nesting = Rc::new(Nesting::of(&headers, &table.lists));
        let record = |rows: &[sonmat_tables::Row]| {
            DataRow::new(
                Some(rows[0].cell(table.key).to_owned()),
                rows[0].line,
                Fields::Nested(Rc::clone(&nesting), rows.into()),
            )
        };
        Ok(table.rows.chunk_by(|_, next| !nesting.starts_in(next)).map(record).collect())
    };
    DataTable {
        sheet: table.sheet,
        key_column: table.key,
        line: table.header_line,
        key: Some(key).filter(|key| is_field(key) && !is_list),
        is_list,
        is_editors_csv,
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
    // A list that is indexed by id starts with a null, for the id 0.
    let items: &[&str] = &items.iter().copied().filter(|part| *part != "null").collect::<Vec<_>>();
    let key = key_field(items)?;
    let row = |part: &&str| {
        let name = json::object(part).and_then(|row| row.text(&key));
        DataRow::new(name, document.line(part), Fields::Editor(document.span(part)))
    };
    let rows = items.iter().map(row).collect();
    Some(DataTable { key: Some(key), ..DataTable::of_file(&document.file, Ok(rows)) })
}

/// The field that names the rows. The editor writes it first and as a text, but a script may write any order.
fn key_field(items: &[&str]) -> Option<String> {
    let rows = || items.iter().filter_map(|part| json::object(part));
    let name = rows().find_map(|row| {
        let (key, _) = row.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(NAME))?;
        row.text(NAME).map(|_| key.to_string())
    });
    let fields: Vec<String> = rows().next()?.0.iter().map(|(key, _)| key.to_string()).collect();
    let Some(first) = fields.first().filter(|first| Some(*first) != name.as_ref()) else {
        return name;
    };
    let is_text =
        |field: &str| rows().all(|row| row.get(field).is_some_and(|part| part.starts_with('"')));
    // A row's name is its own, and Unreal allows no space or quote in it.
    let could_name_rows = |field: &str| {
        let mut seen = BTreeSet::new();
        let is_name = |text: String| !text.contains([' ', '"']) && seen.insert(text.to_lowercase());
        is_text(field) && rows().map(|row| row.text(field).unwrap_or_default()).all(is_name)
    };
    if says_key(first) && (name.is_none() || could_name_rows(first)) {
        return Some(first.clone());
    }
    if name.as_ref().is_some_and(|name| could_name_rows(name)) {
        return name;
    }
    let mut candidates = [first].into_iter().chain(fields.iter().filter(|field| says_key(field)));
    let key = candidates.find(|field| could_name_rows(field)).cloned();
    key.or(name).or_else(|| is_text(first).then(|| first.clone()))
}

/// Whether a field is called as keys are, such as `SkillID`.
fn says_key(field: &str) -> bool {
    let last_word = words(field).pop().map(|word| field[word].to_lowercase()).unwrap_or_default();
    field == ROW_NAMES || is_named(field, "RowName") || ["id", "key"].contains(&last_word.as_str())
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
