//! Numbers as spreadsheets write them, given one spelling: `1.234,5 %` is `1234.5%`.

use std::borrow::Cow;
use std::collections::BTreeSet;

use sonmat_diagnostics::{Diagnostics, Text, text};

use crate::layout::{Decimal, Separator, setting};
use crate::{Layout, Row, Table, negatives, words};

/// Longer than any number with its marks.
const LONGEST_NUMBER: usize = 48;

/// A finite number such as `1.5`, `2e3` or `15%`.
pub fn plain_number(text: &str) -> Option<f64> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    digits.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number / scale)
}

/// For a cell that should be a number and might pass for something else: what it is, and the remedy.
pub fn doubt_about(text: &str) -> Option<(Text, Text)> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = |mark| Some(text.split(mark)).filter(|parts| parts.clone().all(is_digits));
    let count = |mark| parts(mark).map_or(0, Iterator::count);
    if count('-') == 3 || count('/') == 3 {
        let remedy =
            text!("type the number again, in a cell that is formatted as a number or as text");
        Some((text!("a date, which a spreadsheet may have made of a number"), remedy))
    } else if count('-') == 2 {
        Some((
            text!("a range or a date"),
            text!("give one number; a subtraction needs spaces, as in `10 - 2`"),
        ))
    } else if text == words::UNCALCULATED {
        let remedy = text!(
            "open the workbook in a spreadsheet, recalculate it (Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice) and save it"
        );
        Some((text!("a formula that no spreadsheet has calculated yet"), remedy))
    } else if words::is_sheet_error(text) {
        let remedy = text!("correct the cell's formula, and save the file from the spreadsheet");
        Some((text!("a spreadsheet's formula that has no result"), remedy))
    } else if text.contains(',') && looks_numeric(text) {
        let remedy = text!(
            "set `decimal` to \",\" or \".\" for this file under `[files]`, or write the number with no comma"
        );
        Some((text!("a number whose comma could mark decimals or thousands"), remedy))
    } else {
        None
    }
}

/// Whether a cell is a number under either decimal mark.
pub(crate) fn looks_numeric(cell: &str) -> bool {
    bare(cell).is_some_and(|text| readings(&text) != [None, None])
}

/// A cell that may be a number, without a comment after it, an input method's digits or a locale's spaces.
fn bare(cell: &str) -> Option<Cow<'_, str>> {
    let text = cell.split_once("//").map_or(cell, |(number, _)| number.trim_end());
    if text.len() > LONGEST_NUMBER
        || !text.starts_with(|c: char| c.is_numeric() || "+-−－.,".contains(c))
    {
        return None;
    }
    if text.is_ascii() && !text.ends_with(" %") {
        return Some(text.into());
    }
    let plain = text.replace(" %", "%");
    let plain = plain.chars().filter_map(|c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')),
        '−' => Some('-'),
        '\u{a0}' | '\u{202f}' => None,
        c => Some(c),
    });
    Some(plain.collect())
}

/// The plain spelling of a text with a decimal point, and with a decimal comma, where it is a number so.
fn readings(text: &str) -> [Option<Cow<'_, str>>; 2] {
    [('.', ','), (',', '.')].map(|(decimal, thousands)| {
        let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
        let mut groups =
            whole.trim_start_matches(['+', '-']).trim_end_matches('%').split(thousands);
        let is_grouped = !whole.contains(thousands)
            || (groups
                .next()
                .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
                && groups.all(|group| group.len() == 3));
        let plain: Cow<'_, str> =
            if text.contains(thousands) || (decimal == ',' && text.contains(',')) {
                text.replace(thousands, "").replace(decimal, ".").into()
            } else {
                text.into()
            };
        (is_grouped && !fraction.contains(thousands) && plain_number(&plain).is_some())
            .then_some(plain)
    })
}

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
