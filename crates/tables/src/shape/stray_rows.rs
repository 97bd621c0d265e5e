//! Rows that are not data: comments, totals, and rows with shifted cells or no name.

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, text};

use crate::layout::setting;
use crate::numbers::{is_digits, looks_numeric, plain_number};
use crate::table::letters;
use crate::{Layout, Row, Table, words};

/// The most rows of totals at the end. Each is checked against the whole table.
const MOST_TOTALS: usize = 4;

/// Takes out the rows that start with a comment's mark, and those that have only comments.
pub(super) fn take_comments(table: &mut Table, layout: &Layout) -> Vec<Row> {
    let (key, columns) = (table.key, &table.columns);
    let has_numbered_ids = table.rows.iter().any(|row| is_digits(row.cell(key)));
    let is_marked = |(column, cell): (usize, &str)| match &layout.comments {
        _ if words::is_sheet_error(cell) => false,
        Some(marks) => marks.iter().any(|mark| !mark.is_empty() && cell.starts_with(mark)),
        // Among ids such as `11`, `#12` and `_12` are switched off. Elsewhere they are ids, or ranks.
        None if cell.strip_prefix(['#', '_']).is_some_and(is_digits) => {
            has_numbered_ids && column == key
        }
        None => words::is_comment(cell) && (column == key || !is_colour(cell)),
    };
    let is_comment_column =
        |column| columns.get(column).is_some_and(|name: &String| words::is_comment(name));
    // In a column of notes, a cell that starts with `#` says nothing about its row.
    let is_note = |column: usize| is_comment_column(column) && !words::is_marker(&columns[column]);
    table.rows.retain(|row| !row.filled().all(|(column, _)| is_comment_column(column)));
    let is_comment = |row: &mut Row| {
        let name = row.cell(key);
        let starts_row =
            |(column, _): &(usize, &str)| name.is_empty() || *column < key && !is_note(*column);
        is_marked((key, name)) || row.filled().next().filter(starts_row).is_some_and(is_marked)
    };
    table.rows.extract_if(.., is_comment).collect()
}

fn is_colour(text: &str) -> bool {
    [7, 9].contains(&text.len()) && text.bytes().skip(1).all(|byte| byte.is_ascii_hexdigit())
}

/// A row that runs past the header has a separator too many, so any of its cells may be under the wrong header.
pub(super) fn drop_shifted(table: &mut Table, header: &Row, findings: &mut Diagnostics) {
    let width = if table.sheet.is_some() { usize::MAX } else { header.cells().count() };
    let (mut rows, mut unnamed) = (std::mem::take(&mut table.rows), BTreeMap::new());
    let is_even = rows.iter().filter(|row| row.cells().count() == width).count() * 2 >= rows.len();
    rows.retain(|row| {
        let has_no_name = |column: &usize| table.columns.get(*column).is_none_or(String::is_empty);
        let mut strays = row.filled().filter(|(column, _)| has_no_name(column)).peekable();
        match strays.peek() {
            Some((column, stray)) if row.cells().count() > width => {
                findings.error(
                    "stray-cell",
                    table.place(row.line, *column),
                    text!("the cell `{stray}` is under no header", stray),
                    text!("name its column (start the name with `#` for a comment), or quote a cell that holds the separator, such as a decimal comma"),
                );
                return false;
            }
            None if is_even && row.cells().count() > width => {
                findings.warning(
                    "stray-cell",
                    table.place(row.line, table.key),
                    text!("the row `{cell}` has more separators than the header, so its cells may have slipped", cell = row.cell(table.key)),
                    text!("quote a cell that holds the separator, or remove the separator at the row's end"),
                );
            }
            _ => strays.for_each(|(column, stray)| {
                unnamed.entry(column).or_insert_with(|| (row.line, stray.to_owned()));
            }),
        }
        true
    });
    table.rows = rows;
    for (column, (line, example)) in unnamed {
        let (letter, origin) = (letters(column), table.origin());
        findings.warning(
            "unread-column",
            table.place(line, column),
            text!(
                "column {letter} has no header, so its cells are not read, such as `{example}`",
                letter,
                example
            ),
            text!(
                "give it a header, or set {setting} to a name, or to \"#\" if it holds comments",
                setting = setting(&origin, &format!("columns.{letter}"))
            ),
        );
    }
}

/// What a failed formula leaves in the key's column must not become a row's name.
pub(super) fn drop_nameless(table: &mut Table, findings: &mut Diagnostics) {
    let key = table.key;
    let failed: Vec<Row> =
        table.rows.extract_if(.., |row| words::is_sheet_error(row.cell(key))).collect();
    for row in failed {
        findings.error(
            "bad-id",
            table.place(row.line, key),
            text!(
                "this row's name is `{cell}`, a spreadsheet's formula that has no result",
                cell = row.cell(key)
            ),
            text!("correct the cell's formula, and save the file from the spreadsheet"),
        );
    }
}

/// Rows at the end that have only a name such as `Total`, and numbers. They are left out if those add up.
pub(super) fn drop_totals(table: &mut Table, findings: &mut Diagnostics) {
    let is_total = |row: &&Row| {
        words::is_total(row.first())
            && row.filled().skip(1).all(|(_, cell)| looks_numeric(cell) || cell == "-")
    };
    let count = table.rows.iter().rev().take(MOST_TOTALS).take_while(is_total).count();
    let totals = table.rows.split_off(table.rows.len() - count);
    // Each column's sum, and how many numbers it has.
    let mut sums: BTreeMap<usize, (f64, f64)> = BTreeMap::new();
    for (column, cell) in table.rows.iter().filter(|_| count > 0).flat_map(Row::filled) {
        let Some(number) = plain_number(cell) else { continue };
        let (sum, count) = sums.entry(column).or_default();
        (*sum, *count) = (*sum + number, *count + 1.0);
    }
    for row in totals {
        let adds_up = row.filled().all(|(column, cell)| {
            let (sum, count) = sums.get(&column).copied().unwrap_or((0.0, 1.0));
            // A spreadsheet saves a figure as it shows it, rounded.
            let is_near = |own: f64, figure: f64| (own - figure).abs() <= 0.01 * figure.abs();
            plain_number(cell).is_none_or(|own| is_near(own, sum) || is_near(own, sum / count))
        });
        let fate = if adds_up {
            text!("is left out as a total")
        } else {
            text!("is read as data, since it does not add up its columns")
        };
        findings.warning(
            "guessed-layout",
            table.place(row.line, table.key),
            text!("the row `{first}` {fate}", first = row.first(), fate),
            text!(
                "set {setting} to the last row of data",
                setting = setting(&table.origin(), "last_row")
            ),
        );
        table.rows.extend((!adds_up).then_some(row));
    }
}
