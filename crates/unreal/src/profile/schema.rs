//! The JSON Schemas of a profile and of a manifest, each of which can have parts of the other.

use serde_json::{Value, json};
use sonmat_diagnostics::Diagnostics;
use sonmat_mapping::{OneOrMany, Part};
use sonmat_tables::schema_of;

use super::{Config, defaults};

/// What any table of a pack can be.
const TABLE: &str = "#/definitions/Table";

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The schema of `sonmat.toml`.
pub fn manifest_schema() -> Result<Value, Diagnostics> {
    let (mut schema, config) = (sonmat_pack::manifest_schema(), config_schema()?);
    let mut table = schema_of::<OneOrMany<Part>>("A pack's table", &toml::Table::new());
    schema["definitions"] = table["definitions"].take();
    table
        .as_object_mut()
        .into_iter()
        .for_each(|own| own.retain(|key, _| !["definitions", "$schema"].contains(&key.as_str())));
    schema["definitions"]["Table"] = table;
    let tables = &mut schema["properties"]["tables"]["properties"];
    tables
        .as_object_mut()
        .into_iter()
        .flat_map(|tables| tables.values_mut())
        .for_each(|own| *own = json!({"$ref": TABLE}));
    tables["floats"] = config["properties"]["tables"]["properties"]["floats"].clone();
    schema["properties"]["levels"] = config["properties"]["levels"].clone();
    Ok(schema)
}

/// The schema of a profile.
pub fn profile_schema() -> Result<Value, Diagnostics> {
    let (mut schema, manifest) = (config_schema()?, manifest_schema()?);
    schema["required"] = ["format"].into();
    schema["definitions"] = manifest["definitions"].clone();
    for (key, own) in entries(&manifest["properties"]) {
        if schema["properties"].get(key).is_none() {
            schema["properties"][key] = own.clone();
        }
    }
    let tables = &mut schema["properties"]["tables"]["properties"];
    for (name, own) in entries(&manifest["properties"]["tables"]["properties"]) {
        match tables.get_mut(name) {
            Some(of_kits) if *of_kits != *own => *of_kits = json!({"anyOf": [of_kits.take(), own]}),
            _ => tables[name] = own.clone(),
        }
    }
    Ok(schema)
}

fn config_schema() -> Result<Value, Diagnostics> {
    Ok(schema_of::<Config>("Sonmat import profile", &defaults(true)?))
}
