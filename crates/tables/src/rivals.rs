//! Whether the rows under a header bear it out, or one of them could be the header, or labels that passed for data.

use crate::kinds::{
    Style, cells_in, could_be_header, has_gap, has_number, identifiers, is_label, is_type_row,
    leading, numeric_columns,
};
use crate::{Row, words};

/// How far down a rival is looked for. Further on, an odd row is a fault in the data.
const MOST_STRAY_ROWS: usize = 5;

/// The header that was chosen.
pub(crate) struct Head<'r> {
    pub row: &'r Row,
    pub key: usize,
    /// Whether a setting or a column such as `id` puts it beyond doubt.
    pub is_settled: bool,
}

impl Head<'_> {
    /// A row of `labels` that would do as well for the header, or else one of `data` that is unlike those below it.
    pub fn rival<'r>(&self, labels: &'r [Row], data: &'r [Row]) -> Option<&'r Row> {
        let data = leading(data);
        let stray_labels = self.stray_labels(data);
        if self.is_settled {
            return stray_labels;
        }
        let starts_a_table = |index: &usize| {
            let previous = data[..*index].last().or(labels.last()).unwrap_or(self.row);
            self.starts_a_table(previous, &data[*index], &data[index + 1..])
        };
        let mut upper_rows = 0..data.len().saturating_sub(1).min(MOST_STRAY_ROWS);
        let among_data = || upper_rows.find(starts_a_table).map(|index| &data[index]);
        labels.iter().find(|row| self.is_matched_by(row)).or(stray_labels).or_else(among_data)
    }

    /// The editor may head its rows' names so, but a row of data may be called that too.
    fn is_name(&self, row: &Row) -> bool {
        row.cell(self.key) == "Name"
    }

    fn could_be(&self, row: &Row) -> bool {
        !row.cell(self.key).is_empty() && could_be_header(row)
    }

    /// Headers are for programs and labels for people, so a header is the plainer of the two.
    fn is_matched_by(&self, labels: &Row) -> bool {
        let for_people = |row: &Row| row.filled().count() - identifiers(row);
        // A title with a comma in it has two cells.
        let could_be_title = self.row.filled().count() == 2 && !self.is_name(self.row);
        self.could_be(labels)
            && !is_type_row(labels)
            && (could_be_title || for_people(labels) <= for_people(self.row))
    }

    /// The first row, if its words are each written as nothing in their column is, such as Korean over ids.
    fn stray_labels<'r>(&self, data: &'r [Row]) -> Option<&'r Row> {
        let is_unlike = |row: &Row, below: &[Row]| {
            let is_alike = |(label, cell): (&str, &str)| {
                !label.is_empty() && !cell.is_empty() && Style::of(label) == Style::of(cell)
            };
            self.could_be(row)
                && row.filled().all(|(_, cell)| is_label(cell))
                && !below.iter().any(|other| row.cells().zip(other.cells()).any(is_alike))
        };
        // Several rows of labels would hide each other.
        let mut splits = (1..data.len()).take(MOST_STRAY_ROWS).map(|count| data.split_at(count));
        let is_odd = splits.any(|(upper, below)| upper.iter().all(|row| is_unlike(row, below)));
        data.first().filter(|_| is_odd)
    }

    /// Whether a row has one of the marks by which a header is known.
    fn starts_a_table(&self, previous: &Row, row: &Row, below: &[Row]) -> bool {
        let numeric = numeric_columns(below);
        let names_numbers =
            !numeric.is_empty() && cells_in(row, &numeric).into_iter().all(is_label);
        let is_set_apart =
            has_gap(previous, row) && !has_gap(row, &below[0]) && !self.is_name(self.row);
        let follows_a_detail = has_number(previous) && !below.iter().any(has_number);
        words::is_key(row.cell(self.key))
            || self.is_name(row)
            || is_type_row(row)
            || (self.could_be(row) && (names_numbers || is_set_apart || follows_a_detail))
    }
}
