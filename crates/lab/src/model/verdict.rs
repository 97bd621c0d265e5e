//! Where a character stands, and what to do about it.

use serde::Serialize;
use sonmat_pack::{AnalysisSettings, Change, RankBy};

use crate::Estimate;

/// A character's place in the roster.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Within its league: those of its stage and its band of levels.
    pub rank: usize,
    pub tier: Tier,
    /// Its figure under the yardstick, where 1 is its peers'. Nothing if it has too few peers to be judged.
    pub over_peers: Option<f64>,
    /// The ids of some of those peers.
    pub peers: Vec<String>,
    /// The least and the greatest level of its league, where the characters' levels differ.
    pub band: Option<[u16; 2]>,
    /// Its place in the whole list, from 1.
    #[serde(skip)]
    pub place: usize,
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

impl Tier {
    /// Whether it is too strong or too weak.
    pub fn is_outlier(self) -> bool {
        matches!(self, Self::Op | Self::C)
    }
}

/// A number that is far from its like among a character's peers.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OddNumber {
    pub path: String,
    pub subject: Option<String>,
    pub column: String,
    pub value: f64,
    /// The peers' median.
    pub usual: f64,
}

impl Standing {
    /// The score that the settings rank by.
    pub fn ranking_score(&self, settings: &AnalysisSettings) -> f64 {
        if settings.rank_by == RankBy::Normalised { self.normalised_score } else { self.score }
    }
}

/// A tuned change for one outlier, or for an enemy.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Proposal {
    /// For a change to an enemy, that side's id.
    pub character: String,
    /// For a change to an enemy, the encounter whose clear rate it keeps or mends.
    pub encounter: Option<String>,
    pub direction: Direction,
    pub changes: Vec<ProposedChange>,
    /// Whether it did its job on seeds that the search never saw. Only then is it in the patch.
    pub verified: bool,
    /// Whether it was cut short, or dropped, to keep a clear rate.
    pub limited: bool,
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
    /// Where the row is written.
    pub place: sonmat_diagnostics::Place,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Snapshot {
    pub tier: Tier,
    pub score: f64,
    pub over_median: Option<f64>,
    pub rotation: Estimate,
    pub burst: Estimate,
    /// Only the yardstick's figure is set among these three, or for an enemy the clear rate.
    pub win_rate: Option<Estimate>,
    pub worth: Option<Estimate>,
    pub clear_rate: Option<Estimate>,
}
