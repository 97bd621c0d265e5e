//! Reading one row's cells as typed values.

mod findings;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

use indexmap::IndexMap;
use sonmat_diagnostics::{Text, suggest, text};
use sonmat_engine::rules::Formula;
use sonmat_engine::{Id, Time};
use sonmat_tables::{Row, Scalar, Table, same_column};

use super::Loader;
use super::names::{Dictionary, Names};
use super::scope::{self, Usage};
use crate::{LIST_SEPARATOR, Label, schema};

/// One row. A getter reports a bad cell, and then answers as for an empty one.
pub(super) struct Cells<'a> {
    loader: &'a Loader<'a>,
    table_name: &'static str,
    pub table: &'a Table,
    row: &'a Row,
    pub id: &'a str,
    defaults: Option<&'a IndexMap<String, Scalar>>,
    /// The unit, skill or status that an error here makes unsound.
    owner: RefCell<Option<String>>,
}

pub(super) fn rows_of<'a>(loader: &'a Loader<'a>, table_name: &'static str) -> Vec<Cells<'a>> {
    let (mut rows, mut seen) = (Vec::<Cells<'a>>::new(), HashMap::new());
    let defaults = loader.manifest.defaults.get(table_name);
    let stands_alone =
        [schema::UNITS, schema::SKILLS, schema::STATUSES].contains(&schema::meaning(table_name));
    for table in loader.draft.tables.get(table_name).into_iter().flatten() {
        for row in &table.rows {
            let id = row.cell(table.key);
            let owner = RefCell::new(stands_alone.then(|| [table_name, ".", id].concat()));
            let cells = Cells { loader, table_name, table, row, id, defaults, owner };
            if id.is_empty() {
                cells.error(
                    "missing-value",
                    "id",
                    text!("a row of `{table_name}` has no id", table_name),
                    text!("give it an id, or remove it"),
                );
            } else if let Some(first) = seen.get(id).map(|index: &usize| &rows[*index]) {
                let message = text!(
                    "`{id}` is in `{table_name}` twice: here and at {row_place}",
                    id,
                    table_name,
                    row_place = first.row_place()
                );
                cells.error("duplicate-id", "id", message, text!("give one of them another id"));
            } else {
                seen.insert(id, rows.len());
                rows.push(cells);
            }
        }
    }
    rows
}

