//! Text with `{field}` in it.

use super::Record;

/// The literal text and the field that follows it, if any, piece by piece.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
            Some((literal, field)) => (literal, Some(field.trim())),
            None => (piece, None),
        }
    })
}

pub(super) fn fields(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|(_, field)| field)
}

/// Nothing if a field is missing, empty or `None`, which is how Unreal writes an unset name.
pub(super) fn fill(template: &str, record: &Record<'_>) -> Option<String> {
    let mut filled = String::new();
    for (literal, field) in pieces(template) {
        filled.push_str(literal);
        if let Some(field) = field {
            filled.push_str(
                &record.field_text(field).filter(|text| !text.is_empty() && text != "None")?,
            );
        }
    }
    Some(filled).filter(|text| !text.is_empty())
}
