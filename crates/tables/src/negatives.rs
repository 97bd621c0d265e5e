//! `(2)`, which is -2 in a spreadsheet's accounting format, and a list of one item to Unreal.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::{Diagnostics, text};

use crate::numbers::looks_numeric;
use crate::{Needs, Row, Table, words};

/// What a column has besides such cells.
#[derive(Default)]
struct Column {
    has_numbers: bool,
    has_commas: bool,
    has_lists: bool,
    /// A cell such as `(1,2)`, which is a list wherever no number has a comma.
    has_pairs: bool,
}

/// The number between the brackets. Some formats leave the `%` outside them.
fn amount(cell: &str) -> Option<String> {
    let (inner, after) = cell.strip_prefix('(')?.split_once(')')?;
    let amount = format!("{}{after}", inner.trim());
    (["", "%"].contains(&after) && !amount.starts_with(['-', '+']) && looks_numeric(&amount))
        .then_some(amount)
}

/// Gives each such number its sign. Where it could be a list too, its row is refused.
pub(crate) fn respell(
    table: &mut Table,
    needs: &Needs,
    texts: &BTreeSet<usize>,
    findings: &mut Diagnostics,
) {
    let is_editors = table.columns.get(table.key).is_some_and(|key| key == words::ROW_NAMES);
    let has_brackets = |row: &Row| row.cells().any(|cell| amount(cell).is_some());
    if !table.rows.iter().any(has_brackets) {
        return;
    }
    let mut columns: BTreeMap<usize, Column> = BTreeMap::new();
    for (column, cell) in table.rows.iter().flat_map(Row::filled) {
        let (column, is_number) = (columns.entry(column).or_default(), looks_numeric(cell));
        column.has_numbers |= is_number;
        column.has_commas |= is_number && cell.contains(',');
        column.has_lists |= cell.starts_with('(') && amount(cell).is_none();
        column.has_pairs |= amount(cell).is_some_and(|amount| amount.contains(','));
    }
    let mut rows = std::mem::take(&mut table.rows);
    rows.retain_mut(|row| {
        let mut cells: Vec<String> = row.cells().map(str::to_owned).collect();
        for (index, cell) in cells.iter_mut().enumerate() {
            let Some(amount) = amount(cell).filter(|_| index != table.key && !texts.contains(&index)) else { continue };
            let column = &columns[&index];
            let is_list = column.has_lists || (amount.contains(',') && !column.has_commas);
            let is_needed = || table.columns.get(index).is_some_and(|name| needs.weight(name) > 0);
            if needs.lacks_literals || (column.has_numbers && !is_list) {
                *cell = format!("-{amount}");
            } else if !is_list && !column.has_pairs && !is_editors && is_needed() {
                findings.error(
                    "ambiguous-number",
                    table.place(row.line, index),
                    text!("the row `{name}` is left out: `{cell}` could be -{amount}, as accountants write it, or a list of one number", name = row.cell(table.key), cell, amount),
                    text!("write it as -{amount} or as {amount}; in a spreadsheet, give the column a plain number format", amount),
                );
                return false;
            }
        }
        *row = Row::new(row.line, cells);
        true
    });
    table.rows = rows;
}
