//! Everything that changes during a battle. It is plain data of fixed widths, so a copy is a save.

mod agenda;
mod body;
mod clock;
mod pool;
mod round;
mod shot;
mod slot;
mod unit;

pub(crate) use agenda::{Agenda, Due, Phase};
pub(crate) use body::{Body, Push, Threat, Walk};
pub(crate) use clock::Clock;
pub(crate) use pool::Pool;
pub(crate) use round::{Plan, Post, Round, Stage};
pub(crate) use shot::{Load, Shot};
pub(crate) use slot::Slot;
pub(crate) use unit::{Cast, Held, Intent, Life, Press, Unit};

use serde::{Deserialize, Serialize};

use crate::rules::Space;
use crate::{Defs, Fault, Outcome, Side, Time, UnitId, UnitKind};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct State {
    pub seed: u64,
    pub now: Time,
    /// The fighters, then room for summons.
    pub units: Defs<UnitId, Unit>,
    /// In the order of their making.
    pub shots: Vec<Shot>,
    pub shots_made: u32,
    /// When things next move; never, while nothing does.
    pub next_tick: Time,
    #[serde(default)]
    pub round: Round,
    /// It follows from the rest.
    #[serde(skip)]
    pub agenda: Agenda,
    /// The fighters left on each side, with later waves. Summons do not keep a side in the battle.
    pub standing: [u16; 2],
    /// Whether the opening events have been given.
    pub started: bool,
    /// How many units of each kind have entered.
    #[serde(default)]
    pub entered: Vec<(UnitKind, u32)>,
    /// Whether a summon rolled whose place has since been taken.
    pub rolled: bool,
    pub outcome: Option<Outcome>,
    #[serde(skip)]
    pub fault: Option<Fault>,
}

impl State {
    #[inline]
    pub fn radius(&self, space: &Space, unit: UnitId) -> f64 {
        space.radius.map_or(0.0, |stat| self.units[unit].stats[stat].clamp(0.0, Space::FARTHEST))
    }

    /// From one unit's centre to another's edge, as a shape measures.
    pub fn distance(&self, space: &Space, from: UnitId, to: UnitId) -> f64 {
        ((self.units[to].body.position - self.units[from].body.position).length()
            - self.radius(space, to))
        .max(0.0)
    }

    pub fn has_wild(&self, side: Side) -> bool {
        self.units.iter().any(|unit| unit.is_wild && unit.side == side)
    }

    /// The first unit of the other side that has fallen.
    pub fn fallen_enemy(&self, of: UnitId) -> UnitId {
        self.units
            .find(|unit| unit.side != self.units[of].side && unit.life == Life::Fallen)
            .unwrap_or(of)
    }
}
