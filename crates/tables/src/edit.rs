//! Changing one value in a file's bytes, and no other byte.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use toml::de::{DeTable, DeValue};

use crate::delimited::separator;
use crate::{Lines, decode};

/// Replaces the cell in `column` of the row that starts on `line`. Its quotes and the spaces around it stay.
pub fn replace_cell(bytes: &[u8], line: u32, column: usize, value: &str) -> Option<Vec<u8>> {
    splice(bytes, value, |text| cell_span(text, Lines::new(text).start_of(line)?, column))
}

/// Replaces the value at a dotted key of a TOML file. A table's short form is its `value`.
pub fn replace_setting(bytes: &[u8], key: &str, value: &str) -> Option<Vec<u8>> {
    splice(bytes, value, |text| {
        let (document, mut parts) = (DeTable::parse(text).ok()?, key.split('.'));
        let first = document.get_ref().get(parts.next()?)?;
        let found = parts.try_fold(first, |outer, part| outer.get_ref().get(part))?;
        let found = found.get_ref().get("value").unwrap_or(found);
        let (span, quote) =
            (found.span(), usize::from(matches!(found.get_ref(), DeValue::String(_))));
        Some(span.start + quote..span.end - quote)
    })
}

/// Finds a span in the decoded text, and writes `value` there in the file's own encoding.
fn splice(
    bytes: &[u8],
    value: &str,
    find: impl FnOnce(&str) -> Option<Range<usize>>,
) -> Option<Vec<u8>> {
    let text = decode("", bytes.to_vec()).ok()?;
    let span = find(&text)?;
    let (encoding, mark) = Encoding::for_bom(bytes).unzip();
    let encode = |text: &str| -> Vec<u8> {
        match encoding {
            Some(found) if found == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(found) if found == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            _ => text.as_bytes().to_vec(),
        }
    };
    let offset = |end: usize| mark.unwrap_or(0) + encode(&text[..end]).len();
    Some([&bytes[..offset(span.start)], &encode(value), &bytes[offset(span.end)..]].concat())
}

/// Nothing if the row ends before that column.
fn cell_span(text: &str, row_start: usize, column: usize) -> Option<Range<usize>> {
    let (separator, bytes) = (separator(text), text.as_bytes());
    let end_of = |start: usize| {
        // Only a quote at the very start of a cell opens a quoted one.
        let (is_quoted, mut inside) = (bytes.get(start) == Some(&b'"'), false);
        let ends = |byte: &u8| {
            inside ^= is_quoted && *byte == b'"';
            !inside && [separator, b'\n', b'\r'].contains(byte)
        };
        bytes[start..].iter().position(ends).map_or(bytes.len(), |length| start + length)
    };
    let start = (0..column).try_fold(row_start, |start, _| {
        Some(end_of(start)).filter(|end| bytes.get(*end) == Some(&separator)).map(|end| end + 1)
    })?;
    let (cell, is_padding) = (&text[start..end_of(start)], |c: char| c == '"' || c.is_whitespace());
    let value = cell.trim_matches(is_padding);
    let before = if value.is_empty() {
        usize::from(cell.starts_with('"'))
    } else {
        cell.len() - cell.trim_start_matches(is_padding).len()
    };
    Some(start + before..start + before + value.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cell_changes_in_each_encoding() {
        let before =
            "\u{feff}id;note;atk\r\na;\"x;\r\n\"\"y\";1\r\n\r\n오우거;5\" blade;\" 52 \"\r\nc;;";
        let encodings: [fn(&str) -> Vec<u8>; 3] = [
            |text| text.into(),
            |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for encode in encodings {
            for (line, after) in [
                (2, before.replace(";1", ";57.5")),
                (5, before.replace("52", "57.5")),
                (6, format!("{before}57.5")),
            ] {
                assert_eq!(replace_cell(&encode(before), line, 2, "57.5"), Some(encode(&after)));
            }
        }
        assert_eq!(replace_cell(b"id,atk\na\n", 2, 1, "5"), None);
    }

    #[test]
    fn a_setting_keeps_its_comments_and_its_form() {
        let before = "[stats]\ngear = 80 # level 20\nluck = { min = 0, value = \"5\" }\n";
        let set =
            |key| String::from_utf8(replace_setting(before.as_bytes(), key, "7").unwrap()).unwrap();
        assert_eq!(set("stats.gear"), before.replace("80", "7"));
        assert_eq!(set("stats.luck"), before.replace('5', "7"));
    }
}
