//! Which row is the header, below any titles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::kinds::{has_number, identifiers, is_identifier, is_label, is_type_row, leading};
use crate::numbers::{looks_numeric, plain_number};
use crate::shape::names_fields;
use crate::{Needs, Row, words};

/// How many rows under a guessed header are searched for another that could be the header.
const MOST_RIVALS: usize = 4;

/// The header, among rows of which none is empty.
pub(crate) struct Header {
    pub index: usize,
    /// The line of a row that would do as well, where no name that is needed tells them apart.
    pub rival: Option<u32>,
}

pub(crate) fn find(rows: &[Row], needs: &Needs) -> Option<Header> {
    let rows = leading(rows);
    // Luban's first `##var` row is the header, even if a row of sub-fields under it has more of the names that are needed.
    if let Some(index) =
        rows.iter().position(names_fields).filter(|index| rows[*index].cell(0) == "##var")
    {
        return Some(Header { index, rival: None });
    }
    match (by_names(rows, needs), first_full_row(rows)) {
        // With only an `ID` to go on, this may be a label or a value under the fields' names.
        (Some(named), Some(index))
            if index < named
                && (index..named).all(|index| !has_gap_after(rows, index))
                && (index + 1 == named || !words::is_id(rows[named].first()))
                && weight(&rows[named], needs) == 0
                && !rows[named].cells().any(|cell| ["id", words::ROW_NAMES].contains(&cell))
                && identifiers(&rows[index]) >= identifiers(&rows[named]) =>
        {
            Some(Header { index, rival: Some(rows[named].line) })
        }
        (Some(index), _) => Some(Header { index, rival: None }),
        (None, index) => index.map(|index| Header { index, rival: rival_under(rows, index) }),
    }
}

/// The first row with the most of the names that are needed, or else with `id`.
fn by_names(rows: &[Row], needs: &Needs) -> Option<usize> {
    let least = if rows.iter().any(|row| row.filled().count() > 1) { 2 } else { 1 };
    let candidates = || rows.iter().enumerate().filter(|(_, row)| row.filled().count() >= least);
    let first_keyed =
        candidates().find(|(_, row)| is_keyed(row)).map_or(rows.len(), |(index, _)| index);
    let rank = |(index, row): (usize, &Row)| {
        let weight = weight(row, needs);
        // Of two rows with `id`, labels are written for people, and field names for programs.
        let plainness = is_keyed(row).then(|| identifiers(row));
        // Labels with `ID` may stand right above the field names, unless `id` is one of those.
        let is_near = index < first_keyed || (index == first_keyed + 1 && needs.weight("id") == 0);
        // One word of a row of data may be a name that is needed, by chance.
        let has_names = is_near && weight > if has_number(row) { 2 } else { 0 };
        (plainness.is_some() || has_names).then_some((weight, plainness, Reverse(index)))
    };
    candidates().filter_map(rank).max().map(|(.., Reverse(index))| index)
}

fn weight(row: &Row, needs: &Needs) -> usize {
    BTreeSet::from_iter(row.cells()).into_iter().map(|cell| needs.weight(cell)).sum()
}

/// Whether a row has `id`, or starts with `---` or `##var`, or is `Name` and then a curve's times.
fn is_keyed(row: &Row) -> bool {
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
    let numbers = cells.iter().filter(|cell| looks_numeric(cell)).count();
    match cells[..] {
        [words::ROW_NAMES, words::ROW_NAMES, ..] => false,
        [words::ROW_NAMES | "##var", ..] => true,
        ["Name", _, _, ..] if numbers == cells.len() - 1 => true,
        _ => numbers * 2 < cells.len() && cells.iter().any(|cell| words::is_id(cell)),
    }
}

/// The first row that has a word in each column that the data fills. Nothing if a row of numbers comes before it.
fn first_full_row(rows: &[Row]) -> Option<usize> {
    let broad: Vec<&Row> = rows.iter().filter(|row| row.filled().count() > 1).collect();
    let (data, mut used) = (&broad[broad.len() / 2..], BTreeMap::new());
    for (column, _) in data.iter().flat_map(|row| row.filled()) {
        *used.entry(column).or_insert(0) += 1;
    }
    used.retain(|_, count| *count * 2 > data.len());
    // The editor may leave the first header empty.
    used.pop_first();
    let is_full = |(_, row): &(usize, &Row)| {
        row.filled().filter(|(column, _)| used.contains_key(column)).count() == used.len()
    };
    let is_comment = |row: &Row| words::is_comment(row.first());
    let could_be = |row: &Row| !has_number(row) || is_curve_header(row);
    (rows.iter().enumerate().filter(is_full))
        .take_while(|(_, row)| could_be(row) || is_comment(row))
        .filter(|(_, row)| could_be(row))
        .min_by_key(|(index, row)| (is_comment(row), has_gap_after(rows, *index)))
        .map(|(index, _)| index)
}

/// Where only its position made a row the header: the line of a row of words under it that could be the header too.
fn rival_under(rows: &[Row], header: usize) -> Option<u32> {
    let has_numbers = rows[header + 1..].iter().any(has_number);
    let stands_out = |index: &usize| {
        let row = &rows[*index];
        let follows_gap = has_gap_after(rows, index - 1) && !has_gap_after(rows, *index);
        (has_numbers || follows_gap || row.first() == "Name")
            && !has_number(row)
            && row.filled().count() > 1
            && row.cells().all(|cell| is_label(cell) || is_identifier(cell))
            && !is_type_row(row)
            && !words::is_comment(row.first())
    };
    let mut under = (header + 1..rows.len() - 1).take(MOST_RIVALS);
    under.find(stands_out).map(|index| rows[index].line)
}

/// Whether an empty row follows, as it does a title.
fn has_gap_after(rows: &[Row], index: usize) -> bool {
    let lines = 1 + rows[index].cells().map(|cell| cell.matches('\n').count()).sum::<usize>();
    rows.get(index + 1)
        .is_none_or(|next| next.line.saturating_sub(rows[index].line) as usize > lines)
}

/// Whether a row is a curve table's header: times, after an empty cell or a header for the rows' names.
fn is_curve_header(row: &Row) -> bool {
    let mut others = row.filled().filter(|(_, cell)| plain_number(cell).is_none());
    match (others.next(), others.next()) {
        (None, _) => row.cell(0).is_empty() && !row.cell(1).is_empty(),
        (Some((_, name)), None) => name == words::ROW_NAMES || words::is_key_label(name),
        _ => false,
    }
}
