//! What an analysis finds. Every report is drawn from this, and `analysis.json` is this as it stands.
//!
//! Times are in seconds. `docs/json.md` describes the keys.
#![allow(missing_docs, reason = "the fields are JSON keys, described once in docs/json.md")]

use indexmap::IndexMap;
use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{AnalysisSettings, Language, SkillUse, UltimateUse, Utility};

use crate::Estimate;

/// A whole analysis.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    pub format: u32,
    pub name: Option<String>,
    pub language: Language,
    pub seed: u64,
    pub settings: AnalysisSettings,
    /// The median of the score that ranks.
    pub median_score: f64,
    /// Strongest first.
    pub characters: Vec<Character>,
    /// The units that could not be measured. `diagnostics` says why.
    pub left_out: Vec<String>,
    pub proposals: Vec<()>,
    pub assumptions: Vec<Assumption>,
    pub diagnostics: Diagnostics,
}

/// A default that shaped the figures, and the setting that replaces it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Assumption {
    pub setting: String,
    pub value: String,
}

/// One value for each scenario.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Scenarios<T> {
    pub basic: T,
    pub rotation: T,
    pub burst: T,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Character {
    pub id: String,
    pub name: String,
    pub role: Option<String>,
    pub base_damage: f64,
    #[serde(flatten)]
    pub standing: Standing,
    pub sheet: Scenarios<f64>,
    pub simulated: Scenarios<Estimate>,
    /// Nothing where it has not been rated, which counts as 0.
    pub utility: Option<f64>,
    pub utility_parts: Option<Utility>,
    pub stats: IndexMap<String, f64>,
    pub combos: Vec<Combo>,
    pub skills: Vec<Skill>,
    pub passives: Vec<String>,
    pub dots: Vec<Dot>,
    pub summons: Vec<Summon>,
    pub workings: Workings,
    pub fights: Scenarios<Fight>,
    pub ultimate: Option<Ultimate>,
    pub parry: Vec<ParryRate>,
    pub notes: String,
}

/// A character's place in the roster.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Standing {
    pub rank: usize,
    pub tier: Tier,
    pub score: f64,
    pub normalised_score: f64,
    /// The score that ranks, over the roster's median.
    pub over_median: Option<f64>,
    /// The lead, in the score that ranks, over the next character.
    pub gap_to_next: Option<f64>,
    pub dps_tier: Tier,
    pub utility_tier: Option<Tier>,
}

/// Strongest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tier {
    Op,
    SPlus,
    S,
    #[default]
    A,
    B,
    C,
}

impl std::fmt::Display for Tier {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(["OP", "S+", "S", "A", "B", "C"][*self as usize])
    }
}

impl Serialize for Tier {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Skill {
    pub id: String,
    pub name: String,
    pub description: String,
    #[serde(rename = "use")]
    pub usage: SkillUse,
    pub is_attack: bool,
    pub evidence: Option<String>,
    pub evidence_notify: Option<String>,
    pub cast_time: f64,
    /// Whether the cast time lies inside the duration.
    pub held: bool,
    pub duration: f64,
    /// From the end of the cast time. A hit whose time is a guess is in `assumed_hits`.
    pub hits: Vec<f64>,
    pub assumed_hits: Vec<f64>,
    pub cancel_at: Option<f64>,
    pub unused_cancel_at: Option<f64>,
    pub cooldown: f64,
    pub charges: u16,
    pub costs: IndexMap<String, f64>,
    pub rate: f64,
    pub rate_per_second: Option<f64>,
    pub damage: f64,
}

/// One weapon's basic attack.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Combo {
    pub weapon: Option<String>,
    pub ranked: bool,
    pub swings: Vec<Skill>,
    pub magazine: Option<Magazine>,
    /// With the cancels that are in use.
    #[serde(flatten)]
    pub cycle: Cycle,
    pub without_cancels: Cycle,
    /// With the windows that are not in use too, if there are any.
    pub with_unused_cancels: Option<Cycle>,
}

/// One run of a combo, or of a magazine and its reload.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Cycle {
    pub damage: f64,
    pub time: f64,
    pub dps: f64,
    /// The time saved against no cancels.
    pub saving: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Magazine {
    pub shots: u32,
    pub reload: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Dot {
    pub id: String,
    pub name: String,
    /// The names of the skills that apply it.
    pub applied_by: Vec<String>,
    pub duration: Option<f64>,
    pub total: Option<f64>,
    /// On the dummy, as if always up.
    pub dps: f64,
    /// One for each of the settings' `dot_target_hp`.
    pub dps_by_target_hp: Vec<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summon {
    pub skill: String,
    pub name: String,
    pub count: f64,
    pub life: Option<f64>,
    pub cycle: f64,
    pub attacks_in_cycle: usize,
    pub rate: f64,
    pub attacks_in_window: f64,
    pub attacks_in_life: Option<f64>,
    /// While it is out.
    pub dps: f64,
    /// Over the rotation's window.
    pub window_dps: f64,
}

/// The sheet's arithmetic.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Workings {
    pub rotation: Vec<Term>,
    pub burst: Vec<Term>,
    pub resources: Vec<ResourceBudget>,
}

/// One term of a sum on the sheet.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Term {
    pub source: Source,
    pub uses: Option<f64>,
    pub time: f64,
    pub damage: f64,
}

/// What the sheet's rotation needs of a resource, and what there is.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ResourceBudget {
    pub resource: String,
    pub pool: f64,
    pub regen: f64,
    pub available: f64,
    pub needed: f64,
    pub shortfall: f64,
}

/// Something that deals damage.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Source {
    pub kind: SourceKind,
    /// Empty for basic attacks.
    pub id: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SourceKind {
    Basic,
    Skill,
    Dot,
    Summon,
    Trigger,
}

/// A scenario as it was fought.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Fight {
    pub runs: u64,
    /// Skills used once each, first.
    pub opener: Vec<Source>,
    /// The best order found.
    pub priority: Vec<Source>,
    pub orders_tried: usize,
    pub shortest_cooldown_first: Estimate,
    pub search_gain: f64,
    pub sources: Vec<Share>,
    /// Why it differs from the sheet, largest first. They add up to the difference.
    pub causes: Vec<Cause>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Share {
    pub source: Source,
    /// The casts that hit.
    pub casts: f64,
    pub dps: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cause {
    pub reason: Reason,
    pub source: Source,
    pub sheet_uses: f64,
    pub simulated_uses: f64,
    /// Simulated less sheet.
    pub dps: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    FirstCastFree,
    MoreCasts,
    OutOfResource,
    DroppedBySearch,
    FewerCasts,
    DamagePerCast,
    TimeForBasics,
    PassiveBuildsUp,
    ReloadCooldown,
    WindowEdge,
    DotUptime,
    NotOnSheet,
    SummonTiming,
}

/// The burst with and without the ultimate.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Ultimate {
    pub source: Source,
    pub setting: UltimateUse,
    pub used: bool,
    pub with: Pair,
    pub without: Pair,
}

/// One figure both ways.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Pair {
    pub sheet: f64,
    pub simulated: Estimate,
}

/// Rotation DPS when a share of the chances to parry succeed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ParryRate {
    pub success: f64,
    #[serde(flatten)]
    pub dps: Pair,
}
