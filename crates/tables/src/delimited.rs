//! CSV and its kin. The `csv` crate only writes: reading needs each cell's bytes, for edits, and quotes after a space.

use std::borrow::Cow;
use std::ops::Range;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};

use crate::layout::Separator;
use crate::text::line_ends;
use crate::{Row, limits};

/// One cell as it is written.
pub(crate) struct Cell {
    /// The line on which its row starts.
    pub line: u32,
    /// Its bytes, within its quotes if it has any.
    pub span: Range<usize>,
    pub quotes: Quotes,
    pub ends_row: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quotes {
    None,
    Closed,
    /// It would swallow the rest of the file, or run on into another row's quotes.
    Unclosed,
}

impl Cell {
    pub fn text<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let written = &text[self.span.clone()];
        if self.quotes == Quotes::Closed && written.contains('"') {
            written.replace("\"\"", "\"").into()
        } else {
            written.into()
        }
    }
}

pub(crate) fn cells(text: &str, separator: Separator) -> impl Iterator<Item = Cell> {
    let (bytes, separator) = (text.as_bytes(), separator.byte());
    let run_end = move |from: usize, goes_on: &dyn Fn(u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| goes_on(**byte)).count()
    };
    let is_inside = move |byte: u8| byte != separator && byte != b'\n' && byte != b'\r';
    let (mut start, mut row_start, mut line) = (0, 0, 1);
    std::iter::from_fn(move || {
        if start > bytes.len() {
            return None;
        }
        let opening = run_end(start, &|byte| byte == b' ');
        let closing = (bytes.get(opening) == Some(&b'"')).then(|| closing_quote(bytes, opening));
        let end = run_end(closing.flatten().unwrap_or(start), &is_inside);
        let (span, quotes) = match closing {
            Some(Some(at)) if text[at + 1..end].trim().is_empty() => {
                (opening + 1..at, Quotes::Closed)
            }
            // Such as `"Big" Bob`, whose quotes are part of the text.
            Some(Some(at)) if bytes[opening..at].iter().copied().all(is_inside) => {
                (start..end, Quotes::None)
            }
            Some(_) => (start..run_end(start, &is_inside), Quotes::Unclosed),
            None => (start..end, Quotes::None),
        };
        let end = if quotes == Quotes::Unclosed { span.end } else { end };
        let cell = Cell { line, span, quotes, ends_row: bytes.get(end) != Some(&separator) };
        start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        if cell.ends_row {
            line += line_ends(bytes, row_start..start.min(bytes.len()));
            row_start = start;
        }
        Some(cell)
    })
}

fn closing_quote(bytes: &[u8], opening: usize) -> Option<usize> {
    let mut from = opening + 1;
    loop {
        let at = from + bytes[from..].iter().position(|byte| *byte == b'"')?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        from = at + 2;
    }
}

/// The rows that are not empty. One with a broken quote is reported and left out.
pub(crate) fn rows(
    file: &str,
    text: &str,
    separator: Separator,
    findings: &mut Diagnostics,
) -> Result<Vec<Row>, Diagnostics> {
    let (mut rows, mut row, mut is_broken) = (Vec::new(), Vec::new(), false);
    for cell in cells(text, separator) {
        let place = || Place::file(file).line(cell.line);
        let too_large = |what: Text| Err(limits::exceeded(place(), what));
        is_broken |= cell.quotes == Quotes::Unclosed;
        // Excel pads rows with empty cells as far as any was ever touched.
        if row.len() < limits::COLUMNS {
            row.push(cell.text(text));
        } else if !cell.span.is_empty() {
            return too_large(text!("a row has over {columns} cells", columns = limits::COLUMNS));
        }
        if !cell.ends_row {
            continue;
        }
        let whole = Row::new(cell.line, row.drain(..));
        if whole.bytes() > limits::ITEM_BYTES {
            return too_large(text!(
                "a row is over {size}",
                size = limits::size(limits::ITEM_BYTES)
            ));
        } else if std::mem::take(&mut is_broken) {
            let remedy =
                text!("add the closing `\"`, and write a quote inside a quoted cell as `\"\"`");
            findings.error(
                "unclosed-quote",
                place(),
                text!("a quote in this row is never closed"),
                remedy,
            );
        } else if whole.filled().next().is_some() && !is_wrapping(&whole) {
            rows.push(whole);
        }
        if rows.len() > limits::ROWS {
            return too_large(text!("the file has over {rows} rows", rows = limits::ROWS));
        }
    }
    Ok(rows)
}

/// Excel's `sep=` line, or the fence around a table that was copied from a chat.
fn is_wrapping(row: &Row) -> bool {
    let first = row.cell(0);
    row.filled().count() == 1
        && (first.starts_with("```") || (row.line == 1 && first.starts_with("sep=")))
}
