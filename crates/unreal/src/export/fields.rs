//! A row's fields, which are decoded each time that they are read.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Map, Value};
use sonmat_tables::Row;

use super::json::{self, Span};
use super::{literal, value};

/// In the editor's JSON, the key of a row's name.
pub(super) const NAME: &str = "Name";

pub(crate) enum Fields {
    Json(Span),
    /// The editor's JSON, whose texts may be literals.
    Editor(Span),
    /// A sheet's headers, of which those that name no field are empty, and one row.
    Cells(Rc<[String]>, Row),
    /// A Blueprint's own values, and then each ancestor's.
    Layers(Box<[Span]>),
    Bad(String),
}

/// A field's name without what people vary: `Play Rate`, `play_rate` and `PlayRate` are one.
pub(crate) fn folded(name: &str) -> impl Iterator<Item = u8> {
    let bytes = literal::plain_name(name).bytes().filter(|byte| !b" _".contains(byte));
    bytes.map(|byte| byte.to_ascii_lowercase())
}

pub(super) fn is_named(written: &str, name: &str) -> bool {
    folded(written).eq(folded(name))
}

/// The place of a name among those that are written. Of several that fold alike, its own spelling wins.
pub(crate) fn position<'w>(
    mut written: impl Iterator<Item = &'w str> + Clone,
    name: &str,
) -> Option<usize> {
    (written.clone().position(|own| own.eq_ignore_ascii_case(name)))
        .or_else(|| written.position(|own| !own.is_empty() && is_named(own, name)))
}

impl Fields {
    /// Nothing for a field that is missing or null.
    pub fn get(&self, name: &str) -> Option<Value> {
        let within = |span: &Span| {
            let entries = json::object(span.as_str())?.0;
            json::value(entries[position(entries.iter().map(|(key, _)| key.as_ref()), name)?].1)
        };
        let found = match self {
            Self::Json(span) => within(span),
            Self::Editor(span) => within(span).map(decoded),
            Self::Cells(headers, row) => {
                let column = position(headers.iter().map(String::as_str), name)?;
                Some(of_cell(row.cell(column)))
            }
            Self::Layers(layers) => layers.iter().filter_map(within).reduce(inherit),
            Self::Bad(_) => None,
        };
        found.filter(|value| !value.is_null())
    }

    /// Every field. A curve's, whose names are all numbers, are numbers.
    pub fn all(&self) -> Map<String, Value> {
        let whole = |span: &Span| json::value(span.as_str());
        let object = |whole: Option<Value>| match whole {
            Some(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        let mut fields: Map<String, Value> = match self {
            Self::Json(span) => return object(whole(span)),
            Self::Layers(layers) => return object(layers.iter().filter_map(whole).reduce(inherit)),
            Self::Bad(_) => return Map::new(),
            Self::Editor(span) => (object(whole(span)).into_iter())
                .filter(|(key, _)| !key.eq_ignore_ascii_case(NAME))
                .map(|(key, field)| (key, decoded(field)))
                .collect(),
            Self::Cells(headers, row) => {
                (headers.iter().zip(row.cells().chain(std::iter::repeat(""))))
                    .filter(|(header, _)| !header.is_empty())
                    .map(|(header, cell)| (header.clone(), of_cell(cell)))
                    .collect()
            }
        };
        if fields.keys().all(|key| key.parse::<f64>().is_ok()) {
            for field in fields.values_mut() {
                *field = value::number(field).map_or_else(|| field.take(), Value::from);
            }
        }
        fields
    }

    /// Says what is wrong with them, or else adds their names to `names`.
    pub(super) fn check(&self, names: &mut BTreeSet<String>) -> Result<(), String> {
        let mut add = |name: &str| {
            if !name.is_empty() && !names.contains(name) {
                names.insert(name.to_owned());
            }
        };
        let spans = match self {
            Self::Json(span) | Self::Editor(span) => std::slice::from_ref(span),
            Self::Layers(layers) => layers,
            Self::Cells(headers, _) => {
                headers.iter().for_each(|header| add(header));
                &[]
            }
            Self::Bad(fault) => return Err(fault.clone()),
        };
        for span in spans {
            json::checked(span.as_str())?.0.iter().for_each(|(key, _)| add(key));
        }
        Ok(())
    }

    /// The fields that look like literals and do not decode, each with its fault.
    pub(super) fn bad_literals(&self) -> Vec<(String, String)> {
        let fault = |key: &str, text: &str| {
            let fault = literal::is_literal(text).then(|| literal::decode_cell(text).err())??;
            Some((key.to_owned(), fault)).filter(|_| !key.is_empty())
        };
        match self {
            Self::Cells(headers, row) => {
                headers.iter().zip(row.cells()).filter_map(|(key, cell)| fault(key, cell)).collect()
            }
            Self::Editor(span) => (json::object(span.as_str()).into_iter().flat_map(|row| row.0))
                .filter(|(_, part)| part.starts_with('"') && part.contains('('))
                .filter_map(|(key, part)| fault(&key, json::value(part)?.as_str()?.trim()))
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn of_cell(cell: &str) -> Value {
    if cell.is_empty() {
        Value::Null
    } else {
        literal::decode_cell(cell).unwrap_or_else(|_| cell.into())
    }
}

fn decoded(field: Value) -> Value {
    field.as_str().and_then(|text| literal::decode_cell(text.trim()).ok()).unwrap_or(field)
}

/// A Blueprint holds only what differs from its parent, down to single members of a struct.
fn inherit(mut own: Value, parent: Value) -> Value {
    if let (Value::Object(fields), Value::Object(inherited)) = (&mut own, parent) {
        for (key, inherited) in inherited {
            match fields.get_mut(&key) {
                Some(field) => *field = inherit(field.take(), inherited),
                None => drop(fields.insert(key, inherited)),
            }
        }
    }
    own
}
