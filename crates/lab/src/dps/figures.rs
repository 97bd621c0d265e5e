//! A character's simulated DPS and nothing else, for the jobs that measure many variants.

use std::sync::Arc;

use sonmat_engine::{Fault, SkillId};

use super::arena::Arena;
use super::kit::Kit;
use super::scenarios::{Played, Player};
use crate::Estimate;
use crate::metrics::Samples;

#[derive(Clone, Debug)]
pub(crate) struct Figures {
    /// Left at zero for a tuning candidate, since the score does not need it.
    pub basic: Figure,
    pub rotation: Figure,
    pub burst: Figure,
    /// The best priority orders for the rotation and the burst.
    pub(super) orders: [Vec<SkillId>; 2],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Figure {
    pub dps: Estimate,
    damage: Arc<Samples>,
    seconds: f64,
}

impl Figure {
    pub(super) fn of(played: &Played) -> Self {
        Self {
            dps: played.dps(),
            damage: played.ledger.samples.clone().into(),
            seconds: played.plan.window.seconds(),
        }
    }

    /// On paired seeds, where the two windows are alike.
    pub fn change_from(&self, before: &Self) -> Estimate {
        if self.seconds == before.seconds {
            self.damage.change_from(&before.damage).per(self.seconds)
        } else {
            self.dps.less(before.dps)
        }
    }
}

impl Figures {
    pub(super) fn within(arena: &Arena<'_>) -> Result<Self, Fault> {
        let kit = Kit::measure(arena, &[])?;
        let player = Player::new(arena, &kit);
        let basic = arena.hints.is_empty().then(|| player.basic()).transpose()?;
        Ok(Self::of_played(basic.as_ref(), [&player.rotation()?, &player.ranked_burst()?]))
    }

    pub(super) fn of_played(basic: Option<&Played>, searched: [&Played; 2]) -> Self {
        let [rotation, burst] = searched.map(Figure::of);
        let orders = searched.map(|played| played.plan.priority.clone());
        Self { basic: basic.map(Figure::of).unwrap_or_default(), rotation, burst, orders }
    }

    pub fn each(&self) -> [(&'static str, &Figure); 3] {
        [("basic", &self.basic), ("rotation", &self.rotation), ("burst", &self.burst)]
    }
}
