//! One file, as an import would read it.

use serde_json::{Map, Value, json};
use sonmat_diagnostics::{Diagnostics, Place};

use crate::export::{DataRow, DataTable, Export, Montage, value};

/// A file's `tables` and `montages`, with literals and text decoded, and what is wrong in it.
pub fn inspect(file: &str, text: &str) -> Result<(Map<String, Value>, Diagnostics), Diagnostics> {
    let (mut export, mut findings) = (Export::default(), Diagnostics::default());
    if !export.read_file(file, text, &mut findings)? {
        let remedy = "give an Unreal export in JSON, CSV or .t3d, or a pack's CSV";
        return Err(Diagnostics::of_error(
            "unread-file",
            Place::file(file),
            format!("`{file}` is in no dialect that Sonmat reads"),
            remedy,
        ));
    }
    export.gather_objects();
    let tables: Vec<Value> =
        export.tables.iter().map(|found| table(found, &mut findings)).collect();
    let montages: Vec<Value> =
        export.montages.iter().map(|found| montage(found, &mut findings)).collect();
    let blueprints: Vec<&str> =
        export.blueprints.iter().map(|blueprint| blueprint.name.as_str()).collect();
    let parts = [
        ("tables", json!(tables)),
        ("montages", json!(montages)),
        ("blueprints", json!(blueprints)),
    ];
    Ok((parts.into_iter().map(|(key, part)| (key.to_owned(), part)).collect(), findings))
}

fn table(table: &DataTable, findings: &mut Diagnostics) -> Value {
    if let Err(fault) = &table.rows {
        findings.error(
            "bad-asset",
            table.place(),
            format!("the table `{}` cannot be read: {fault}", table.name),
            "export the table again",
        );
    }
    let row = |row: &DataRow| json!({"id": row.name, "fields": row.fields.iter().flatten().map(|(key, field)| (key.clone(), plain(field))).collect::<Map<_, _>>()});
    json!({"name": table.name, "rows": crate::query::readable_rows(table, findings).into_iter().map(row).collect::<Vec<_>>()})
}

/// A value with each localised text as its string.
fn plain(field: &Value) -> Value {
    match field {
        Value::Object(parts)
            if ["SourceString", "LocalizedString", "CultureInvariantString"]
                .iter()
                .any(|key| parts.contains_key(*key)) =>
        {
            value::text(field).unwrap_or_default().into()
        }
        Value::Object(parts) => {
            parts.iter().map(|(key, part)| (key.clone(), plain(part))).collect()
        }
        Value::Array(items) => items.iter().map(plain).collect(),
        other => other.clone(),
    }
}

fn montage(montage: &Montage, findings: &mut Diagnostics) -> Value {
    if let Some(fault) = &montage.fault {
        findings.error(
            "bad-montage",
            montage.place.clone(),
            format!("`{}` cannot be used, since {fault}", montage.name),
            "correct the montage, or export it again",
        );
    }
    let notifies: Vec<Value> = montage.notifies.iter().map(|notify| json!({"name": notify.name, "class": notify.class, "time": notify.time, "duration": notify.duration})).collect();
    json!({"name": montage.name, "duration": montage.duration, "loops": montage.loops, "notifies": notifies})
}
