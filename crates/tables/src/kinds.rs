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

pub(crate) fn has_key(row: &Row) -> bool {
    row.cells().any(words::is_key)
}

pub(crate) fn is_identifier(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte))
}

pub(crate) fn identifiers(row: &Row) -> usize {
    row.filled().filter(|(_, cell)| is_identifier(cell)).count()
}

/// Words, with nothing in them that a formula would have.
pub(crate) fn is_label(cell: &str) -> bool {
    let before_unit = cell.split(['(', '[', '（']).next().unwrap_or_default();
    let is_call = cell.contains(',') && before_unit.is_ascii() && !before_unit.contains(' ');
    before_unit.contains(char::is_alphabetic)
        && !before_unit.contains(['+', '*', '/', '.', '_', '<', '>', '=', '#'])
        && !before_unit.contains(" - ")
        && !is_call
}

/// How a cell is written.
#[derive(PartialEq, Eq)]
pub(crate) enum Style {
    Number,
    Word,
    Prose,
    BeyondAscii,
}

impl Style {
    pub fn of(cell: &str) -> Self {
        match cell {
            _ if looks_numeric(cell) => Self::Number,
            _ if !cell.is_ascii() => Self::BeyondAscii,
            _ if cell.contains(' ') => Self::Prose,
            _ => Self::Word,
        }
    }
}

/// Headers and labels differ from each other, and stand-ins such as `TBD` do not.
pub(crate) fn are_distinct<'c>(cells: impl IntoIterator<Item = &'c str>) -> bool {
    let mut seen = BTreeSet::new();
    cells.into_iter().all(|cell| seen.insert(cell))
}

/// Several cells, with no number and none twice.
pub(crate) fn could_be_header(row: &Row) -> bool {
    row.filled().count() > 1 && !has_number(row) && are_distinct(row.filled().map(|(_, cell)| cell))
}

/// Mostly types, since a game's own enums stand among them. A column of data may hold types too, so one is too few.
pub(crate) fn is_type_row(row: &Row) -> bool {
    let cells = || row.filled().filter(|(_, cell)| !words::is_marker(cell));
    let types = cells().filter(|(_, cell)| words::is_type(cell)).count();
    !has_number(row) && types > 1 && types * 2 > cells().count()
}

/// The columns in which every cell that is filled holds a number.
pub(crate) fn numeric_columns(rows: &[Row]) -> Vec<usize> {
    let mut columns = BTreeMap::new();
    for (column, cell) in rows.iter().flat_map(Row::filled) {
        *columns.entry(column).or_insert(true) &= looks_numeric(cell);
    }
    columns.into_iter().filter(|(_, is_numeric)| *is_numeric).map(|(column, _)| column).collect()
}

/// A row's cells in these columns.
pub(crate) fn cells_in<'r>(row: &'r Row, columns: &[usize]) -> Vec<&'r str> {
    let cells: Vec<&str> = row.cells().collect();
    columns.iter().map(|column| cells.get(*column).copied().unwrap_or_default()).collect()
}

/// Whether an empty row stands between two rows.
pub(crate) fn has_gap(row: &Row, next: &Row) -> bool {
    let breaks: usize = row.cells().map(|cell| cell.matches('\n').count()).sum();
    next.line.saturating_sub(row.line) as usize > 1 + breaks
}
