//! Which row is the header, below any titles.

use std::collections::BTreeSet;

use crate::kinds::{
    are_distinct, cells_in, has_gap, has_key, has_number, identifiers, is_type_row, leading,
    numeric_columns,
};
use crate::numbers::{looks_numeric, plain_number};
use crate::{Row, words};

/// The index of the header among rows of which none is empty, and whether that is beyond doubt.
pub(crate) fn find(rows: &[Row]) -> (usize, bool) {
    let rows = leading(rows);
    let found = by_key(rows).unwrap_or_else(|| above_data(rows, by_breadth(rows)));
    let found = found + usize::from(is_outdone(rows, found));
    (found, !is_doubtful(rows, found))
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.filled().count()).max().unwrap_or(0)
}

/// How many columns a row would name.
fn breadth(rows: &[Row], index: usize) -> usize {
    let row = &rows[index];
    let (numbers, names): (Vec<&str>, Vec<&str>) =
        row.filled().map(|(_, cell)| cell).partition(|cell| looks_numeric(cell));
    let count = numbers.len()
        + BTreeSet::from_iter(names).len()
        + usize::from(corner(rows, index).is_some());
    // Some sheets number their columns in a row of its own.
    let is_ruler = (row.filled().zip(1..)).all(|((_, cell), number)| cell.parse() == Ok(number))
        && rows.get(index + 1).is_some_and(|next| !has_number(next))
        && corner(rows, index).is_none();
    if is_remark(row) || is_ruler { 0 } else { count }
}

/// The column of the rows' names, where its header is left empty as the editor may leave it.
fn corner(rows: &[Row], index: usize) -> Option<usize> {
    let column = rows[index].filled().next()?.0.checked_sub(1)?;
    let next = rows[index + 1..].iter().find(|row| !is_remark(row))?;
    (!next.cell(column).is_empty()).then_some(column)
}

/// The first row with a header for the rows' names, unless that `ID` is a value in a table which is under way.
fn by_key(rows: &[Row]) -> Option<usize> {
    let least = widest(rows).min(2);
    (0..rows.len()).find(|index| {
        let (row, above) = (&rows[*index], &rows[..*index]);
        let key = row.filled().filter(|(_, cell)| !words::is_marker(cell));
        let Some(place) = key.map(|(_, cell)| cell).position(words::is_key) else { return false };
        let width = row.filled().count();
        let is_curve = first(row) == words::ROW_NAMES;
        let is_rule = width > 1 && row.filled().all(|(_, cell)| cell == words::ROW_NAMES);
        let is_plain = is_curve || !has_number(row);
        let peers = |least| {
            above.iter().filter(move |row| !is_remark(row) && row.filled().count() >= least)
        };
        let stands_out = match place {
            0 => peers(width).count() < 2 || !peers(width).any(has_number),
            _ => peers(width - 1).count() < 2,
        };
        let is_value = place > 0 && row.cells().any(|cell| cell == words::ROW_NAMES);
        width >= least
            && !is_rule
            && !is_value
            && ((is_plain && stands_out)
                || (names_numbers(rows, *index) && (is_plain || place == 0)))
    })
}

/// The first row that is nearly as broad as the table.
fn by_breadth(rows: &[Row]) -> usize {
    let widest = widest(rows);
    let is_broad = |index: &usize| breadth(rows, *index) * 2 > widest;
    let first_broad = (0..rows.len()).find(is_broad).unwrap_or(0);
    let data = (first_broad + 1..rows.len())
        .find(|index| is_broad(index) && has_number(&rows[*index]))
        .unwrap_or(rows.len());
    let is_full = |index: &usize| breadth(rows, *index) * 4 >= widest * 3;
    // A detail such as `Version,3` is no row of a table that is broader.
    let past_details = || {
        (data..rows.len()).find(|index| {
            is_full(index)
                && !(0..*index).any(|above| is_full(&above))
                && !has_number(&rows[*index])
                && names_numbers(rows, *index)
        })
    };
    (0..data).find(is_full).or_else(past_details).unwrap_or(first_broad)
}

/// A row with numbers is data if words stand over them: a header can be commented out, or leave notes unnamed.
fn above_data(rows: &[Row], found: usize) -> usize {
    let Some(row) = rows.get(found).filter(|row| has_number(row) && !is_curve_header(row)) else {
        return found;
    };
    let numeric = numeric_columns(std::slice::from_ref(row));
    let above = rows[..found].iter().rposition(|row| !has_number(row));
    let is_header = |index: &usize| {
        let named =
            cells_in(&rows[*index], &numeric).iter().filter(|cell| !cell.is_empty()).count();
        rows[*index].filled().count() > 1 && named * 2 > numeric.len()
    };
    above.filter(is_header).unwrap_or(found)
}

