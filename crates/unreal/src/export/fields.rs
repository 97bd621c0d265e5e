//! A row's fields, which are decoded each time that they are read.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Map, Value};
use sonmat_diagnostics::Text;
use sonmat_tables::Row;

use super::json::{self, Span};
use super::nesting::Nesting;
use super::{RichCurve, delta, literal, value};

/// In the editor's JSON, the key of a row's name.
pub(super) const NAME: &str = "Name";

pub(crate) enum Fields {
    Json(Span),
    /// The editor's JSON, whose texts may be literals.
    Editor(Span),
    /// A sheet's headers, of which those that name no field are empty, and one row.
    Cells(Rc<[String]>, Row),
    /// A record that goes on over several rows of a sheet.
    Nested(Rc<Nesting>, Box<[Row]>),
    /// A Blueprint's own values and then each ancestor's, and the first Blueprint of that line whose values are missing.
    Layers(Box<[Span]>, Option<Box<str>>),
    /// A curve with `Keys`. Its fields are their times, as in the editor's own export.
    Curve(Span),
    Bad(Text),
}

/// A field's name without what people vary, and without the suffix of a Blueprint's struct.
pub(crate) fn folded(name: &str) -> impl Iterator<Item = u8> {
    sonmat_mapping::folded(literal::plain_name(name))
}

