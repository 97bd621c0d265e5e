//! Saying which rows were left out: with a warning if they are filled as data is, and else with a note.

use sonmat_diagnostics::{Diagnostic, Diagnostics, Severity, Text, text};

use crate::kinds::{cells_in, has_number, is_label, is_type_row, leading, numeric_columns};
use crate::layout::setting;
use crate::{Row, Table, words};

/// How many rows a message names.
const NAMED: usize = 8;

/// `titles` stood above the header, where a sort that takes the header along puts data too.
pub(super) fn report(
    table: &Table,
    [titles, labels, comments]: [&[Row]; 3],
    findings: &mut Diagnostics,
) {
    let (data, numeric) = (leading(&table.rows), numeric_columns(&table.rows));
    let is_ascii = |row: &Row| row.cells().all(str::is_ascii);
    let is_all_ascii = data.iter().all(is_ascii);
    let is_filled = |row: &&Row| {
        let is_value =
            |cell: &&str| *cell != row.first() && !is_label(cell) && !words::is_type(cell);
        let is_remark = || {
            is_type_row(row) || words::is_marker(row.first()) || (is_all_ascii && !is_ascii(row))
        };
        row.filled().count() > 1
            && (has_number(row)
                || cells_in(row, &numeric).iter().any(is_value)
                || (numeric.is_empty() && !is_remark()))
    };
    // A detail such as `Version,3` is no row of a table that is broader.
    let is_broad = data.iter().all(|row| row.filled().count() > 2);
    let (above, titles): (Vec<&Row>, Vec<&Row>) =
        titles.iter().partition(|row| is_filled(row) && (row.filled().count() > 2 || !is_broad));
    let titles = titles.into_iter().filter(|row| !words::is_comment(row.first()));
    for (severity, rows, what, key, value) in [
        (
            Severity::Warning,
            above,
            text!("left out as above the headers, though filled as data is"),
            "header_row",
            text!("the row of the headers, and move any data under it"),
        ),
        (
            Severity::Warning,
            comments.iter().filter(is_filled).collect(),
            text!("left out as switched off, though filled as data is"),
            "comments",
            text!(
                "the marks that are meant, such as [\"#\"] or [\"_\"], or to [] to read these rows"
            ),
        ),
        (
            Severity::Note,
            titles.chain(labels).collect(),
            text!("passed over as titles or labels"),
            "header_row",
            text!("the row of the headers and `first_row` to the first of data, if that is wrong"),
        ),
    ] {
        let Some(first) = rows.first() else { continue };
        let mut lines: Vec<Text> =
            rows.iter().take(NAMED).map(|row| Text::verbatim(row.line)).collect();
        lines.extend(
            (rows.len() > NAMED).then(|| text!("and {count} more", count = rows.len() - NAMED)),
        );
        let message = text!(
            "the headers are in row {header_line}; {what}: row {list}",
            header_line = table.header_line,
            what,
            list = Text::join(lines, ", ")
        );
        let (place, key) = (table.place(first.line, table.key), setting(&table.origin(), key));
        findings.push(Diagnostic::new(
            severity,
            "skipped-rows",
            place,
            message,
            text!("set {key} to {value}", key, value),
        ));
    }
}
