//! Object paths, and finding the asset that one names.

use std::collections::BTreeMap;

use serde_json::Value;

use super::value;

/// A reference to an asset, less the many ways of writing one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ObjectPath {
    /// The class, where the reference gives one.
    pub class: Option<String>,
    /// Such as `/Game/A/AM_Shot`.
    pub package: String,
    pub name: String,
}

impl ObjectPath {
    /// Nothing for `None`, an empty text or null.
    pub fn from_value(value: &Value) -> Option<Self> {
        let inner = value::PATH_KEYS.into_iter().find_map(|key| value::get(value, key));
        Self::parse(inner.unwrap_or(value).as_str()?)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_matches('"');
        let (class, path) = match text.split_once('\'') {
            Some((class, path)) => {
                (class.rsplit('.').next().map(str::to_owned), path.trim_matches(['\'', '"']))
            }
            None => (None, text),
        };
        if path.is_empty() || path.eq_ignore_ascii_case("None") {
            return None;
        }
        let last = path.rfind('/').map_or(0, |slash| slash + 1);
        let (package, object) = path[last..]
            .split_once('.')
            .map_or((path, ""), |(stem, object)| (&path[..last + stem.len()], object));
        // FModel puts an export's index where the object's name would be.
        let name =
            if object.chars().all(|c| c.is_ascii_digit()) { &package[last..] } else { object };
        let mounted = package
            .split_once("/Content/")
            .filter(|_| !package.starts_with('/'))
            .map(|(_, rest)| format!("/Game/{rest}"));
        Some(Self {
            class,
            package: mounted.unwrap_or_else(|| package.to_owned()),
            name: name.to_owned(),
        })
    }

    /// An asset whose file does not give its path, and which so is found by name.
    pub fn in_file(file: &str, name: &str) -> Self {
        Self { class: None, package: format!("{file}/{name}"), name: name.to_owned() }
    }

    /// The Blueprint behind a generated class.
    pub fn without_class_suffix(mut self) -> Self {
        if let Some(name) = self.name.strip_suffix("_C") {
            self.name = name.to_owned();
        }
        self
    }
}

/// Why a reference names no one asset.
pub(crate) enum Unresolved {
    Missing,
    Ambiguous { packages: Vec<String> },
}

/// Assets of one kind, by path and by name.
#[derive(Debug)]
pub(crate) struct Assets<T> {
    /// Each with its package.
    assets: Vec<(Box<str>, T)>,
    by_package: BTreeMap<String, usize>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl<T> Default for Assets<T> {
    fn default() -> Self {
        Self { assets: Vec::new(), by_package: BTreeMap::new(), by_name: BTreeMap::new() }
    }
}

impl<T> Assets<T> {
    /// Adds an asset, or gives it back with the one that has its path already.
    pub fn insert(&mut self, path: ObjectPath, asset: T) -> Result<(), (T, &T)> {
        let index =
            *self.by_package.entry(path.package.to_lowercase()).or_insert(self.assets.len());
        if index < self.assets.len() {
            return Err((asset, &self.assets[index].1));
        }
        let named = self.by_name.entry(path.name.to_lowercase()).or_default();
        named.reserve_exact(usize::from(named.is_empty()));
        named.push(index);
        self.assets.push((path.package.into(), asset));
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.assets.iter().map(|(_, asset)| asset)
    }

    pub fn is_empty(&self) -> bool {
        self.assets.is_empty()
    }

    /// By the full path, or else by the name where only one asset has it.
    pub fn get(&self, path: &ObjectPath) -> Option<&T> {
        let by_name = || {
            self.by_name
                .get(&path.name.to_lowercase())
                .filter(|found| found.len() == 1)
                .map(|found| &found[0])
        };
        self.by_package
            .get(&path.package.to_lowercase())
            .or_else(by_name)
            .map(|index| &self.assets[*index].1)
    }

    pub fn find(&self, path: &ObjectPath) -> Result<&T, Unresolved> {
        self.get(path).ok_or_else(|| match self.by_name.get(&path.name.to_lowercase()) {
            Some(several) => Unresolved::Ambiguous {
                packages: several.iter().map(|index| self.assets[*index].0.to_string()).collect(),
            },
            None => Unresolved::Missing,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_spelling_of_a_path_is_one_asset() {
        for written in [
            json!("AnimMontage'/Game/A/B.B'"),
            json!("AnimMontage'\"/Game/A/B.B\"'"),
            json!("/Script/Engine.AnimMontage'/Game/A/B.B'"),
            json!("\"/Script/Engine.AnimMontage'/Game/A/B.B'\""),
            json!("/Game/A/B.B"),
            json!({"AssetPathName": "/Game/A/B.B"}),
            json!("/Game/A/B.0"),
            json!("Project/Content/A/B.0"),
        ] {
            let path = ObjectPath::from_value(&written).unwrap();
            assert_eq!(
                (path.package.as_str(), path.name.as_str()),
                ("/Game/A/B", "B"),
                "{written}"
            );
        }
        for nothing in [json!("None"), json!(""), json!(null)] {
            assert_eq!(ObjectPath::from_value(&nothing), None);
        }
    }
}
