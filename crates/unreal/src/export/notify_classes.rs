//! The defaults of notifies' classes. The engine saves only the values in which a notify differs from its class.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Defaults, Export, OBJECTS, ObjectPath, Unresolved};

/// By file and name, each Blueprint's row of their table, and its values once those are asked for.
pub(super) type Classes = BTreeMap<(Rc<str>, String), (usize, OnceCell<Defaults>)>;

impl Export {
    /// A class's defaults, from its row of the Blueprints' table, which includes what it inherits.
    pub(super) fn class_defaults(&self, class: &ObjectPath) -> Defaults {
        let blueprint = match self.blueprints.find(class) {
            Ok(blueprint) => blueprint,
            Err(Unresolved::Missing { .. }) => return Defaults::Missing(class.clone().into()),
            Err(_) => return Defaults::Ambiguous,
        };
        let table = self.tables.iter().rfind(|table| table.name == OBJECTS);
        let rows = table.and_then(|table| table.rows.as_deref().ok()).unwrap_or_default();
        let classes = self.classes.get_or_init(|| {
            let mut classes = Classes::new();
            for (index, row) in rows.iter().enumerate() {
                let key = (row.file.clone().unwrap_or_default(), row.name.clone());
                classes.insert(key, (index, OnceCell::new()));
            }
            classes
        });
        match classes.get(&(blueprint.file().into(), blueprint.name.clone())) {
            Some((index, defaults)) => {
                defaults.get_or_init(|| Defaults::Known(rows[*index].fields.all().into())).clone()
            }
            None => Defaults::Missing(class.clone().into()),
        }
    }
}
