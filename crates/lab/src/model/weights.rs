//! What stats and skills are worth.

use serde::Serialize;

use super::Undecided;
use crate::{Estimate, JSON_FORMAT};

/// What a side's stats and skills are worth.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Weights {
    /// The version of this document's shape.
    pub format: u32,
    /// `win_rate`, or `rotation` for DPS against the dummy.
    pub measure: &'static str,
    /// The figure with nothing changed.
    pub base: Estimate,
    /// The fights behind that figure that nobody won.
    #[serde(flatten)]
    pub undecided: Undecided,
    /// The gain from 10% more of each stat, largest first.
    pub stats: Vec<Worth>,
    /// The change when each skill is banned, largest loss first.
    pub skills: Vec<Worth>,
}

/// What changing one thing does, on the same seeds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Worth {
    /// The stat or skill.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The figure after the change.
    pub result: f64,
    /// The change in the figure.
    pub change: Estimate,
    /// The fights behind the result that nobody won.
    #[serde(flatten)]
    pub undecided: Undecided,
}

impl Weights {
    pub(crate) fn new(
        measure: &'static str,
        base: Estimate,
        mut stats: Vec<Worth>,
        mut skills: Vec<Worth>,
    ) -> Self {
        stats.sort_by(|x, y| y.change.mean.abs().total_cmp(&x.change.mean.abs()));
        skills.sort_by(|x, y| x.change.mean.total_cmp(&y.change.mean));
        Self { format: JSON_FORMAT, measure, base, undecided: Undecided::default(), stats, skills }
    }
}
