//! CSV and its kin.

use sonmat_diagnostics::{Diagnostics, Place};

use crate::{Lines, Row, Table, same_column};

impl Table {
    /// Reads comma-, semicolon- or tab-separated text. The first row that is not empty is the header.
    ///
    /// A row whose cells do not line up with the header is reported and left out.
    pub fn from_delimited(file: &str, text: &str, findings: &mut Diagnostics) -> Self {
        let mut table = Self { file: file.to_owned(), header_line: 1, ..Self::default() };
        let lines = Lines::new(text);
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator(text)).has_headers(false).flexible(true).trim(csv::Trim::All);
        // Text that is already decoded, read with `flexible`, has no way to fail.
        for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let line = lines.of(text.len() - text[start..].trim_start_matches(['\r', '\n']).len());
            let mut cells: Vec<String> = record.iter().map(str::to_owned).collect();
            if cells.iter().all(String::is_empty) {
                continue;
            }
            if table.columns.is_empty() {
                (table.columns, table.header_line) = (cells, line);
                continue;
            }
            let unnamed = |column: usize| table.columns.get(column).is_none_or(String::is_empty);
            if let Some((_, stray)) =
                cells.iter().enumerate().find(|(column, cell)| !cell.is_empty() && unnamed(*column))
            {
                let message = format!("the cell `{stray}` is under no header");
                let remedy = "name its column (start the name with `#` for a comment), or quote a cell that holds the separator";
                findings.error("stray-cell", Place::file(file).line(line), message, remedy);
                continue;
            }
            cells.resize(table.columns.len(), String::new());
            table.rows.push(Row { line, cells });
        }
        if let Some(line) = unclosed_quote(text).map(|offset| lines.of(offset)) {
            findings.error(
                "unclosed-quote",
                Place::file(file).line(line),
                "a quote opened here is never closed",
                "add the closing `\"`",
            );
        }
        table.report_repeated_columns(findings);
        table
    }

    /// The table as CSV.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for cells in std::iter::once(&self.columns).chain(self.rows.iter().map(|row| &row.cells)) {
            writer
                .write_record(cells)
                .expect("rows have the header's length, and memory takes any write");
        }
        writer.into_inner().expect("memory takes any write")
    }

    fn report_repeated_columns(&self, findings: &mut Diagnostics) {
        for (index, name) in self
            .columns
            .iter()
            .enumerate()
            .filter(|(_, name)| !name.is_empty() && !name.starts_with('#'))
        {
            if let Some(first) =
                self.columns[..index].iter().position(|earlier| same_column(earlier, name))
            {
                let message =
                    format!("columns {} and {} are both called `{name}`", first + 1, index + 1);
                findings.error(
                    "duplicate-column",
                    self.header_place(),
                    message,
                    "rename or remove one of them",
                );
            }
        }
    }
}

pub(crate) fn separator(text: &str) -> u8 {
    let header = text.split(['\r', '\n']).find(|line| !line.trim().is_empty()).unwrap_or_default();
    let count = |separator: &u8| header.bytes().filter(|byte| byte == separator).count();
    // The comma is last, since `max_by_key` gives the last of equals.
    [b'\t', b';', b','].into_iter().max_by_key(count).unwrap_or(b',')
}

/// The CSV reader takes the rest of the file as one cell after such a quote, which would drop rows in silence.
fn unclosed_quote(text: &str) -> Option<usize> {
    let separator = separator(text);
    let (mut open, mut previous, mut just_closed) = (None, b'\n', None);
    for (offset, byte) in text.bytes().enumerate() {
        let closed = just_closed.take();
        if byte == b'"' {
            match open.take() {
                Some(start) => just_closed = Some(start),
                None if [separator, b'\n', b'\r'].contains(&previous) => open = Some(offset),
                None => open = closed,
            }
        }
        previous = byte;
    }
    open
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (Table, Vec<(&'static str, Option<u32>)>) {
        let mut findings = Diagnostics::default();
        let table = Table::from_delimited("t.csv", text, &mut findings);
        (table, findings.iter().map(|found| (found.code, found.place.line)).collect())
    }

    #[test]
    fn rows_know_their_lines_whatever_the_separator_and_line_end() {
        for (separator, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
            let text = "id|note\n\na|\"two\nlines\"\n|\n b |\"say \"\"hi\"\"\"\n"
                .replace('|', separator)
                .replace('\n', end);
            let (table, findings) = read(&text);
            assert_eq!(findings, []);
            assert_eq!(table.rows.iter().map(|row| row.line).collect::<Vec<_>>(), [3, 6]);
            assert_eq!(table.rows[1].cells, ["b", "say \"hi\""]);
        }
    }

    #[test]
    fn what_would_shift_or_swallow_cells_is_an_error() {
        assert_eq!(read("id,atk\na,max(1,2)\n").1, [("stray-cell", Some(2))]);
        assert_eq!(read("id,name\na,\"open\nb,fine\n").1, [("unclosed-quote", Some(2))]);
        assert_eq!(read("id,atk,ATK\n").1, [("duplicate-column", Some(1))]);
        assert_eq!(read("id,name\na,5\" blade\n").1, []);
    }
}
