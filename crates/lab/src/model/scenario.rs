//! A scenario, on the sheet and as it was fought.

use serde::Serialize;
use sonmat_pack::UltimateUse;

use super::Timeline;
use crate::Estimate;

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
    /// What it starts with, and the most that it holds.
    pub pool: f64,
    pub max: f64,
    pub regen: f64,
    pub available: f64,
    pub needed: f64,
    pub shortfall: f64,
}

/// Something that deals damage.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    pub timeline: Timeline,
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
    Other,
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

/// One figure, on the sheet and simulated.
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

/// DPS against the dummies of one of the settings' further scenarios.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OtherScenario {
    pub id: String,
    pub rotation: Estimate,
    pub burst: Estimate,
}
