//! An export as the mapping reads it: its tables, and what Unreal means by their values.

mod curve_field;
mod curves;
mod finding;
mod integers;
mod table;

use std::collections::BTreeSet;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Text, text};
use sonmat_mapping::{Data, RowFault, Stop, Table};
use sonmat_pack::Provenance;

pub(crate) use self::curve_field::Curve;
use self::curves::Curves;
pub(crate) use self::integers::may_be_integer;
use self::table::OpenTable;
use crate::Profile;
use crate::export::{Export, ObjectPath, names_in, value};

/// The member of a gameplay effect's magnitude that holds its number, unless it is worked out in another way.
pub(crate) const SCALABLE_MAGNITUDE: &str = "ScalableFloatMagnitude";

pub(crate) struct ExportData<'a> {
    curves: Curves<'a>,
}

impl<'a> ExportData<'a> {
    pub fn new(export: &'a Export, profile: &'a Profile) -> Self {
        Self { curves: Curves::new(export, profile) }
    }

    /// What is wrong or doubtful in the curve tables that have been read.
    pub fn findings(&self) -> Diagnostics {
        self.curves.findings.take()
    }
}

impl Data for ExportData<'_> {
    fn table(
        &self,
        name: &str,
        key: &str,
        by_name: bool,
        findings: &mut Diagnostics,
    ) -> Result<Box<dyn Table + '_>, Stop> {
        let table =
            finding::find_table(self.curves.export, self.curves.profile, name, key, findings)?;
        Ok(Box::new(OpenTable::new(table, &self.curves, by_name, findings)))
    }

    fn curve(&self, table: &str, row: &str, level: f64) -> Result<(f64, Provenance), RowFault> {
        self.curves.point(table, row, level)
    }

    fn member<'v>(&self, value: &'v Value, name: &str) -> Option<&'v Value> {
        value::get(value, name)
    }

    fn entries<'v>(&self, value: &'v Value) -> Option<Vec<(String, &'v Value)>> {
        value::entries(value)
    }

    fn named_items(&self, items: &[Value]) -> Option<(Text, Vec<Option<String>>)> {
        let is_modifier = |item| {
            value::get(item, "ModifierMagnitude").is_some()
                || attribute(item, "Attribute").is_some()
        };
        items.iter().any(is_modifier).then(|| {
            (text!("modifiers"), items.iter().map(|item| attribute(item, "Attribute")).collect())
        })
    }

    /// A magnitude keeps the number that it last had, also when the game takes it from elsewhere.
    fn check_member(&self, magnitude: &Value, name: &str, path: &str) -> Result<(), RowFault> {
        let kind = value::get(magnitude, "MagnitudeCalculationType").and_then(value::text);
        match kind.filter(|kind| !kind.eq_ignore_ascii_case("ScalableFloat")) {
            Some(kind) if name.eq_ignore_ascii_case(SCALABLE_MAGNITUDE) => Err(RowFault::new(
                "not-a-number",
                text!(
                    "its `{path}` is `{kind}`, so the game does not use its `{SCALABLE_MAGNITUDE}`",
                    path,
                    kind,
                    SCALABLE_MAGNITUDE
                ),
                text!("read the number from the field that the game takes it from"),
            )),
            _ => Ok(()),
        }
    }

    fn is_curve(&self, value: &Value) -> bool {
        Curve::of(value).0.is_some()
    }

    fn number(&self, value: &Value) -> Option<f64> {
        value::number(value)
    }

    /// A value of an enum has the name that the editor shows, and then the one that is stored.
    fn spellings(&self, value: &Value) -> Vec<String> {
        self.curves
            .export
            .enum_name(value)
            .map(str::to_owned)
            .into_iter()
            .chain(value::text(value))
            .collect()
    }

    fn is_unset(&self, text: &str) -> bool {
        text == "None"
    }

    /// A Blueprint is found by its name.
    fn referent(&self, text: &str) -> Option<String> {
        // A designer's formula may have a slash too.
        let is_path = text.trim_start_matches('"').starts_with('/')
            || text.contains("'/")
            || text.contains("'\"/")
            || text.contains("/Content/");
        Some(ObjectPath::parse(text).filter(|_| is_path)?.without_class_suffix().name)
    }

    fn ids(&self, value: &Value) -> Vec<String> {
        names_in(value)
    }

    fn explain_texts(&self, seen: &BTreeSet<String>) -> Option<Text> {
        let own = seen.iter().find(|own| own.starts_with("NewEnumerator"))?;
        Some(text!(
            "the rows have such as `{own}`, which is how a Blueprint's enum is stored: export the enum from FModel too, or compare with that",
            own
        ))
    }
}

/// The name of the gameplay attribute under a key.
pub(crate) fn attribute(owner: &Value, key: &str) -> Option<String> {
    value::text(value::get(value::get(owner, key)?, "AttributeName")?)
}
