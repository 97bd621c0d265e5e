//! Finding the field that a path names: among those that the profile adds, the row's own, and the joined rows'.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;
use sonmat_diagnostics::text;
use sonmat_pack::Provenance;
use sonmat_pack::import::Items;

use super::{ROW_NAME, Record};
use crate::path::{self, Level, Reached};
use crate::{RowFault, folded};

/// Fields that the profile adds to a row.
#[derive(Clone)]
pub(crate) enum Added<'a> {
    /// A computed column, a curve's value, a part of a text or a list.
    Computed(&'a str, Rc<Computed>),
    /// Another name for one of the row's own fields.
    Alias(&'a str, Rc<str>),
    /// An item of one of its lists, with the path to it.
    Item(&'a str, Rc<(String, Value)>),
    Wide(Rc<Wide<'a>>),
}

pub(crate) struct Computed {
    pub value: Result<Value, RowFault>,
    pub source: Option<Provenance>,
    pub items: Option<Items>,
}

/// The rows of a long table that each give one field.
pub(crate) struct Wide<'a> {
    /// By the field's folded name.
    pub rows: BTreeMap<Vec<u8>, Rc<Record<'a>>>,
    /// Their field with its value.
    pub value: &'a str,
}

pub(super) enum Found<'r, 'a> {
    /// In the row of this record, or in one of its default rows.
    Stored(Reached, &'r Record<'a>),
    Computed(Cow<'r, Value>, Option<&'r Computed>, &'r Record<'a>),
}

impl Found<'_, '_> {
    pub fn into_value(self) -> Value {
        match self {
            Self::Stored(reached, _) => reached.value,
            Self::Computed(value, ..) => value.into_owned(),
        }
    }
}

type Lookup<'r, 'a> = Option<Result<Found<'r, 'a>, RowFault>>;

/// How a path is read. Joined rows are read at the level of the row that they are joined to.
#[derive(Clone, Copy)]
struct Reading {
    level: Level,
    as_number: bool,
}

impl<'a> Record<'a> {
    pub(super) fn locate(&self, path: &str, as_number: bool) -> Lookup<'_, 'a> {
        let level = Level { number: self.level, first: self.view.context.levels.first };
        self.find(path, Reading { level, as_number })
    }

    fn find(&self, path: &str, reading: Reading) -> Lookup<'_, 'a> {
        if path == ROW_NAME {
            return Some(Ok(Found::Computed(Cow::Owned(self.name().into()), None, self)));
        }
        let found = self
            .added
            .iter()
            .rev()
            .find_map(|added| self.among(added, path, reading))
            .unwrap_or_else(|| {
                let own = self
                    .stored(path, reading)
                    .or_else(|| self.stored(self.view.unprefixed(path)?, reading));
                own.or_else(|| {
                    self.joined.iter().find_map(|other| {
                        other.find(other.view.unprefixed(path).unwrap_or(path), reading)
                    })
                })
            });
        found.or_else(|| {
            let (_, given) =
                self.view.empty.iter().find(|(name, _)| folded(name).eq(folded(path)))?;
            Some(Ok(Found::Computed(Cow::Owned(given.to_string().into()), None, self)))
        })
    }

    /// Nothing if the path does not name this added field. If it does, no other field of that name counts.
    fn among<'r>(
        &'r self,
        added: &'r Added<'a>,
        path: &str,
        reading: Reading,
    ) -> Option<Lookup<'r, 'a>> {
        let (head, rest) = path.split_once('.').unwrap_or((path, ""));
        let onto = |start: &str| {
            if rest.is_empty() { start.to_owned() } else { format!("{start}.{rest}") }
        };
        Some(match added {
            Added::Computed(name, computed) if name.eq_ignore_ascii_case(path) => Some(
                computed
                    .value
                    .as_ref()
                    .map(|value| Found::Computed(Cow::Borrowed(value), Some(computed), self))
                    .map_err(Clone::clone),
            ),
            Added::Alias(name, own) if name.eq_ignore_ascii_case(head) => {
                self.stored(&onto(own), reading)
            }
            Added::Item(name, item) if name.eq_ignore_ascii_case(head) => {
                let reached = self.follow(&item.1, (&item.0, rest), reading);
                reached.map(|reached| reached.map(|reached| Found::Stored(reached, self)))
            }
            Added::Wide(wide) => {
                let name = wide.rows.values().next()?.view.unprefixed(path).unwrap_or(path);
                wide.rows.get(&folded(name).collect::<Vec<_>>())?.find(wide.value, reading)
            }
            _ => return None,
        })
    }

    /// A field of its row, or else of its first default row that sets it.
    fn stored(&self, path: &str, reading: Reading) -> Lookup<'_, 'a> {
        // A header can have dots in it.
        let whole = path.contains('.').then_some((path, ""));
        let parts = whole.into_iter().chain([path.split_once('.').unwrap_or((path, ""))]);
        let (table, mut is_known) = (&self.view.table, false);
        for parts in parts.filter(|(name, _)| table.has_field(name)) {
            let mut rows = [self.row].into_iter().chain(self.defaults.iter().copied());
            if let Some(reached) =
                rows.find_map(|row| self.follow(&table.get(row, parts.0)?, parts, reading))
            {
                return Some(reached.map(|reached| Found::Stored(reached, self)));
            }
            is_known = true;
        }
        let name = self.lost_default.as_ref().filter(|_| is_known)?;
        let what = text!(
            "it leaves `{path}` to the row `{name}`, which `{table}` does not have",
            path,
            name,
            table = table.name()
        );
        Some(Err(RowFault::new(
            "unknown-reference",
            what,
            text!("add that row, correct its name, or fill the field in"),
        )))
    }

    fn follow(
        &self,
        field: &Value,
        path: (&str, &str),
        reading: Reading,
    ) -> Option<Result<Reached, RowFault>> {
        let (data, unset) = (self.view.context.data, self.view.unset);
        let is_set = |found: &Result<Reached, RowFault>| {
            unset.is_none() || !found.as_ref().is_ok_and(|found| data.number(&found.value) == unset)
        };
        path::follow(data, field, path, reading.level, reading.as_number).filter(is_set)
    }
}
