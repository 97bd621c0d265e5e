//! A table as a profile sees it: split, joined to others, at a level, with computed columns, and filtered.

mod curves;
mod fault;
mod formula;
mod integers;
mod join;
mod path;
mod record;
mod settings;
mod shelf;
mod template;

use std::rc::Rc;

use sonmat_diagnostics::Diagnostics;
use sonmat_tables::Scalar;

pub(crate) use self::curves::Curve;
use self::curves::Curves;
pub(crate) use self::fault::RowFault;
pub(crate) use self::formula::RowFormula;
pub(crate) use self::integers::may_be_integer;
pub(crate) use self::path::by_level;
pub(crate) use self::record::Record;
use self::shelf::{Choice, Shelf};
use crate::Profile;
use crate::export::{DataTable, Export};
use crate::profile::{CurveRow, Selection, Template};

/// The rows of one `[tables.*]` section.
pub(crate) struct Query<'a> {
    pub table: &'a DataTable,
    /// Every readable row, whether or not the filter keeps it.
    pub records: Vec<Record<'a>>,
    /// What the rows offer, for suggestions.
    names: Vec<String>,
    joined: Vec<Rc<Shelf<'a>>>,
    filter: Option<RowFormula>,
    key: &'static str,
    profile: &'a Profile,
    curves: Rc<Curves<'a>>,
}

/// A setting that the profile has got wrong. It has been reported, and the import cannot go on.
pub(crate) struct Stop;

impl<'a> Query<'a> {
    pub fn run(
        export: &'a Export,
        profile: &'a Profile,
        selection: &Selection<'a>,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        let &Selection { key, table, unset, default_row, .. } = selection;
        let choice = Choice { key: key.to_owned(), table, alias: None, unset, default_row };
        let (mut query, _) = Self::open(export, profile, key, &choice, findings)?;
        for (field, patterns) in selection.split {
            query.split(field, patterns, findings)?;
        }
        for (index, join) in selection.joins.iter().enumerate() {
            query.join(export, join, &format!("join.{index}"), findings)?;
        }
        query.set_levels(selection.level, findings)?;
        for (name, curve) in selection.curves {
            query.add_curve(name, curve, findings)?;
        }
        for (name, text) in selection.columns {
            let formula = query.required(&format!("columns.{name}"), text, findings)?;
            for record in &mut query.records {
                let source =
                    Some(formula.provenance(record)).filter(|source| source.field.is_some());
                record.add(name, formula.evaluate(record).map(Into::into), source);
            }
            query.names.push(name.clone());
        }
        query.filter =
            selection.filter.map(|text| query.required("where", text, findings)).transpose()?;
        Ok(query)
    }

    fn open(
        export: &'a Export,
        profile: &'a Profile,
        key: &'static str,
        choice: &Choice<'a>,
        findings: &mut Diagnostics,
    ) -> Result<(Self, Rc<Shelf<'a>>), Stop> {
        let (shelf, rows) = Shelf::open(export, profile, choice, findings)?;
        let (shelf, curves) = (Rc::new(shelf), Rc::new(Curves::new(export, profile)));
        let records = rows.into_iter().map(|row| Record::new(&shelf, &curves, row)).collect();
        let names =
            shelf.names.iter().map(|name| crate::export::plain_name(name).to_owned()).collect();
        let (table, joined) = (shelf.table, Vec::new());
        Ok((Self { table, records, names, joined, filter: None, key, profile, curves }, shelf))
    }

    /// What is wrong or doubtful in the values that have been read from its rows, and in the curve tables behind them.
    pub fn value_findings(&self) -> Diagnostics {
        let mut findings = self.curves.findings.take();
        for record in self.records.iter().filter(|record| !record.doubts.borrow().is_empty()) {
            if !matches!(self.keeps(record), Ok(false)) {
                findings.append(record.doubts.take());
            }
        }
        findings
    }

    /// Whether the filter keeps a row.
    pub fn keeps(&self, record: &Record<'_>) -> Result<bool, RowFault> {
        self.filter.as_ref().map_or(Ok(true), |filter| Ok(filter.evaluate(record)? != 0.0))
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
            fits_any |= parts.is_some();
            for (name, part) in parts.into_iter().flatten() {
                record.add(name, Ok(part.into()), None);
            }
        }
        if !fits_any {
            let example =
                self.records.iter().find_map(|record| record.field_text(field)).unwrap_or_default();
            findings.error(
                "bad-setting",
                self.profile.place(&self.key_of(&setting)),
                format!(
                    "no `{field}` of `{}` fits this pattern; the first is `{example}`",
                    self.table.name
                ),
                "write the whole text, with `{Name}` for each part, as in \"GA_{Hero}_{Move}\"",
            );
            return Err(Stop);
        }
        let parts = patterns.choices().iter().flat_map(|pattern| template::fields(pattern));
        self.names.extend(parts.map(str::to_owned));
        Ok(())
    }

    fn set_levels(&mut self, own: Option<&Scalar>, findings: &mut Diagnostics) -> Result<(), Stop> {
        let formula = own.map(|text| self.required("level", text, findings)).transpose()?;
        for record in &mut self.records {
            match formula.as_ref().map(|formula| formula.evaluate(record)).transpose() {
                Ok(level) => record.level = level.or(self.profile.config.levels.level),
                Err(fault) => drop(record.fault.get_or_insert(Box::new(fault))),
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
        for record in &mut self.records {
            let point = record.needed_level(name).and_then(|level| {
                let (table, row) =
                    record.text(&curve.table).zip(record.text(&curve.row)).ok_or_else(|| {
                        RowFault::new(
                            RowFault::MISSING,
                            format!("it names no curve for `{name}`"),
                            "fill in the field",
                        )
                    })?;
                self.curves.point(&table, &row, level)
            });
            let source = point.as_ref().ok().map(|point| point.source.clone());
            let source = source.map(|(table, row, field)| record::provenance(table, row, field));
            record.add(name, point.map(|point| point.value.into()), source);
        }
        self.names.push(name.to_owned());
        Ok(())
    }
}
