//! A table as a profile sees it: split, spread over more rows, joined to others, at a level, with computed columns, and filtered.

mod checks;
mod defaults;
mod join;
mod spread;

use std::collections::HashSet;
use std::rc::Rc;

use sonmat_diagnostics::{Diagnostics, text};
use sonmat_tables::Scalar;

use crate::shelf::Shelf;
use crate::{
    Context, CurveRow, Record, RowFault, RowFormula, Selection, Stop, Table, Template, template,
};

/// The rows of one section of a profile.
pub struct Query<'a> {
    /// Every readable row, whether or not the filter keeps it.
    pub records: Vec<Record<'a>>,
    shelf: Rc<Shelf<'a>>,
    /// What the rows offer, for suggestions.
    pub(crate) names: Vec<String>,
    joined: Vec<Rc<Shelf<'a>>>,
    filter: Option<RowFormula>,
    key: String,
    /// Whether a field that is empty in every row is as good as any other.
    allows_empty_fields: bool,
}

/// What a query is run for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Purpose<'a> {
    /// Whether its rows must have names of their own.
    pub by_name: bool,
    pub allows_empty_fields: bool,
    pub alias: Option<&'a str>,
}

impl<'a> Query<'a> {
    /// For rows that are known by their names, and whose fields are all needed.
    pub fn run(
        context: &'a Context<'a>,
        selection: &Selection<'a>,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        Self::run_for(
            Purpose { by_name: selection.is_row_by_row(), ..Purpose::default() },
            context,
            selection,
            findings,
        )
    }

    pub(crate) fn run_for(
        purpose: Purpose<'a>,
        context: &'a Context<'a>,
        selection: &Selection<'a>,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        let mut query = Self::open(purpose, context, selection, findings)?;
        query.spread(selection, findings)?;
        let mut columns: Vec<_> = selection.columns.iter().collect();
        for (index, join) in selection.joins.iter().enumerate() {
            let is_key = |name: &String| {
                !query.offers(name)
                    && join.key.fields().any(|field| field.eq_ignore_ascii_case(name))
            };
            // A computed key is needed now, and so are the columns before it.
            let needed =
                columns.iter().rposition(|(name, _)| is_key(name)).map_or(0, |last| last + 1);
            columns
                .drain(..needed)
                .try_for_each(|(name, text)| query.add_column(name, text, findings))?;
            query.join(join, &format!("join.{index}"), findings)?;
        }
        query.set_levels(selection.level, findings)?;
        for (name, curve) in selection.curves {
            query.add_curve(name, curve, findings)?;
        }
        columns.into_iter().try_for_each(|(name, text)| query.add_column(name, text, findings))?;
        for name in
            selection.empty.keys().filter(|name| !query.has_column(name)).collect::<Vec<_>>()
        {
            query.report_missing_field(&query.key_of(&format!("empty.{name}")), name, findings);
        }
        query.filter =
            selection.filter.map(|text| query.condition("where", text, findings)).transpose()?;
        selection
            .distinct
            .iter()
            .try_for_each(|template| query.drop_repeats(template, findings))?;
        Ok(query)
    }

    fn open(
        purpose: Purpose<'a>,
        context: &'a Context<'a>,
        selection: &Selection<'a>,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        let (Purpose { by_name, allows_empty_fields, alias }, key) =
            (purpose, selection.key.clone());
        let table =
            context.data.table(selection.table, &format!("{key}.table"), by_name, findings)?;
        let shelf = Rc::new(Shelf {
            context,
            table,
            alias,
            unset: selection.unset,
            empty: selection.empty,
        });
        let records = (0..shelf.table.row_count()).map(|row| Record::new(&shelf, row)).collect();
        let (names, joined) = (shelf.table.fields(), vec![Rc::clone(&shelf)]);
        Ok(Self { records, shelf, names, joined, filter: None, key, allows_empty_fields })
    }

    /// Its table.
    pub fn table(&self) -> &dyn Table {
        &*self.shelf.table
    }

    pub(crate) fn context(&self) -> &'a Context<'a> {
        self.shelf.context
    }

    /// What is doubtful in the values that have been read from its rows.
    pub fn value_findings(&self) -> Diagnostics {
        let mut findings = Diagnostics::default();
        for record in self.records.iter().filter(|record| record.doubts.borrow().is_some()) {
            if !matches!(self.keeps(record), Ok(false)) {
                findings.append(record.take_doubts());
            }
        }
        findings
    }

    /// Whether the filter keeps a row.
    pub fn keeps(&self, record: &Record<'_>) -> Result<bool, RowFault> {
        self.filter.as_ref().map_or(Ok(true), |filter| Ok(filter.evaluate(record)? != 0.0))
    }

    /// Says that a row is left out.
    pub(crate) fn report(&self, record: &Record<'_>, fault: RowFault, findings: &mut Diagnostics) {
        let subject = text!(
            "for `{key}`, the row `{name}` of `{table}`",
            key = self.key,
            name = record.name(),
            table = self.table().name()
        );
        fault.report(&subject, record.place(), findings);
    }

    fn drop_repeats(
        &mut self,
        template: &Template,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        self.check_template("distinct", template, true, findings)?;
        let (mut records, mut seen) = (std::mem::take(&mut self.records), HashSet::new());
        records.retain(|record| {
            let text = record.text(template).filter(|_| matches!(self.keeps(record), Ok(true)));
            text.is_none_or(|text| seen.insert(text.to_lowercase()))
        });
        self.records = records;
        Ok(())
    }

    /// Adds the parts of a field's text as fields. A row that fits no pattern lacks them.
    fn split(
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

    fn add_column(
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

    fn set_levels(&mut self, own: Option<&Scalar>, findings: &mut Diagnostics) -> Result<(), Stop> {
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

    fn add_curve(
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
