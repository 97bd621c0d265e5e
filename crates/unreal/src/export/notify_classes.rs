//! The defaults of notifies' classes. The engine saves only the values in which a notify differs from its class.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::assets::is_named_after;
use super::{DataRow, Defaults, Export, OBJECTS};

/// The rows of the Blueprints' table by name in lower case, and their values once those are asked for.
pub(super) type Classes = BTreeMap<String, (Vec<usize>, OnceCell<Defaults>)>;

impl Export {
    pub(super) fn class_defaults(&self, class: &str) -> Defaults {
        let table = self.tables.iter().rfind(|table| table.name == OBJECTS);
        let rows = table.and_then(|table| table.rows.as_deref().ok()).unwrap_or_default();
        let classes = self.classes.get_or_init(|| {
            let mut classes = Classes::new();
            let has_values = |row: &DataRow| row.fields.missing_ancestor() != Some(&row.name);
            for (index, row) in rows.iter().enumerate().filter(|(_, row)| has_values(row)) {
                classes.entry(row.name.to_lowercase()).or_default().0.push(index);
            }
            classes
        });
        let name = class.strip_suffix("_C").unwrap_or(class).to_lowercase();
        classes.get(&name).map_or(Defaults::Missing, |(indices, defaults)| {
            let namesakes = || indices.iter().map(|index| &rows[*index]).collect();
            defaults.get_or_init(|| defaults_among(namesakes())).clone()
        })
    }
}

fn defaults_among(mut namesakes: Vec<&DataRow>) -> Defaults {
    let is_original =
        |row: &&DataRow| row.file.as_ref().is_some_and(|file| is_named_after(file, &row.name));
    if namesakes.iter().any(is_original) {
        namesakes.retain(is_original);
    }
    let mut values = namesakes.iter().map(|row| row.fields.all());
    let first = values.next().unwrap_or_default();
    if values.all(|other| other == first) {
        Defaults::Known(Rc::new(first))
    } else {
        Defaults::Ambiguous
    }
}
