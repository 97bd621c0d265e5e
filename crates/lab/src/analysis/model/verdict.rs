//! Where a character stands, and what to do about it.

use serde::Serialize;
use sonmat_pack::{AnalysisSettings, Change, RankBy};

use crate::Estimate;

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

impl Standing {
    /// The score that the settings rank by.
    pub fn ranking_score(&self, settings: &AnalysisSettings) -> f64 {
        if settings.rank_by == RankBy::Normalised { self.normalised_score } else { self.score }
    }
}

/// A tuned change for one outlier.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Proposal {
    pub character: String,
    pub direction: Direction,
    pub changes: Vec<ProposedChange>,
    /// Whether it reached its band on fresh seeds, and leaves the character no outlier.
    pub verified: bool,
    pub before: Snapshot,
    /// With every proposal in place.
    pub after: Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Direction {
    Nerf,
    Buff,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ProposedChange {
    #[serde(flatten)]
    pub change: Change,
    /// The name of the skill or summon; nothing for the character itself.
    pub subject: Option<String>,
    pub column: String,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Snapshot {
    pub tier: Tier,
    pub score: f64,
    pub over_median: Option<f64>,
    pub rotation: Estimate,
    pub burst: Estimate,
}
