//! Enums that are made in the editor. Their values are stored as `NewEnumerator1`, and shown under other names.

use serde_json::Value;

use super::{Export, value};

/// The class of such an enum's asset.
pub(super) const USER_ENUM: &str = "UserDefinedEnum";

impl Export {
    pub(super) fn add_enum(&mut self, name: &str, properties: &Value) {
        let entries = value::get(properties, "DisplayNameMap").and_then(value::entries);
        for (stored, shown) in entries.into_iter().flatten() {
            let key = format!("{name}::{stored}").to_lowercase();
            self.enum_names.extend(value::text(shown).map(|shown| (key, shown)));
        }
    }

    /// The name that a designer knows a value by, if it is one of an exported enum.
    pub fn enum_name(&self, stored: &Value) -> Option<&str> {
        let stored = stored.as_str().filter(|_| !self.enum_names.is_empty())?;
        self.enum_names.get(&stored.trim().to_lowercase()).map(String::as_str)
    }
}
