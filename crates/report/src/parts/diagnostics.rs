//! Errors and warnings, as a table's rows.

use sonmat_diagnostics::{Diagnostics, Severity};

use crate::block::Cell;
use crate::words::Words;

pub(crate) const HEADERS: &str = "severity kind place message remedy";

pub(crate) fn rows(words: &Words, diagnostics: &Diagnostics) -> impl Iterator<Item = Vec<Cell>> {
    diagnostics.iter().map(|found| {
        let severity = match found.severity {
            Severity::Error => "severity-error",
            Severity::Warning => "severity-warning",
            _ => "severity-note",
        };
        vec![
            Cell::text(words.get(severity)),
            Cell::text(
                words
                    .find(&format!("code-{}", found.code))
                    .unwrap_or_else(|| found.code.to_owned()),
            ),
            Cell::code(found.place.to_string()),
            Cell::text(found.message.clone()),
            Cell::text(found.remedy.clone()),
        ]
    })
}
