//! How a change to a value is written.

use sonmat_pack::SourceChange;

/// A value that a user will type, so with every digit.
pub(crate) fn value(number: f64) -> String {
    number.to_string()
}

/// Where to make a change in an export: `file: table / row / field from → to`.
pub(crate) fn source_edit(source: &SourceChange) -> String {
    let place: Vec<&str> = [&source.table, &source.row, &source.field]
        .into_iter()
        .flatten()
        .map(String::as_str)
        .collect();
    let values =
        source.from.zip(source.to).map(|(from, to)| format!(" {} → {}", value(from), value(to)));
    format!("{}: {}{}", source.file, place.join(" / "), values.unwrap_or_default())
}