pub(crate) fn is_named(written: &str, name: &str) -> bool {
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
        let found = match self {
            Self::Json(span) => member(std::slice::from_ref(span), name, |field| field),
            Self::Editor(span) => member(std::slice::from_ref(span), name, decoded),
            Self::Layers(layers, _) => member(layers, name, |field| field),
            Self::Cells(headers, row) => {
                let column = position(headers.iter().map(String::as_str), name)?;
                Some(of_cell(row.cell(column)))
            }
            Self::Nested(nesting, rows) => nesting.get(rows, name),
            Self::Curve(_) => self.written().remove(name),
            Self::Bad(_) => None,
        };
        found.filter(|value| !value.is_null())
    }

    /// Every field. A curve's, whose names are all numbers, are numbers.
    pub fn all(&self) -> Map<String, Value> {
        let mut fields = self.written();
        let is_time = |key: &str| key.parse::<f64>().is_ok();
        if fields.keys().all(|key| is_time(key) || key == NAME) {
            for (_, field) in fields.iter_mut().filter(|(key, _)| is_time(key)) {
                *field = value::number(field).map_or_else(|| field.take(), Value::from);
            }
        }
        fields
    }

    /// Every field, with numbers as they are written.
    pub fn written(&self) -> Map<String, Value> {
        let whole = |span: &Span| json::value(span.as_str());
        match self {
            Self::Json(span) => object(delta::resolve(whole(span).into_iter())),
            Self::Layers(layers, _) => object(delta::resolve(layers.iter().filter_map(whole))),
            Self::Nested(nesting, rows) => nesting.members(rows),
            Self::Bad(_) => Map::new(),
            Self::Editor(span) => (object(whole(span).unwrap_or_default()).into_iter())
                .map(|(key, field)| (key, decoded(field)))
                .collect(),
            Self::Cells(headers, row) => {
                (headers.iter().zip(row.cells().chain(std::iter::repeat(""))))
                    .filter(|(header, _)| !header.is_empty())
                    .map(|(header, cell)| (header.clone(), of_cell(cell)))
                    .collect()
            }
            Self::Curve(_) => (self.curve().into_iter().flatten())
                .flat_map(|curve| curve.points().collect::<Vec<_>>())
                .map(|(time, value)| (time.to_string(), value.into()))
                .collect(),
        }
    }

    /// In a sheet, the line and the column of the cell that a path leads into, and the rest of the path.
    pub fn cell(&self, path: &str) -> Option<(u32, usize, Vec<String>)> {
        let steps: Vec<&str> = path.split('.').collect();
        let (line, column, rest) = match self {
            Self::Nested(nesting, rows) => nesting.cell(rows, &steps)?,
            Self::Cells(headers, row) => {
                let find = |name| position(headers.iter().map(String::as_str), name);
                let whole = find(path).map(|column| (row.line, column, &[][..]));
                whole.or_else(|| Some((row.line, find(steps[0])?, &steps[1..])))?
            }
            _ => return None,
        };
        Some((line, column, rest.iter().map(|step| (*step).to_owned()).collect()))
    }

    /// The curve that they are, if they have its `Keys`.
    pub fn curve(&self) -> Option<Result<RichCurve, Text>> {
        match self {
            Self::Curve(span) => {
                Some(json::whole(span.as_str()).and_then(|curve| RichCurve::read(&curve)))
            }
            _ => self.get("Keys").map(|_| RichCurve::read(&self.written().into())),
        }
    }

    /// The Blueprint whose values these would inherit, and which the export lacks.
    pub fn missing_ancestor(&self) -> Option<&str> {
        if let Self::Layers(_, missing) = self { missing.as_deref() } else { None }
    }

    /// The parent of a Blueprint that has items of an array, if no ancestor has that array.
    ///
    /// The editor's text of a class's defaults leaves out all lists, so the parent may have more items.
    pub fn parent_without_items(&self, name: &str) -> Option<String> {
        let Self::Layers(layers, _) = self else { return None };
        let [_, own, ancestors @ ..] = &layers[..] else { return None };
        let has_items = json::object(own.as_str())?.0.iter().any(|(key, _)| {
            let (array, index) = delta::split_key(key);
            index.is_some() && is_named(array, name)
        });
        let is_lacking = !ancestors.is_empty() && member(ancestors, name, |field| field).is_none();
        (has_items && is_lacking).then(|| value::text(&self.get(super::PARENT)?))?
    }

    /// Says what is wrong with them, or else adds their names to `names`.
    pub(super) fn check(&self, names: &mut BTreeSet<String>) -> Result<(), Text> {
        let mut add = |name: &str| {
            if !name.is_empty() && !names.contains(name) {
                names.insert(name.to_owned());
            }
        };
        let spans = match self {
            Self::Json(span) | Self::Editor(span) => std::slice::from_ref(span),
            Self::Layers(layers, _) => layers,
            Self::Curve(_) => {
                self.curve().transpose()?;
                self.written().keys().for_each(|time| add(time));
                &[]
            }
            Self::Cells(headers, _) => {
                headers.iter().for_each(|header| add(header));
                &[]
            }
            Self::Nested(nesting, _) => {
                nesting.names().for_each(&mut add);
                &[]
            }
            Self::Bad(fault) => return Err(fault.clone()),
        };
        for span in spans {
            json::checked(span.as_str())?
                .0
                .iter()
                .for_each(|(key, _)| add(delta::split_key(key).0));
        }
        Ok(())
    }

    /// The fields that look like literals and do not decode, each with its fault.
    pub(super) fn bad_literals(&self) -> Vec<(String, Text)> {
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

/// One field of an object that is written in layers, with the items that stand under keys of their own.
fn member(layers: &[Span], name: &str, decode: fn(Value) -> Value) -> Option<Value> {
    let is_item = delta::split_key(name).1.is_some();
    let own_part = |span: &Span| {
        let entries = json::object(span.as_str())?.0;
        let names =
            entries.iter().map(|(key, _)| if is_item { key } else { delta::split_key(key).0 });
        let written = names.clone().nth(position(names.clone(), name)?)?;
        let parts = entries.iter().zip(names).filter(|(_, own)| *own == written);
        // The name is dropped, since layers may spell it differently.
        let part = |((key, part), _): (&(std::borrow::Cow<'_, str>, &str), _)| {
            Some((key[written.len()..].to_owned(), decode(json::value(part)?)))
        };
        parts.map(part).collect::<Option<Value>>()
    };
    object(delta::resolve(layers.iter().filter_map(own_part))).remove("")
}

fn object(whole: Value) -> Map<String, Value> {
    if let Value::Object(fields) = whole { fields } else { Map::new() }
}

fn literal_value(text: &str) -> Option<Value> {
    Some(delta::resolve(std::iter::once(literal::decode_cell(text).ok()?)))
}

pub(super) fn of_cell(cell: &str) -> Value {
    if cell.is_empty() { Value::Null } else { literal_value(cell).unwrap_or_else(|| cell.into()) }
}

fn decoded(field: Value) -> Value {
    field.as_str().and_then(|text| literal_value(text.trim())).unwrap_or(field)
}
