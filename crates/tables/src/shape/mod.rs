//! From rows of cells to a table: its header, its key and its data.

mod labels;
mod left_out;
mod stray_rows;
mod sub_fields;

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::{Diagnostics, text};

use self::labels::take_labels;
use self::stray_rows::{drop_nameless, drop_shifted, drop_totals, take_comments};
pub(crate) use self::sub_fields::names_fields;
use self::sub_fields::take_sub_fields;
use crate::header::Header;
use crate::layout::setting;
use crate::table::letters;
use crate::{Layout, Row, Table, decimal_marks, header, kinds, same_column, words};

/// Makes a table of `table.rows`, which are all the rows of a file that are not empty.
pub(crate) fn shape(table: &mut Table, layout: &Layout, findings: &mut Diagnostics) {
    let mut rows = std::mem::take(&mut table.rows);
    let header_row = setting(&table.origin(), "header_row");
    table.header_line = layout.header_row.map_or(1, Into::into);
    let found = match layout.header_row {
        Some(_) => (rows.iter().position(|row| row.line == table.header_line))
            .map(|index| Header { index, rival: None }),
        None => header::find(&rows, &layout.needs),
    };
    let Some(Header { index, rival }) = found else {
        let (message, remedy) = if rows.is_empty() {
            (text!("is empty"), text!("save or export it again, with its headers"))
        } else if layout.header_row.is_some() {
            (
                text!("has no headers in row {header_line}", header_line = table.header_line),
                text!("correct {header_row}", header_row),
            )
        } else {
            let remedy = text!(
                "add a row that names each column, or set {header_row} to the one that does",
                header_row
            );
            (text!("has no row of headers above its numbers"), remedy)
        };
        let message = text!("`{name}` {what}", name = table.origin(), what = message);
        findings.error("no-header", table.header_place(), message, remedy);
        return;
    };
    table.rows = rows.split_off(index + 1);
    let (titles, header) = (&rows[..index], &take_sub_fields(table, &rows[index]));
    table.header_line = header.line;
    name_columns(table, header, layout, findings);
    if let Some(rival) = rival {
        let message = text!(
            "row {line} is taken for the headers, though row {rival} would do as well",
            line = header.line,
            rival
        );
        let remedy = text!("set {header_row} to the row of the headers", header_row);
        findings.warning("guessed-layout", table.header_place(), message, remedy);
    }

    let within =
        layout.first_row.map_or(0, Into::into)..=layout.last_row.map_or(u32::MAX, Into::into);
    // Files that were joined end to end repeat their header.
    table.rows.retain(|row| within.contains(&row.line) && !row.filled().eq(rows[index].filled()));
    let comments = take_comments(table, layout);
    let labels =
        if layout.first_row.is_none() { take_labels(table, header, findings) } else { Vec::new() };
    drop_shifted(table, header, findings);
    drop_nameless(table, findings);
    decimal_marks::respell(table, layout, findings);
    if layout.last_row.is_none() {
        drop_totals(table, findings);
    }
    // What a setting leaves out needs no message.
    let titles = if layout.header_row.is_none() { titles } else { &[] };
    let comments = if layout.comments.is_none() { &comments[..] } else { &[] };
    left_out::report(table, [titles, &labels, comments], findings);
}

fn name_columns(table: &mut Table, header: &Row, layout: &Layout, findings: &mut Diagnostics) {
    let first_named = header.filled().next().map_or(0, |(column, _)| column);
    let name = |(column, written): (usize, &str)| {
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_it = |known: &String| {
            if written.is_empty() {
                *known == letters(column)
            } else {
                same_column(known, &written)
            }
        };
        match layout.columns.iter().find(|(known, _)| is_it(known)) {
            Some((_, renamed)) => renamed.clone(),
            None if column + 1 == first_named && names_rows(&table.rows, column, header) => {
                words::ROW_NAMES.to_owned()
            }
            None => written,
        }
    };
    table.columns = header.cells().enumerate().map(name).collect();
    let is_comment = |name: &String| words::is_comment(name);
    let mut first = table.columns.iter().position(|name| !name.is_empty() && !is_comment(name));
    let id = table.column("id");
    // A header can be commented out, so that other programs pass over it.
    let commented = table.columns.iter().position(|name| is_comment(name) && words::is_id(name));
    if let (None, Some(column)) = (id, commented) {
        table.columns[column] = "id".to_owned();
    }
    if let Some(column) = commented_names(table, first).filter(|_| id.or(commented).is_none()) {
        let written = &table.columns[column];
        let name = written.trim_start_matches(['#', '/', ' ']).to_owned();
        findings.warning(
            "guessed-layout",
            table.place(header.line, column),
            text!("the column `{written}` is taken for the rows' names and not for comments, since numbers follow it", written),
            text!("set {setting} to `{name}`, or to \"#\" if it holds comments", setting = setting(&table.origin(), &format!("columns.\"{written}\"")), name),
        );
        (table.columns[column], first) = (name, Some(column));
    }
    let is_name = |column: &usize| table.columns[*column] == "Name";
    table.key = (table.column(words::ROW_NAMES).or(first.filter(is_name)))
        .or(id.or(commented).or(first))
        .unwrap_or(0);

    let mut seen = BTreeMap::new();
    for (column, name) in table.columns.iter().enumerate() {
        let folded = name.to_ascii_lowercase().replace(' ', "_");
        let first = *seen.entry(folded).or_insert(column);
        if first != column && !name.is_empty() && !is_comment(name) {
            findings.error(
                "duplicate-column",
                table.place(header.line, column),
                text!(
                    "columns {letters} and {other} are both called `{name}`",
                    letters = letters(first),
                    other = letters(column),
                    name
                ),
                text!("rename or remove one of them"),
            );
        }
    }
}

/// Whether a column with no header names the rows, as the editor's does, and is not a margin with a few notes.
fn names_rows(rows: &[Row], column: usize, header: &Row) -> bool {
    let rows = kinds::leading(rows);
    let has_numbers = rows.iter().any(kinds::has_number);
    let data = rows.iter().filter(|row| !has_numbers || kinds::has_number(row));
    let (unnamed, named): (Vec<&Row>, Vec<&Row>) =
        data.partition(|row| row.cell(column).is_empty());
    named.len() > unnamed.len() && (unnamed.is_empty() || !header.cells().any(words::is_key))
}

/// The first column of a header such as `# Hero,hp`, whose mark is meant for the whole line.
fn commented_names(table: &Table, first: Option<usize>) -> Option<usize> {
    let (next, rows) = (first?, kinds::leading(&table.rows));
    let column = next.checked_sub(1)?;
    let (header, names) = (&table.columns[column], || rows.iter().map(|row| row.cell(column)));
    (header.contains(char::is_alphabetic)
        && !words::is_marker(header)
        && names().all(|name| !name.is_empty())
        && names().collect::<BTreeSet<_>>().len() == rows.len()
        && kinds::numeric_columns(rows).contains(&next))
    .then_some(column)
}
