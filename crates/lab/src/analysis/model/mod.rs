//! What an analysis finds. Every report is drawn from this, and `analysis.json` is this as it stands.
//!
//! Times are in seconds. `docs/json.md` describes the keys.
#![allow(missing_docs, reason = "the fields are JSON keys, described once in docs/json.md")]

mod kit;
mod role;
mod scenario;
mod timeline;
mod verdict;

use indexmap::IndexMap;
use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{AnalysisSettings, Language, Patch, Utility};

pub use self::kit::{Combo, Cycle, Derivation, Dot, Input, Magazine, Skill, Summon};
pub use self::role::{Mechanic, Quality, Role, Standout, Style, Traits};
pub use self::scenario::{
    Cause, Fight, OtherScenario, Pair, ParryRate, Reason, ResourceBudget, Share, Source,
    SourceKind, Term, Ultimate, Workings,
};
pub use self::timeline::{Lane, ResourceTrack, Span, StatusTrack, Timeline};
pub use self::verdict::{Direction, Proposal, ProposedChange, Snapshot, Standing, Tier};
use crate::{Estimate, Weights};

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
    pub proposals: Vec<Proposal>,
    pub roles: Vec<Role>,
    pub checks: Vec<Check>,
    pub assumptions: Vec<Assumption>,
    pub diagnostics: Diagnostics,
}

impl Analysis {
    /// Every proposal's changes, as one patch.
    pub fn patch(&self) -> Patch {
        Patch::new(
            self.proposals
                .iter()
                .flat_map(|proposal| &proposal.changes)
                .map(|proposed| proposed.change.clone())
                .collect(),
        )
    }
}

/// One check of the data, with the rows that fail it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Check {
    pub id: &'static str,
    pub passed: bool,
    pub expected: Option<f64>,
    pub found: Option<f64>,
    pub rows: Vec<String>,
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
    pub other_scenarios: Vec<OtherScenario>,
    pub weights: Option<Weights>,
    /// Whether a passive stacks up with its hits.
    pub builds_up: bool,
    pub traits: Traits,
    pub base_damage_steps: Vec<Derivation>,
    pub inputs: Vec<Input>,
    pub notes: String,
}
