//! CSV that a spreadsheet opens as it was meant.

use std::borrow::Cow;

use crate::{Row, Table, plain_number};

/// Stands before a text that a spreadsheet would run as a formula, or turn into a number or a date.
const GUARD: char = '\'';
/// A spreadsheet keeps no more digits of a number than this.
const SPREADSHEET_DIGITS: usize = 15;

impl Table {
    /// The table as CSV, which reads back as the same cells.
    pub fn to_csv(&self) -> Vec<u8> {
        const CANNOT_FAIL: &str = "rows have the header's length, and memory takes any write";
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(&self.columns).expect(CANNOT_FAIL);
        for row in &self.rows {
            let cells = row.cells().chain(std::iter::repeat("")).take(self.columns.len());
            writer.write_record(cells.map(guarded)).expect(CANNOT_FAIL);
        }
        marked_as_utf8(writer.into_inner().expect(CANNOT_FAIL))
    }
}

/// UTF-8 with the byte-order mark without which Excel takes it for the system's own encoding. ASCII needs none.
pub fn marked_as_utf8(text: Vec<u8>) -> Vec<u8> {
    let mark = "\u{feff}".as_bytes();
    if text.is_ascii() || text.starts_with(mark) { text } else { [mark, &text].concat() }
}

fn guarded(cell: &str) -> Cow<'_, [u8]> {
    if needs_guard(cell) {
        format!("{GUARD}{cell}").into_bytes().into()
    } else {
        cell.as_bytes().into()
    }
}

/// A text that has a guard of its own gets another, so that reading can always take one off.
fn needs_guard(cell: &str) -> bool {
    let text = cell.trim_start_matches(GUARD);
    let is_figures = text.contains(char::is_numeric)
        && text.chars().all(|c| c.is_numeric() || "+-/:.,%() eE".contains(c));
    (text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || is_figures) && !is_kept(text)
}

/// A number that a spreadsheet keeps as it is, unlike the ids `007` and `1E3`.
fn is_kept(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text).trim_end_matches('%');
    let whole = digits.split('.').next().unwrap_or_default();
    plain_number(text).is_some()
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && (whole == "0" || !whole.starts_with('0'))
        && whole.len() <= SPREADSHEET_DIGITS
}

/// Takes the guards off a row that has been read.
pub(crate) fn unguard(row: &mut Row) {
    fn bare(cell: &str) -> Option<&str> {
        cell.strip_prefix(GUARD).filter(|text| needs_guard(text))
    }
    if row.cells().any(|cell| bare(cell).is_some()) {
        *row = Row::new(row.line, row.cells().map(|cell| bare(cell).unwrap_or(cell)));
    }
}
