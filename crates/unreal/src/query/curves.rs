//! Values by level, from curve tables and from the curves that fields hold or refer to.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, suggest};

use super::RowFault;
use crate::export::{DataRow, DataTable, Export, ObjectPath, value};
use crate::profile::{Interpolation, Levels};

type Index<'a> = (&'a DataTable, BTreeMap<String, &'a DataRow>);

pub(super) struct Curves<'a> {
    export: &'a Export,
    pub settings: &'a Levels,
    /// The rows of each table that has been asked for, by name in lower case.
    indexes: RefCell<BTreeMap<String, Index<'a>>>,
    /// What is wrong or doubtful in those tables.
    pub findings: RefCell<Diagnostics>,
}

/// A curve's value at a level.
pub(super) struct Point<'a> {
    pub value: f64,
    /// The row, and the key if the value is just that key's.
    pub source: (&'a DataTable, &'a DataRow, Option<String>),
}

/// A field that stands for a curve.
pub(crate) enum Curve {
    Keys(Value),
    Row { table: String, row: String },
}

impl Curve {
    /// The curve that a field holds or names, and its factor where it is a `ScalableFloat`.
    pub fn of(field: &Value) -> (Option<Self>, Option<&Value>) {
        let handle = value::get(field, "Curve").unwrap_or(field);
        let row = || {
            let table = ObjectPath::from_value(value::get(handle, "CurveTable")?)?.name;
            Some(Self::Row { table, row: value::text(value::get(handle, "RowName")?)? })
        };
        let keys = value::get(value::get(field, "EditorCurveData").unwrap_or(field), "Keys");
        (keys.cloned().map(Self::Keys).or_else(row), value::get(field, "Value"))
    }
}

impl<'a> Curves<'a> {
    pub fn new(export: &'a Export, settings: &'a Levels) -> Self {
        Self { export, settings, indexes: RefCell::default(), findings: RefCell::default() }
    }

    pub fn value(&self, curve: &Curve, level: f64) -> Result<f64, RowFault> {
        match curve {
            Curve::Row { table, row } => self.point(table, row, level).map(|point| point.value),
            Curve::Keys(keys) => value::curve_keys(keys)
                .and_then(|keys| self.between(keys, level))
                .map(|(value, _)| value)
                .map_err(|fault| bad_curve("its curve", &fault)),
        }
    }

    pub fn point(&self, table: &str, row: &str, level: f64) -> Result<Point<'a>, RowFault> {
        let (mut indexes, key) = (self.indexes.borrow_mut(), table.to_lowercase());
        if !indexes.contains_key(&key) {
            indexes.insert(key.clone(), self.index(table)?);
        }
        let (table, rows) = &indexes[&key];
        let found = *rows.get(&row.to_lowercase()).ok_or_else(|| {
            RowFault::new(
                "missing-curve",
                format!("`{}` has no curve `{row}`", table.name),
                suggest(row, rows.values().map(|row| &row.name)),
            )
        })?;
        let mut fields = found.fields.all();
        fields.retain(|name, _| Some(name) != table.key.as_ref());
        let key = |(time, field): (&String, &Value)| {
            let key =
                time.parse().ok().filter(|time: &f64| time.is_finite()).zip(value::number(field));
            key.ok_or_else(|| format!("its key `{time}` = {field} is not a pair of numbers"))
        };
        let keys: Result<_, _> =
            fields.iter().filter(|(_, field)| !field.is_null()).map(key).collect();
        let (value, time) = keys.and_then(|keys| self.between(keys, level)).map_err(|fault| {
            bad_curve(&format!("the curve at {}", table.place_of(found)), &fault)
        })?;
        let field = fields.keys().find(|key| time.is_some() && key.parse().ok() == time).cloned();
        Ok(Point { value, source: (table, found, field) })
    }

    fn index(&self, name: &str) -> Result<Index<'a>, RowFault> {
        let mut called = self.export.tables.iter().filter(|known| known.is_called(name));
        let table = called.next().ok_or_else(|| {
            let what = format!("the curve table `{name}` is not in the export");
            RowFault::new("missing-curve", what, "export it too")
        })?;
        if let Some(second) = called.next() {
            let what = format!(
                "the curve table `{name}` is at {} and at {}",
                table.place(),
                second.place()
            );
            return Err(RowFault::new("duplicate-id", what, "remove one of them"));
        }
        let mut findings = self.findings.borrow_mut();
        let rows = match &table.rows {
            Ok(_) => table.survey(&mut findings).0,
            Err(faults) => {
                findings.append(faults.clone());
                Vec::new()
            }
        };
        Ok((table, rows.into_iter().map(|row| (row.name.to_lowercase(), row)).collect()))
    }

    /// The value, and the time of the key that alone gives it. As in Unreal, a curve is flat beyond its ends.
    fn between(&self, mut keys: Vec<(f64, f64)>, level: f64) -> Result<(f64, Option<f64>), String> {
        keys.sort_by(|x, y| x.0.total_cmp(&y.0));
        let next = keys.partition_point(|(time, _)| *time <= level);
        let &(time, value) = keys.get(next.saturating_sub(1)).ok_or("it has no keys")?;
        Ok(match keys.get(next) {
            Some((end, then))
                if time < level && self.settings.interpolation == Interpolation::Linear =>
            {
                (value + (then - value) * (level - time) / (end - time), None)
            }
            _ => (value, Some(time)),
        })
    }
}

fn bad_curve(subject: &str, fault: &str) -> RowFault {
    RowFault::new("not-a-number", format!("{subject} cannot be used: {fault}"), "correct the curve")
}
