//! FModel's dialect: an array of exports with `Type` and `Name`.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Text};

use super::components::{COMPONENT, with_components};
use super::engine_montage::{self, SubObject};
use super::enums::USER_ENUM;
use super::json::{self, Document, Object, Span};
use super::montage::Timing;
use super::stored::Dialect;
use super::{DataRow, DataTable, Export, Fields, ObjectPath, Stored, value};

/// Whether a list is FModel's. A row of the editor's JSON can have a `Type` too, but nothing else of this.
pub(super) fn is_fmodel(items: &[&str]) -> bool {
    items.iter().filter_map(|part| json::object(part)).any(|asset| {
        let has_body = asset.get("Properties").is_some_and(|part| part.starts_with('{'))
            || asset.get("Rows").is_some();
        let is_native = asset.text("Class").is_some_and(|class| class.starts_with("UScriptClass'"));
        asset.text("Type").is_some_and(|kind| has_body || is_native || kind.ends_with("DataTable"))
    })
}

pub(super) fn read(
    export: &mut Export,
    document: &Document<'_>,
    items: &[&str],
    findings: &mut Diagnostics,
) {
    let siblings: Rc<[Span]> = items.iter().map(|part| document.span(part)).collect();
    let parents: BTreeMap<String, String> =
        items.iter().filter_map(|part| class_and_parent(part)).collect();
    let components: Vec<_> = items
        .iter()
        .filter(|part| part.contains(COMPONENT))
        .filter_map(|part| component(part))
        .collect();
    for part in items {
        let Some((kind, name, asset)) = json::object(part)
            .and_then(|asset| Some((asset.text("Type")?, asset.text("Name")?, asset)))
        else {
            continue;
        };
        let properties = asset.get("Properties").filter(|properties| *properties != "null");
        let stored = || {
            Stored::new(
                &name,
                document.origin(part),
                document.span(part),
                Dialect::FModel(Rc::clone(&siblings)),
            )
        };
        if kind.ends_with("DataTable") || kind.ends_with("CurveTable") {
            let rows = rows(document, &asset, kind.ends_with("CurveTable"));
            export.tables.push(DataTable::within(&document.file, document.line(part), name, rows));
        } else if ["AnimMontage", "AnimSequence", "AnimComposite"].contains(&kind.as_str()) {
            let path = own_path(&asset, &name);
            let path = path.unwrap_or_else(|| ObjectPath::in_file(&document.file, &name));
            if kind == "AnimMontage" { &mut export.montages } else { &mut export.sequences }.add(
                path,
                stored(),
                findings,
            );
        } else if kind == USER_ENUM {
            export.add_enum(&name, &properties.and_then(json::value).unwrap_or_default());
        } else if name.starts_with("Default__")
            || (asset.get("Outer").is_none() && !kind.ends_with("Class") && properties.is_some())
        {
            let fields =
                properties.map_or_else(|| Span::of(&Map::new().into()), |part| document.span(part));
            let own = components
                .iter()
                .filter(|(outer, _)| has_name(outer, &name))
                .map(|(_, own)| own.clone());
            let fields = match own.clone().next().and_then(|_| json::value(fields.as_str())) {
                Some(whole) => Span::of(&with_components(whole, own)),
                None => fields,
            };
            let parent = parents.get(&kind).unwrap_or(&kind);
            let path = asset.text("Package").and_then(|package| ObjectPath::parse(&package));
            export.add_object(
                (&name, path),
                Some(parent),
                document.origin(part),
                Ok(fields),
                findings,
            );
        }
    }
}

/// The text that names its owner, and its class and fields.
fn component(part: &str) -> Option<(&str, (String, Value))> {
    let object = json::object(part)?;
    let class = object.text("Type").filter(|class| class.ends_with(COMPONENT))?;
    Some((object.get("Outer")?, (class, properties(part).ok()?)))
}

/// Whether a reference has this whole name in it. `Default__GE_Fire_C` is also the start of `Default__GE_Fire_Cone_C`.
fn has_name(reference: &str, name: &str) -> bool {
    reference.split(['"', '\'', ':', '.', '/']).any(|part| part == name)
}

fn class_and_parent(part: &str) -> Option<(String, String)> {
    let class = json::object(part)?;
    let reference = json::object(class.get("SuperStruct").or(class.get("Super"))?)?;
    Some((class.text("Name")?, reference.text("ObjectName")?.split('\'').nth(1)?.to_owned()))
}

