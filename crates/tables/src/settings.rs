//! TOML files: manifests and profiles.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use sonmat_diagnostics::{Diagnostics, Place, text};
use toml::de::{DeTable, DeValue};

use crate::faults::{self, syntax_errors};
use crate::{Lines, Source, Text, limits};

/// Each fault costs another pass over the file.
const MOST_FAULTS: usize = 100;

/// A setting that may be written as a number, a boolean or a text, such as a formula.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number, or a formula in quotes")]
pub enum Scalar {
    /// `1.5`
    Number(f64),
    /// `true`
    Flag(bool),
    /// `"atk * 2"`
    Text(String),
}

impl std::fmt::Display for Scalar {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A TOML file that remembers the line of each key.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The name that it was read by. That of settings which no user has written is empty.
    pub file: String,
    /// The values, with any that were set or merged in.
    pub values: toml::Table,
    lines: BTreeMap<String, u32>,
    /// Says so if its encoding is a guess.
    pub findings: Diagnostics,
}

impl Settings {
    /// Reads a file of a source.
    pub fn read(source: &dyn Source, file: &str) -> Result<Self, Diagnostics> {
        let text = Text::decode(file, source.bytes(file)?, crate::Declared::Nothing)?;
        Ok(Self { findings: text.findings, ..Self::parse(file, &text.content)? })
    }

