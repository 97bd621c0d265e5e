//! What a profile adds to each row: the parts of a text, computed columns, a level and values from curves.

use sonmat_diagnostics::{Diagnostics, text};
use sonmat_tables::Scalar;

use super::Query;
use crate::{CurveRow, RowFault, Stop, Template, template};

impl<'a> Query<'a> {
    /// Adds the parts of a field's text as fields. A row that fits no pattern lacks them.
    pub(super) fn split(
        &mut self,
        field: &str,
        patterns: &'a Template,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let setting = format!("split.{field}");
        self.check_field(&setting, field, true, findings)?;
        let mut fits_any = self.records.is_empty();
        for record in &mut self.records {
            let text = record.field_text(field).unwrap_or_default();
            let parts =
                patterns.choices().iter().find_map(|pattern| template::split(pattern, &text));
            let source = parts
                .as_ref()
                .map(|_| record.source_of_text(field))
                .filter(|source| source.field.is_some());
            fits_any |= parts.is_some();
            for (name, part) in parts.into_iter().flatten() {
                record.add_value(name, Ok(part.into()), source.clone());
            }
        }
        if !fits_any {
            let example =
                self.records.iter().find_map(|record| record.field_text(field)).unwrap_or_default();
            findings.error(
                "bad-setting",
                self.place(&setting),
                text!("no `{field}` of `{name}` fits this pattern; the first is `{example}`", field, name = self.table().name(), example),
                text!("write the whole text, with `{{Name}}` for each part, as in \"GA_{{Hero}}_{{Move}}\""),
            );
            return Err(Stop);
        }
        self.names.extend(patterns.fields().map(str::to_owned));
        Ok(())
    }

    pub(super) fn add_column(
        &mut self,
        name: &'a str,
        text: &Scalar,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let formula = self.required(&format!("columns.{name}"), text, findings)?;
        for record in &mut self.records {
            let source = Some(formula.provenance(record)).filter(|source| source.field.is_some());
            record.add_value(name, formula.evaluate(record).map(Into::into), source);
        }
        self.names.push(name.to_owned());
        Ok(())
    }

    pub(super) fn set_levels(
        &mut self,
        own: Option<&Scalar>,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let Some(formula) = self.given("level", own, findings)? else { return Ok(()) };
        for record in &mut self.records {
            record.level = None;
            match formula.evaluate(record) {
                Ok(level) => record.level = Some(level),
                Err(fault) => record.fail(fault),
            }
        }
        Ok(())
    }

    pub(super) fn add_curve(
        &mut self,
        name: &'a str,
        curve: &CurveRow,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        self.check_template(&format!("curves.{name}.table"), &curve.table, true, findings)?;
        self.check_template(&format!("curves.{name}.row"), &curve.row, true, findings)?;
        let data = self.context().data;
        for record in &mut self.records {
            let point = record.needed_level(name).and_then(|level| {
                let unnamed = || {
                    RowFault::new(
                        RowFault::MISSING,
                        text!("it names no curve for `{name}`", name),
                        text!("fill in the field"),
                    )
                };
                let (table, row) =
                    record.text(&curve.table).zip(record.text(&curve.row)).ok_or_else(unnamed)?;
                data.curve(&table, &row, level)
            });
            let source = point.as_ref().ok().map(|(_, source)| source.clone());
            record.add_value(name, point.map(|(value, _)| value.into()), source);
        }
        self.names.push(name.to_owned());
        Ok(())
    }
}
