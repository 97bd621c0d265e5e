//! TOML files: manifests and profiles.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use sonmat_diagnostics::{Diagnostics, Place, suggest};
use toml::de::{DeTable, DeValue};

use crate::Lines;

/// A setting that may be written as a number, a boolean or a text, such as a formula.
#[derive(Clone, Debug, PartialEq, Deserialize)]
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
    file: String,
    /// The values, with any that were set or merged in.
    pub values: toml::Table,
    lines: BTreeMap<String, u32>,
}

impl Settings {
    /// Parses a file.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        let index = Lines::new(text);
        let syntax = |error: toml::de::Error| {
            let span = error.span().unwrap_or_default();
            let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
            let line = text[start..].lines().next().unwrap_or_default();
            let mut findings = Diagnostics::default();
            let place = Place::file(file).line(index.of(span.start));
            let remedy =
                "correct the TOML here; texts and formulas need quotes, and a key stands once";
            let within = |offset: usize| (offset - start).min(line.len());
            findings
                .error("toml-syntax", place, error.message(), remedy)
                .point_at(line, within(span.start)..within(span.end));
            findings
        };
        let document = DeTable::parse(text).map_err(syntax)?;
        let mut lines = BTreeMap::new();
        record_lines(document.get_ref(), "", &index, &mut lines);
        let values =
            toml::Table::deserialize(toml::de::Deserializer::from(document)).map_err(syntax)?;
        Ok(Self { file: file.to_owned(), values, lines })
    }

    /// Refuses a file that does not say its format, or whose format is later than `newest`.
    pub fn check_format(&self, newest: i64) -> Result<(), Diagnostics> {
        let (message, remedy) = match self.values.get("format").and_then(toml::Value::as_integer) {
            Some(format) if (1..=newest).contains(&format) => return Ok(()),
            Some(format) if format > newest => (
                format!("the file has format {format}, and this Sonmat reads up to {newest}"),
                "update Sonmat".to_owned(),
            ),
            _ => (
                "the file does not say which format it has".to_owned(),
                format!("make its first line `format = {newest}`"),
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
        let mut place = Place::file(&self.file).address(key);
        place.line = keys.find_map(|key| self.lines.get(key).copied());
        place
    }

    /// Fills in from `defaults` whatever the file leaves out, table by table.
    pub fn merge_under(&mut self, defaults: &toml::Table) {
        merge(&mut self.values, defaults);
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

    /// The values as a typed whole.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Diagnostics> {
        serde_path_to_error::deserialize(self.values.clone()).map_err(|error| {
            let key = error.path().to_string().replace('[', ".").replace(']', "");
            let said = error.inner().message();
            let quoted: Vec<&str> = said.split('`').skip(1).step_by(2).collect();
            let (code, message, remedy) = match quoted.split_first() {
                Some((typed, known)) if said.starts_with("unknown field") => (
                    "unknown-setting",
                    format!("there is no setting `{typed}` here"),
                    suggest(typed, known),
                ),
                Some((typed, known)) if said.starts_with("unknown variant") => {
                    ("bad-setting", format!("`{key}` cannot be `{typed}`"), suggest(typed, known))
                }
                Some((missing, _)) if said.starts_with("missing field") => (
                    "missing-setting",
                    format!("the setting `{missing}` is missing"),
                    format!("add `{missing} = ...`"),
                ),
                _ => (
                    "bad-setting",
                    format!("`{key}`: {}", in_plain_words(said)),
                    "give it a value of that kind".to_owned(),
                ),
            };
            let place = if key == "." { Place::file(&self.file) } else { self.place(&key) };
            Diagnostics::of_error(code, place, message, remedy)
        })
    }
}

fn record_lines(
    table: &DeTable<'_>,
    prefix: &str,
    index: &Lines,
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

/// Serde names Rust's types.
fn in_plain_words(said: &str) -> String {
    let kinds = [
        ("a nonzero u16", "a whole number from 1 to 65535"),
        ("u16", "a whole number up to 65535"),
        ("u32", "a whole number"),
        ("usize", "a whole number"),
        ("i64", "a whole number"),
        ("f64", "a number"),
    ];
    let known = kinds.into_iter().find_map(|(rust, plain)| {
        Some(format!("{}expected {plain}", said.strip_suffix(rust)?.strip_suffix("expected ")?))
    });
    known.unwrap_or_else(|| said.to_owned())
}
