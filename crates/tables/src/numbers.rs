//! One cell as a number, in the ways that spreadsheets write them.

use std::borrow::Cow;

use sonmat_diagnostics::{Text, text};

use crate::words;

/// Longer than any number with its marks.
const LONGEST_NUMBER: usize = 48;

/// A finite number such as `1.5`, `2e3` or `15%`.
pub fn plain_number(text: &str) -> Option<f64> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    digits.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number / scale)
}

/// For a cell that should be a number and might pass for something else: what it is, and the remedy.
pub fn doubt_about(text: &str) -> Option<(Text, Text)> {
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

/// Whether a text is one or more ASCII digits.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a cell is a number under either decimal mark.
pub(crate) fn looks_numeric(cell: &str) -> bool {
    bare(cell).is_some_and(|text| readings(&text) != [None, None])
}

/// A cell that may be a number, without a comment after it, an input method's digits or a locale's spaces.
pub(crate) fn bare(cell: &str) -> Option<Cow<'_, str>> {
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

/// A text as a plain number under a decimal point, and under a decimal comma. Either is nothing if it is no number that way.
pub(crate) fn readings(text: &str) -> [Option<Cow<'_, str>>; 2] {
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
