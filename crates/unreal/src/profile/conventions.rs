//! The settings that hold for a whole game.

use indexmap::IndexMap;
use serde::Deserialize;
use sonmat_tables::Scalar;

use super::{Amount, Positive};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Damage {
    pub gear: Amount,
    pub mana_regen_runes: Amount,
    /// What a hit is multiplied by, as a formula of `b.defence`.
    pub mitigation: Scalar,
    pub classes: IndexMap<String, DamageClass>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DamageClass {
    pub main_stat: Scalar,
    pub runes: Amount,
    pub when: Option<Scalar>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Role {
    pub class: Option<String>,
    #[serde(default)]
    pub members: Vec<String>,
    pub name: Option<String>,
    pub name_ko: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Notifies {
    pub attack_keywords: Vec<String>,
    pub event_classes: Vec<String>,
    pub event_tags: Vec<String>,
    pub visual_only: Vec<String>,
    pub multiplier: String,
    pub multiplier_is: MultiplierIs,
    pub cancel_window: String,
    pub cancel_edge: Edge,
    pub hold_tags: Vec<String>,
    pub long_cast: Positive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MultiplierIs {
    Absolute,
    /// -30 is 0.7.
    PercentOffset,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timing {
    pub leave_out: Vec<String>,
    pub cancel: Vec<String>,
    pub rate_is: RateIs,
    pub cooldown_starts: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RateIs {
    WholeCast,
    PerHit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edge {
    Start,
    End,
}

/// Deals `max_hp_share` of the target's maximum health plus `flat`, over `duration`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dot {
    pub name: Option<String>,
    pub name_ko: Option<String>,
    #[serde(default)]
    pub max_hp_share: Amount,
    #[serde(default)]
    pub flat: Amount,
    pub duration: Positive,
    pub period: Option<Positive>,
}
