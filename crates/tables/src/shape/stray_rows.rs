//! Rows that are not data: comments, labels, totals, and those that have lost their place.

use std::collections::BTreeMap;

use sonmat_diagnostics::Diagnostics;

use crate::layout::setting;
use crate::rivals::Head;
use crate::table::letters;
use crate::{Layout, Row, Table, labels, numbers, words};

/// How many rows a message names.
const NAMED: usize = 8;
/// The most rows of totals at the end. Each is checked against the whole table.
const MOST_TOTALS: usize = 4;

pub(super) fn is_comment<S: AsRef<str>>(row: &Row, key: usize, marks: &[S]) -> bool {
    let is_colour = |text: &str| {
        [7, 9].contains(&text.len()) && text.bytes().skip(1).all(|byte| byte.is_ascii_hexdigit())
    };
    let is_marked = |(column, text): (usize, &str)| {
        marks.iter().any(|mark| !mark.as_ref().is_empty() && text.starts_with(mark.as_ref()))
            && (column == key || !is_colour(text))
            && !words::is_sheet_error(text)
    };
    let first =
        row.filled().next().filter(|(column, _)| *column <= key || row.cell(key).is_empty());
    first.is_some_and(is_marked) || is_marked((key, row.cell(key)))
}

/// Gives the lines of those that could be data which was switched off.
pub(super) fn drop_comments(table: &mut Table, layout: &Layout) -> Vec<u32> {
    let key = table.key;
    let marks = layout.comments.clone().unwrap_or_else(|| {
        let is_numbered = |row: &Row, mark: char| {
            let digits = row.cell(key).trim_start_matches(mark);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        // Where ids are numbers, `_12` is 12 switched off.
        let underscore = table.rows.iter().any(|row| is_numbered(row, ' '))
            && table.rows.iter().any(|row| !is_numbered(row, ' ') && is_numbered(row, '_'));
        let marks = [("#", true), ("//", true), ("_", underscore)];
        marks.iter().filter(|(_, holds)| *holds).map(|(mark, _)| (*mark).to_owned()).collect()
    });
    // Where every row starts with a mark, `#12` is an id or a rank.
    let are_all_marked =
        layout.comments.is_none() && table.rows.iter().all(|row| is_comment(row, key, &marks));
    let is_ranked = |row: &Row| {
        let is_number = |rank: &str| rank.parse::<u64>().is_ok();
        let mut marked =
            row.cells().take(key + 1).filter_map(|cell| cell.strip_prefix('#')).peekable();
        are_all_marked && marked.peek().is_some() && marked.all(is_number)
    };
    // In a column of comments, a cell that starts with `#` says nothing about its row.
    let columns = &table.columns;
    let is_note = |row: &Row| {
        row.filled().next().is_some_and(|(column, _)| {
            column < key
                && columns[column].starts_with(['#', '/'])
                && !words::is_marker(&columns[column])
        }) && !row.cell(key).is_empty()
            && !marks.iter().any(|mark| row.cell(key).starts_with(mark))
    };
    let dropped = table.rows.extract_if(.., |row| {
        let is_only_notes = row.filled().all(|(column, _)| {
            columns.get(column).is_some_and(|name| name.starts_with('#') || name.starts_with("//"))
        });
        is_only_notes || (is_comment(row, key, &marks) && !is_note(row) && !is_ranked(row))
    });
    let could_be_data =
        |row: &Row| layout.comments.is_none() && row.cells().any(numbers::looks_numeric);
    dropped.filter(could_be_data).map(|row| row.line).collect()
}

pub(super) fn drop_labels(table: &mut Table, head: &Head, findings: &mut Diagnostics) -> Vec<u32> {
    let (count, is_sure) = labels::count(head.row, table.key, &table.rows);
    let labels: Vec<Row> = table.rows.drain(..count).collect();
    if let Some(last) = labels.last().filter(|_| !is_sure) {
        findings.warning(
            "guessed-layout",
            table.place(last.line, table.key),
            format!(
                "the row `{}` has words that could be labels or values, and is left out as labels",
                last.cell(table.key)
            ),
            format!("set {} to the first row of data", setting(&table.origin(), "first_row")),
        );
        return Vec::new();
    }
    if let Some(rival) = head.rival(&labels, &table.rows) {
        let (name, origin) = (rival.cell(table.key), table.origin());
        findings.warning(
            "guessed-layout",
            table.place(rival.line, table.key),
            format!("row {} is taken for the headers, though the row `{name}` also looks like headers or labels", head.row.line),
            format!("set {} to the row of the headers, and `first_row` to the first row of data", setting(&origin, "header_row")),
        );
    }
    labels.iter().map(|row| row.line).collect()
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
                    format!("the cell `{stray}` is under no header"),
                    "name its column (start the name with `#` for a comment), or quote a cell that holds the separator, such as a decimal comma",
                );
                return false;
            }
            None if is_even && row.cells().count() > width => {
                findings.warning(
                    "stray-cell",
                    table.place(row.line, table.key),
                    format!("the row `{}` has more separators than the header, so its cells may have slipped", row.cell(table.key)),
                    "quote a cell that holds the separator, or remove the separator at the row's end",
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
            format!(
                "column {letter} has no header, so its cells are not read, such as `{example}`"
            ),
            format!(
                "give it a header, or set {} to a name, or to \"#\" if it holds comments",
                setting(&origin, &format!("columns.{letter}"))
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
            format!(
                "this row's name is `{}`, a spreadsheet's formula that has no result",
                row.cell(key)
            ),
            "correct the cell's formula, and save the file from the spreadsheet",
        );
    }
}

