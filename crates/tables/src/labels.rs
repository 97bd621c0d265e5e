//! Which rows under a header are types, labels, units or another header, and not data.

use crate::kinds::{
    are_distinct, cells_in, could_be_header, has_gap, has_number, is_identifier, is_label,
    is_type_row, leading, numeric_columns,
};
use crate::{Row, words};

/// The most rows of types, labels and units under a header.
const MOST_LABEL_ROWS: usize = 4;

/// How many of the rows under a header are labels, and whether that is beyond doubt.
pub(crate) fn count(header: &Row, key: usize, rows: &[Row]) -> (usize, bool) {
    let rows = leading(rows);
    let wordy = rows.iter().take(MOST_LABEL_ROWS).take_while(|row| !has_number(row)).count();
    let numeric = numeric_columns(&rows[wordy..]);
    let types = rows[..wordy].iter().rposition(is_type_row);
    // With no numbers under them, words such as `Text` and `Formula` may be a row's values.
    let mut is_sure = types.is_none_or(|last| {
        let name = rows[last].cell(key);
        !numeric.is_empty() || name.is_empty() || words::is_type(name)
    });
    let mut count = types.map_or(0, |last| last + 1);
    let has_plain_names = rows.len() > 1 && is_identifier(rows[rows.len() - 1].cell(key));
    for row in &rows[count..wordy] {
        let (name, over_numbers) = (row.cell(key), cells_in(row, &numeric));
        let are_all = |test: fn(&str) -> bool| {
            !numeric.is_empty() && over_numbers.iter().all(|cell| test(cell))
        };
        let is_unnamed = !name.contains(char::is_alphanumeric) && !numeric.is_empty();
        let is_key_label = (name.eq_ignore_ascii_case(header.cell(key)) && !name.is_empty())
            || (words::is_translated_key(name) && has_plain_names);
        let is_translated = are_all(is_label) && are_all(|cell| !cell.is_ascii());
        let is_prose = is_translated || over_numbers.iter().any(|cell| cell.contains(' '));
        let is_like_the_names = is_identifier(name) == has_plain_names;
        let is_backed =
            numeric.len() > 1 || numeric.contains(&key) || (is_prose && !is_like_the_names);
        if is_unnamed || is_key_label || are_all(words::is_type) {
            count += 1;
        } else if is_translated || (are_all(is_label) && is_backed) {
            // A row of formulas that are each just a name looks the same, and so does one that is not filled in yet.
            is_sure &= is_prose && is_backed && are_distinct(over_numbers.iter().copied());
            count += 1;
        } else {
            break;
        }
    }
    (count, is_sure)
}

/// The first row that looks like another table's header: it follows an empty row, and has words over numbers.
pub(crate) fn second_header(rows: &[Row]) -> Option<&Row> {
    // Some scripts leave an empty line after every row.
    if rows.len() > 3 && rows.windows(2).all(|pair| has_gap(&pair[0], &pair[1])) {
        return None;
    }
    let is_header = |index: &usize| {
        let (row, next) = (&rows[*index], &rows[index + 1]);
        let follows_gap = |index: usize| index > 0 && has_gap(&rows[index - 1], &rows[index]);
        let follows_title = || follows_gap(index - 1) && rows[index - 1].filled().count() == 1;
        (follows_gap(*index) || follows_title())
            && has_number(next)
            && could_be_header(row)
            && row.filled().all(|(_, cell)| is_label(cell) || is_identifier(cell))
            && !cells_in(row, &numeric_columns(std::slice::from_ref(next))).contains(&"")
    };
    (1..rows.len().saturating_sub(1)).find(is_header).map(|index| &rows[index])
}