/// Older exports have no `Package`, but a montage's sections and a sequence's notifies link back to it.
fn own_path(asset: &Object<'_>, name: &str) -> Option<ObjectPath> {
    let linked = |list: &str, link: &str| {
        let items = json::array(json::object(asset.get("Properties")?)?.get(list)?)?;
        ObjectPath::from_value(&json::value(json::object(items.first()?)?.get(link)?)?)
    };
    let is_own = |path: &ObjectPath| path.name.eq_ignore_ascii_case(name);
    let stated = asset.text("Package").and_then(|package| ObjectPath::parse(&package));
    (stated.filter(is_own))
        .or_else(|| linked("CompositeSections", "LinkedMontage").filter(is_own))
        .or_else(|| linked("Notifies", "LinkedSequence").filter(is_own))
}

pub(super) fn timing(asset: &str, siblings: &[Span]) -> Result<Timing, Text> {
    engine_montage::timing(&properties(asset)?, &|reference| sibling(siblings, reference))
}

fn properties(asset: &str) -> Result<Value, Text> {
    json::whole(json::object(asset).and_then(|asset| asset.get("Properties")).unwrap_or("{}"))
}

fn rows(document: &Document<'_>, asset: &Object<'_>, is_curve: bool) -> Result<Vec<DataRow>, Text> {
    let row = |(name, part): (std::borrow::Cow<'_, str>, &str)| {
        let fields = if is_curve { Fields::Curve } else { Fields::Json };
        DataRow::new(Some(name.trim().to_owned()), document.line(part), fields(document.span(part)))
    };
    Ok(json::rows(asset, |rows| Some(json::object(rows)?.0))?.into_iter().map(row).collect())
}

/// The export that `{"ObjectName": "Class'Asset:Sub'", "ObjectPath": "package.N"}` names: number N of this file.
fn sibling(siblings: &[Span], reference: &Value) -> Option<SubObject> {
    let class = value::get(reference, "ObjectName")?.as_str()?.split('\'').next()?.to_owned();
    let index = value::get(reference, "ObjectPath")
        .and_then(|path| path.as_str()?.rsplit('.').next()?.parse::<usize>().ok());
    let is_of_class = |asset: &&Span| {
        json::object(asset.as_str())
            .is_some_and(|asset| asset.text("Type").as_ref() == Some(&class))
    };
    let found = index.and_then(|index| siblings.get(index)).filter(is_of_class);
    let path =
        found.and_then(|asset| ObjectPath::parse(&json::object(asset.as_str())?.text("Class")?));
    let properties = match found.and_then(|asset| properties(asset.as_str()).ok()) {
        Some(Value::Object(settings)) => settings,
        _ => Map::new(),
    };
    let class = path.filter(|path| path.name == class).or_else(|| ObjectPath::parse(&class));
    Some(SubObject { class, properties })
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use sonmat_tables::{Files, Layouts};

    use super::*;

    #[test]
    fn a_component_belongs_only_to_the_effect_whose_whole_name_it_gives() {
        let class = "ChanceToApplyGameplayEffectComponent";
        let effect = |name: &str| json!({"Type": format!("{name}_C"), "Name": format!("Default__{name}_C"), "Properties": {}});
        for outer in [
            json!("Default__GE_Fire_Cone_C"),
            json!({"ObjectName": "GE_Fire_Cone_C'GE_Fire_Cone:Default__GE_Fire_Cone_C'"}),
        ] {
            let component = json!({"Type": class, "Name": "Chance_0", "Outer": outer, "Properties": {"Chance": 0.25}});
            let file = json!([effect("GE_Fire"), effect("GE_Fire_Cone"), component]);
            let files = Files::from_iter([("Effects.json", file.to_string())]);
            let export = Export::read(&files, &Layouts::default(), &mut Diagnostics::default());
            let rows = export.tables[0].rows.as_ref().unwrap();
            let found: Vec<_> =
                rows.iter().map(|row| (row.name.as_str(), row.fields.get(class))).collect();
            assert_eq!(found, [("GE_Fire", None), ("GE_Fire_Cone", Some(json!({"Chance": 0.25})))]);
        }
    }
}
