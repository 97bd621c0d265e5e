//! FModel's dialect: an array of exports with `Type` and `Name`.

use serde_json::value::RawValue;
use serde_json::{Map, Value};
use sonmat_diagnostics::Diagnostics;

use super::engine_montage::{self, SubObject};
use super::json::{self, Document, Object};
use super::{DataRow, DataTable, Export, ObjectPath, value};

/// Whether a list is FModel's. A row of the editor's JSON can have a `Type` too, but nothing else of this.
pub(super) fn is_fmodel(items: &[&RawValue]) -> bool {
    items.iter().filter_map(|part| json::object(part)).any(|asset| {
        let has_body =
            asset.get("Properties").and_then(json::object).is_some() || asset.get("Rows").is_some();
        let is_native = asset.text("Class").is_some_and(|class| class.starts_with("UScriptClass'"));
        asset.text("Type").is_some_and(|kind| has_body || is_native || kind.ends_with("DataTable"))
    })
}

pub(super) fn read(
    export: &mut Export,
    document: &Document<'_>,
    items: &[&RawValue],
    findings: &mut Diagnostics,
) {
    let assets: Vec<Option<Object<'_>>> = items.iter().map(|part| json::object(part)).collect();
    for (part, asset) in items.iter().zip(&assets) {
        let Some((asset, kind, name)) = asset
            .as_ref()
            .and_then(|asset| Some((asset, asset.text("Type")?, asset.text("Name")?)))
        else {
            continue;
        };
        let place = document.place(part);
        if kind.ends_with("DataTable") || kind.ends_with("CurveTable") {
            export.tables.push(DataTable {
                name,
                line: document.line(part),
                ..DataTable::of_file(
                    document.file,
                    rows(document, asset, kind.ends_with("CurveTable")),
                )
            });
        } else if kind == "AnimMontage" {
            let properties = properties(asset).map(Value::Object);
            let linked = properties.as_ref().ok().and_then(|properties| {
                value::get(
                    value::items(value::get(properties, "CompositeSections")?).first()?,
                    "LinkedMontage",
                )
            });
            let path = own_path(linked.and_then(ObjectPath::from_value), &name, document.file);
            export.add_montage(
                path,
                engine_montage::montage(&name, place.address(&name), properties, &|reference| {
                    sibling(&assets, reference)
                }),
                findings,
            );
        } else if name.starts_with("Default__")
            || (asset.get("Outer").is_none()
                && !kind.ends_with("Class")
                && asset.get("Properties").is_some())
        {
            let class =
                assets.iter().flatten().find(|class| class.text("Name").as_ref() == Some(&kind));
            let parent = class
                .and_then(|class| class.get("SuperStruct").or(class.get("Super")))
                .and_then(json::value)
                .and_then(|parent| quoted_name(&parent));
            export.add_object(&name, parent.unwrap_or(kind), place, properties(asset), findings);
        }
    }
}

/// An export does not state its own path, but a montage's sections link back to it.
fn own_path(linked: Option<ObjectPath>, name: &str, file: &str) -> ObjectPath {
    linked
        .filter(|path| path.name.eq_ignore_ascii_case(name))
        .unwrap_or_else(|| ObjectPath::in_file(file, name))
}

fn properties(asset: &Object<'_>) -> Result<Map<String, Value>, String> {
    asset.get("Properties").map_or_else(|| Ok(Map::new()), |part| json::fields(Some(part)))
}

fn rows(
    document: &Document<'_>,
    asset: &Object<'_>,
    is_curve: bool,
) -> Result<Vec<DataRow>, String> {
    let row = |(name, part): (String, &RawValue)| DataRow {
        name: name.trim().to_owned(),
        file: None,
        line: document.line(part),
        fields: json::fields(Some(part))
            .map(|fields| if is_curve { curve_keys(&fields) } else { fields }),
    };
    Ok(json::rows(asset, |rows| Some(json::object(rows)?.0))?.into_iter().map(row).collect())
}

/// A curve's fields are its keys' times, as in the editor's own export.
fn curve_keys(fields: &Map<String, Value>) -> Map<String, Value> {
    let number = |key: &Value, part| value::get(key, part).and_then(value::number).unwrap_or(0.0);
    value::field(fields, "Keys")
        .map_or(&[][..], value::items)
        .iter()
        .map(|key| (number(key, "Time").to_string(), number(key, "Value").into()))
        .collect()
}

/// The export that `{"ObjectName": "Class'Asset:Sub'", "ObjectPath": "package.N"}` names: number N of this file.
fn sibling(assets: &[Option<Object<'_>>], reference: &Value) -> Option<SubObject> {
    let class = value::get(reference, "ObjectName")?.as_str()?.split('\'').next()?.to_owned();
    let index = value::get(reference, "ObjectPath")
        .and_then(|path| path.as_str()?.rsplit('.').next()?.parse::<usize>().ok());
    let found = index
        .and_then(|index| assets.get(index)?.as_ref())
        .filter(|asset| asset.text("Type").as_ref() == Some(&class));
    Some((class, found.and_then(|asset| properties(asset).ok()).unwrap_or_default()))
}

fn quoted_name(reference: &Value) -> Option<String> {
    value::get(reference, "ObjectName")?.as_str()?.split('\'').nth(1).map(str::to_owned)
}
