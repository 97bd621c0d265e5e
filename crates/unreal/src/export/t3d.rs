//! The editor's text export: nested `Begin Object` blocks of `Key=value` lines.

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Place};

use super::{Export, ObjectPath, engine_montage, literal};

/// Arrays are filled by index, so one wild index must not ask for all memory.
const MOST_ITEMS: usize = 100_000;

#[derive(Default)]
struct Object {
    name: String,
    class: String,
    path: Option<ObjectPath>,
    line: u32,
    properties: Map<String, Value>,
    fault: Option<String>,
}

pub(super) fn read(
    export: &mut Export,
    file: &str,
    text: &str,
    findings: &mut Diagnostics,
) -> Result<(), Diagnostics> {
    let fail = |line, what: &str| {
        Diagnostics::of_error(
            "bad-asset",
            Place::file(file).line(line),
            format!("`{file}` cannot be read: {what}"),
            "export the asset again",
        )
    };
    let (mut open, mut inner) = (Vec::<Object>::new(), BTreeMap::<String, Object>::new());
    for (line, text) in (1..).zip(text.lines().map(str::trim)).filter(|(_, text)| !text.is_empty())
    {
        if let Some(header) = text.strip_prefix("Begin Object") {
            let name = attribute(header, "Name").unwrap_or_default().to_owned();
            // A sub-object comes twice: declared with its class, and later filled in.
            let mut object =
                inner.remove(&name).unwrap_or(Object { name, line, ..Object::default() });
            object.class = attribute(header, "Class")
                .and_then(|class| class.rsplit('.').next())
                .map_or(object.class, str::to_owned);
            object.path = attribute(header, "ExportPath").and_then(ObjectPath::parse);
            open.push(object);
        } else if text == "End Object" {
            let object =
                open.pop().ok_or_else(|| fail(line, "this `End Object` closes nothing"))?;
            if open.is_empty() {
                add(export, file, object, &std::mem::take(&mut inner), findings);
            } else {
                inner.insert(object.name.clone(), object);
            }
        } else if let Some((object, (key, value))) = open.last_mut().zip(text.split_once('=')) {
            object.set(key, value);
        }
    }
    open.last().map_or(Ok(()), |object| {
        Err(fail(object.line, "this object never ends, so the file is cut short"))
    })
}

fn attribute<'t>(header: &'t str, key: &str) -> Option<&'t str> {
    let (_, rest) = header.split_once(&format!(" {key}="))?;
    rest.strip_prefix('"').map_or_else(|| rest.split(' ').next(), |quoted| quoted.split('"').next())
}

impl Object {
    /// `Key=value`, or `Key(3)=value` for an array's item.
    fn set(&mut self, key: &str, text: &str) {
        let item = key
            .strip_suffix(')')
            .and_then(|key| key.rsplit_once('('))
            .and_then(|(key, index)| Some((key, index.parse::<usize>().ok()?)));
        let value = literal::decode(text).unwrap_or_else(|fault| {
            if text.starts_with('(') {
                self.fault.get_or_insert(format!("its `{key}` is broken: {fault}"));
            }
            text.into()
        });
        match item {
            None => drop(self.properties.insert(key.to_owned(), value)),
            Some((_, MOST_ITEMS..)) => {
                self.fault = Some(format!("its `{key}` is past item {MOST_ITEMS}"))
            }
            Some((key, index)) => {
                if let Value::Array(items) =
                    self.properties.entry(key).or_insert(Value::Array(Vec::new()))
                {
                    items.resize(items.len().max(index + 1), Value::Null);
                    items[index] = value;
                }
            }
        }
    }
}

fn add(
    export: &mut Export,
    file: &str,
    object: Object,
    inner: &BTreeMap<String, Object>,
    findings: &mut Diagnostics,
) {
    let (place, properties) =
        (Place::file(file).line(object.line), object.fault.map_or(Ok(object.properties), Err));
    if object.class != "AnimMontage" {
        return export.add_object(&object.name, object.class, place, properties, findings);
    }
    let find = |reference: &Value| {
        let name =
            reference.as_str()?.trim_end_matches(['\'', '"']).rsplit(['\'', '"', ':']).next()?;
        inner.get(name).map(|found| (found.class.clone(), found.properties.clone()))
    };
    let montage = engine_montage::montage(
        &object.name,
        place.address(&object.name),
        properties.map(Value::Object),
        &find,
    );
    export.add_montage(
        object.path.unwrap_or_else(|| ObjectPath::in_file(file, &object.name)),
        montage,
        findings,
    );
}
