//! How much the way of playing matters, and what breaks under good play.

use serde::Serialize;

use super::{Input, Replay, Source};
use crate::Estimate;

/// A character's win rate, or the clear rate of its parties, as only its own play changes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Play {
    /// What its tier rests on, as `--policy` takes it.
    pub policy: String,
    /// The policy behind `best`.
    pub best_policy: String,
    pub careless: Estimate,
    /// By the policy that the pack gives it.
    pub own: Estimate,
    pub competent: Estimate,
    pub best: Estimate,
    /// The fights in which a search played it.
    pub searched: u64,
}

/// The kinds of broken play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FindingKind {
    EndlessLoop,
    StunLock,
    Unkillable,
    DominantSkill,
    DeadSkill,
}

impl FindingKind {
    /// A stable name for this kind.
    pub fn code(self) -> &'static str {
        match self {
            Self::EndlessLoop => "endless-loop",
            Self::StunLock => "stun-lock",
            Self::Unkillable => "unkillable",
            Self::DominantSkill => "dominant-skill",
            Self::DeadSkill => "dead-skill",
        }
    }
}

impl Serialize for FindingKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// One piece of broken play.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub code: FindingKind,
    /// The ids of those who do it, and their names.
    pub units: Vec<String>,
    pub names: Vec<String>,
    /// What they do it with.
    pub skills: Vec<Source>,
    /// The names of those whom it was tried against.
    pub against: Vec<String>,
    /// For a lock and for an unkillable unit, for how long that was watched.
    pub seconds: Option<f64>,
    /// For a skill, the searched decisions that the finding rests on.
    pub decisions: Option<u32>,
    pub rows: Vec<Input>,
    pub replay: Replay,
    /// The command line fills these in: the finding as a sentence, a command that plays it, and its recording in the report's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recording: Option<String>,
}

/// What was spent on the search for best play.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct SearchEffort {
    /// For each decision.
    pub rollouts: u32,
    pub fights: u64,
    /// The characters that have a choice to make, and how many of those were searched.
    pub characters: usize,
    pub searched: usize,
}
