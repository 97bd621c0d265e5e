//! Rows of types, labels or units under a header.

use std::collections::BTreeSet;

use sonmat_diagnostics::{Diagnostics, text};

use crate::kinds::{
    cells_in, has_number, is_identifier, is_label, is_type_row, leading, numeric_columns,
};
use crate::layout::setting;
use crate::{Row, Table, words};

/// The most rows of types, labels and units under a header.
const MOST_LABEL_ROWS: usize = 4;

/// Takes such rows out of the table. One that could be data gets a warning.
pub(super) fn take_labels(table: &mut Table, header: &Row, findings: &mut Diagnostics) -> Vec<Row> {
    let (rows, key) = (leading(&table.rows), table.key);
    let wordy = rows.iter().take(MOST_LABEL_ROWS).take_while(|row| !has_number(row)).count();
    let numeric = numeric_columns(&rows[wordy..]);
    let last_types = rows[..wordy].iter().rposition(is_type_row);
    let mut count = 0;
    for (index, row) in rows[..wordy].iter().enumerate() {
        let (name, over_numbers) = (row.cell(key), cells_in(row, &numeric));
        let data = &rows[if numeric.is_empty() { index + 1 } else { wordy }..];
        let has_no_values = !numeric.is_empty() && over_numbers.iter().all(|cell| is_label(cell));
        let labels_numbers = has_no_values && over_numbers.len() * 2 > numeric.len();
        let has_plain_ids = data.last().is_some_and(|last| is_identifier(last.cell(key)));
        let is_unlike_ids = numeric.contains(&key) || (has_plain_ids && !is_identifier(name));
        // Stand-ins such as `TBD` repeat, and one word over one column may be a formula.
        let values = over_numbers.len().saturating_sub(usize::from(numeric.contains(&key)));
        let labels_each =
            values > 1 && BTreeSet::from_iter(&over_numbers).len() == over_numbers.len();

        let is_types = is_type_row(row) && (!numeric.is_empty() || words::is_type(name));
        // An item may be called `key`, so such a name needs more to go with it.
        let is_backed = is_unlike_ids
            || (labels_numbers
                && (labels_each || over_numbers.iter().all(|cell| words::is_type(cell))));
        let labels_ids = (!name.is_empty() && name.eq_ignore_ascii_case(header.cell(key)))
            || (words::is_key_label(name) && is_backed);
        let is_units = has_no_values && !name.contains(char::is_alphanumeric);
        let is_sure =
            is_types || labels_ids || is_units || (labels_numbers && labels_each && is_unlike_ids);

        let is_prose = row.filled().all(|(_, cell)| !is_identifier(cell))
            && data.last().is_some_and(|last| last.cells().all(is_identifier));
        let is_likely = last_types.is_some_and(|last| index <= last)
            || (labels_numbers
                && (over_numbers.len() > 1 || is_unlike_ids || words::is_key_label(name)))
            || (numeric.is_empty() && is_prose);
        if !is_sure && !is_likely {
            break;
        } else if !is_sure {
            findings.warning(
                "guessed-layout",
                table.place(row.line, key),
                text!(
                    "the row `{name}` is left out as labels, though its words could be values",
                    name
                ),
                text!(
                    "set {setting} to the first row of data",
                    setting = setting(&table.origin(), "first_row")
                ),
            );
        }
        count += 1;
    }
    table.rows.drain(..count).collect()
}
