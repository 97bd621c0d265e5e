//! What an analysis finds. Every report is drawn from this, and `analysis.json` is this as it stands.
//!
//! Times are in seconds. `docs/json.md` describes the keys.
#![allow(missing_docs, reason = "the fields are JSON keys, described once in docs/json.md")]

mod duels;
mod encounter;
mod input;
mod kit;
mod matchup;
mod play;
mod role;
mod scenario;
mod timeline;
mod verdict;
mod weights;

use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{AnalysisSettings, Language, Patch, Utility, Yardstick};

pub use self::duels::{Duels, ElementStrength, Opponent, StatStanding, Stats};
pub use self::encounter::{
    BuildRate, Difficulty, Encounter, FirstFall, LevelRate, Member, PartyRate, Percentiles, Shift,
    StarterRate, Synergy,
};
pub use self::input::Input;
pub use self::kit::{Combo, Cycle, Derivation, Dot, Magazine, Skill, Summon};
pub use self::matchup::{Matchup, Meter, MeterLine, Replay, Undecided};
pub use self::play::{Finding, FindingKind, Play, SearchEffort};
pub use self::role::{Mechanic, Quality, Role, Standout, Style, Traits};
pub use self::scenario::{
    Cause, Fight, OtherScenario, Pair, ParryRate, Reason, ResourceBudget, Share, Source,
    SourceKind, Term, Ultimate, Workings,
};
pub use self::timeline::{Lane, ResourceTrack, Span, StatusTrack, Timeline};
pub use self::verdict::{Direction, OddNumber, Proposal, ProposedChange, Snapshot, Standing, Tier};
pub use self::weights::{Weights, Worth};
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
    /// What the tiers go by.
    pub yardstick: Yardstick,
    /// Whether the pack has turns, so that a second is a round.
    pub has_turns: bool,
    /// The fights of each pair, where duels were fought.
    pub runs: Option<u64>,
    pub level: Option<u16>,
    /// The stats that the dummy has from the roster's medians.
    pub dummy_defences: indexmap::IndexMap<String, f64>,
    /// The median of the DPS score.
    pub median_score: f64,
    /// League by league, the strongest first.
    pub characters: Vec<Character>,
    /// The units that could not be measured. `diagnostics` says why.
    pub left_out: Vec<String>,
    pub encounters: Vec<Encounter>,
    /// Broken play, the gravest kind first.
    pub findings: Vec<Finding>,
    pub search: SearchEffort,
    /// The id of the encounter that stops parties.
    pub wall: Option<String>,
    /// Whether proposals were looked for.
    pub proposed: bool,
    pub proposals: Vec<Proposal>,
    /// What the patch does to each clear rate.
    pub shifts: Vec<Shift>,
    pub elements: Vec<ElementStrength>,
    pub trainers: Vec<Difficulty>,
    pub roles: Vec<Role>,
    pub checks: Vec<Check>,
    pub assumptions: Vec<Assumption>,
    pub diagnostics: Diagnostics,
    /// Who played each character, for a preview that is to play them alike.
    #[doc(hidden)]
    #[serde(skip)]
    pub policies: crate::Policies,
}

impl Analysis {
    /// The changes of the proposals that are verified, as one patch.
    pub fn patch(&self) -> Patch {
        Patch::new(
            self.proposals
                .iter()
                .filter(|proposal| proposal.verified)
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
    pub stage: u16,
    pub elements: Vec<String>,
    pub base_damage: f64,
    #[serde(flatten)]
    pub standing: Standing,
    /// Its mean worth over the encounters that it can be left out of.
    pub worth: Option<Estimate>,
    #[serde(flatten)]
    pub duels: Option<Duels>,
    /// How its figure moves between careless and best play.
    pub play: Option<Play>,
    /// For an outlier, the numbers that set it apart, the oddest first.
    pub odd: Vec<OddNumber>,
    pub sheet: Scenarios<f64>,
    pub simulated: Scenarios<Estimate>,
    /// Nothing where it has not been rated, which counts as 0.
    pub utility: Option<f64>,
    pub utility_parts: Option<Utility>,
    pub stats: Stats,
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
