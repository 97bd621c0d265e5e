//! One table of an export, opened for a section of a profile.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_mapping::{Guess, Reached, RowFault, Table};
use sonmat_pack::Provenance;

use super::curves::Curves;
use super::{Curve, integers};
use crate::export::{DataRow, DataTable, Fields, folded, plain_name, value};

pub(super) struct OpenTable<'c, 'a> {
    table: &'a DataTable,
    curves: &'c Curves<'a>,
    rows: Vec<&'a DataRow>,
    /// Its fields' names as they are written.
    names: BTreeSet<String>,
    /// The same, folded, so that a field which no row has costs no search.
    folded: BTreeSet<Vec<u8>>,
    /// Whether each field that has been asked about may be an integer, which takes a look at every row.
    integers: RefCell<BTreeMap<String, bool>>,
}

impl<'c, 'a> OpenTable<'c, 'a> {
    pub fn new(
        table: &'a DataTable,
        curves: &'c Curves<'a>,
        by_name: bool,
        findings: &mut Diagnostics,
    ) -> Self {
        let (rows, names) = table.survey(by_name, findings);
        let folded = names.iter().map(|name| folded(name).collect()).collect();
        Self { table, curves, rows, names, folded, integers: RefCell::default() }
    }

    fn may_be_integer(&self, path: &str) -> bool {
        let floats = &self.curves.profile.config.tables.floats;
        *(self.integers.borrow_mut().entry(integers::without_indices(path)))
            .or_insert_with(|| integers::may_be_integer(self.table, path, floats))
    }

    /// Says where a Blueprint's number may be changed by an ancestor that the export lacks.
    fn report_missing_parent(
        &self,
        row: &DataRow,
        Reached { value, path, guesses }: &Reached,
        doubts: &mut Diagnostics,
    ) {
        let states_curve = || {
            value::get(value, "Curve").is_some_and(|handle| value::get(handle, "RowName").is_some())
        };
        let may_inherit_curve = matches!(Curve::of(value), (None, Some(_))) && !states_curve();
        let is_past_end = guesses.iter().any(|guess| matches!(guess, Guess::LastItem));
        let missing = row.fields.missing_ancestor().filter(|_| may_inherit_curve || is_past_end);
        let ancestor = missing.map(str::to_owned).or_else(|| {
            row.fields.parent_without_items(path.split('.').next().filter(|_| is_past_end)?)
        });
        if let Some(ancestor) = ancestor {
            let part = if may_inherit_curve { text!("a curve") } else { text!("more items") };
            doubts.warning(
                "missing-parent",
                self.table.place_of(row),
                text!("`{path}` of `{name}` may inherit {part} from `{ancestor}`, which the export does not show", path, name = row.name, part, ancestor),
                text!("add FModel's JSON of `{ancestor}`", ancestor),
            );
        }
    }
}

impl Table for OpenTable<'_, '_> {
    fn name(&self) -> &str {
        &self.table.name
    }

    fn is_called(&self, name: &str) -> bool {
        self.table.is_called(name)
    }

    fn place(&self) -> Place {
        self.table.place()
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn fields(&self) -> Vec<String> {
        self.names.iter().map(|name| plain_name(name).to_owned()).collect()
    }

    fn has_field(&self, name: &str) -> bool {
        self.folded.contains(&folded(name).collect::<Vec<_>>())
    }

    fn is_sheet(&self) -> bool {
        self.rows
            .first()
            .is_some_and(|row| matches!(row.fields, Fields::Cells(..) | Fields::Nested(..)))
    }

    fn name_of(&self, row: usize) -> &str {
        &self.rows[row].name
    }

    fn place_of(&self, row: usize) -> Place {
        self.table.place_of(self.rows[row])
    }

    fn get(&self, row: usize, field: &str) -> Option<Value> {
        self.rows[row].fields.get(field)
    }

    fn source(&self, row: usize, path: Option<String>) -> Provenance {
        self.table.source(self.rows[row], path)
    }

    fn number(
        &self,
        row: usize,
        (path, reached): (&str, &Reached),
        level: &dyn Fn() -> Result<f64, RowFault>,
        doubts: &mut Diagnostics,
    ) -> Result<f64, RowFault> {
        let (row, written) = (self.rows[row], &reached.value);
        self.report_missing_parent(row, reached, doubts);
        let mut own = |written: &Value| {
            self.table
                .number(row, (path, written), doubts)
                .ok_or_else(|| RowFault::not_a_number(path, written))
        };
        match Curve::of(written) {
            // A `ScalableFloat` that leaves out its factor has 0 or its parent's, and not 1.
            (Some(_), None) if value::get(written, "Curve").is_some() => {
                Err(RowFault::lacks(&format!("{path}.Value"), row.fields.missing_ancestor()))
            }
            (Some(curve), factor) => {
                Ok(factor.map_or(Ok(1.0), own)? * self.curves.value(&curve, path, level()?)?)
            }
            (None, factor) => own(factor.unwrap_or(written)),
        }
    }

    fn source_of_number(&self, row: usize, reached: &Reached, level: Option<f64>) -> Provenance {
        let at = |field: Option<String>| Provenance {
            is_whole: field.as_ref().is_some_and(|field| self.may_be_integer(field)),
            ..self.source(row, field)
        };
        match Curve::of(&reached.value) {
            (curve, Some(_)) => {
                let times = curve.map_or(Some(1.0), |curve| {
                    self.curves.value(&curve, &reached.path, level?).ok()
                });
                at(Some(format!("{}.Value", reached.path))).through(times.unwrap_or(0.0), 0.0)
            }
            (Some(Curve::Row { table, row }), None) => level
                .and_then(|level| self.curves.point(&table, &row, level).ok())
                .map_or_else(|| at(None), |(_, source)| source),
            (Some(_), None) => at(None),
            (None, None) => at(Some(reached.path.clone())),
        }
    }

    fn missing_parent(&self, row: usize) -> Option<&str> {
        self.rows[row].fields.missing_ancestor()
    }
}
