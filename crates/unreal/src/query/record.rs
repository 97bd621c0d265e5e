use std::rc::Rc;

use serde_json::Value;
use sonmat_diagnostics::Place;
use sonmat_pack::Provenance;

use super::curves::{Curve, Curves};
use super::shelf::Shelf;
use super::{RowFault, template};
use crate::export::{DataRow, DataTable, value};
use crate::profile::Template;

/// In a template or formula, the row's name.
pub(super) const ROW_NAME: &str = "row";

/// One row, with the rows joined to it and the fields that the profile adds.
pub(crate) struct Record<'a> {
    pub row: &'a DataRow,
    shelf: Rc<Shelf<'a>>,
    curves: Rc<Curves<'a>>,
    pub(super) joined: Vec<(Rc<Shelf<'a>>, &'a DataRow)>,
    /// The first join that should have found one row and did not, or why it has no level.
    pub(super) fault: Option<Box<RowFault>>,
    pub(super) level: Option<f64>,
    added: Vec<Added<'a>>,
}

/// A computed column, a curve's value or a part of a text.
struct Added<'a> {
    name: &'a str,
    value: Result<Value, Box<RowFault>>,
    source: Option<Box<Provenance>>,
}

/// A field, and where it is.
struct Found<'a> {
    value: Value,
    table: &'a DataTable,
    row: &'a DataRow,
    /// With the index of any item that the level chose.
    path: String,
}

pub(super) fn provenance(table: &DataTable, row: &DataRow, field: Option<String>) -> Provenance {
    Provenance {
        file: table.file_of(row).to_owned(),
        line: Some(row.line),
        cell: table.cell_of(row, field.as_deref()),
        table: Some(table.name.clone()),
        row: Some(row.name.clone()),
        scale: field.as_ref().map(|_| 1.0),
        field,
    }
}

impl<'a> Record<'a> {
    pub(super) fn new(shelf: &Rc<Shelf<'a>>, curves: &Rc<Curves<'a>>, row: &'a DataRow) -> Self {
        let (shelf, curves) = (Rc::clone(shelf), Rc::clone(curves));
        Self { row, shelf, curves, joined: Vec::new(), fault: None, level: None, added: Vec::new() }
    }

