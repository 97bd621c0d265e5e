//! The shape of `sonmat.toml`.

use indexmap::IndexMap;
use serde::Deserialize;
use sonmat_tables::Scalar;

use crate::AnalysisSettings;

/// The manifest's keys that an override can reach.
pub(crate) const SECTIONS: &[&str] =
    &["stats", "resources", "hits", "rules", "limits", "defaults", "analysis"];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    #[serde(rename = "format")]
    _format: i64,
    pub name: Option<String>,
    #[serde(rename = "clock", default)]
    _clock: Clock,
    pub tables: IndexMap<String, FileList>,
    /// By table, then by column: what an empty or missing cell means.
    #[serde(default)]
    pub defaults: IndexMap<String, IndexMap<String, Scalar>>,
    #[serde(default)]
    pub stats: IndexMap<String, StatEntry>,
    #[serde(default)]
    pub resources: IndexMap<String, ResourceEntry>,
    #[serde(default)]
    pub hits: IndexMap<String, IndexMap<String, Scalar>>,
    #[serde(default)]
    pub rules: RuleSettings,
    #[serde(default)]
    pub limits: LimitSettings,
    #[serde(default)]
    pub analysis: AnalysisSettings,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Clock {
    #[default]
    Realtime,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected a file name, or a list of them")]
pub(crate) enum FileList {
    One(String),
    Many(Vec<String>),
}

impl FileList {
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a number, a formula, or a table of `value`, `min` and `max`"
)]
pub(crate) enum StatEntry {
    Value(Scalar),
    Full(StatDetail),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StatDetail {
    pub value: Option<Scalar>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl StatEntry {
    pub fn detail(&self) -> StatDetail {
        match self {
            Self::Value(value) => {
                StatDetail { value: Some(value.clone()), ..StatDetail::default() }
            }
            Self::Full(detail) => detail.clone(),
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResourceEntry {
    pub start: Option<Scalar>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct RuleSettings {
    pub speed: Option<String>,
    pub cooldown_scale: Option<String>,
    pub double_knockout: KnockoutRule,
    pub think_interval: f64,
}

impl Default for RuleSettings {
    fn default() -> Self {
        Self {
            speed: None,
            cooldown_scale: None,
            double_knockout: KnockoutRule::Draw,
            think_interval: 0.1,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KnockoutRule {
    Draw,
    Attacker,
    Defender,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct LimitSettings {
    pub seconds: f64,
    pub steps_per_second: u32,
    pub summons: u16,
}

impl Default for LimitSettings {
    fn default() -> Self {
        Self { seconds: 600.0, steps_per_second: 2000, summons: 32 }
    }
}
