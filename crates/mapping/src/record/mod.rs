//! One row, with the rows joined to it and the fields that the profile adds.

mod lookup;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::Provenance;
use sonmat_pack::import::Items;

use self::lookup::Found;
pub(crate) use self::lookup::{Added, Computed, Wide};
use crate::path::{Guess, Reached};
use crate::view::TableView;
use crate::{RowFault, Table, Template, template};

/// In a template or formula, the row's name.
pub(crate) const ROW_NAME: &str = "row";

/// One row, with the rows joined to it and the fields that the profile adds.
#[derive(Clone)]
pub struct Record<'a> {
    pub(crate) view: Rc<TableView<'a>>,
    pub(crate) row: usize,
    /// The rows that give what it does not set, the nearest first.
    pub(crate) defaults: Box<[usize]>,
    /// The name of a default row that it asks for and the table lacks.
    pub(crate) lost_default: Option<Box<str>>,
    pub(crate) joined: Vec<Rc<Record<'a>>>,
    /// The first join that should have found one row and did not, or why it has no level.
    pub(crate) fault: Option<Box<RowFault>>,
    pub(crate) level: Option<f64>,
    added: Vec<Added<'a>>,
    pub(crate) doubts: RefCell<Option<Box<Diagnostics>>>,
}

impl<'a> Record<'a> {
    pub(crate) fn new(view: &Rc<TableView<'a>>, row: usize) -> Self {
        let (defaults, lost_default, joined, fault, added, doubts) = Default::default();
        let (view, level) = (Rc::clone(view), view.context.levels.level);
        Self { view, row, defaults, lost_default, joined, fault, level, added, doubts }
    }

    /// Its table.
    pub fn table(&self) -> &dyn Table {
        &*self.view.table
    }

    /// Its row's name.
    pub fn name(&self) -> &str {
        self.table().name_of(self.row)
    }

    /// Where its row is, for a message.
    pub fn place(&self) -> Place {
        self.table().place_of(self.row)
    }

    /// Where its row is, as a source.
    pub fn source(&self) -> Provenance {
        self.table().source(self.row, None)
    }

    /// The row that it takes its other values from, if the data lacks that.
    pub fn missing_parent(&self) -> Option<&str> {
        self.table().missing_parent(self.row)
    }

    /// What is doubtful in the numbers that have been read from it.
    pub fn take_doubts(&self) -> Diagnostics {
        self.doubts.take().map(|doubts| *doubts).unwrap_or_default()
    }

    pub(crate) fn add(&mut self, added: Added<'a>) {
        self.added.reserve_exact(1);
        self.added.push(added);
    }

    pub(crate) fn add_value(
        &mut self,
        name: &'a str,
        value: Result<Value, RowFault>,
        source: Option<Provenance>,
    ) {
        self.add(Added::Computed(name, Rc::new(Computed { value, source, items: None })));
    }

    pub(crate) fn fail(&mut self, fault: RowFault) {
        self.fault.get_or_insert(Box::new(fault));
    }

    /// Whether its joins matched and its level is known.
    pub fn check(&self) -> Result<(), RowFault> {
        self.fault.as_deref().cloned().map_or(Ok(()), Err)?;
        self.joined.iter().try_for_each(|other| {
            other.check().map_err(|fault| RowFault {
                at: fault.at.clone().or_else(|| Some(other.place().into())),
                ..fault
            })
        })
    }

    /// A field by its dotted path: the row's own first, then the joined rows', which may have their table's name in front.
    pub fn field(&self, path: &str) -> Option<Value> {
        Some(self.locate(path, false)?.ok()?.into_value())
    }

    /// As [`Self::field`], with the path by which the row stores it. A computed field has no path.
    pub(crate) fn field_and_path(&self, path: &str) -> Option<(Value, Option<String>)> {
        Some(match self.locate(path, false)?.ok()? {
            Found::Stored(reached, _) => (reached.value, Some(reached.path)),
            computed => (computed.into_value(), None),
        })
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        let is_computed = |added: &Added<'_>| matches!(added, Added::Computed(name, _) if name.eq_ignore_ascii_case(path));
        self.added.iter().any(is_computed)
            || self.locate(path, false).is_some_and(|found| found.is_ok())
    }

    /// Why a path cannot be read although the row has it, such as a list with no level to choose by.
    pub(crate) fn lookup_fault(&self, path: &str) -> Option<RowFault> {
        self.locate(path, false)?.err()
    }

