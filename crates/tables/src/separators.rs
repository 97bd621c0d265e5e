//! Detecting what stands between the cells of a text file.

use crate::delimited::cells;
use crate::layout::Separator;
use crate::{limits, words};

/// The rows that are looked at.
const SAMPLE_ROWS: usize = 60;

/// How much like a table a text is under one separator. Each field only breaks the ties of those before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Excel's `sep=` line names it.
    is_named: bool,
    /// It splits off a cell such as `id`.
    has_key: bool,
    /// The most rows in a run that it splits. A title's comma and decimal commas split many rows, but not the header between them.
    longest_run: usize,
    split_rows: usize,
    /// How many rows have the commonest width.
    even_rows: usize,
    /// Any row can have a comma in it, but hardly every row another separator.
    is_telling: bool,
    commonest_width: usize,
}

pub(crate) fn detect(text: &str) -> Separator {
    let best = Separator::ALL.into_iter().max_by_key(|separator| Likeness::of(text, *separator));
    best.unwrap_or(Separator::Comma)
}

impl Likeness {
    fn of(text: &str, separator: Separator) -> Self {
        let (mut widths, mut width, mut has_key, mut is_aside) = (Vec::new(), 0, false, false);
        for cell in cells(text, separator).take(SAMPLE_ROWS * limits::COLUMNS) {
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
        // An empty row or a comment breaks no run.
        widths.retain(|(width, is_aside)| *width > 1 || !is_aside);
        let runs = widths.split(|(width, _)| *width == 1);
        let longest_run = runs.map(<[_]>::len).max().unwrap_or(0);
        let mut widths: Vec<usize> =
            widths.iter().map(|(width, _)| *width).filter(|width| *width > 1).collect();
        widths.sort_unstable();
        let counts = widths.chunk_by(|x, y| x == y).map(|same| (same.len(), same[0]));
        let (even_rows, commonest_width) = counts.max().unwrap_or_default();
        let named = text.trim_start_matches('"').strip_prefix("sep=");
        Self {
            is_named: named.and_then(|rest| rest.bytes().next()) == Some(separator.byte()),
            has_key,
            longest_run,
            split_rows: widths.len(),
            even_rows,
            is_telling: separator != Separator::Comma && longest_run > 1,
            commonest_width,
        }
    }
}
