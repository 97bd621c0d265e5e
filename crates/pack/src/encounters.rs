//! `[analysis.encounters.ID]`: a fight that parties face.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_diagnostics::{Text, text};

const LARGEST_PARTY: u16 = 100;
const MOST_LEVELS: usize = 50;

/// A fight, and the parties that may face it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EncounterSettings {
    /// The unit, team or trainer to beat.
    pub against: String,
    /// What to call it. Without it, the enemy's name.
    pub name: Option<String>,
    /// The same in Korean.
    pub name_ko: Option<String>,
    /// How many characters make a party, of whatever role.
    pub size: Option<u16>,
    /// How many of each role make a party, in the order in which they stand.
    #[serde(default)]
    pub slots: IndexMap<String, u16>,
    /// The units, teams or roles that parties are drawn from. Without it, every character.
    #[serde(default)]
    pub pool: Vec<String>,
    /// The level at which parties are expected to come.
    pub level: Option<u16>,
    /// The levels to show.
    #[serde(default)]
    pub levels: Vec<u16>,
    /// What members may wear. Each has one of those that are for it.
    #[serde(default)]
    pub builds: IndexMap<String, Build>,
    /// Who plays the party: `pack`, `random`, `greedy`, `search`, or a policy of the pack. Without it, as `analysis.policy` says.
    pub policy: Option<String>,
    /// The least and the greatest clear rate that is wanted, from 0 to 1.
    pub clear_rate: Option<[f64; 2]>,
}

/// Statuses that a member may have besides its own, such as gear.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Build {
    /// The statuses.
    pub statuses: Vec<String>,
    /// The units or roles that may have it. Without it, all may.
    #[serde(default, rename = "for")]
    pub wearers: Vec<String>,
}

impl EncounterSettings {
    /// Hands `require` each key, whether its value is within bounds, and the remedy if it is not.
    pub(crate) fn check(&self, mut require: impl FnMut(&str, bool, Text)) {
        let seats = self.slots.iter().map(|(_, count)| u32::from(*count)).sum::<u32>();
        let remedy = text!("give a party from 1 to {LARGEST_PARTY} seats", LARGEST_PARTY);
        require(
            "size",
            self.size.is_none_or(|size| (1..=LARGEST_PARTY).contains(&size)),
            remedy.clone(),
        );
        require(
            "slots",
            self.slots.is_empty() || (1..=LARGEST_PARTY.into()).contains(&seats),
            remedy,
        );
        require(
            "size",
            self.slots.is_empty() || self.size.is_none_or(|size| u32::from(size) == seats),
            text!("remove it, or make it the sum of `slots`"),
        );
        require("level", self.level != Some(0), text!("give a level from 1"));
        require(
            "levels",
            self.levels.len() <= MOST_LEVELS && !self.levels.contains(&0),
            text!("give at most {MOST_LEVELS} levels, each from 1", MOST_LEVELS),
        );
        require(
            "clear_rate",
            self.clear_rate.is_none_or(|[low, high]| 0.0 <= low && low < high && high <= 1.0),
            text!("give the least and the greatest, from 0 to 1, such as `[0.5, 0.8]`"),
        );
    }
}
