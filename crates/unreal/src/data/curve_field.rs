//! The ways in which a field holds a curve or refers to one.

use serde_json::Value;

use crate::export::{ObjectPath, value};

/// The class of an asset that is one curve.
const CURVE_ASSET: &str = "CurveFloat";

/// A field that stands for a curve.
pub(crate) enum Curve {
    Keys(Value),
    Row {
        table: String,
        row: String,
    },
    Asset(ObjectPath),
    /// A row of one of the tables behind a data registry.
    Registered {
        registry: String,
        row: String,
    },
}

/// A member that is a name, unless it is unset.
fn name_in(object: &Value, key: &str) -> Option<String> {
    let name = value::get(object, key)?;
    value::text(value::get(name, "Name").unwrap_or(name))
        .filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("None"))
}

impl Curve {
    /// The curve that a field holds or names, and its factor where it is a `ScalableFloat`.
    pub fn of(field: &Value) -> (Option<Self>, Option<&Value>) {
        let curve = Self::asset(field).or_else(|| Self::keys(field)).or_else(|| Self::row(field));
        (curve, value::get(field, "Value"))
    }

    /// A curve asset replaces the keys that a field has of its own.
    fn asset(field: &Value) -> Option<Self> {
        let reference = value::get(field, "ObjectName").unwrap_or(field).as_str();
        let class = reference.and_then(|text| text.split_once('\'')).map(|(class, _)| class);
        let is_reference = class.is_some_and(|class| class.ends_with(CURVE_ASSET));
        let reference = value::get(field, "ExternalCurve").or(is_reference.then_some(field))?;
        ObjectPath::from_value(reference).map(Self::Asset)
    }

    fn keys(field: &Value) -> Option<Self> {
        let curve = value::get(field, "EditorCurveData").unwrap_or(field);
        value::get(curve, "Keys").map(|_| Self::Keys(curve.clone()))
    }

    /// As in Unreal, a handle with no row names no curve, and a table outranks a registry.
    fn row(field: &Value) -> Option<Self> {
        let handle = value::get(field, "Curve").unwrap_or(field);
        let row = name_in(handle, "RowName")?;
        Some(match value::get(handle, "CurveTable").and_then(ObjectPath::from_value) {
            Some(table) => Self::Row { table: table.name, row },
            None => Self::Registered { registry: name_in(field, "RegistryType")?, row },
        })
    }
}
