//! Values by level, from curve tables and from the curves that fields hold or refer to.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Text, suggest, text};
use sonmat_mapping::{Interpolation, RowFault};
use sonmat_pack::Provenance;

use super::Curve;
use crate::Profile;
use crate::export::{DataRow, DataTable, Export, Fields, RichCurve, value};

struct Index<'a> {
    table: &'a DataTable,
    /// By name in lower case.
    rows: BTreeMap<String, &'a DataRow>,
    /// In the editor's JSON, the times of the curve that has the most keys.
    longest: Vec<String>,
}

pub(super) struct Curves<'a> {
    pub export: &'a Export,
    pub profile: &'a Profile,
    /// The rows of each table that has been asked for, by name in lower case.
    indexes: RefCell<BTreeMap<String, Index<'a>>>,
    /// What is wrong or doubtful in those tables.
    pub findings: RefCell<Diagnostics>,
}

impl<'a> Curves<'a> {
    pub fn new(export: &'a Export, profile: &'a Profile) -> Self {
        Self { export, profile, indexes: RefCell::default(), findings: RefCell::default() }
    }

    /// The value of the curve of the field at `path`.
    pub fn value(&self, curve: &Curve, path: &str, level: f64) -> Result<f64, RowFault> {
        let of_keys = |curve: &Value| {
            let sample =
                RichCurve::read(curve).and_then(|curve| curve.at(level).ok_or_else(no_keys));
            let subject = text!("the curve of its `{path}`", path);
            sample.map(|sample| sample.value).map_err(|fault| bad_curve(&subject, &fault))
        };
        match curve {
            Curve::Row { table, row } => self.point(table, row, level).map(|(value, _)| value),
            Curve::Keys(curve) => of_keys(curve),
            Curve::Asset(asset) => {
                let stored = self.export.blueprints.find(asset).map_err(|_| {
                    let what =
                        text!("the export has no one curve called `{name}`", name = asset.name);
                    RowFault::new(
                        "missing-curve",
                        what,
                        text!("export it once, as .t3d or from FModel"),
                    )
                })?;
                let content = stored
                    .content()
                    .map_err(|fault| bad_curve(&Text::verbatim(&asset.name), &fault))?;
                of_keys(value::get(&content, "FloatCurve").unwrap_or(&Value::Null))
            }
            Curve::Registered { registry, row } => Err(RowFault::new(
                "missing-curve",
                text!(
                    "its `{path}` takes the curve `{row}` from the data registry `{registry}`, and does not say which table has it",
                    path,
                    row,
                    registry
                ),
                text!(
                    "name the table in the profile: `curves.Scale = {{ table = \"TABLE\", row = \"{{{path}.Curve.RowName}}\" }}`, and read `{path}.Value * Scale`",
                    path
                ),
            )),
        }
    }

    /// A curve's value at a level, and its row, with the key if the value is just that key's.
    pub fn point(&self, table: &str, row: &str, level: f64) -> Result<(f64, Provenance), RowFault> {
        let (mut indexes, key) = (self.indexes.borrow_mut(), table.to_lowercase());
        if !indexes.contains_key(&key) {
            indexes.insert(key.clone(), self.index(table)?);
        }
        let index @ Index { table, rows, .. } = &indexes[&key];
        let found = *rows.get(&row.to_lowercase()).ok_or_else(|| {
            RowFault::new(
                "missing-curve",
                text!("`{name}` has no curve `{row}`", name = table.name, row),
                suggest(row, rows.values().map(|row| &row.name)),
            )
        })?;
        let cells = cells(table, found);
        let unusable = |fault: Text| bad_curve(&subject(table, found), &fault);
        let curve = match found.fields.curve() {
            Some(curve) => curve.map_err(unusable)?,
            None => self.of_cells(index, found, &cells, level)?,
        };
        let sample = curve.at(level).ok_or_else(no_keys).map_err(unusable)?;
        let mut times = cells.into_iter().map(|(time, _)| time);
        let field = times.find(|time| sample.key.is_some() && time.parse().ok() == sample.key);
        Ok((sample.value, table.source(found, field)))
    }

