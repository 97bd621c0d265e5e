//! Blueprints' defaults and data assets as one table, so that a profile can take skills from them.

use serde_json::{Map, Value};
use sonmat_diagnostics::{Diagnostics, Place};

use super::{Blueprint, DataRow, DataTable, Export, ObjectPath, value};

pub(crate) const OBJECTS: &str = "Blueprints";
/// The field that names a row's parent class, or a data asset's own.
const PARENT: &str = "ParentClass";
/// Ends a cycle of parents.
const MOST_ANCESTORS: usize = 64;

impl Export {
    pub(super) fn add_object(
        &mut self,
        name: &str,
        parent: String,
        place: Place,
        fields: Result<Map<String, Value>, String>,
        findings: &mut Diagnostics,
    ) {
        let bare = |class: &str| class.strip_suffix("_C").unwrap_or(class).to_owned();
        let (name, file) = (
            name.strip_prefix("Default__").map_or_else(|| name.to_owned(), bare),
            place.file.clone(),
        );
        let path = ObjectPath::in_file(file.as_deref().unwrap_or_default(), &name);
        let blueprint = Blueprint {
            name: name.clone(),
            place: place.clone().address(&name),
            content: fields.clone().map(Value::Object),
        };
        self.add_blueprint(path, blueprint, findings);
        let fields = fields.map(|fields| {
            [(PARENT.to_owned(), bare(&parent).into())].into_iter().chain(fields).collect()
        });
        self.objects.push(DataRow { name, file, line: place.line.unwrap_or(1), fields });
    }

    /// A Blueprint holds only what differs from its parent, so the rest comes from the ancestors that were exported.
    pub fn gather_objects(&mut self) {
        let Some(file) = self.objects.first().and_then(|row| row.file.clone()) else { return };
        let by_name: std::collections::BTreeMap<String, &Map<String, Value>> = self
            .objects
            .iter()
            .filter_map(|row| Some((row.name.to_lowercase(), row.fields.as_ref().ok()?)))
            .collect();
        let parent = |fields: &Map<String, Value>| {
            by_name.get(&value::text(fields.get(PARENT)?)?.to_lowercase()).copied()
        };
        let whole = |row: &DataRow| {
            let fields = row.fields.as_ref().map_err(Clone::clone).map(|own| {
                let mut fields = Map::new();
                std::iter::successors(Some(own), |fields| parent(fields))
                    .take(MOST_ANCESTORS)
                    .for_each(|ancestor| inherit(&mut fields, ancestor));
                fields
            });
            DataRow { name: row.name.clone(), file: row.file.clone(), line: row.line, fields }
        };
        let table = DataTable {
            name: OBJECTS.to_owned(),
            ..DataTable::of_file(&file, Ok(self.objects.iter().map(whole).collect()))
        };
        self.tables.push(table);
    }
}

fn inherit(own: &mut Map<String, Value>, parent: &Map<String, Value>) {
    for (key, inherited) in parent {
        match (own.get_mut(key), inherited) {
            (Some(Value::Object(inner)), Value::Object(outer)) => inherit(inner, outer),
            (Some(_), _) => {}
            (None, _) => drop(own.insert(key.clone(), inherited.clone())),
        }
    }
}
