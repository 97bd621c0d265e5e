//! Values to replace by address, as `--set` does.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use sonmat::Loader;

/// Each value as a cell would have it. A host may give a text or a number.
#[derive(Default, Deserialize)]
#[serde(from = "BTreeMap<String, Value>")]
pub struct Overrides(pub BTreeMap<String, String>);

impl From<BTreeMap<String, Value>> for Overrides {
    fn from(values: BTreeMap<String, Value>) -> Self {
        let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Self(values.into_iter().map(|(address, value)| (address, text(value))).collect())
    }
}

impl Overrides {
    /// A loader that also replaces these.
    pub fn on(&self, loader: Loader) -> Loader {
        self.0.iter().fold(loader, |loader, (address, value)| loader.set(address, value))
    }
}
