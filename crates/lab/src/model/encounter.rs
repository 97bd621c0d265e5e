//! How parties fare against an enemy.

use serde::Serialize;
use sonmat_pack::Party;

use super::{Input, Meter, Replay, Source, Tier, Undecided};
use crate::Estimate;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Encounter {
    pub id: String,
    pub name: String,
    pub against: Party,
    pub size: usize,
    /// The party's level, if the pack has levels.
    pub level: Option<u16>,
    pub policy: Option<String>,
    /// How many parties are legal, and whether only a sample of them fought.
    pub parties: f64,
    pub sampled: bool,
    pub runs: u64,
    pub clear_rate: Estimate,
    pub wanted: Option<[f64; 2]>,
    /// The shares of all fights that were lost, and that nobody won.
    pub wipes: f64,
    #[serde(flatten)]
    pub undecided: Undecided,
    /// The party's share of its health less the enemy's, at the end.
    pub margin: Estimate,
    /// Whether nearly all win or nearly all lose, so that the margin tells members apart.
    pub by_margin: bool,
    pub time_to_kill: Option<Percentiles>,
    pub time_to_wipe: Option<Percentiles>,
    /// By worth, the greatest first.
    pub members: Vec<Member>,
    pub best: Vec<PartyRate>,
    /// The pack's own teams that fit.
    pub teams: Vec<PartyRate>,
    pub pairs: Vec<Synergy>,
    pub levels: Vec<LevelRate>,
    /// The first level with an even chance, or with the least that is wanted. Nothing if no level has.
    pub level_needed: Option<u16>,
    /// Whether each member's own need was looked for, as it is where a few characters each fight alone.
    pub levels_by_member: bool,
    /// Whether it is much harder than the one before.
    pub spike: bool,
    pub meters: Vec<Meter>,
    /// A time, and the share of its health that each side has then.
    pub health: Vec<[f64; 3]>,
    /// How wipes begin, the commonest first.
    pub first_falls: Vec<FirstFall>,
    /// A fight that is won, if any is.
    pub replay: Option<Replay>,
    /// The enemy's rows.
    pub inputs: Vec<Input>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Percentiles {
    pub p10: f64,
    pub p50: f64,
    pub p90: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Member {
    pub id: String,
    pub name: String,
    /// The clear rate of parties with it, less that of parties without. Nothing for one that every party has.
    pub worth: Option<Estimate>,
    /// The same for the margin.
    pub margin: Option<Estimate>,
    pub clear_rate: Estimate,
    /// By this encounter alone.
    pub tier: Option<Tier>,
    pub builds: Vec<BuildRate>,
    /// As the encounter's, for this one alone, where the encounter has `levels_by_member`.
    pub level_needed: Option<u16>,
    /// A fight of its best party.
    pub replay: Replay,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BuildRate {
    pub id: String,
    pub clear_rate: Estimate,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PartyRate {
    /// For a team, its id.
    pub id: Option<String>,
    pub units: Vec<String>,
    /// One for each unit.
    pub builds: Vec<Option<String>>,
    pub clear_rate: Estimate,
    pub seconds: Estimate,
    pub replay: Replay,
}

/// Two who are worth more together than apart.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Synergy {
    pub units: [String; 2],
    pub gain: Estimate,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct LevelRate {
    pub level: u16,
    pub clear_rate: Estimate,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FirstFall {
    /// The ids of who falls and of who fells it, and their names.
    pub unit: String,
    pub killer: String,
    pub names: [String; 2],
    pub source: Option<Source>,
    /// Of all wipes.
    pub share: f64,
    /// The mean time of the fall.
    pub seconds: f64,
    pub replay: Replay,
}

/// A clear rate, without the proposals and with them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Shift {
    pub encounter: String,
    /// A team of the pack, or nothing for all parties.
    pub team: Option<String>,
    pub before: Estimate,
    pub after: Estimate,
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
