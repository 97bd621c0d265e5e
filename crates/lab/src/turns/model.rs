//! What the analysis of a turn-based pack finds. `docs/json.md` describes each key.
#![allow(missing_docs, reason = "each field is the JSON key of that name")]

use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{Change, Language, Patch};

use crate::analysis::model::{Direction, Tier};
use crate::{Estimate, Undecided};

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TurnAnalysis {
    pub format: u32,
    pub name: Option<String>,
    pub language: Language,
    pub seed: u64,
    /// The fights of each pair.
    pub runs: u64,
    pub level: Option<u16>,
    /// Stage by stage, the strongest first.
    pub characters: Vec<Contender>,
    pub left_out: Vec<String>,
    pub proposals: Vec<Adjustment>,
    pub elements: Vec<ElementStrength>,
    pub trainers: Vec<Difficulty>,
    pub diagnostics: Diagnostics,
}

/// A creature among those of its stage.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Contender {
    pub id: String,
    pub name: String,
    pub stage: u16,
    pub elements: Vec<String>,
    pub rank: usize,
    pub tier: Tier,
    pub win_rate: Estimate,
    #[serde(flatten)]
    pub undecided: Undecided,
    pub stats: Vec<StatStanding>,
    /// The mean multiplier of its skills against the others, and of theirs against it.
    pub offence: f64,
    pub exposure: f64,
    /// The ids of those that it does best and worst against.
    pub best_against: String,
    pub worst_against: String,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StatStanding {
    pub id: String,
    pub value: f64,
    /// Nothing where the stage's median is 0.
    pub over_median: Option<f64>,
}

/// A change that should bring an outlier back.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Adjustment {
    pub character: String,
    pub direction: Direction,
    pub changes: Vec<Change>,
    pub before: Placing,
    /// With all the stage's changes, on fresh seeds.
    pub after: Placing,
    pub verified: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Placing {
    pub tier: Tier,
    pub win_rate: Estimate,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ElementStrength {
    pub id: String,
    pub name: String,
    pub members: usize,
    /// The mean of its members', if it has any.
    pub win_rate: Option<f64>,
    /// Its mean multiplier against the ranked creatures, and that of their skills against it alone.
    pub offence: f64,
    pub exposure: f64,
}

/// How a player fares against a trainer.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Difficulty {
    pub id: String,
    pub name: String,
    pub level: u16,
    pub party: usize,
    pub win_rate: Estimate,
    #[serde(flatten)]
    pub undecided: Undecided,
    pub rounds: Estimate,
    pub starters: Vec<StarterRate>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StarterRate {
    pub id: String,
    pub name: String,
    pub win_rate: Estimate,
}

impl TurnAnalysis {
    /// Every proposal's changes, as one patch.
    pub fn patch(&self) -> Patch {
        Patch::new(self.proposals.iter().flat_map(|proposal| proposal.changes.clone()).collect())
    }
}
