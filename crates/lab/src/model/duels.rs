//! How characters fare against their peers.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Replay, Undecided};
use crate::Estimate;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Duels {
    pub win_rate: Estimate,
    #[serde(flatten)]
    pub undecided: Undecided,
    /// The mean multiplier of its skills against the others, and of theirs against it.
    pub offence: f64,
    pub exposure: f64,
    /// The ids of those that it does best and worst against.
    pub best_against: String,
    pub worst_against: String,
    /// The best first.
    pub opponents: Vec<Opponent>,
    /// A fight against `best_against`, and one against `worst_against`.
    pub replays: [Replay; 2],
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Opponent {
    pub id: String,
    pub win_rate: Estimate,
}

/// A character's stats as it enters a fight. With turns, the JSON has its own numbers beside its peers' instead.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub(crate) values: IndexMap<String, f64>,
    pub standings: Option<Vec<StatStanding>>,
}

impl std::ops::Deref for Stats {
    type Target = IndexMap<String, f64>;

    fn deref(&self) -> &Self::Target {
        &self.values
    }
}

impl Serialize for Stats {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.standings {
            Some(standings) => standings.serialize(serializer),
            None => self.values.serialize(serializer),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StatStanding {
    pub id: String,
    pub value: f64,
    /// Nothing where the median is 0.
    pub over_median: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ElementStrength {
    pub id: String,
    pub name: String,
    pub members: usize,
    /// The mean of its members', if it has any.
    pub win_rate: Option<f64>,
    /// Its mean multiplier against the characters, and that of their skills against it alone.
    pub offence: f64,
    pub exposure: f64,
}