/// Whether the next row is the better header. Titles, groups and labels for people often stand above it.
fn is_outdone(rows: &[Row], found: usize) -> bool {
    let [row, next, below @ ..] = &rows[found.min(rows.len())..] else { return false };
    let (width, next_width) = (row.filled().count(), next.filled().count());
    if is_curve_header(next) && next_width > width && !has_key(row) {
        return true;
    }
    if has_number(next) || is_type_row(next) {
        return false;
    }
    let is_announced =
        has_key(next) || translates_key(row, next) || below.first().is_some_and(is_type_row);
    let numeric = numeric_columns(below);
    let could_be = !has_key(row)
        && names_numbers(rows, found + 1)
        && are_distinct(next.filled().map(|(_, cell)| cell));
    let next_corner = usize::from(corner(rows, found + 1).is_some());
    let is_in_english =
        identifiers(row) * 2 < identifiers(next) && identifiers(next) + next_corner >= width;
    let mut unnamed =
        numeric.iter().zip(cells_in(row, &numeric)).filter(|(_, cell)| cell.is_empty());
    let own_corner = corner(rows, found);
    let names_more = next_width > width && unnamed.any(|(column, _)| Some(*column) != own_corner);
    let names_all = || covers(next.filled().map(|(column, _)| column), below);
    let is_set_apart = (next_width + next_corner >= width || names_all())
        && has_gap(row, next)
        && below.first().is_some_and(|first| !has_gap(next, first));
    (is_announced && identifiers(next) > identifiers(row))
        || (could_be && (is_in_english || names_more || is_set_apart))
}

/// Whether the rows that were passed over could be the table's own.
fn is_doubtful(rows: &[Row], found: usize) -> bool {
    let Some(header) = rows.get(found) else { return false };
    let (above, below) = (&rows[..found], &rows[found + 1..]);
    let (width, numeric) = (header.filled().count(), numeric_columns(below));
    let peers = || {
        (0..found).filter(|index| breadth(rows, *index) > 0 && rows[*index].filled().count() > 1)
    };
    let is_data = |index: &usize| {
        let row = &rows[*index];
        row.filled().count() >= width && cells_in(row, &numeric).into_iter().any(looks_numeric)
    };
    let is_keyed = has_key(header) && (!numeric.is_empty() || words::is_key(first(header)));
    if is_keyed || is_curve_header(header) {
        // One detail such as `Version,3` is no table, unless it stands right between two rows of words.
        let is_hemmed_in =
            peers().count() > 1 && above.last().is_some_and(|last| !has_gap(last, header));
        return peers().filter(is_data).count() > usize::from(!is_hemmed_in);
    }
    let could_head = |index: usize| {
        let row = &rows[index];
        let named = row.filled().map(|(column, _)| column).chain(corner(rows, index));
        !is_type_row(row)
            && are_distinct(row.filled().map(|(_, cell)| cell))
            && covers(named, below)
    };
    // One word over one column of numbers may be a formula.
    let is_backed = numeric.len() > 1
        || below.first().is_some_and(is_type_row)
        || above.last().is_some_and(|last| translates_key(last, header));
    peers().any(|index| is_data(&index) || (!is_backed && could_head(index)))
}

/// Whether these rows have nothing outside these columns.
fn covers(columns: impl Iterator<Item = usize>, rows: &[Row]) -> bool {
    let columns = BTreeSet::from_iter(columns);
    rows.iter().flat_map(Row::filled).all(|(column, _)| columns.contains(&column))
}

/// Whether a row has words over the columns of numbers below it.
fn names_numbers(rows: &[Row], index: usize) -> bool {
    let below = &rows[index + 1..];
    let labels = below.iter().take_while(|row| !has_number(row)).count();
    let over = cells_in(&rows[index], &numeric_columns(&below[labels..]));
    let words = over.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
    words > 0 && words * 2 >= over.len()
}

fn first(row: &Row) -> &str {
    row.filled().next().map_or("", |(_, cell)| cell)
}

/// Such as `이름` over `Name`.
fn translates_key(labels: &Row, header: &Row) -> bool {
    words::is_translated_key(first(labels)) && first(header).eq_ignore_ascii_case("name")
}

/// `Name`, `---` or nothing, and then times.
fn is_curve_header(row: &Row) -> bool {
    let mut times = row.filled().filter(|(column, _)| *column > 0).peekable();
    ["", "Name", words::ROW_NAMES].iter().any(|name| row.cell(0).eq_ignore_ascii_case(name))
        && times.peek().is_some_and(|(column, _)| *column == 1)
        && times.all(|(_, cell)| plain_number(cell).is_some())
}

/// A comment, or a detail such as `Exported:`.
fn is_remark(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, first)| {
        first.ends_with(':') || first.starts_with("//") || first.starts_with("# ")
    })
}
