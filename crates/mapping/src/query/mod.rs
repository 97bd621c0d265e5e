//! A table as a profile sees it: split, spread over more rows, joined to others, at a level, with computed columns, and filtered.

mod checks;
mod defaults;
mod fields;
mod join;
mod spread;

use std::collections::HashSet;
use std::rc::Rc;

use sonmat_diagnostics::{Diagnostics, text};

use crate::view::TableView;
use crate::{Context, Record, RowFault, RowFormula, Selection, Stop, Table, Template};

/// The rows of one section of a profile.
pub struct Query<'a> {
    /// Every readable row, whether or not the filter keeps it.
    pub records: Vec<Record<'a>>,
    view: Rc<TableView<'a>>,
    /// What the rows offer, for suggestions.
    pub(crate) names: Vec<String>,
    joined: Vec<Rc<TableView<'a>>>,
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
        let view = Rc::new(TableView {
            context,
            table,
            alias,
            unset: selection.unset,
            empty: selection.empty,
        });
        let records = (0..view.table.row_count()).map(|row| Record::new(&view, row)).collect();
        let (names, joined) = (view.table.fields(), vec![Rc::clone(&view)]);
        Ok(Self { records, view, names, joined, filter: None, key, allows_empty_fields })
    }

    /// Its table.
    pub fn table(&self) -> &dyn Table {
        &*self.view.table
    }

    pub(crate) fn context(&self) -> &'a Context<'a> {
        self.view.context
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
}