    /// The rows behind a list that a join has gathered.
    pub(crate) fn items(&self, path: &str) -> Option<Items> {
        match self.locate(path, false)?.ok()? {
            Found::Computed(_, computed, _) => computed?.items.clone(),
            Found::Stored(..) => None,
        }
    }

    /// A field as a number, at the row's level where it has one for each.
    pub fn number(&self, path: &str) -> Result<f64, RowFault> {
        let found = self
            .locate(path, true)
            .unwrap_or_else(|| Err(RowFault::lacks(path, self.missing_parent())));
        // A join or a level that failed is the cause of what is then missing.
        match found.or_else(|fault| self.check().and(Err(fault)))? {
            Found::Computed(value, ..) => self
                .view
                .context
                .data
                .number(&value)
                .ok_or_else(|| RowFault::not_a_number(path, &value)),
            Found::Stored(reached, owner) => {
                let mut doubts = Diagnostics::default();
                let number = owner.table().number(
                    owner.row,
                    (path, &reached),
                    &|| self.needed_level(path),
                    &mut doubts,
                );
                owner.report_guesses(&reached, self.level.unwrap_or_default(), &mut doubts);
                if !doubts.is_empty() {
                    self.doubts.borrow_mut().get_or_insert_default().append(doubts);
                }
                number
            }
        }
    }

    pub(crate) fn needed_level(&self, path: &str) -> Result<f64, RowFault> {
        self.check()?;
        self.level.ok_or_else(|| RowFault::no_level(path))
    }

    /// The texts that a field goes by.
    pub(crate) fn spellings(&self, path: &str) -> Vec<String> {
        if path == ROW_NAME {
            return vec![self.name().to_owned()];
        }
        self.field(path).map_or_else(Vec::new, |field| self.view.context.data.spellings(&field))
    }

    pub(crate) fn field_text(&self, path: &str) -> Option<String> {
        self.spellings(path).into_iter().next()
    }

    pub(crate) fn filled_text(&self, path: &str) -> Option<String> {
        self.field_text(path)
            .filter(|text| !text.is_empty() && !self.view.context.data.is_unset(text))
    }

    /// The first of a template's choices whose fields are all there and which is not empty.
    pub fn text(&self, template: &Template) -> Option<String> {
        template.choices().iter().find_map(|text| template::fill(text, self))
    }

    /// Where a number is, which may be in a joined row. One from a default row is placed where it would replace that.
    pub fn source_of(&self, path: &str) -> Provenance {
        match self.locate(path, true) {
            Some(Ok(Found::Stored(reached, owner))) => {
                owner.table().source_of_number(owner.row, &reached, self.level)
            }
            _ => self.source_of_text(path),
        }
    }

    /// Where a field is that is not read as a number.
    pub(crate) fn source_of_text(&self, path: &str) -> Provenance {
        match self.locate(path, false) {
            Some(Ok(Found::Stored(reached, owner))) => Provenance {
                scale: None,
                is_whole: false,
                ..owner.table().source(owner.row, Some(reached.path))
            },
            Some(Ok(Found::Computed(_, computed, owner))) => computed
                .and_then(|computed| computed.source.clone())
                .unwrap_or_else(|| owner.source()),
            _ => self.source(),
        }
    }

    /// Says where a number of this row may not be the game's.
    fn report_guesses(
        &self,
        Reached { path, guesses, .. }: &Reached,
        level: f64,
        doubts: &mut Diagnostics,
    ) {
        let table = self.table();
        for guess in guesses {
            match guess {
                Guess::LastItem => {}
                Guess::LowerLevel(lower) => {
                    let message = text!(
                        "`{name}` has no entry for level {level}, and `{path}`, for level {lower}, is read",
                        name = self.name(),
                        level,
                        path,
                        lower
                    );
                    doubts.warning(
                        "missing-level",
                        self.place(),
                        message,
                        text!("add the entry, or give this table a `level` that it has"),
                    );
                }
                Guess::ListOfLevels(list) => {
                    let message = text!(
                        "`{list}` of `{name}` is taken to have an item for each level",
                        list,
                        name = table.name()
                    );
                    let remedy =
                        text!("if its items are something else, name one, as in `{list}.0`", list);
                    doubts.note("assumed-levels", table.place(), message, remedy);
                }
            }
        }
    }
}
