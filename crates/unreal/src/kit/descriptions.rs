//! A skill's description, with its values filled in.

use serde_json::Value;
use sonmat_diagnostics::text;
use sonmat_mapping::{Record, Template};

use super::Importer;
use crate::export::value;

impl Importer<'_> {
    /// Fills in `{0}`, `{1}` and so on, with numbers at two decimals.
    pub(super) fn description(
        &mut self,
        record: &Record<'_>,
        template: &Template,
        id: &str,
    ) -> Option<String> {
        let table = &self.profile.config.tables.skills;
        let values = record.field(&table.description_values);
        let values = values.as_ref().map_or(&[][..], value::items);
        let show = |written: &Value| match value::number(written) {
            Some(number) => (sonmat_formula::round(number * 100.0) / 100.0).to_string(),
            None => value::text(written).unwrap_or_default(),
        };
        let mut fill = |piece: &str| {
            let (literal, index) = piece.strip_suffix('}')?.rsplit_once('{')?;
            let filled = values
                .get(index.parse::<usize>().ok()?)
                .map(|written| format!("{literal}{}", show(written)));
            if filled.is_none() {
                let message =
                    text!("the description of `{id}` has no value for `{{{index}}}`", id, index);
                self.findings.warning(
                    "missing-value",
                    record.place(),
                    message,
                    text!(
                        "add it to `{description_values}`",
                        description_values = table.description_values
                    ),
                );
            }
            filled
        };
        Some(
            record
                .text(template)?
                .split_inclusive('}')
                .map(|piece| fill(piece).unwrap_or_else(|| piece.to_owned()))
                .collect(),
        )
    }
}
