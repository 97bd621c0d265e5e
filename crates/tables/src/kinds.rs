//! What a row or a column looks like.

use std::collections::{BTreeMap, BTreeSet};

use crate::numbers::looks_numeric;
use crate::{Row, words};

/// How far down a header is looked for, and how many rows tell a column's kind.
const LEADING_ROWS: usize = 50;

pub(crate) fn leading(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(LEADING_ROWS)]
}

pub(crate) fn has_number(row: &Row) -> bool {
    row.cells().any(looks_numeric)
}

/// Written as a program's names are.
pub(crate) fn is_identifier(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
}

pub(crate) fn identifiers(row: &Row) -> usize {
    row.filled().filter(|(_, cell)| is_identifier(cell)).count()
}

/// Words or a unit, with nothing in them that a number or a formula would have.
pub(crate) fn is_label(cell: &str) -> bool {
    let before_unit = cell.split(['(', '[', '（']).next().unwrap_or_default();
    let is_call = cell.contains(',') && before_unit.is_ascii() && !before_unit.contains(' ');
    let is_words = before_unit.contains(char::is_alphabetic)
        && !before_unit.contains(['+', '*', '/', '.', '_', '<', '>', '=', '#'])
        && !before_unit.contains(" - ")
        && !is_call;
    is_words || !cell.contains(char::is_alphanumeric)
}

/// Whether most of its cells are types: not all, since a game's own enums stand among them. A column of data may hold types too, so one is too few.
pub(crate) fn is_type_row(row: &Row) -> bool {
    let cells = || row.filled().filter(|(_, cell)| !words::is_marker(cell));
    let types = cells().filter(|(_, cell)| words::is_type(cell)).count();
    !has_number(row) && types > 1 && types * 2 > cells().count()
}

/// The columns in which every cell that is filled holds a number.
pub(crate) fn numeric_columns(rows: &[Row]) -> BTreeSet<usize> {
    let mut columns = BTreeMap::new();
    for (column, cell) in leading(rows).iter().flat_map(Row::filled) {
        *columns.entry(column).or_insert(true) &= looks_numeric(cell);
    }
    columns.into_iter().filter(|(_, is_numeric)| *is_numeric).map(|(column, _)| column).collect()
}

/// A row's filled cells in these columns.
pub(crate) fn cells_in<'r>(row: &'r Row, columns: &BTreeSet<usize>) -> Vec<&'r str> {
    row.filled().filter(|(column, _)| columns.contains(column)).map(|(_, cell)| cell).collect()
}
