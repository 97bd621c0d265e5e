//! The editor's text export: nested `Begin Object` blocks of `Key=value` lines.

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Text, text};

use super::components::with_components;
use super::delta::{self, MOST_GAPS};
use super::engine_montage::SubObject;
use super::enums::USER_ENUM;
use super::json::{self, Document, Span};
use super::montage::Timing;
use super::stored::Dialect;
use super::{Export, ObjectPath, PARENT, Stored, engine_montage, literal, value};

const BEGIN: &str = "Begin Object";
const END: &str = "End Object";

#[derive(Default)]
struct Object {
    name: String,
    class: String,
    properties: Map<String, Value>,
    /// The arrays that are written item by item, each with its length if that is less than its parent's.
    arrays: BTreeMap<String, Option<usize>>,
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

pub(super) fn read(
    export: &mut Export,
    document: &Document<'_>,
    findings: &mut Diagnostics,
) -> Result<(), Diagnostics> {
    let fail = |part: &str, what: Text| {
        let message = text!("`{file}` cannot be read: {what}", file = document.file, what);
        Diagnostics::of_error(
            "bad-asset",
            document.place(part),
            message,
            text!("export the asset again"),
        )
    };
    let (mut depth, mut header) = (0_usize, "");
    for line in lines(document.text) {
        if line.starts_with(BEGIN) {
            header = if depth == 0 { line } else { header };
            depth += 1;
        } else if line == END {
            depth = depth
                .checked_sub(1)
                .ok_or_else(|| fail(line, text!("this `End Object` closes nothing")))?;
            if depth == 0 {
                let block = &document.text
                    [document.span(header).range().start..document.span(line).range().end];
                add(export, document, header, block, findings);
            }
        }
    }
    if depth > 0 {
        Err(fail(header, text!("this object never ends, so the file is cut short")))
    } else {
        Ok(())
    }
}

fn add(
    export: &mut Export,
    document: &Document<'_>,
    header: &str,
    block: &str,
    findings: &mut Diagnostics,
) {
    let (name, class) = name_and_class(header);
    let assets = match class {
        "AnimMontage" => &mut export.montages,
        "AnimSequence" | "AnimComposite" => &mut export.sequences,
        _ => return add_object(export, document, header, block, findings),
    };
    let path = attribute(header, "ExportPath").and_then(ObjectPath::parse);
    assets.add(
        path.unwrap_or_else(|| ObjectPath::in_file(&document.file, name)),
        Stored::new(name, document.origin(block), document.span(block), Dialect::Text),
        findings,
    );
}

fn add_object(
    export: &mut Export,
    document: &Document<'_>,
    header: &str,
    block: &str,
    findings: &mut Diagnostics,
) {
    let (name, class) = name_and_class(header);
    let by_class = |own: Object| {
        (own.class.rsplit('.').next().unwrap_or_default().to_owned(), own.into_delta())
    };
    let whole = |(own, inner): (Object, BTreeMap<_, _>)| {
        with_components(own.into_delta(), inner.into_values().map(by_class))
    };
    let (origin, fields) = (document.origin(block), objects(block).map(whole));
    match fields {
        Ok(fields) if class == USER_ENUM => export.add_enum(name, &fields),
        Ok(fields) if class.ends_with("Blueprint") => {
            let parent = value::get(&fields, PARENT).and_then(ObjectPath::from_value);
            export.declare_blueprint(name, parent.as_ref().map(|path| path.name.as_str()), origin);
        }
        _ => {
            // An object inherits from its class's defaults, unless it names another archetype.
            let archetype = attribute(header, "Archetype").and_then(ObjectPath::parse);
            let parent = archetype.as_ref().map_or(class, |path| &path.name);
            let fields = fields.map(|fields| Span::of(&fields));
            let path = attribute(header, "ExportPath").or(attribute(header, "Class"));
            export.add_object(
                (name, path.and_then(ObjectPath::parse)),
                Some(parent),
                origin,
                fields,
                findings,
            );
        }
    }
}

pub(super) fn timing(block: &str) -> Result<Timing, Text> {
    let (montage, inner) = objects(block)?;
    let find = |reference: &Value| {
        let name =
            reference.as_str()?.trim_end_matches(['\'', '"']).rsplit(['\'', '"', ':']).next()?;
        inner.get(name).map(|found| SubObject {
            class: ObjectPath::parse(&found.class),
            properties: found.properties.clone(),
        })
    };
    engine_montage::timing(&montage.properties.into(), &find)
}

/// The object of a balanced block, and those inside it by name.
fn objects(block: &str) -> Result<(Object, BTreeMap<String, Object>), Text> {
    json::check_size(block)?;
    let (mut open, mut inner, mut gaps) = (Vec::<Object>::new(), BTreeMap::new(), MOST_GAPS);
    for line in lines(block) {
        if line.starts_with(BEGIN) {
            let name = attribute(line, "Name").unwrap_or_default().to_owned();
            // A sub-object comes twice: declared with its class, and later filled in.
            let mut object = inner.remove(&name).unwrap_or(Object { name, ..Object::default() });
            object.class = attribute(line, "Class").map_or(object.class, str::to_owned);
            open.push(object);
        } else if line == END && open.len() > 1 {
            inner.extend(open.pop().map(|object| (object.name.clone(), object)));
        } else if let (is_outermost, Some((object, (key, value)))) =
            (open.len() == 1, open.last_mut().zip(line.split_once('=')))
        {
            // Sub-objects hold an editor's own data too, in forms that nothing here needs.
            object
                .set(key, value, &mut gaps)
                .or_else(|fault| if is_outermost { Err(fault) } else { Ok(()) })?;
        } else if let Some(object) = open.last_mut() {
            object.remove_item(line);
        }
    }
    Ok((open.pop().unwrap_or_default(), inner))
}

fn attribute<'t>(header: &'t str, key: &str) -> Option<&'t str> {
    let (_, rest) = header.split_once(&format!(" {key}="))?;
    rest.strip_prefix('"').map_or_else(|| rest.split(' ').next(), |quoted| quoted.split('"').next())
}

