//! Blueprints' defaults and data assets as one table, so that a profile can take skills from them.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::json;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};

use super::assets::is_named_after;
use super::json::Span;
use super::stored::Dialect;
use super::{DataRow, DataTable, Export, Fields, ObjectPath, Stored, without_class_suffix};

pub(crate) const OBJECTS: &str = "Blueprints";
/// The field that names a row's parent class, or a data asset's own.
pub(crate) const PARENT: &str = "ParentClass";
/// A bound, in case parents form a cycle.
const MOST_ANCESTORS: usize = 64;

pub(super) struct Object {
    name: String,
    parent: Option<String>,
    /// Whether its parent is a Blueprint, which can be exported, and not a class of C++.
    has_blueprint_parent: bool,
    file: Rc<str>,
    line: u32,
    fields: Result<Span, Text>,
}

/// A Blueprint's name, from that of its class or of its class's defaults.
fn blueprint_name(class: &str) -> String {
    let class = class.strip_prefix("Default__").unwrap_or(class);
    without_class_suffix(class).to_owned()
}

impl Object {
    fn new(
        name: String,
        parent: Option<&str>,
        (file, line): (&Rc<str>, u32),
        fields: Result<Span, Text>,
    ) -> Self {
        let parent = parent.filter(|parent| blueprint_name(parent) != name);
        let has_blueprint_parent = parent.is_some_and(|parent| parent.ends_with("_C"));
        let (parent, file) = (parent.map(blueprint_name), Rc::clone(file));
        Self { name, parent, has_blueprint_parent, file, line, fields }
    }

    fn row(&self, fields: Fields) -> DataRow {
        let (name, file) = (self.name.clone(), Some(Rc::clone(&self.file)));
        DataRow { name, has_name: true, file, line: self.line, fields }
    }

    fn parent_field(&self) -> Span {
        Span::of(&json!({PARENT: self.parent}))
    }
}

impl Export {
    /// `stated` is the path that its file gives, which counts if its package is this object's own.
    pub(super) fn add_object(
        &mut self,
        (name, stated): (&str, Option<ObjectPath>),
        parent: Option<&str>,
        (file, line): (&Rc<str>, u32),
        fields: Result<Span, Text>,
        findings: &mut Diagnostics,
    ) {
        let name =
            if name.starts_with("Default__") { blueprint_name(name) } else { name.to_owned() };
        if let Ok(fields) = &fields {
            let blueprint = Stored::new(&name, (file, line), fields.clone(), Dialect::Fields);
            let own = stated
                .and_then(|path| ObjectPath::parse(&path.package))
                .filter(|path| path.name.eq_ignore_ascii_case(&name));
            let path = own.unwrap_or_else(|| ObjectPath::in_file(file, &name));
            self.blueprints.add(path, blueprint, findings);
        }
        self.objects.push(Object::new(name, parent, (file, line), fields));
    }

    /// The editor exports a Blueprint's asset, which names its parent, apart from its defaults, which do not.
    pub(super) fn declare_blueprint(
        &mut self,
        name: &str,
        parent: Option<&str>,
        origin: (&Rc<str>, u32),
    ) {
        self.declared.push(Object::new(name.to_owned(), parent, origin, Ok(Span::of(&json!({})))));
    }

    /// A Blueprint holds only what differs from its parent, so the rest comes from the ancestors that were exported.
    pub fn gather_objects(&mut self) {
        let (mut objects, declared) =
            (std::mem::take(&mut self.objects), std::mem::take(&mut self.declared));
        let declarations = by_name(&declared);
        for object in objects.iter_mut().filter(|object| object.parent.is_none()) {
            if let Some(asset) = declarations.get(&object.name.to_lowercase()) {
                object.parent.clone_from(&asset.parent);
                object.has_blueprint_parent = asset.has_blueprint_parent;
            }
        }
        let Some(first) = objects.first().or(declared.first()) else { return };
        let known = by_name(&objects);
        let mut rows: Vec<DataRow> =
            objects.iter().map(|object| object.row(layers(object, &known))).collect();
        let mut findings = Diagnostics::default();
        // Any of its values may differ from its parent's, so it takes none of those.
        for asset in declared.iter().filter(|asset| !known.contains_key(&asset.name.to_lowercase()))
        {
            let Object { name, file, line, .. } = asset;
            rows.push(
                asset.row(Fields::Layers([asset.parent_field()].into(), Some(name[..].into()))),
            );
            findings.warning(
                "missing-defaults",
                Place::file(&**file).line(*line).address(name),
                text!("the text of the Blueprint `{name}` names its parent, but has none of its values", name),
                text!("export its defaults, the object `Default__{name}_C`, too; or use FModel's JSON", name),
            );
        }
        let table = DataTable::within(&first.file, first.line, OBJECTS.to_owned(), Ok(rows));
        self.tables.push(DataTable { findings, ..table });
    }
}

/// A file that is named after its object outranks a backup.
fn by_name(objects: &[Object]) -> BTreeMap<String, &Object> {
    let (originals, others): (Vec<_>, Vec<_>) =
        objects.iter().partition(|object| is_named_after(&object.file, &object.name));
    others.into_iter().chain(originals).map(|object| (object.name.to_lowercase(), object)).collect()
}

fn layers(object: &Object, known: &BTreeMap<String, &Object>) -> Fields {
    let parent = |object: &&Object| known.get(&object.parent.as_ref()?.to_lowercase()).copied();
    let line: Vec<_> = std::iter::successors(Some(object), parent).take(MOST_ANCESTORS).collect();
    let oldest = line.last().filter(|oldest| oldest.has_blueprint_parent);
    let missing = oldest.and_then(|oldest| oldest.parent.as_deref()).map(Box::from);
    let layers = line.iter().map(|ancestor| ancestor.fields.clone());
    let layers: Result<_, _> = [Ok(object.parent_field())].into_iter().chain(layers).collect();
    layers.map_or_else(Fields::Bad, |layers| Fields::Layers(layers, missing))
}
