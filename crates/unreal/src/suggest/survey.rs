//! What each field of a table holds.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde_json::Value;
use sonmat_diagnostics::Diagnostics;
use sonmat_mapping::{Data, by_level};

use super::vocabulary::best_fits;
use crate::data::Curve;
use crate::export::{DataTable, Export, ObjectPath, PARENT, names_in, plain_name, value};

/// The rows that are looked at, spread over the table.
const SAMPLE: usize = 2000;
const DEEPEST: usize = 3;
const MOST_COLUMNS: usize = 1000;

/// An export, and the same as the mapping reads it.
type Folder<'f> = (&'f Export, &'f dyn Data);

pub(super) struct Survey<'e> {
    pub name: &'e str,
    /// The names of all its rows, as written and in lower case.
    pub rows: Vec<&'e str>,
    pub ids: BTreeSet<String>,
    /// By dotted path.
    pub columns: IndexMap<String, Column>,
}

#[derive(Default)]
pub(super) struct Column {
    pub numbers: Vec<f64>,
    pub flags: usize,
    /// Its texts, and the names in its lists, in lower case.
    pub texts: BTreeSet<String>,
    pub has_montages: bool,
    /// For a map from weapon to combo, the field of a combo that lists its montages, which may be empty.
    pub combo_field: Option<String>,
    pub goes_by_level: bool,
    /// The parent classes of the Blueprints that have it.
    pub parents: BTreeSet<String>,
}

impl<'e> Survey<'e> {
    pub fn of(table: &'e DataTable, folder: Folder<'_>) -> Option<Self> {
        let (rows, _) = table.survey(true, &mut Diagnostics::default());
        let mut survey = Self {
            name: &table.name,
            ids: rows.iter().map(|row| row.name.to_lowercase()).collect(),
            rows: rows.iter().map(|row| row.name.as_str()).collect(),
            columns: IndexMap::new(),
        };
        for row in rows.iter().step_by(rows.len().div_ceil(SAMPLE).max(1)) {
            let fields = row.fields.all();
            let parent = fields.get(PARENT).and_then(value::text);
            for (name, field) in fields.iter().filter(|(name, _)| Some(*name) != table.key.as_ref())
            {
                survey.note(plain_name(name).to_owned(), field, parent.as_deref(), folder);
            }
        }
        (!rows.is_empty()).then_some(survey)
    }

    fn note(&mut self, path: String, field: &Value, parent: Option<&str>, folder: Folder<'_>) {
        let (export, data) = folder;
        if field.is_null()
            || (self.columns.len() >= MOST_COLUMNS && !self.columns.contains_key(&path))
        {
            return;
        }
        // A map from level to number is as a list of its values.
        let numbers =
            by_level(data, field).filter(|entries| value::number(entries[0].value).is_some());
        let list = numbers.map(|entries| entries.iter().map(|entry| entry.value.clone()).collect());
        let field = list.as_ref().unwrap_or(field);
        let (curve, factor) = Curve::of(field);
        let combo_field = combo_field(field, export).filter(|_| !path.contains('.'));
        let is_struct = value::text(field).is_none()
            && curve.is_none()
            && factor.is_none()
            && combo_field.is_none();
        if let Some(members) =
            field.as_object().filter(|_| is_struct && value::get(field, "RowName").is_none())
        {
            for (name, member) in members.iter().filter(|_| path.split('.').count() < DEEPEST) {
                self.note(format!("{path}.{}", plain_name(name)), member, parent, folder);
            }
            return;
        }
        let column = self.columns.entry(path).or_default();
        let is_flag = field.is_boolean()
            || field.as_str().is_some_and(|text| sonmat_tables::flag(text).is_some());
        let number = value::items(factor.unwrap_or(field))
            .first()
            .and_then(value::number)
            .filter(|_| !is_flag);
        column.parents.extend(parent.map(str::to_owned));
        column.flags += usize::from(is_flag);
        column.goes_by_level |= curve.is_some() || (field.is_array() && number.is_some());
        column.numbers.extend(number.or(curve.map(|_| 1.0)));
        column.has_montages |= combo_field.is_some() || has_montages(field, export);
        column.combo_field = column.combo_field.take().or(combo_field);
        if !is_flag {
            column.texts.extend(names_in(field).iter().map(|name| name.to_lowercase()));
        }
    }

    /// The fields of a kind whose names fit best, and those that come close.
    fn fitting(&self, terms: &str, is_of_kind: impl Fn(&Column) -> bool) -> Vec<&str> {
        best_fits(self.paths(is_of_kind), terms)
    }

    pub fn numbers(&self, terms: &str) -> Vec<&str> {
        self.fitting(terms, |column| !column.numbers.is_empty())
    }

    pub fn flags(&self, terms: &str) -> Vec<&str> {
        self.fitting(terms, |column| column.flags > 0)
    }

    pub fn texts(&self, terms: &str) -> Vec<&str> {
        let is_text = |column: &Column| {
            column.numbers.is_empty() && !column.has_montages && !column.texts.is_empty()
        };
        self.fitting(terms, is_text)
    }

    pub fn paths(&self, holds: impl Fn(&Column) -> bool) -> Vec<&str> {
        self.columns
            .iter()
            .filter(|(_, column)| holds(column))
            .map(|(path, _)| path.as_str())
            .collect()
    }

    pub fn montages(&self) -> Vec<&str> {
        self.paths(|column| column.has_montages)
    }
}

fn has_montages(field: &Value, export: &Export) -> bool {
    let is_montage = |path: ObjectPath| {
        path.class.as_deref() == Some("AnimMontage") || export.montages.knows(&path)
    };
    value::items(field).iter().filter_map(ObjectPath::from_value).any(is_montage)
}

/// Nothing unless each entry of a map is a list of montages, or has one.
fn combo_field(field: &Value, export: &Export) -> Option<String> {
    let of_combo = |combo: &Value| match combo.as_object() {
        Some(members) => members
            .iter()
            .find(|(_, member)| member.is_array() && has_montages(member, export))
            .map(|(name, _)| plain_name(name).to_owned()),
        None => (combo.is_array() && has_montages(combo, export)).then(String::new),
    };
    let fields: Option<Vec<String>> =
        value::entries(field)?.into_iter().map(|(_, combo)| of_combo(combo)).collect();
    fields?.pop()
}