/// Either is empty where the header lacks it.
fn name_and_class(header: &str) -> (&str, &str) {
    let [name, class] = ["Name", "Class"].map(|key| attribute(header, key).unwrap_or_default());
    (name, class.rsplit('.').next().unwrap_or(class))
}

/// A property's name is in quotes where it has special characters.
fn unquoted(name: &str) -> &str {
    name.trim_matches('"')
}

impl Object {
    /// `Key=value`, or `Key(3)=value` for an array's item.
    fn set(&mut self, key: &str, text: &str, gaps: &mut usize) -> Result<(), Text> {
        let value = match literal::decode(text) {
            Err(fault) if text.starts_with('(') => {
                return Err(text!("its `{key}` is broken: {fault}", key, fault));
            }
            decoded => decoded.unwrap_or_else(|_| text.into()),
        };
        let item = key.strip_suffix(')').and_then(|key| key.rsplit_once('('));
        let Some((name, index)) =
            item.and_then(|(name, index)| Some((unquoted(name), index.parse::<usize>().ok()?)))
        else {
            self.properties.insert(unquoted(key).to_owned(), value);
            return Ok(());
        };
        if let Value::Array(items) = self.properties.entry(name).or_insert(Value::Array(Vec::new()))
        {
            let skipped = index.saturating_sub(items.len());
            *gaps = gaps
                .checked_sub(skipped)
                .ok_or_else(|| text!("its `{key}` skips over {MOST_GAPS} items", key, MOST_GAPS))?;
            items.resize(items.len().max(index + 1), Value::Null);
            items[index] = value;
            self.arrays.entry(name.to_owned()).or_default();
        }
        Ok(())
    }

    /// `Key.RemoveIndex(3)`, which is written for each of the parent's last items that an array lacks.
    fn remove_item(&mut self, line: &str) -> Option<()> {
        let (name, index) = line.strip_suffix(')')?.rsplit_once(".RemoveIndex(")?;
        let index: usize = index.parse().ok()?;
        let length = self.arrays.entry(unquoted(name).to_owned()).or_default();
        *length = Some(length.map_or(index, |length| length.min(index)));
        Some(())
    }

    /// Its fields, with each item of an array apart, since the others are its parent's.
    fn into_delta(self) -> Value {
        let mut fields = Map::new();
        for (name, field) in self.properties {
            match field {
                Value::Array(items) if self.arrays.contains_key(&name) => {
                    let written = items.into_iter().enumerate().filter(|(_, item)| !item.is_null());
                    fields.extend(written.map(|(at, item)| (delta::item_key(&name, at), item)));
                }
                field => drop(fields.insert(name, field)),
            }
        }
        for (name, length) in self.arrays {
            fields.extend(length.map(|length| (delta::length_key(&name), length.into())));
        }
        fields.into()
    }
}
