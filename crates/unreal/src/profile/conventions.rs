//! The settings that hold for a whole game.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_tables::Scalar;

use super::{Amount, Positive};

/// Base damage = (main stat + gear) x runes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Damage {
    /// Added to the main stat.
    pub gear: Amount,
    /// Multiplies mana regeneration.
    pub mana_regen_runes: Amount,
    /// What a hit is multiplied by, as a formula of `b.defence`.
    pub mitigation: Scalar,
    /// Damage classes, by id.
    pub classes: IndexMap<String, DamageClass>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DamageClass {
    /// Formula of a character's stats.
    pub main_stat: Scalar,
    /// Multiplies main stat and gear.
    pub runes: Amount,
    /// Formula: holds for those of this class whose role gives none.
    pub when: Option<Scalar>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Role {
    /// Its damage class.
    pub class: Option<String>,
    /// The ids of its characters. They outrank the table's `role`.
    #[serde(default)]
    pub members: Vec<String>,
    pub name: Option<String>,
    pub name_ko: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Notifies {
    /// Parts of the names of notifies that mark a hit.
    pub attack_keywords: Vec<String>,
    /// Notifies whose tag decides.
    pub event_classes: Vec<String>,
    /// Tags that mark a hit.
    pub event_tags: Vec<String>,
    /// Notifies that never hit.
    pub visual_only: Vec<String>,
    /// The custom property with a hit's multiplier.
    pub multiplier: String,
    pub multiplier_is: MultiplierIs,
    /// By notify class, that property's default, for classes whose defaults are not exported.
    #[serde(default)]
    pub class_multipliers: IndexMap<String, f64>,
    /// The state that allows a cancel, such as a combo window.
    pub cancel_window: String,
    /// Which of its edges does.
    pub cancel_edge: Edge,
    /// Tags that point out a skill that may be held.
    pub hold_tags: Vec<String>,
    /// The cast time that does so too.
    pub long_cast: Positive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MultiplierIs {
    Absolute,
    /// -30 is 0.7.
    PercentOffset,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timing {
    /// Parts of the names of montages that take no time.
    pub leave_out: Vec<String>,
    /// Parts of the names of montages that can be cancelled.
    pub cancel: Vec<String>,
    /// Whether a skill's rate is for the whole cast or for each hit.
    pub rate_is: RateIs,
    /// At which end of a skill its cooldown starts.
    pub cooldown_starts: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RateIs {
    WholeCast,
    PerHit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edge {
    Start,
    End,
}

/// Deals `max_hp_share` of the target's maximum health plus `flat`, over `duration`.
#[derive(Debug, Deserialize, JsonSchema)]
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