/// Rows at the end that are called `Total` or the like.
pub(super) fn drop_totals(table: &mut Table, findings: &mut Diagnostics) -> Vec<u32> {
    let is_total =
        |row: &&Row| row.filled().next().is_some_and(|(_, first)| words::is_total(first));
    let count = table.rows.iter().rev().take(MOST_TOTALS).take_while(is_total).count();
    let (data, totals) = table.rows.split_at(table.rows.len() - count);
    let sums_up = |total: &Row| {
        total.filled().any(|(column, cell)| {
            let value = |text| numbers::plain_number(text).filter(|number| *number != 0.0);
            let sum: f64 = data.iter().filter_map(|row| value(row.cell(column))).sum();
            let is_near = |own: f64, figure: f64| (own - figure).abs() <= 1e-3 * figure.abs();
            value(cell)
                .is_some_and(|own| is_near(own, sum) || is_near(own, sum / data.len() as f64))
        })
    };
    if let Some(total) = totals.iter().find(|total| !sums_up(total)) {
        findings.warning(
            "guessed-layout",
            table.place(total.line, table.key),
            "this row is named like a total and adds up no column, so it is read as data",
            format!("set {} to the last row of data", setting(&table.origin(), "last_row")),
        );
        return Vec::new();
    }
    table.rows.drain(table.rows.len() - count..).map(|row| row.line).collect()
}

pub(super) fn report_second_table(table: &Table, findings: &mut Diagnostics) {
    if let Some(row) = labels::second_header(&table.rows) {
        findings.warning(
            "guessed-layout",
            table.place(row.line, table.key),
            format!("the row `{}` looks like the headers of another table, and is read as data", row.cell(table.key)),
            format!("give each table a file or sheet of its own, or set {} and `header_row` to the rows of this one", setting(&table.origin(), "last_row")),
        );
    }
}

pub(super) fn report_passed_over(table: &Table, mut lines: Vec<u32>, findings: &mut Diagnostics) {
    if lines.is_empty() {
        return;
    }
    lines.sort_unstable();
    let named: Vec<String> = lines.iter().take(NAMED).map(u32::to_string).collect();
    let more = if lines.len() > NAMED {
        format!(" and {} more", lines.len() - NAMED)
    } else {
        String::new()
    };
    findings.note(
        "skipped-rows",
        table.header_place(),
        format!(
            "the headers are in row {}; passed over as titles, labels, totals or switched off: row {}{more}",
            table.header_line,
            named.join(", ")
        ),
        format!(
            "if that is wrong, set {}, `first_row`, `last_row` or `comments`",
            setting(&table.origin(), "header_row")
        ),
    );
}
