use sonmat_diagnostics::Place;

/// Rows of text under named columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The file that it was read from.
    pub file: String,
    /// The line of the header.
    pub header_line: u32,
    /// The headers, as written.
    pub columns: Vec<String>,
    /// The rows, each with one cell for each column.
    pub rows: Vec<Row>,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The line on which it starts.
    pub line: u32,
    /// Its cells, without the spaces around them.
    pub cells: Vec<String>,
}

/// Whether two headers name one column. Case is ignored, and a space counts as an underscore.
pub fn same_column(x: &str, y: &str) -> bool {
    let fold = |byte: u8| if byte == b' ' { b'_' } else { byte.to_ascii_lowercase() };
    x.len() == y.len() && x.bytes().map(fold).eq(y.bytes().map(fold))
}

impl Table {
    /// The place of a column among the headers.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| same_column(column, name))
    }

    /// The place of a column, which is added with empty cells if it is not there.
    pub fn column_or_add(&mut self, name: &str) -> usize {
        self.column(name).unwrap_or_else(|| {
            self.columns.push(name.to_owned());
            self.rows.iter_mut().for_each(|row| row.cells.push(String::new()));
            self.columns.len() - 1
        })
    }

    /// Adds a row of named cells, and any column that it needs. Empty cells add no column.
    pub fn push<'c>(&mut self, cells: impl IntoIterator<Item = (&'c str, String)>) {
        let row = self.rows.len();
        self.rows.push(Row { line: 0, cells: vec![String::new(); self.columns.len()] });
        for (column, text) in cells.into_iter().filter(|(_, text)| !text.is_empty()) {
            let column = self.column_or_add(column);
            self.rows[row].cells[column] = text;
        }
    }

    /// Where the header is.
    pub fn header_place(&self) -> Place {
        Place::file(&self.file).line(self.header_line)
    }
}
