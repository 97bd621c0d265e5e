//! Text with `{field}` in it.

use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_tables::is_digits;

use crate::Record;

/// A text, or a list of them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a text such as \"{Field}\", or a list of them")]
pub enum Template {
    /// One text.
    One(String),
    /// A list.
    First(Vec<String>),
}

impl Template {
    /// Its texts.
    pub fn choices(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::First(texts) => texts,
        }
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> {
        self.choices().iter().flat_map(|text| fields(text))
    }
}

/// The literal text and the field that follows it, if any, piece by piece.
pub(crate) fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
            Some((literal, field)) => (literal, Some(field.trim())),
            None => (piece, None),
        }
    })
}

pub(crate) fn fields(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|(_, field)| field)
}

/// Nothing if a field is missing or empty.
pub(crate) fn fill(template: &str, record: &Record<'_>) -> Option<String> {
    let mut filled = String::new();
    for (literal, field) in pieces(template) {
        filled.push_str(literal);
        if let Some(field) = field {
            filled.push_str(&record.filled_text(field)?);
        }
    }
    Some(filled).filter(|text| !text.is_empty())
}

/// The reverse of filling in: each field's part of a text that fits. A part ends at the first place that it can.
pub(crate) fn split<'p, 't>(pattern: &'p str, text: &'t str) -> Option<Vec<(&'p str, &'t str)>> {
    let folded = text.to_ascii_lowercase();
    let (mut parts, mut at, mut open) = (Vec::new(), 0, None);
    for (literal, field) in pieces(pattern) {
        let (literal, rest) = (literal.to_ascii_lowercase(), &folded[at..]);
        let length = match (open, field) {
            (None, _) => rest.starts_with(&literal).then_some(0)?,
            (Some(_), None) => rest.strip_suffix(&literal)?.len(),
            (Some(_), Some(_)) => {
                let first = rest.chars().next()?.len_utf8();
                first + rest[first..].find(&literal)?
            }
        };
        parts.extend(open.map(|name| (name, &text[at..at + length])));
        (at, open) = (at + length + literal.len(), field);
    }
    parts.extend(open.map(|name| (name, &text[at..])));
    let is_used_up = open.is_some() || at == text.len();
    (is_used_up && parts.iter().all(|(_, part)| !part.is_empty())).then_some(parts)
}

/// A whole number without the `.0` that pandas and the like write where a column has empty cells, so that it is the same id.
pub(crate) fn without_point(text: &str) -> &str {
    text.strip_suffix(".0").filter(|whole| is_digits(whole)).unwrap_or(text)
}