    pub fn table(&self) -> &'a DataTable {
        self.shelf.table
    }

    pub(super) fn add(
        &mut self,
        name: &'a str,
        value: Result<Value, RowFault>,
        source: Option<Provenance>,
    ) {
        self.added.reserve_exact(1);
        self.added.push(Added {
            name,
            value: value.map_err(Box::new),
            source: source.map(Box::new),
        });
    }

    /// Whether its joins matched and its level is known.
    pub fn check(&self) -> Result<(), RowFault> {
        self.fault.as_deref().cloned().map_or(Ok(()), Err)
    }

    fn added(&self, name: &str) -> Option<&Added<'a>> {
        self.added.iter().rfind(|added| added.name.eq_ignore_ascii_case(name))
    }

    /// A field by its dotted path: the row's own first, then the joined rows', which may have their table's name in front.
    pub fn field(&self, path: &str) -> Option<Value> {
        match self.added(path) {
            _ if path == ROW_NAME => Some(self.row.name.as_str().into()),
            Some(added) => added.value.clone().ok(),
            None => self.locate(path, false).map(|found| found.value),
        }
    }

    /// With `by_level`, a list at the path's end gives its item for the level, as one on the way always does.
    fn locate(&self, path: &str, by_level: bool) -> Option<Found<'a>> {
        let within = |shelf: &Shelf<'a>, row: &'a DataRow, path: &str| {
            // A header can have dots in it.
            let whole = path.contains('.').then_some((path, ""));
            let (value, path) = whole
                .into_iter()
                .chain([path.split_once('.').unwrap_or((path, ""))])
                .find_map(|(name, rest)| {
                    shelf.get(row, name, |field| self.follow(field, name, rest, by_level))
                })?;
            Some(Found { value, table: shelf.table, row, path })
        };
        let of_joined = |(shelf, row): &(Rc<Shelf<'a>>, &'a DataRow)| {
            let prefixed = path.split_once('.').filter(|(prefix, _)| shelf.is_called(prefix));
            within(shelf, row, prefixed.map_or(path, |(_, rest)| rest))
        };
        within(&self.shelf, self.row, path).or_else(|| self.joined.iter().find_map(of_joined))
    }

    fn follow(
        &self,
        mut field: &Value,
        name: &str,
        rest: &str,
        by_level: bool,
    ) -> Option<(Value, String)> {
        let mut path = name.to_owned();
        // Past its end, a list goes on as its last item.
        let item_for_level = |items: &[Value]| {
            let index = (self.level? - self.curves.settings.first).max(0.0) as usize;
            Some(index.min(items.len().checked_sub(1)?))
        };
        for step in rest.split('.').filter(|step| !step.is_empty()) {
            field = match field.as_array() {
                None => value::get(field, step)?,
                Some(items) => match (value::entry(field, step), step.parse::<usize>()) {
                    (Some(entry), _) => entry,
                    (None, Ok(index)) => items.get(index)?,
                    (None, Err(_)) => {
                        let index = item_for_level(items)?;
                        path += &format!(".{index}");
                        value::get(&items[index], step)?
                    }
                },
            };
            path += &format!(".{step}");
        }
        if let Some(index) =
            field.as_array().filter(|_| by_level).and_then(|items| item_for_level(items))
        {
            (field, path) = (&field[index], format!("{path}.{index}"));
        }
        (!field.is_null()).then(|| (field.clone(), path))
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.added(path).is_some() || self.field(path).is_some()
    }

    /// A field as a number, at the row's level where it has one for each.
    pub(super) fn number(&self, path: &str) -> Result<f64, RowFault> {
        let written = match self.added(path) {
            Some(added) => Some(added.value.clone().map_err(|fault| *fault)?),
            None if path == ROW_NAME => self.field(path),
            None => self.locate(path, true).map(|found| found.value),
        };
        let Some(written) = written else {
            self.check()?;
            return Err(RowFault::new(
                RowFault::MISSING,
                format!("it has no `{path}`"),
                "add the field to the row",
            ));
        };
        let plain =
            |written: &Value| value::number(written).ok_or_else(|| not_a_number(path, written));
        match Curve::of(&written) {
            (Some(curve), factor) => Ok(factor.map_or(Ok(1.0), plain)?
                * self.curves.value(&curve, self.needed_level(path)?)?),
            (None, Some(factor)) => plain(factor),
            (None, None) if written.is_array() && self.level.is_none() => Err(RowFault {
                remedy:
                    "correct the field; or if it goes by level, set `levels.level` in the profile"
                        .to_owned(),
                ..not_a_number(path, &written)
            }),
            (None, None) => plain(&written),
        }
    }

    pub(super) fn needed_level(&self, path: &str) -> Result<f64, RowFault> {
        self.check()?;
        self.level.ok_or_else(|| {
            let remedy = "set `levels.level` in the profile, or `level` for this table";
            RowFault::new(
                "missing-setting",
                format!("its `{path}` goes by level, and no level is given"),
                remedy,
            )
        })
    }

    pub(super) fn field_text(&self, path: &str) -> Option<String> {
        if path == ROW_NAME { Some(self.row.name.clone()) } else { value::text(&self.field(path)?) }
    }

    /// The first of a template's choices whose fields are all there and which is not empty.
    pub fn text(&self, template: &Template) -> Option<String> {
        template.choices().iter().find_map(|text| template::fill(text, self))
    }

    pub fn place(&self) -> Place {
        self.table().place_of(self.row)
    }

    /// Where the row is.
    pub fn source(&self) -> Provenance {
        provenance(self.table(), self.row, None)
    }

    /// Where a number is, which may be in a joined row. One from the default row is placed where it would replace that.
    pub(super) fn source_of(&self, path: &str) -> Provenance {
        if let Some(added) = self.added(path) {
            return added.source.as_deref().cloned().unwrap_or_else(|| self.source());
        }
        let Some(found) = self.locate(path, true) else { return self.source() };
        let at = |field| provenance(found.table, found.row, field);
        match Curve::of(&found.value) {
            (_, Some(factor)) => {
                let scale = value::number(factor)
                    .zip(self.number(path).ok())
                    .map(|(own, whole)| own / whole);
                Provenance {
                    scale: scale.filter(|scale| scale.is_finite()),
                    ..at(Some(format!("{}.Value", found.path)))
                }
            }
            (Some(Curve::Row { table, row }), None) => {
                let point =
                    self.level.and_then(|level| self.curves.point(&table, &row, level).ok());
                point.map_or_else(
                    || at(None),
                    |point| provenance(point.source.0, point.source.1, point.source.2),
                )
            }
            (Some(_), None) => at(None),
            (None, None) => at(Some(found.path.clone())),
        }
    }
}

fn not_a_number(path: &str, written: &Value) -> RowFault {
    let (what, remedy) = written
        .as_str()
        .and_then(sonmat_tables::doubt_about)
        .unwrap_or(("not a number", "correct the field"));
    let shown: String = written.to_string().chars().take(80).collect();
    RowFault::new("not-a-number", format!("its `{path}` is {shown}, which is {what}"), remedy)
}
