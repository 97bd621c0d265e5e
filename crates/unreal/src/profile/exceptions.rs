//! What the data does not say about single characters and skills.

use std::num::NonZeroU16;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_tables::Scalar;

use super::{Amount, Positive, RateIs};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct CharacterSettings {
    pub name: Option<String>,
    pub name_ko: Option<String>,
    pub notes: Option<String>,
    pub notes_ko: Option<String>,
    /// The combo to rank.
    pub weapon: Option<String>,
    /// Parts of the names of this character's montages that can be cancelled.
    pub cancel: Vec<String>,
    /// The sections at which the swings of its combo start, in order.
    pub sections: Vec<String>,
    /// Its shots, and the skill or the time that reloads them.
    pub magazine: Option<Magazine>,
    /// Each swing deals `multiplier` times as much, after a charge of `time`.
    pub charged: Option<Charged>,
    pub stacking: Option<Stacking>,
    /// Whether its burst has the ultimate.
    pub ultimate: Option<Ultimate>,
    /// The skills that come before the ultimate in the burst.
    pub ultimate_after: Vec<String>,
    /// Settings for its ultimate, where `[skills]` has none under that skill's id.
    pub ultimate_skill: Option<SkillSettings>,
    /// The seconds that a parry takes off each skill's cooldown.
    pub parry: IndexMap<String, Positive>,
    /// Your rating of what it does besides damage, at most 20 in all.
    pub utility: Option<UtilityRating>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Magazine {
    /// Without it, the reload is known but the magazine is not modelled.
    pub shots: Option<NonZeroU16>,
    pub reload: Option<String>,
    pub reload_time: Option<Positive>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charged {
    pub multiplier: Positive,
    /// Left out where the montages hold the charge already.
    #[serde(default)]
    pub time: Amount,
}

/// A passive that gains a stack with each hit.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stacking {
    pub name: Option<String>,
    pub name_ko: Option<String>,
    pub max: NonZeroU16,
    /// What damage is multiplied by, as a formula of `stacks`.
    pub damage: Scalar,
    pub duration: Option<Positive>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ultimate {
    Drop,
    Force,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a number, or a table of `control`, `survival`, `mobility` and `team`, none below 0"
)]
pub(crate) enum UtilityRating {
    Total(Amount),
    Parts(UtilityParts),
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct UtilityParts {
    pub control: Amount,
    pub survival: Amount,
    pub mobility: Amount,
    pub team: Amount,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SkillSettings {
    /// Adds a skill that the table does not have, such as a passive's.
    pub owner: Option<String>,
    pub name: Option<String>,
    pub name_ko: Option<String>,
    pub description: Option<String>,
    pub description_ko: Option<String>,
    pub rate: Option<Amount>,
    pub cooldown: Option<Amount>,
    pub mana: Option<Amount>,
    pub cast_time: Option<Amount>,
    /// Replaces the montages' timing.
    pub duration: Option<Amount>,
    /// The uses that it holds.
    pub charges: Option<NonZeroU16>,
    /// Overrules the notifies.
    pub attack: Option<bool>,
    /// Whether it hits every enemy.
    pub area: bool,
    /// Replaces `timing.leave_out` for this skill.
    pub leave_out: Option<Vec<MontageChoice>>,
    /// The sections that the game plays, in order. After the last, play follows the montage's links.
    pub sections: Vec<String>,
    /// Whether the montages are alternatives.
    pub average: bool,
    /// The tag of the notify that gives the real cast time.
    pub held: Option<String>,
    pub rate_is: Option<RateIs>,
    /// Each hit's rate.
    pub hits: Option<Vec<Amount>>,
    /// The DoT that its first hit applies.
    pub dot: Option<String>,
    /// What it gives its user, for a time.
    pub buff: Option<Buff>,
    /// Replaces what its row and its Blueprint say of its summon.
    pub summon: Option<SummonSettings>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a part of a montage's name, or its index from 0")]
pub(crate) enum MontageChoice {
    Index(usize),
    Name(String),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Buff {
    pub duration: Positive,
    /// Added to the main stat and gear, before runes.
    pub attack: Option<f64>,
    pub damage: Option<Amount>,
    pub cooldowns: Option<Amount>,
    pub lifesteal: Option<Amount>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SummonSettings {
    pub name: Option<String>,
    pub name_ko: Option<String>,
    pub duration: Option<Positive>,
    pub rate: Option<Amount>,
    /// Replaces those of its Blueprint.
    pub montages: Option<Vec<String>>,
    pub dot: Option<String>,
    pub limit: Option<NonZeroU16>,
}
