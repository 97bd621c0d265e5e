//! Which row is the header, below any titles, and which rows under it are labels and not data.

use std::collections::{BTreeMap, BTreeSet};

use crate::numbers::looks_numeric;
use crate::{Row, words};

/// How far down a header is looked for, and how many rows tell a column's kind.
const LEADING_ROWS: usize = 50;
/// The most rows of types, labels and units under a header.
const MOST_LABEL_ROWS: usize = 4;

/// The index of the header among rows of which none is empty.
pub(crate) fn find(rows: &[Row]) -> usize {
    let rows = &rows[..rows.len().min(LEADING_ROWS)];
    let widest = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let breadth = |index: &usize| {
        let row = &rows[*index];
        // The editor may leave the header of the row names empty.
        let is_corner = row.cell(0).is_empty()
            && rows.get(index + 1).is_some_and(|next| !next.cell(0).is_empty());
        let names: BTreeSet<&str> = row.filled().map(|(_, cell)| cell).collect();
        if is_remark(row) { 0 } else { names.len() + usize::from(is_corner) }
    };
    let is_broad = |index: &usize| breadth(index) * 2 > widest;
    let first_broad = (0..rows.len()).find(is_broad).unwrap_or(0);
    let data = (first_broad + 1..rows.len())
        .find(|index| is_broad(index) && has_number(&rows[*index]) && !has_key(&rows[*index], 0))
        .unwrap_or(rows.len());
    let found = (0..data)
        .find(|index| has_key(&rows[*index], widest.min(2)))
        .or_else(|| (0..data).find(|index| breadth(index) * 4 >= widest * 3))
        .unwrap_or(first_broad);
    // Labels for people often stand above the names for programs.
    let is_better = |next: &Row| {
        let is_announced = has_key(next, 0) || rows.get(found + 2).is_some_and(is_type_row);
        let is_in_english = identifiers(&rows[found]) * 2 < identifiers(next)
            && !has_key(&rows[found], 0)
            && !numeric_columns(&rows[found + 2..]).is_empty()
            && identifiers(next) >= rows[found].filled().count();
        !has_number(next)
            && !is_type_row(next)
            && identifiers(next) > identifiers(&rows[found])
            && (is_announced || is_in_english)
    };
    found + usize::from(rows.get(found + 1).is_some_and(is_better))
}

/// How many of the rows under a header are labels, and whether that is beyond doubt.
pub(crate) fn label_rows(header: &Row, key: usize, rows: &[Row]) -> (usize, bool) {
    let rows = &rows[..rows.len().min(LEADING_ROWS)];
    let wordy = rows.iter().take(MOST_LABEL_ROWS).take_while(|row| !has_number(row)).count();
    let numeric = numeric_columns(&rows[wordy..]);
    let mut count = rows[..wordy].iter().rposition(is_type_row).map_or(0, |last| last + 1);
    let mut is_sure = true;
    for row in &rows[count..wordy] {
        let name = row.cell(key);
        let over_numbers: Vec<&str> = numeric.iter().map(|column| row.cell(*column)).collect();
        let is_unnamed = !name.contains(char::is_alphanumeric) && !numeric.is_empty();
        let is_words = !numeric.is_empty() && over_numbers.iter().all(|cell| is_label(cell));
        let is_translated = is_words && over_numbers.iter().all(|cell| !cell.is_ascii());
        if is_unnamed || name.eq_ignore_ascii_case(header.cell(key)) && !name.is_empty() {
            count += 1;
        } else if is_translated || (is_words && (numeric.len() > 1 || numeric.contains(&key))) {
            // A row of formulas, each just a name, would look the same.
            is_sure &= is_translated || over_numbers.iter().any(|cell| cell.contains(' '));
            count += 1;
        } else {
            break;
        }
    }
    (count, is_sure)
}

fn has_number(row: &Row) -> bool {
    row.cells().any(looks_numeric)
}

/// Whether a row of at least `breadth` cells has a header for the rows' names.
fn has_key(row: &Row, breadth: usize) -> bool {
    let is_curve = row.cells().any(|cell| cell == words::ROW_NAMES);
    let names = || row.filled().filter(|(_, cell)| *cell != words::ROW_NAMES).count();
    row.cells().any(words::is_key)
        && row.filled().count() >= breadth
        && (names() > 0 || breadth < 2)
        && (is_curve || !has_number(row))
}

/// A comment, or a detail such as `Exported:`.
fn is_remark(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, first)| {
        first.ends_with(':') || first.starts_with("//") || first.starts_with("# ")
    })
}

fn identifiers(row: &Row) -> usize {
    let is_identifier =
        |cell: &str| cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    row.filled().filter(|(_, cell)| is_identifier(cell)).count()
}

/// Mostly types, since a game's own enums stand among them. A column of data may hold types too, so one is too few.
fn is_type_row(row: &Row) -> bool {
    let cells = || row.filled().filter(|(_, cell)| !words::is_marker(cell));
    let types = cells().filter(|(_, cell)| words::is_type(cell)).count();
    !has_number(row) && types > 1 && types * 2 > cells().count()
}

/// Words, with nothing in them that a formula would have.
fn is_label(cell: &str) -> bool {
    let before_unit = cell.split(['(', '[', '（']).next().unwrap_or_default();
    let is_call = cell.contains(',') && before_unit.is_ascii() && !before_unit.contains(' ');
    before_unit.contains(char::is_alphabetic)
        && !before_unit.contains(['+', '*', '/', '.', '_', '<', '>', '=', '#'])
        && !before_unit.contains(" - ")
        && !is_call
}

/// The columns in which every cell that is filled holds a number.
fn numeric_columns(rows: &[Row]) -> Vec<usize> {
    let mut columns = BTreeMap::new();
    for (column, cell) in rows.iter().flat_map(Row::filled) {
        *columns.entry(column).or_insert(true) &= looks_numeric(cell);
    }
    columns.into_iter().filter(|(_, is_numeric)| *is_numeric).map(|(column, _)| column).collect()
}
