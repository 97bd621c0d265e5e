//! Changing one value in a file's bytes, and no other byte.

use std::ops::Range;

use encoding_rs::Encoding;
use toml::de::{DeTable, DeValue};

use crate::delimited::{self, Quotes};
use crate::layout::{Decimal, Separator};
use crate::table::is_padding;
use crate::{Layout, Table, Text, numbers};

/// Replaces a cell of `table`, which was read from these bytes. Its quotes, its spaces and a comment after it stay.
///
/// Nothing for a workbook, or if the row that starts on `line` ends before that column.
pub fn replace_cell(
    bytes: &[u8],
    layout: &Layout,
    table: &Table,
    (line, column): (u32, usize),
    value: &str,
) -> Option<Vec<u8>> {
    let separator = table.separator?;
    let is_number = numbers::plain_number(value).is_some();
    let has_comma = table.decimal == Decimal::Comma && is_number;
    let mut value = value.to_owned();
    // Three decimals could pass for thousands when the file is read again.
    let end = value.trim_end_matches('%').len();
    let has_three_decimals = is_number
        && value.find('.').is_some_and(|point| point + 4 == end)
        && !value.contains(['e', 'E']);
    if has_three_decimals && (has_comma || separator == Separator::Semicolon) {
        value.insert(end, '0');
    }
    let value = if has_comma { value.replace('.', ",") } else { value };
    replace_text(bytes, layout, |text| {
        let cell =
            delimited::cells(text, separator).filter(|cell| cell.line == line).nth(column)?;
        let whole = &text[cell.span.clone()];
        let old = whole.split("//").next().filter(|old| numbers::looks_numeric(old.trim()));
        let old = old.unwrap_or(whole).trim_end_matches(is_padding);
        let start = cell.span.start + old.len() - old.trim_start_matches(is_padding).len();
        let span = start..cell.span.start + old.len();
        let escaped = value.replace('"', "\"\"");
        Some(match cell.quotes {
            Quotes::Closed => (span, escaped),
            _ if value.as_bytes().contains(&separator.byte()) => {
                (cell.span, format!("\"{escaped}\""))
            }
            _ => (span, value),
        })
    })
}

/// Replaces the value at a dotted key of a TOML file. A table's short form is its `value`.
pub fn replace_setting(bytes: &[u8], key: &str, value: &str) -> Option<Vec<u8>> {
    replace_text(bytes, &Layout::default(), |text| {
        let (document, mut parts) = (DeTable::parse(text).ok()?, key.split('.'));
        let first = document.get_ref().get(parts.next()?)?;
        let found = parts.try_fold(first, |outer, part| match outer.get_ref() {
            DeValue::Array(items) => items.get(part.parse::<usize>().ok()?),
            table => table.get(part),
        })?;
        let found = found.get_ref().get("value").unwrap_or(found);
        let (span, quote) = match found.get_ref() {
            DeValue::Array(_) | DeValue::Table(_) => return None,
            other => (found.span(), usize::from(other.is_str())),
        };
        Some((span.start + quote..span.end - quote, value.to_owned()))
    })
}

/// Replaces a span of the decoded text, in the file's own encoding.
pub fn replace_text(
    bytes: &[u8],
    layout: &Layout,
    find: impl FnOnce(&str) -> Option<(Range<usize>, String)>,
) -> Option<Vec<u8>> {
    let text = Text::decode("", bytes.to_vec(), layout.encoding()).ok()?;
    let (span, value) = find(&text.content)?;
    let mark = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
    let offset = |end: usize| Some(mark + text.encode(&text.content[..end])?.len());
    let (before, after) = (bytes.get(..offset(span.start)?)?, bytes.get(offset(span.end)?..)?);
    let edited = [before, &text.encode(&value)?, after].concat();
    // An old encoding can have two spellings of a character, of different lengths.
    let expected = [&text.content[..span.start], &value, &text.content[span.end..]].concat();
    (text.encoding.decode_without_bom_handling(&edited[mark..]).0 == expected).then_some(edited)
}