    /// Parses a file's text.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        if text.len() > limits::SETTINGS_BYTES {
            let what =
                text!("`{file}` is over {size}", file, size = limits::size(limits::SETTINGS_BYTES));
            return Err(limits::exceeded(Place::file(file), what));
        }
        // TOML forbids the lone CR with which old Mac programs end a line.
        let text = &if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
        let index = Lines::new(text);
        let (document, errors) = DeTable::parse_recoverable(text);
        if !errors.is_empty() {
            return Err(syntax_errors(file, text, errors));
        }
        let mut lines = BTreeMap::new();
        record_lines(document.get_ref(), "", &index, &mut lines);
        let values = toml::Table::deserialize(toml::de::Deserializer::from(document))
            .map_err(|error| syntax_errors(file, text, vec![error]))?;
        Ok(Self { file: file.to_owned(), values, lines, findings: Diagnostics::default() })
    }

    /// Refuses a file that does not say its format, or whose format is later than `newest`.
    pub fn check_format(&self, newest: i64) -> Result<(), Diagnostics> {
        let (message, remedy) = match self.values.get("format").and_then(toml::Value::as_integer) {
            Some(format) if (1..=newest).contains(&format) => return Ok(()),
            Some(format) if format > newest => (
                text!(
                    "the file has format {format}, and this Sonmat reads up to {newest}",
                    format,
                    newest
                ),
                text!("update Sonmat"),
            ),
            _ => (
                text!("the file does not say which format it has"),
                text!("make its first line `format = {newest}`", newest),
            ),
        };
        Err(Diagnostics::of_error("unknown-format", self.place("format"), message, remedy))
    }

    /// Whether the file itself has this dotted key.
    pub fn has(&self, key: &str) -> bool {
        self.lines.contains_key(key)
    }

    /// Where a dotted key is written, or else the nearest table around it.
    pub fn place(&self, key: &str) -> Place {
        let mut keys =
            std::iter::successors(Some(key), |key| key.rsplit_once('.').map(|(outer, _)| outer));
        let mut place = Place::default().address(key);
        place.file = Some(self.file.clone()).filter(|file| !file.is_empty());
        place.line = keys.find_map(|key| self.lines.get(key).copied());
        place
    }

    /// Fills in from `defaults` whatever the file leaves out, table by table.
    pub fn merge_under(&mut self, defaults: &toml::Table) {
        merge(&mut self.values, defaults);
    }

    /// Makes messages point into the file that these settings were made from, which has the same keys.
    pub fn written_in(&mut self, other: &Self) {
        (self.file, self.lines) = (other.file.clone(), other.lines.clone());
    }

    /// The value at a dotted key.
    pub fn get(&self, key: &str) -> Option<&toml::Value> {
        let mut parts = key.split('.');
        let first = self.values.get(parts.next()?)?;
        parts.try_fold(first, |value, part| value.get(part))
    }

    /// Gives the table at `heir` each key of the table at `from` that it lacks and that `takes` accepts, as if it were written there.
    pub fn inherit(&mut self, heir: &str, from: &str, takes: impl Fn(&str) -> bool) {
        let mut given = self.get(from).and_then(toml::Value::as_table).cloned().unwrap_or_default();
        given.retain(|key, _| takes(key));
        let path: Vec<String> = heir.split('.').map(str::to_owned).collect();
        let Some(toml::Value::Table(own)) = self.value_mut(&path) else { return };
        merge(own, &given);
        for (key, line) in self.lines.clone() {
            let inner = key.strip_prefix(from).and_then(|rest| rest.strip_prefix('.'));
            if let Some(inner) = inner.filter(|inner| inner.split('.').next().is_some_and(&takes)) {
                self.lines.entry(format!("{heir}.{inner}")).or_insert(line);
            }
        }
    }

    /// Replaces the value at a dotted key. Text that is not a TOML value is taken as a string.
    pub fn set(&mut self, key: &str, text: &str) {
        let value = text.parse().unwrap_or_else(|_| toml::Value::String(text.to_owned()));
        let mut parts = key.split('.');
        let last = parts.next_back().unwrap_or(key);
        let mut table = &mut self.values;
        for part in parts {
            let entry = table.entry(part).or_insert_with(|| toml::Table::new().into());
            if !entry.is_table() {
                // The short form of a table is its `value`.
                *entry = toml::Table::from_iter([("value".to_owned(), entry.clone())]).into();
            }
            let toml::Value::Table(inner) = entry else { return };
            table = inner;
        }
        match table.get_mut(last) {
            Some(toml::Value::Table(long_form)) if !value.is_table() => {
                long_form.insert("value".to_owned(), value)
            }
            _ => table.insert(last.to_owned(), value),
        };
    }

    /// The values as a typed whole, or every setting that is wrong.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Diagnostics> {
        let mut findings = Diagnostics::default();
        let whole = self.clone().salvage(&mut findings);
        whole.filter(|_| findings.is_empty()).ok_or(findings)
    }

    /// Reports and removes each setting that is wrong, and gives the rest if it still makes a whole.
    pub fn salvage<T: DeserializeOwned>(&mut self, findings: &mut Diagnostics) -> Option<T> {
        let mut removed: Vec<Vec<String>> = Vec::new();
        while removed.len() < MOST_FAULTS {
            let error = match serde_path_to_error::deserialize(self.values.clone()) {
                Ok(whole) => return Some(whole),
                Err(error) => error,
            };
            let path = faults::path_of(&error);
            if let Some((choice, value)) = faults::choice_meant(&error).zip(self.value_mut(&path)) {
                *value = choice.into();
                continue;
            }
            // A setting that was removed as wrong is not reported again as missing.
            let missed = faults::missing(&error).map(|key| [path.as_slice(), &[key]].concat());
            if missed.is_none_or(|missed| !removed.contains(&missed)) {
                findings.push(faults::explain(self, &error));
            }
            // Removing an item would renumber those after it, so its whole list goes.
            let is_item = error
                .path()
                .iter()
                .next_back()
                .is_some_and(|last| matches!(last, Segment::Seq { .. }));
            let path = &path[..path.len() - usize::from(is_item)];
            match path.split_last()? {
                (last, []) => self.values.remove(last)?,
                (last, outer) => self.value_mut(outer)?.as_table_mut()?.remove(last)?,
            };
            removed.push(path.to_vec());
        }
        None
    }

    fn value_mut(&mut self, path: &[String]) -> Option<&mut toml::Value> {
        let (first, rest) = path.split_first()?;
        rest.iter().try_fold(self.values.get_mut(first)?, |value, key| match value {
            toml::Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?),
            table => table.get_mut(key),
        })
    }
}

fn record_lines(
    table: &DeTable<'_>,
    prefix: &str,
    index: &Lines<'_>,
    lines: &mut BTreeMap<String, u32>,
) {
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref());
        lines.insert(path.clone(), index.of(key.span().start));
        match value.get_ref() {
            DeValue::Table(inner) => record_lines(inner, &format!("{path}."), index, lines),
            DeValue::Array(items) => {
                for (place, item) in items.iter().enumerate() {
                    lines.insert(format!("{path}.{place}"), index.of(item.span().start));
                    if let DeValue::Table(inner) = item.get_ref() {
                        record_lines(inner, &format!("{path}.{place}."), index, lines);
                    }
                }
            }
            _ => {}
        }
    }
}

fn merge(values: &mut toml::Table, defaults: &toml::Table) {
    for (key, default) in defaults {
        match (values.get_mut(key), default) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(default)) => merge(inner, default),
            (Some(_), _) => {}
            (None, _) => drop(values.insert(key.clone(), default.clone())),
        }
    }
}
