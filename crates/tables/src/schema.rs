//! JSON Schemas of TOML files, for completion in editors.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

/// The schema of a file that is read as a `T`, once `defaults` have filled in what it leaves out.
pub fn schema_of<T: JsonSchema>(title: &str, defaults: &toml::Table) -> Value {
    // Editors' TOML extensions know draft 7 best.
    let mut settings = SchemaSettings::draft07().with_transform(RecursiveTransform(without_null));
    settings.inline_subschemas = true;
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    schema["title"] = title.into();
    add_defaults(&mut schema, defaults);
    if let Some(Value::Object(definitions)) = schema.get("definitions").cloned() {
        refer_to(&definitions, &mut schema["properties"]);
        refer_to(&definitions, &mut schema["anyOf"]);
        definitions
            .keys()
            .for_each(|name| refer_to(&definitions, &mut schema["definitions"][name]));
        schema.as_object_mut().into_iter().for_each(|own| own.retain(|_, part| !part.is_null()));
    }
    schema
}

/// Schemars defines a recursive type once, but also inlines it wherever it is used. This replaces those copies with references.
fn refer_to(definitions: &Map<String, Value>, schema: &mut Value) {
    let parts: Vec<&mut Value> = match schema {
        Value::Object(parts) => parts.values_mut().collect(),
        Value::Array(parts) => parts.iter_mut().collect(),
        _ => Vec::new(),
    };
    for part in parts {
        match definitions.iter().find(|(_, own)| {
            own.get("description").is_some_and(|text| Some(text) == part.get("description"))
        }) {
            Some((name, _)) => *part = json!({"$ref": format!("#/definitions/{name}")}),
            None => refer_to(definitions, part),
        }
    }
}

/// TOML has no null.
fn without_null(schema: &mut schemars::Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|keyword, value| keyword != "default" || !value.is_null());
    for (keyword, null) in
        [("type", json!("null")), ("enum", Value::Null), ("anyOf", json!({"type": "null"}))]
    {
        if let Some(Value::Array(choices)) = keywords.get_mut(keyword) {
            choices.retain(|choice| *choice != null);
        }
    }
    if let Some(kinds @ Value::Array(_)) =
        keywords.get_mut("type").filter(|kinds| kinds.get(1).is_none())
    {
        *kinds = kinds[0].take();
    }
}

fn add_defaults(schema: &mut Value, defaults: &toml::Table) {
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|key| key.as_str().is_none_or(|key| !defaults.contains_key(key)));
    }
    for (key, default) in defaults {
        // An entry of a map, such as a built-in DoT, may be given in part too.
        if let Some(entry) =
            schema.get("additionalProperties").filter(|entry| entry.is_object()).cloned()
        {
            schema["properties"][key] = entry;
        }
        match (schema.get_mut("properties").and_then(|known| known.get_mut(key)), default) {
            (Some(inner), toml::Value::Table(defaults)) => add_defaults(inner, defaults),
            (Some(inner), default) => inner["default"] = json!(default),
            (None, _) => {}
        }
    }
}
