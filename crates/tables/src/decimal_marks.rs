//! Which decimal mark a table uses, and its numbers given one spelling under that: `1.234,5 %` is `1234.5%`.

use std::collections::BTreeSet;

use sonmat_diagnostics::{Diagnostics, text};

use crate::layout::{Decimal, Separator, setting};
use crate::numbers::{bare, readings};
use crate::{Layout, Row, Table, negatives};

/// What a table's cells show of its decimal mark.
#[derive(Default)]
struct Evidence {
    /// The columns with a cell such as `0.5`.
    points: BTreeSet<usize>,
    /// The columns with a cell such as `1,5`, and with one such as `0,5`.
    commas: BTreeSet<usize>,
    fractions: BTreeSet<usize>,
    /// The columns with a cell such as `1,2,3`, where `1,2` is a list too.
    lists: BTreeSet<usize>,
}

impl Evidence {
    fn of(table: &Table, texts: &BTreeSet<usize>) -> Self {
        let mut evidence = Self::default();
        let cells = table.rows.iter().flat_map(Row::filled);
        for (column, cell) in cells.filter(|(column, cell)| {
            *column != table.key && !texts.contains(column) && cell.contains(['.', ','])
        }) {
            let Some(text) = bare(cell) else { continue };
            match readings(&text) {
                [Some(_), None] => evidence.points.extend([column]),
                [None, Some(_)] if text.contains(',') => {
                    evidence.commas.insert(column);
                    evidence
                        .fractions
                        .extend(text.trim_start_matches('-').starts_with("0,").then_some(column));
                }
                [None, None] if text.matches(',').count() > 1 => evidence.lists.extend([column]),
                _ => {}
            }
        }
        evidence
    }

    /// Semicolons go with decimal commas. Elsewhere `1,5` is as likely a list, so it takes a `0,5` to tell.
    fn decimal(&self, separator: Option<Separator>) -> Option<Decimal> {
        let commas =
            if separator == Some(Separator::Semicolon) { &self.commas } else { &self.fractions };
        match (!self.points.is_empty(), !commas.is_subset(&self.lists)) {
            (true, false) => Some(Decimal::Point),
            (false, true) if separator.is_some() => Some(Decimal::Comma),
            _ => None,
        }
    }

    /// The mark under which a column's `1,200` is read.
    ///
    /// Against the separator's custom only its own cells count: `1.2` may be a version, and `0,1` a list.
    fn decimal_in(
        &self,
        column: usize,
        of_table: Option<Decimal>,
        separator: Option<Separator>,
    ) -> Option<Decimal> {
        of_table.filter(|decimal| match (decimal, separator) {
            (Decimal::Point, Some(Separator::Semicolon)) => self.points.contains(&column),
            (Decimal::Comma, Some(Separator::Comma)) => self.commas.contains(&column),
            _ => true,
        })
    }
}

/// Respells each number. One that could be two stays as it is, and is refused where a number is needed.
pub(crate) fn respell(table: &mut Table, layout: &Layout, findings: &mut Diagnostics) {
    let is_text = |column: &usize| layout.needs.is_text(&table.columns[*column]);
    let texts: BTreeSet<usize> = (0..table.columns.len()).filter(is_text).collect();
    negatives::respell(table, &layout.needs, &texts, findings);
    let evidence = Evidence::of(table, &texts);
    // A workbook's numbers are numbers already, written here with a point.
    let decimal = layout.decimal.or_else(|| evidence.decimal(table.separator));
    table.decimal = decimal.unwrap_or_default();
    let may_group_with_points = layout.decimal.is_none()
        && match decimal {
            Some(decimal) => decimal == Decimal::Comma,
            None => table.separator == Some(Separator::Semicolon),
        };
    let mut rows = std::mem::take(&mut table.rows);
    for row in &mut rows {
        let mut changes = Vec::new();
        for (column, cell) in row.filled().filter(|(column, _)| *column != table.key) {
            let Some(text) = bare(cell).filter(|_| !evidence.lists.contains(&column)) else {
                continue;
            };
            let own =
                layout.decimal.or_else(|| evidence.decimal_in(column, decimal, table.separator));
            let plain = match (readings(&text), decimal) {
                ([None, None], _) => continue,
                _ if texts.contains(&column) => text.clone(),
                ([Some(point), Some(comma)], _) if point == comma => point,
                ([Some(point), _], _) if table.sheet.is_some() && !text.contains(',') => point,
                ([Some(point), Some(comma)], _)
                    if may_group_with_points
                        && text.contains('.')
                        && !evidence.points.contains(&column) =>
                {
                    findings.error(
                        "ambiguous-number",
                        table.place(row.line, column),
                        text!("`{cell}` could be {point} or {comma}, since the file has semicolons or decimal commas", cell, point, comma),
                        text!("set {setting} to \".\" if it is {point}, or to \",\" if it is {comma}", setting = setting(&table.origin(), "decimal"), point, comma),
                    );
                    continue;
                }
                ([Some(_), Some(_)], _) if own.is_none() => continue,
                ([_, Some(comma)], Some(Decimal::Comma)) => comma,
                ([Some(point), None], _) | ([Some(point), _], Some(Decimal::Point)) => point,
                _ => continue,
            };
            changes.extend((plain != cell).then(|| (column, plain.into_owned())));
        }
        if !changes.is_empty() {
            let mut cells: Vec<&str> = row.cells().collect();
            changes.iter().for_each(|(column, plain)| cells[*column] = plain);
            *row = Row::new(row.line, cells);
        }
    }
    table.rows = rows;
}
