//! CSV and its kin. The `csv` crate only writes: reading needs each cell's bytes, for edits, and quotes after a space.

use std::borrow::Cow;
use std::ops::Range;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};

use crate::layout::Separator;
use crate::text::line_ends;
use crate::{Row, limits, words};

/// The rows from which the separator is told.
const SAMPLE_ROWS: usize = 60;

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

/// The one that `sep=` names, or else that under which the first rows are most like a table.
pub(crate) fn separator(text: &str) -> Separator {
    let named =
        text.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let likeness = |separator: &Separator| {
        let (mut widths, mut width, mut has_key, mut is_aside) = (Vec::new(), 0, false, false);
        for cell in cells(text, *separator).take(SAMPLE_ROWS * limits::COLUMNS) {
            let written = text[cell.span].trim();
            if width == 0 {
                is_aside = written.is_empty() || written.starts_with(['#', '/']);
            }
            width += 1;
            has_key |= words::is_key(written);
            if cell.ends_row {
                widths.push((std::mem::take(&mut width), is_aside));
            }
            if widths.len() == SAMPLE_ROWS {
                break;
            }
        }
        // A title's comma and decimal commas split many rows, but not the header between them.
        widths.retain(|(width, is_aside)| *width > 1 || !is_aside);
        let runs = widths.split(|(width, _)| *width == 1);
        let unbroken = runs.map(<[_]>::len).max().unwrap_or(0);
        let mut widths: Vec<usize> =
            widths.iter().map(|(width, _)| *width).filter(|width| *width > 1).collect();
        widths.sort_unstable();
        let usual = widths.chunk_by(|x, y| x == y).map(|same| (same.len(), same[0])).max();
        // Any row can have a comma in it, but hardly every row another separator.
        let is_telling = *separator != Separator::Comma && unbroken > 1;
        let (even_rows, width) = usual.unzip();
        (
            named == Some(separator.byte()),
            has_key,
            unbroken,
            widths.len(),
            even_rows,
            is_telling,
            width,
        )
    };
    Separator::ALL.into_iter().max_by_key(likeness).unwrap_or(Separator::Comma)
}
