use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::Provenance;

use super::curves::{Curve, Curves};
use super::path::{self, Guess, Level, Reached};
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
    /// What is doubtful in the numbers that have been read from it.
    pub(super) doubts: RefCell<Diagnostics>,
}

/// A computed column, a curve's value or a part of a text.
struct Added<'a> {
    name: &'a str,
    value: Result<Value, Box<RowFault>>,
    source: Option<Box<Provenance>>,
}

/// A field, and where it is.
struct Found<'r, 'a> {
    reached: Reached,
    shelf: &'r Shelf<'a>,
    row: &'a DataRow,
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
        is_whole: false,
    }
}

impl<'a> Record<'a> {
    pub(super) fn new(shelf: &Rc<Shelf<'a>>, curves: &Rc<Curves<'a>>, row: &'a DataRow) -> Self {
        let (shelf, curves) = (Rc::clone(shelf), Rc::clone(curves));
        let (joined, added, doubts) = Default::default();
        Self { row, shelf, curves, joined, fault: None, level: None, added, doubts }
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
            None => Some(self.locate(path, false)?.ok()?.reached.value),
        }
    }

    fn locate(&self, path: &str, as_number: bool) -> Option<Result<Found<'_, 'a>, RowFault>> {
        let level = Level { number: self.level, first: self.curves.profile.config.levels.first };
        let joined = self.joined.iter().map(|(shelf, row)| {
            let prefixed = path.split_once('.').filter(|(prefix, _)| shelf.is_called(prefix));
            (&**shelf, *row, prefixed.map_or(path, |(_, rest)| rest))
        });
        [(&*self.shelf, self.row, path)].into_iter().chain(joined).find_map(|(shelf, row, path)| {
            // A header can have dots in it.
            let whole = path.contains('.').then_some((path, ""));
            let mut parts = whole.into_iter().chain([path.split_once('.').unwrap_or((path, ""))]);
            let reached = parts.find_map(|parts| {
                shelf.get(row, parts.0, |field| path::follow(field, parts, level, as_number))
            })?;
            Some(reached.map(|reached| Found { reached, shelf, row }))
        })
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.added(path).is_some() || self.field(path).is_some()
    }

    /// Why a path that it has leads to no one value.
    pub(super) fn obstacle(&self, path: &str) -> Option<RowFault> {
        self.locate(path, false)?.err()
    }

    /// A field as a number, at the row's level where it has one for each.
    pub(super) fn number(&self, path: &str) -> Result<f64, RowFault> {
        let plain =
            |written: Value| value::number(&written).ok_or_else(|| not_a_number(path, &written));
        match self.added(path) {
            Some(added) => return plain(added.value.clone().map_err(|fault| *fault)?),
            None if path == ROW_NAME => return plain(self.row.name.as_str().into()),
            None => {}
        }
        let found = self.locate(path, true).unwrap_or_else(|| Err(self.lacks(path)));
        // A join or a level that failed is the cause of what is then missing.
        let found = found.or_else(|fault| self.check().and(Err(fault)))?;
        let (written, doubts) = (&found.reached.value, &mut *self.doubts.borrow_mut());
        found.report_guesses(self.level.unwrap_or_default(), doubts);
        let mut own = |written: &Value| {
            let number = found.shelf.table.number(found.row, (path, written), doubts);
            number.ok_or_else(|| not_a_number(path, written))
        };
        match Curve::of(written) {
            // A `ScalableFloat` that leaves out its factor has 0 or its parent's, and not 1.
            (Some(_), None) if value::get(written, "Curve").is_some() => {
                Err(self.lacks(&format!("{path}.Value")))
            }
            (Some(curve), factor) => Ok(factor.map_or(Ok(1.0), own)?
                * self.curves.value(&curve, path, self.needed_level(path)?)?),
            (None, factor) => own(factor.unwrap_or(written)),
        }
    }

    fn lacks(&self, path: &str) -> RowFault {
        let cause = (self.row.fields.missing_ancestor())
            .map(|name| format!(", and the defaults of `{name}` are not in the export"));
        let what = format!("it has no `{path}`{}", cause.unwrap_or_default());
        RowFault::new(RowFault::MISSING, what, "add the field to the row")
    }

    pub(super) fn needed_level(&self, path: &str) -> Result<f64, RowFault> {
        self.check()?;
        self.level.ok_or_else(|| RowFault::no_level(path))
    }

    pub(super) fn field_text(&self, path: &str) -> Option<String> {
        self.spellings(path).next()
    }

    /// A field as text. A value of an enum has the name that the editor shows, and then the one that is stored.
    pub(super) fn spellings(&self, path: &str) -> impl Iterator<Item = String> {
        let field = self.field(path).unwrap_or_default();
        let shown = self.curves.export.enum_name(&field).map(str::to_owned);
        let stored =
            if path == ROW_NAME { Some(self.row.name.clone()) } else { value::text(&field) };
        shown.into_iter().chain(stored)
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
        let Some(Ok(Found { reached, shelf, row })) = self.locate(path, true) else {
            return self.source();
        };
        let floats = &self.curves.profile.config.tables.floats;
        let at = |field: Option<String>| Provenance {
            is_whole: field.as_ref().is_some_and(|field| shelf.may_be_integer(field, floats)),
            ..provenance(shelf.table, row, field)
        };
        match Curve::of(&reached.value) {
            (_, Some(factor)) => {
                let own = shelf.table.number(row, (path, factor), &mut Diagnostics::default());
                let scale = own.zip(self.number(path).ok()).map(|(own, whole)| own / whole);
                Provenance {
                    scale: scale.filter(|scale| scale.is_finite()),
                    ..at(Some(format!("{}.Value", reached.path)))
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
            (None, None) => at(Some(reached.path)),
        }
    }
}

impl Found<'_, '_> {
    /// Says where the number may not be the game's.
    fn report_guesses(&self, level: f64, doubts: &mut Diagnostics) {
        let (table, row, Reached { value, path, guesses }) =
            (self.shelf.table, self.row, &self.reached);
        let states_curve = || {
            let handle = value::get(value, "Curve");
            handle.is_some_and(|handle| value::get(handle, "RowName").is_some())
        };
        let may_inherit_curve = matches!(Curve::of(value), (None, Some(_))) && !states_curve();
        let is_past_end = guesses.iter().any(|guess| matches!(guess, Guess::LastItem));
        let missing = row.fields.missing_ancestor().filter(|_| may_inherit_curve || is_past_end);
        let ancestor = missing.map(str::to_owned).or_else(|| {
            row.fields.parent_without_items(path.split('.').next().filter(|_| is_past_end)?)
        });
        if let Some(ancestor) = ancestor {
            let part = if may_inherit_curve { "a curve" } else { "more items" };
            doubts.warning(
                "missing-parent",
                table.place_of(row),
                format!(
                    "`{path}` of `{}` may inherit {part} from `{ancestor}`, which the export does not show",
                    row.name
                ),
                format!("add FModel's JSON of `{ancestor}`"),
            );
        }
        for guess in guesses {
            match guess {
                Guess::LastItem => {}
                Guess::LowerLevel(lower) => {
                    doubts.warning(
                    "missing-level",
                    table.place_of(row),
                    format!("`{}` has no entry for level {level}, and `{path}`, for level {lower}, is read", row.name),
                    "add the entry, or give this table a `level` that it has",
                );
                }
                Guess::ListOfLevels(list) => {
                    doubts.note(
                        "assumed-levels",
                        table.place(),
                        format!(
                            "`{list}` of `{}` is taken to have an item for each level",
                            table.name
                        ),
                        format!("if its items are something else, name one, as in `{list}.0`"),
                    );
                }
            }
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
