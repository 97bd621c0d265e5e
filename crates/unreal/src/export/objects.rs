//! Blueprints' defaults and data assets as one table, so that a profile can take skills from them.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::json;
use sonmat_diagnostics::Diagnostics;

use super::json::Span;
use super::stored::Dialect;
use super::{DataRow, DataTable, Export, Fields, ObjectPath, Stored};

pub(crate) const OBJECTS: &str = "Blueprints";
/// The field that names a row's parent class, or a data asset's own.
pub(crate) const PARENT: &str = "ParentClass";
/// Ends a cycle of parents.
const MOST_ANCESTORS: usize = 64;

pub(super) struct Object {
    name: String,
    parent: Option<String>,
    file: Rc<str>,
    line: u32,
    fields: Result<Span, String>,
}

impl Export {
    pub(super) fn add_object(
        &mut self,
        name: &str,
        parent: Option<&str>,
        (file, line): (&Rc<str>, u32),
        fields: Result<Span, String>,
        findings: &mut Diagnostics,
    ) {
        let bare = |class: &str| {
            let class = class.strip_prefix("Default__").unwrap_or(class);
            class.strip_suffix("_C").unwrap_or(class).to_owned()
        };
        let name = if name.starts_with("Default__") { bare(name) } else { name.to_owned() };
        if let Ok(fields) = &fields {
            let blueprint = Stored::new(&name, (file, line), fields.clone(), Dialect::Json);
            self.blueprints.add(ObjectPath::in_file(file, &name), blueprint, findings);
        }
        let parent = parent.map(bare).filter(|parent| *parent != name);
        self.objects.push(Object { name, parent, file: Rc::clone(file), line, fields });
    }

    /// A Blueprint holds only what differs from its parent, so the rest comes from the ancestors that were exported.
    pub fn gather_objects(&mut self) {
        let objects = std::mem::take(&mut self.objects);
        let Some(first) = objects.first() else { return };
        let by_name: BTreeMap<String, &Object> =
            objects.iter().map(|object| (object.name.to_lowercase(), object)).collect();
        let row = |object: &Object| {
            let parent =
                |object: &&Object| by_name.get(&object.parent.as_ref()?.to_lowercase()).copied();
            let line = std::iter::successors(Some(object), parent).take(MOST_ANCESTORS);
            let layers = line.map(|ancestor| ancestor.fields.clone());
            let layers = [Ok(Span::of(&json!({PARENT: object.parent})))].into_iter().chain(layers);
            let fields = layers.collect::<Result<_, _>>().map_or_else(Fields::Bad, Fields::Layers);
            DataRow {
                name: object.name.clone(),
                file: Some(Rc::clone(&object.file)),
                line: object.line,
                fields,
            }
        };
        let rows = objects.iter().map(row).collect();
        self.tables.push(DataTable::within(&first.file, first.line, OBJECTS.to_owned(), Ok(rows)));
    }
}
