use serde::{Deserialize, Serialize};

use super::position::health_share;
use crate::Side;
use crate::state::State;

/// A side's health must reach a new low by this share, for a fight to count as getting on.
const PROGRESS: f64 = 0.01;
/// After this many searches with none, the budget is halved, and so on up to five times.
const PATIENCE: u32 = 24;
const MOST_HALVINGS: u32 = 5;
const LEAST_BUDGET: u32 = 16;

/// A battle's searches so far. In a stalemate they get less of their budget, so that a fight which never ends stays cheap.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Searches {
    pub made: u32,
    fruitless: u32,
    /// The greatest share of its health that each side has lacked, since the host last spawned a unit.
    most_lost: [f64; 2],
    spawned: u32,
}

impl State {
    /// Counts one more search, and gives its budget.
    pub(crate) fn count_search(&mut self, rollouts: u32) -> u32 {
        let lost = [Side::A, Side::B]
            .map(|side| 1.0 - health_share(self, |unit| unit.side == side).unwrap_or(0.0));
        let own = &mut self.searches;
        (own.made, own.fruitless) = (own.made.wrapping_add(1), own.fruitless.saturating_add(1));
        for (most, lost) in own.most_lost.iter_mut().zip(lost) {
            if lost >= *most + PROGRESS || own.spawned != self.spawned {
                (*most, own.fruitless) = (lost, 0);
            }
        }
        own.spawned = self.spawned;
        (rollouts >> (own.fruitless / PATIENCE).min(MOST_HALVINGS)).max(LEAST_BUDGET.min(rollouts))
    }
}
