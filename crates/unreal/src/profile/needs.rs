//! The fields that a profile names, by which the header of each of its sheets is found.

use sonmat_tables::{Layouts, Needs, Settings};
use toml::Value;

/// Tells `layouts` what a profile, as its author wrote it, looks for in each table.
pub fn expect_fields(profile: &Settings, layouts: &mut Layouts) {
    let sections = profile.values.get("tables").and_then(Value::as_table);
    for section in sections.into_iter().flat_map(toml::Table::values) {
        // A formula names the fields of joined tables as it does the table's own.
        let lists = section.get("skills").into_iter().flat_map(texts);
        let needs = Needs::of(texts(section).into_iter().flat_map(names)).with_texts(lists);
        let joins = section.get("join").and_then(Value::as_array).into_iter().flatten();
        for table in joins.chain([section]).filter_map(|owner| owner.get("table")?.as_str()) {
            layouts.expect(table, needs.clone());
        }
    }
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
