//! Object paths.

use serde_json::Value;

use super::value;

/// A reference to an asset, in one form however it was written.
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
        Some(Self {
            class,
            package: mounted(package).unwrap_or_else(|| package.to_owned()),
            name: name.to_owned(),
        })
    }

    /// An asset whose file does not give its path, and which so is found by name.
    pub fn in_file(file: &str, name: &str) -> Self {
        Self { class: None, package: format!("{file}/{name}"), name: name.to_owned() }
    }

    /// The Blueprint behind a generated class.
    pub fn without_class_suffix(mut self) -> Self {
        self.name.truncate(without_class_suffix(&self.name).len());
        self
    }
}

/// The ids in a field that has one or a list of them, as names, row handles or references to Blueprints.
pub(crate) fn names_in(field: &Value) -> Vec<String> {
    let name = |text: &str| match ObjectPath::parse(text)? {
        path if text.contains('/') => Some(path.without_class_suffix().name),
        _ => Some(text.trim().to_owned()),
    };
    let texts = value::items(field)
        .iter()
        .filter_map(|item| value::text(value::get(item, "RowName").unwrap_or(item)));
    texts
        .flat_map(|text| text.split([';', '|', ',']).filter_map(name).collect::<Vec<_>>())
        .collect()
}

/// A Blueprint's name, from that of its generated class.
pub(crate) fn without_class_suffix(class: &str) -> &str {
    class.strip_suffix("_C").unwrap_or(class)
}

/// `Project/Content/A` is `/Game/A`. The content of the engine and of each plug-in is mounted under its own name.
fn mounted(package: &str) -> Option<String> {
    let (folder, rest) = package.split_once("/Content/").filter(|_| !package.starts_with('/'))?;
    let has_own_root = folder == "Engine" || folder.contains("/Plugins/");
    let root = folder.rsplit('/').next().filter(|_| has_own_root).unwrap_or("Game");
    Some(format!("/{root}/{rest}"))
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