    /// A curve that has a value under each time and says no more, as the editor exports it.
    fn of_cells(
        &self,
        index: &Index<'a>,
        row: &DataRow,
        cells: &[(String, Value)],
        level: f64,
    ) -> Result<RichCurve, RowFault> {
        let (table, mut findings) = (index.table, self.findings.borrow_mut());
        let cells = index.complete(row, cells)?;
        let mut points = Vec::new();
        for (time, cell) in cells {
            let value = if cell.is_null() {
                Some(0.0)
            } else {
                table.number(row, (time, cell), &mut findings)
            };
            let point = time.parse().ok().filter(|time: &f64| time.is_finite()).zip(value);
            points.push(point.ok_or_else(|| {
                let fault = text!("its key `{time}` = {cell} is not a pair of numbers", time, cell);
                bad_curve(&subject(table, row), &fault)
            })?);
        }
        let is_stepped = self.profile.config.levels.interpolation == Interpolation::Constant;
        let curve = RichCurve::through(points.iter().copied(), is_stepped);
        let filled = points.iter().zip(cells).filter(|(_, (_, cell))| !cell.is_null());
        let value = |curve: &RichCurve| curve.at(level).map(|sample| sample.value);
        if value(&curve) != value(&RichCurve::through(filled.map(|(point, _)| *point), is_stepped))
        {
            findings.warning(
                "blank-key",
                table.place_of(row),
                text!("the curve `{name}` has a blank cell, which Unreal imports as 0, and so it is read", name = row.name),
                text!("fill it in"),
            );
        }
        let is_between = curve.at(level).is_some_and(|sample| sample.key.is_none());
        if is_between && !self.profile.has("levels.interpolation") {
            findings.note(
                "assumed-interpolation",
                table.place(),
                text!("`{name}` does not say how its curves run between keys, and they are taken as straight", name = table.name),
                text!("set `levels.interpolation` in the profile to `linear` or `constant`"),
            );
        }
        Ok(curve)
    }

    fn index(&self, name: &str) -> Result<Index<'a>, RowFault> {
        let mut called = self.export.tables.iter().filter(|known| known.is_called(name));
        let table = called.next().ok_or_else(|| {
            let what = text!("the curve table `{name}` is not in the export", name);
            RowFault::new("missing-curve", what, text!("export it too"))
        })?;
        if let Some(second) = called.next() {
            let what = text!(
                "the curve table `{name}` is at {place} and at {other}",
                name,
                place = table.place(),
                other = second.place()
            );
            return Err(RowFault::new("duplicate-id", what, text!("remove one of them")));
        }
        let rows = table.named_rows(&mut self.findings.borrow_mut());
        let of_json = rows.iter().filter(|row| matches!(row.fields, Fields::Editor(_)));
        let longest = of_json.map(|row| cells(table, row)).rev().max_by_key(Vec::len);
        Ok(Index {
            table,
            longest: longest.into_iter().flatten().map(|(time, _)| time).collect(),
            rows: rows.into_iter().map(|row| (row.name.to_lowercase(), row)).collect(),
        })
    }
}

impl Index<'_> {
    /// The cells that are a curve's keys, if their times can be trusted.
    ///
    /// The editor writes each curve's values one after another, under the times of the curve that has the most.
    fn complete<'c>(
        &self,
        row: &DataRow,
        cells: &'c [(String, Value)],
    ) -> Result<&'c [(String, Value)], RowFault> {
        let filled =
            &cells[..cells.iter().rposition(|(_, cell)| !cell.is_null()).map_or(0, |at| at + 1)];
        let is_short = match &row.fields {
            Fields::Cells(headers, own) if self.table.sheet.is_none() => {
                let last = headers.iter().rposition(|header| !header.is_empty());
                last.is_some_and(|last| own.cells().count() <= last)
            }
            Fields::Editor(_) => {
                cells.len() < self.longest.len()
                    && cells.iter().zip(&self.longest).all(|((own, _), time)| own == time)
            }
            _ => false,
        };
        // A spreadsheet pads the editor's short rows with blanks.
        let is_padded = self.table.is_editors_csv && filled.len() < cells.len();
        if !is_short && !is_padded {
            return Ok(cells);
        }
        // A curve that never changes is the same under any times.
        if is_short && filled.windows(2).all(|pair| pair[0].1 == pair[1].1) {
            return Ok(filled);
        }
        Err(RowFault::new(
            "short-curve",
            text!(
                "{subject} has fewer values than its table has times, and the editor writes such a curve under another's times",
                subject = subject(self.table, row)
            ),
            text!(
                "give every curve of the table a key at each time, or export the table from FModel"
            ),
        ))
    }
}

/// A row's values, each under its time.
fn cells(table: &DataTable, row: &DataRow) -> Vec<(String, Value)> {
    row.fields.written().into_iter().filter(|(name, _)| Some(name) != table.key.as_ref()).collect()
}

fn subject(table: &DataTable, row: &DataRow) -> Text {
    text!("the curve at {place}", place = table.place_of(row))
}

fn no_keys() -> Text {
    text!("it has no keys")
}

fn bad_curve(subject: &Text, fault: &Text) -> RowFault {
    RowFault::new(
        "not-a-number",
        text!("{subject} cannot be used: {fault}", subject, fault),
        text!("correct the curve"),
    )
}
