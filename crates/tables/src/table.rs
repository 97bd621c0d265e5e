use std::borrow::Cow;

use sonmat_diagnostics::Place;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::layout::{Decimal, Separator};

/// Rows of text under named columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The file that it was read from.
    pub file: String,
    /// Its sheet, in a workbook.
    pub sheet: Option<String>,
    /// The line of the header.
    pub header_line: u32,
    /// The headers, one for each column of the file. That of a column with no name is empty.
    pub columns: Vec<String>,
    /// The column that names the rows.
    pub key: usize,
    /// The fields whose items go on over several rows, by their dotted paths.
    pub lists: Vec<String>,
    /// The rows of data.
    pub rows: Vec<Row>,
    /// Nothing for a workbook.
    pub(crate) separator: Option<Separator>,
    pub(crate) decimal: Decimal,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The line on which it starts.
    pub line: u32,
    /// The cells in one string, which takes a fraction of the memory of one each.
    joined: Box<str>,
}

/// No text that is read has a NUL in it.
const BETWEEN_CELLS: char = '\0';

impl Row {
    /// A row of these cells, without the spaces around them.
    pub(crate) fn new<S: AsRef<str>>(line: u32, cells: impl IntoIterator<Item = S>) -> Self {
        let mut joined = String::new();
        for cell in cells {
            joined.push_str(&tidy(cell.as_ref()));
            joined.push(BETWEEN_CELLS);
        }
        joined.pop();
        Self { line, joined: joined.as_str().into() }
    }

    /// The cells that the file has, which may be fewer than its columns.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        // Cells are short, and `str::split` takes longer to start a search than this takes to finish one.
        let mut rest = Some(&*self.joined);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some(end) = text.bytes().position(|byte| byte == BETWEEN_CELLS as u8) else {
                return Some(text);
            };
            rest = Some(&text[end + 1..]);
            Some(&text[..end])
        })
    }

    /// The cell in a column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    /// The first cell that is not empty.
    pub(crate) fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// Replaces a cell.
    pub fn set(&mut self, column: usize, text: &str) {
        let mut cells: Vec<&str> = self.cells().collect();
        cells.resize(cells.len().max(column + 1), "");
        cells[column] = text;
        *self = Self::new(self.line, cells);
    }

    /// The cells that are not empty, with their columns.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.joined.len()
    }
}

/// Text that looks the same becomes the same: macOS stores Hangul and accents as separate characters.
fn tidy(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim_matches(is_padding);
    if (cell.is_ascii() || is_nfc(cell)) && !cell.contains(BETWEEN_CELLS) {
        cell.into()
    } else {
        cell.nfc().filter(|c| *c != BETWEEN_CELLS).collect()
    }
}

/// White space, a byte-order mark, a zero-width space, or the Ctrl-Z with which `copy a.csv + b.csv` ends a file.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether two headers name one column. Case is ignored, and a space counts as an underscore.
pub fn same_column(x: &str, y: &str) -> bool {
    let fold = |byte: u8| if byte == b' ' { b'_' } else { byte.to_ascii_lowercase() };
    x.len() == y.len() && x.bytes().map(fold).eq(y.bytes().map(fold))
}

/// A column's name in a spreadsheet: `A`, `B`, ... `AA`.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

impl Table {
    /// The place of a column among the headers.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| same_column(column, name))
    }

    /// The place of a column, which is added if it is not there.
    pub fn column_or_add(&mut self, name: &str) -> usize {
        self.column(name).unwrap_or_else(|| {
            self.columns.push(name.to_owned());
            self.columns.len() - 1
        })
    }

    /// Adds a row of named cells, and any column that it needs. Empty cells add no column.
    pub fn push<'c>(&mut self, cells: impl IntoIterator<Item = (&'c str, &'c str)>) {
        let mut row = Vec::new();
        for (column, text) in cells.into_iter().filter(|(_, text)| !text.is_empty()) {
            let column = self.column_or_add(column);
            row.resize(row.len().max(column + 1), "");
            row[column] = text;
        }
        self.rows.push(Row::new(0, row));
    }

    /// The file, and for a workbook `#` and the sheet.
    pub fn origin(&self) -> String {
        self.sheet
            .as_ref()
            .map_or_else(|| self.file.clone(), |name| format!("{}#{name}", self.file))
    }

    /// Where a cell is. A text file has lines, and a workbook has cells too.
    pub fn place(&self, line: u32, column: usize) -> Place {
        let mut place = Place::file(&self.file).line(line);
        place.cell = self.sheet.as_ref().map(|sheet| format!("{sheet}!{}{line}", letters(column)));
        place
    }

    /// Where the header is.
    pub fn header_place(&self) -> Place {
        self.place(self.header_line, self.key)
    }
}
