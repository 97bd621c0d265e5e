//! The fields that a profile names, by which the header of each of its sheets is found.

use sonmat_pack::import::{Holds, holds};
use sonmat_tables::{Layouts, Needs, Settings};
use toml::Value;

use crate::template;

/// Tells `layouts` what a profile, as its author wrote it, looks for in each table.
pub fn expect_fields(profile: &Settings, layouts: &mut Layouts) {
    for (name, parts) in
        profile.values.get("tables").and_then(Value::as_table).into_iter().flatten()
    {
        for section in items(parts).iter().filter(|part| part.is_table()) {
            // A formula names the fields of joined tables as it does the table's own.
            let needs = Needs::of(texts(section).into_iter().flat_map(names))
                .with_texts(lists(name, section));
            tables(section).into_iter().for_each(|table| layouts.expect(table, needs.clone()));
        }
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A section's table, and all that are joined to it.
fn tables(section: &Value) -> Vec<&str> {
    let joined = section.get("join").into_iter().flat_map(items).flat_map(tables);
    joined.chain(section.get("table").and_then(Value::as_str)).collect()
}

/// The fields that hold lists, in which `101,102` is no number.
fn lists<'s>(table: &str, section: &'s Value) -> Vec<&'s str> {
    let rows = section.get("set").into_iter().flat_map(items).filter_map(Value::as_table);
    let cells = rows.flatten().filter(|(column, _)| holds(table, column) == Holds::List);
    let of_cells = cells.flat_map(|(_, cell)| texts(cell)).flat_map(template::fields);
    let named = ["skills", "each"].into_iter().filter_map(|key| section.get(key)).flat_map(texts);
    let of_joins =
        section.get("join").into_iter().flat_map(items).flat_map(|join| lists(table, join));
    of_cells.chain(named).chain(of_joins).collect()
}

/// Every text in a setting, but for the names of tables.
fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Table(entries) => entries
            .iter()
            .filter(|(key, _)| *key != "table")
            .flat_map(|(_, inner)| texts(inner))
            .collect(),
        _ => Vec::new(),
    }
}

/// What could be a field: a word of a formula, or what stands between a template's braces.
fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').chain(text.split(['{', '}']))
}
