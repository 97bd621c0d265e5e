//! A gameplay effect's tags, which stand in its own fields or, from Unreal 5.3, in components.

use serde_json::Value;
use sonmat_diagnostics::{Text, text};

use super::Reader;
use crate::export::{COMPONENT, value};

#[derive(Default)]
pub(crate) struct Tags {
    /// Those that its holder has meanwhile.
    pub granted: Vec<String>,
    /// Those that describe the effect itself.
    pub own: Vec<String>,
    /// It lands only on one who has all of these, and none of `ignored`.
    pub required: Vec<String>,
    pub ignored: Vec<String>,
    /// It removes the effects that have one of these.
    pub removes: Vec<String>,
    pub stuns: bool,
}

/// Whether a tag is another or one of its children, as `State.Stun` is of `State`.
pub(crate) fn is_within(tag: &str, parent: &str) -> bool {
    format!("{tag}.").to_lowercase().starts_with(&format!("{parent}.").to_lowercase())
}

fn names(container: &Value) -> Vec<String> {
    match ["CombinedTags", "Added", "GameplayTags"]
        .iter()
        .filter_map(|key| value::get(container, key))
        .map(names)
        .find(|own| !own.is_empty())
    {
        Some(inner) => inner,
        None => value::items(container)
            .iter()
            .filter_map(value::text)
            .filter(|name| !name.is_empty() && name != "None")
            .collect(),
    }
}

impl Reader<'_, '_> {
    pub(super) fn tags(&mut self) -> Tags {
        let requirements = |kind: &str, list: &str| {
            let path = format!("{kind}TagRequirements.{list}");
            self.either(("TargetTagRequirements", &path), &path)
        };
        let granted = self.either(
            ("TargetTags", "InheritableGrantedTagsContainer"),
            "InheritableOwnedTagsContainer",
        );
        let is_stun = |tag: &String, stun: &String| {
            is_within(tag, stun) || tag.split('.').any(|part| part.eq_ignore_ascii_case(stun))
        };
        let stuns = &self.profile.config.tables.gameplay_effects.stuns;
        let tags = Tags {
            stuns: granted.iter().any(|tag| stuns.iter().any(|stun| is_stun(tag, stun))),
            granted,
            own: self
                .either(("AssetTags", "InheritableAssetTags"), "InheritableGameplayEffectTags"),
            required: requirements("Application", "RequireTags"),
            ignored: requirements("Application", "IgnoreTags"),
            removes: self.tags_at("RemoveGameplayEffectsWithTags"),
        };
        let has_requirements = |kind: &&str| {
            ["RequireTags", "IgnoreTags"].iter().any(|list| !requirements(kind, list).is_empty())
        };
        let mut unread: Vec<Text> = ["Ongoing", "Removal"]
            .into_iter()
            .filter(has_requirements)
            .map(|kind| text!("its `{kind}TagRequirements`", kind))
            .collect();
        unread.extend(
            self.has_requirements("GrantedApplicationImmunityTags")
                .then(|| text!("its `GrantedApplicationImmunityTags`")),
        );
        self.left_out.extend(unread);
        tags
    }

    pub(super) fn has_requirements(&self, path: &str) -> bool {
        ["RequireTags", "IgnoreTags"]
            .iter()
            .any(|list| !self.tags_at(&format!("{path}.{list}")).is_empty())
    }

    fn either(&self, (component, member): (&str, &str), field: &str) -> Vec<String> {
        let component = format!("{component}{COMPONENT}");
        self.tags_at(&if self.has(&component) {
            format!("{component}.{member}")
        } else {
            field.to_owned()
        })
    }

    fn tags_at(&self, path: &str) -> Vec<String> {
        self.record.field(path).as_ref().map(names).unwrap_or_default()
    }
}