impl Cells<'_> {
    pub fn address(&self) -> String {
        [self.table_name, ".", self.id].concat()
    }

    pub fn address_of(&self, column: &str) -> String {
        [self.table_name, ".", self.id, ".", &schema::normalise(column)].concat()
    }

    fn own_text(&self, column: &str) -> Option<&str> {
        self.table.column(column).map(|index| self.row.cell(index)).filter(|text| !text.is_empty())
    }

    /// The cell, or else the manifest's default for its column.
    pub fn text(&self, column: &str) -> Option<Cow<'_, str>> {
        self.own_text(column).map(Cow::Borrowed).or_else(|| {
            self.defaults?
                .iter()
                .find(|(name, _)| same_column(name, column))
                .map(|(_, value)| Cow::Owned(value.to_string()))
        })
    }

    pub fn string(&self, column: &str) -> Option<String> {
        self.text(column).map(Cow::into_owned)
    }

    pub fn has(&self, column: &str) -> bool {
        self.text(column).is_some()
    }

    /// Reports an empty cell, saying what belongs in it.
    pub fn require(&self, column: &str, wanted: Text) {
        if !self.has(column) {
            self.error(
                "missing-value",
                column,
                text!("`{id}` has no `{column}`", id = self.id, column),
                text!("give it {wanted}", wanted),
            );
        }
    }

    /// The text of a column and of its Korean twin.
    pub fn label(&self, column: &str, fallback: &str) -> Label {
        Label {
            default: self.string(column).unwrap_or_else(|| fallback.to_owned()),
            korean: self.string(&format!("{column}_ko")),
        }
    }

    pub fn name(&self) -> Label {
        self.label("name", self.id)
    }

    pub fn list(&self, column: &str) -> Vec<String> {
        let text = self.text(column).unwrap_or_default();
        // A comma separates items only between numeric ids, since any other id may contain one.
        let are_numbered =
            |item: &str| item.chars().all(|c| c.is_ascii_digit() || ", ".contains(c));
        text.split([';', '|'])
            .flat_map(|item| {
                let has_numbered_ids = are_numbered(item);
                item.split(move |c| c == ',' && has_numbered_ids)
            })
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(str::to_owned)
            .collect()
    }

    pub fn number(&self, column: &str) -> Option<f64> {
        scope::number(&self.text(column)?).map_err(|error| self.formula_error(column, error)).ok()
    }

    pub fn within(&self, column: &str, range: std::ops::RangeInclusive<f64>) -> Option<f64> {
        let number = self.number(column)?;
        if !range.contains(&number) {
            let remedy =
                text!("give from {start} to {end}", start = range.start(), end = range.end());
            self.out_of_range(column, number, remedy);
        }
        Some(number.clamp(*range.start(), *range.end()))
    }

    /// A whole number from 0 to `most`.
    pub fn whole(&self, column: &str, most: f64) -> Option<u64> {
        let number = self.within(column, 0.0..=most)?;
        if number.fract() != 0.0 {
            self.out_of_range(column, number, text!("give a whole number"));
        }
        Some(number as u64)
    }

    pub fn seconds(&self, column: &str) -> Option<Time> {
        let seconds = self.number(column)?;
        self.check_time(column, seconds);
        Some(Time::from_seconds(seconds))
    }

    pub fn check_time(&self, column: &str, seconds: f64) {
        if seconds < 0.0 {
            self.error(
                "out-of-range",
                column,
                text!("`{column}` is {seconds}, and a time cannot be negative", column, seconds),
                text!("give 0 or more seconds"),
            );
        }
    }

    /// A whole number from 1.
    pub fn count(&self, column: &str) -> Option<u16> {
        let number = self.number(column)?;
        let count = Some(number as u16).filter(|count| *count > 0 && f64::from(*count) == number);
        if count.is_none() {
            self.out_of_range(column, number, text!("give a whole number from 1 to 65535"));
        }
        count
    }

    pub fn flag(&self, column: &str) -> Option<bool> {
        let text = self.text(column)?;
        let in_brief = || match text.to_uppercase().as_str() {
            "1" | "1.0" | "Y" | "O" => Some(true),
            "0" | "0.0" | "N" | "X" => Some(false),
            _ => None,
        };
        (sonmat_tables::flag(&text).or_else(in_brief))
            .or_else(|| self.choice(column, &[("yes", true), ("no", false)]))
    }

    pub fn choice<T: Copy>(&self, column: &str, choices: &[(&str, T)]) -> Option<T> {
        self.choose(column, &self.text(column)?, choices)
    }

    pub fn choose<T: Copy>(&self, column: &str, text: &str, choices: &[(&str, T)]) -> Option<T> {
        let chosen =
            choices.iter().find(|(name, _)| same_column(name, text)).map(|(_, value)| *value);
        if chosen.is_none() {
            let remedy = suggest(text, choices.iter().map(|(name, _)| name));
            self.error(
                "unknown-choice",
                column,
                text!("`{column}` cannot be `{text}`", column, text),
                remedy,
            );
        }
        chosen
    }

    pub fn formula(&self, column: &str, names: &Names, usage: Usage) -> Option<Formula> {
        scope::formula(&self.text(column)?, &self.address_of(column), names, usage)
            .map_err(|error| self.formula_error(column, error))
            .ok()
    }

    pub fn time_formula(&self, column: &str, names: &Names, usage: Usage) -> Option<Formula> {
        let formula = self.formula(column, names, usage)?;
        self.check_time(column, formula.as_constant().unwrap_or(0.0));
        Some(formula)
    }

    pub fn reference<I: Id>(&self, column: &str, known: &Dictionary<I>) -> Option<I> {
        self.resolve(column, &self.text(column)?, known)
    }

    pub fn references<I: Id + PartialEq>(&self, column: &str, known: &Dictionary<I>) -> Vec<I> {
        let mut found = Vec::new();
        for name in self.list(column) {
            match self.resolve(column, &name, known) {
                Some(id) if found.contains(&id) => {
                    let message = text!("`{column}` lists `{name}` twice", column, name);
                    self.item_error(
                        "duplicate-id",
                        (column, &name),
                        message,
                        text!("list it once"),
                    );
                }
                id => found.extend(id),
            }
        }
        found
    }

    pub fn resolve<I: Id>(&self, column: &str, name: &str, known: &Dictionary<I>) -> Option<I> {
        let id = known.get(name);
        if id.is_none() {
            let has_commas =
                name.contains(',') && name.split(',').all(|part| known.get(part.trim()).is_some());
            // A spreadsheet takes the list `101,102` for a number with a thousands mark.
            let is_run_together = name.len() > 3
                && name.parse::<u64>().is_ok()
                && (name.as_bytes().rchunks(3))
                    .all(|part| known.get(&String::from_utf8_lossy(part)).is_some());
            let remedy = if has_commas || is_run_together {
                text!("put `{LIST_SEPARATOR}` between the items", LIST_SEPARATOR)
            } else if self.loader.findings.borrow().is_crowded() {
                text!("add it, or correct the reference")
            } else {
                suggest(name, known.iter())
            };
            self.item_error(
                "unknown-reference",
                (column, name),
                text!("there is no {noun} `{name}`", noun = known.noun, name),
                remedy,
            );
        }
        id
    }
}
