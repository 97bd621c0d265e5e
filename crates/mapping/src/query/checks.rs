//! A section's formulas, templates and field names, checked against its rows.

use sonmat_diagnostics::{Diagnostics, Place, nearest, suggest, text};
use sonmat_tables::Scalar;

use super::Query;
use crate::{RowFormula, Stop, Template, folded};

/// A shorter name is one slip away from too many others.
const SHORTEST_MISSPELT: usize = 6;

impl Query<'_> {
    /// A formula that the import cannot do without.
    pub fn required(
        &self,
        setting: &str,
        text: &Scalar,
        findings: &mut Diagnostics,
    ) -> Result<RowFormula, Stop> {
        let (key, text) = (self.key_of(setting), text.to_string());
        let formula = RowFormula::compile(&key, &text, self).map_err(|error| {
            let name = text.get(error.span.clone()).unwrap_or_default().replace('`', "");
            if !self.context().settings.has(&key) {
                self.report_missing_field(&key, &text, findings);
            } else if error.code == "unknown-name" && self.has_column(&name) {
                self.report_missing_field(&key, &name, findings);
            } else {
                findings
                    .error(
                        error.code,
                        self.context().settings.place(&key),
                        error.message,
                        error.remedy,
                    )
                    .point_at(&text, error.span);
            }
            Stop
        })?;
        self.warn_of_unmatched_texts(&key, &formula, findings);
        Ok(formula)
    }

    /// A formula that chooses rows.
    pub(crate) fn condition(
        &self,
        setting: &str,
        text: &Scalar,
        findings: &mut Diagnostics,
    ) -> Result<RowFormula, Stop> {
        self.required(setting, text, findings).map(RowFormula::into_condition)
    }

    fn warn_of_unmatched_texts(&self, key: &str, formula: &RowFormula, findings: &mut Diagnostics) {
        let (unmatched, seen) = formula.unmatched_texts(&self.records);
        for text in unmatched.into_iter().filter(|_| !self.records.is_empty()) {
            let remedy =
                self.context().data.explain_texts(&seen).unwrap_or_else(|| suggest(text, &seen));
            let message = text!(
                "no row of `{name}` has the text `{text}` there",
                name = self.table().name(),
                text
            );
            findings.warning("unmatched-text", self.context().settings.place(key), message, remedy);
        }
    }

    /// Whether a table has a field of this name, with or without a value in any row.
    pub(crate) fn has_column(&self, field: &str) -> bool {
        let field = self.joined.iter().find_map(|view| view.unprefixed(field)).unwrap_or(field);
        self.names.iter().any(|name| folded(name).eq(folded(field)))
    }

    /// A formula that the profile may leave out, and which has no default.
    pub fn given(
        &self,
        setting: &str,
        text: Option<&Scalar>,
        findings: &mut Diagnostics,
    ) -> Result<Option<RowFormula>, Stop> {
        text.map(|text| self.required(setting, text, findings)).transpose()
    }

    /// A formula whose default is passed over when the table has no such field.
    pub fn optional(
        &self,
        setting: &str,
        text: &Scalar,
        findings: &mut Diagnostics,
    ) -> Result<Option<RowFormula>, Stop> {
        if self.context().settings.has(&self.key_of(setting)) {
            return self.required(setting, text, findings).map(Some);
        }
        let formula = RowFormula::compile(&self.key_of(setting), &text.to_string(), self).ok();
        if formula.is_none() {
            self.warn_if_misspelt(setting, &text.to_string(), findings);
        }
        Ok(formula)
    }

    /// Checks that the fields of a template are in the table. A default is checked only if it is `needed`.
    pub fn check_template(
        &self,
        setting: &str,
        template: &Template,
        needed: bool,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        template.fields().try_for_each(|field| self.check_field(setting, field, needed, findings))
    }

    /// As [`Self::check_template`], for one field.
    pub fn check_field(
        &self,
        setting: &str,
        field: &str,
        needed: bool,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let key = self.key_of(setting);
        if self.offers(field) {
            Ok(())
        } else if needed || self.context().settings.has(&key) {
            self.report_missing_field(&key, field, findings);
            Err(Stop)
        } else {
            self.warn_if_misspelt(setting, field, findings);
            Ok(())
        }
    }

    /// Whether any row has a field. With no rows, nothing can be told.
    pub(crate) fn offers(&self, field: &str) -> bool {
        (self.allows_empty_fields && self.has_column(field))
            || self.records.is_empty()
            || self.records.iter().any(|record| record.has(field))
    }

    fn warn_if_misspelt(&self, setting: &str, field: &str, findings: &mut Diagnostics) {
        let is_close = |name: &&String| {
            name.len().abs_diff(field.len()) <= 1 && !name.eq_ignore_ascii_case(field)
        };
        let near = nearest(field, self.names.iter().filter(is_close));
        if let Some(near) = near.filter(|_| field.len() >= SHORTEST_MISSPELT) {
            findings.warning(
                "unread-column",
                self.table().place(),
                text!(
                    "`{name}` has no `{field}`, and its `{near}` is not read in that place",
                    name = self.table().name(),
                    field,
                    near
                ),
                text!(
                    "if that is a slip, correct it, or name it in `{key}` in the profile",
                    key = self.key_of(setting)
                ),
            );
        }
    }

    pub(crate) fn report_missing_field(&self, key: &str, field: &str, findings: &mut Diagnostics) {
        let place = if self.context().settings.has(key) {
            self.context().settings.place(key)
        } else {
            self.table().place()
        };
        let table = self.table().name();
        let (message, remedy) = match self
            .records
            .iter()
            .find_map(|record| record.lookup_fault(field))
        {
            Some(fault) => (
                text!("no row of `{table}` can be read: {what}", table, what = fault.what),
                fault.remedy,
            ),
            None if self.has_column(field) => (
                text!(
                    "no row of `{table}` has a value in `{field}`: it is empty or `unset` in all",
                    table,
                    field
                ),
                text!("fill it in, or change `{key}` in the profile", key),
            ),
            None => (
                text!("no row of `{table}` has the field `{field}`", table, field),
                text!(
                    "set `{key}` in the profile: {choices}",
                    key,
                    choices = suggest(field, &self.names)
                ),
            ),
        };
        findings.error("missing-field", place, message, remedy);
    }

    /// Where one of its settings is written.
    pub(crate) fn place(&self, setting: &str) -> Place {
        self.context().settings.place(&self.key_of(setting))
    }

    pub(crate) fn key_of(&self, setting: &str) -> String {
        format!("{}.{setting}", self.key)
    }
}
