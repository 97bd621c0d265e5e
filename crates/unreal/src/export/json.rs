//! JSON, taken apart one level at a time so that each part knows its line and repeated keys are seen.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_tables::Lines;

/// How much of a broken line is shown on each side of the fault. Exports are often one long line.
const CONTEXT_BYTES: usize = 40;

pub(super) struct Document<'t> {
    pub file: &'t str,
    text: &'t str,
    lines: Lines,
}

impl<'t> Document<'t> {
    pub fn new(file: &'t str, text: &'t str) -> Self {
        Self { file, text, lines: Lines::new(text) }
    }

    pub fn root(&self) -> Result<&'t RawValue, Diagnostics> {
        serde_json::from_str(self.text).map_err(|error| {
            let remedy = if error.is_eof() {
                "the file is cut short: export it again"
            } else {
                "correct it here, or export the file again"
            };
            let place = Place::file(self.file).line(error.line().max(1) as u32);
            let line =
                self.text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
            let at = line.floor_char_boundary(error.column().saturating_sub(1));
            let (start, end) = (
                line.floor_char_boundary(at.saturating_sub(CONTEXT_BYTES)),
                line.ceil_char_boundary(at + CONTEXT_BYTES),
            );
            let mut findings = Diagnostics::default();
            let message = format!("`{}` is not valid JSON: {error}", self.file);
            findings
                .error("broken-json", place, message, remedy)
                .point_at(&line[start..end], at - start..at - start);
            findings
        })
    }

    /// The line on which a part of this document starts.
    pub fn line(&self, part: &RawValue) -> u32 {
        self.lines.of(part.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    pub fn place(&self, part: &RawValue) -> Place {
        Place::file(self.file).line(self.line(part))
    }
}

/// An object's entries, in order and with any repeats.
pub(super) struct Object<'t>(pub Vec<(String, &'t RawValue)>);

impl<'t> Object<'t> {
    pub fn get(&self, key: &str) -> Option<&'t RawValue> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, value)| *value)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        super::value::text(&value(self.get(key)?)?).filter(|text| !text.is_empty())
    }

    /// Refuses a key that stands twice, in any case, since only one of its values could be read.
    pub fn check_keys(&self) -> Result<(), String> {
        let mut seen = BTreeSet::new();
        let repeat = self.0.iter().find(|(key, _)| !seen.insert(key.to_ascii_lowercase()));
        repeat.map_or(Ok(()), |(key, _)| Err(format!("it has the key `{key}` twice")))
    }
}

pub(super) fn object(part: &RawValue) -> Option<Object<'_>> {
    serde_json::from_str(part.get()).ok()
}

pub(super) fn array(part: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(part.get()).ok()
}

/// Fails only on nesting or numbers beyond what any export holds.
pub(super) fn value(part: &RawValue) -> Option<Value> {
    serde_json::from_str(part.get()).ok()
}

/// A row's or an asset's fields, or what is wrong with them.
pub(super) fn fields(part: Option<&RawValue>) -> Result<Map<String, Value>, String> {
    const NO_FIELDS: &str = "it has no object of fields";
    let part = part.ok_or(NO_FIELDS)?;
    let whole =
        value(part).ok_or("it is nested too deeply, or holds a number that is too large")?;
    let Value::Object(fields) = whole else { return Err(NO_FIELDS.to_owned()) };
    // Having been read as a value, it is shallow enough to recurse into.
    check_all_keys(part)?;
    Ok(fields)
}

fn check_all_keys(part: &RawValue) -> Result<(), String> {
    let inner = match part.get().as_bytes().first() {
        Some(b'[') => array(part).unwrap_or_default(),
        Some(b'{') => {
            let entries = object(part).unwrap_or(Object(Vec::new()));
            entries.check_keys()?;
            entries.0.into_iter().map(|(_, part)| part).collect()
        }
        _ => return Ok(()),
    };
    inner.into_iter().try_for_each(check_all_keys)
}

/// A table's `Rows`, as `read` takes them apart. Null is a table with none.
pub(super) fn rows<'t, T>(
    table: &Object<'t>,
    read: impl FnOnce(&'t RawValue) -> Option<Vec<T>>,
) -> Result<Vec<T>, String> {
    table.check_keys()?;
    match table.get("Rows").ok_or("it has no `Rows`")? {
        rows if rows.get() == "null" => Ok(Vec::new()),
        rows => read(rows).ok_or_else(|| "its `Rows` are not in this dialect's form".to_owned()),
    }
}

impl<'t> Deserialize<'t> for Object<'t> {
    fn deserialize<D: Deserializer<'t>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries;

        impl<'t> Visitor<'t> for Entries {
            type Value = Object<'t>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Object<'t>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose())
                    .collect::<Result<_, _>>()
                    .map(Object)
            }
        }

        deserializer.deserialize_map(Entries)
    }
}
