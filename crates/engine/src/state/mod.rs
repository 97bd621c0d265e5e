//! Everything that changes during a battle. It is plain data of fixed widths, so a copy is a save.
#![deny(clippy::disallowed_types)]

mod agenda;
mod clock;
mod pool;
mod slot;
mod unit;

pub(crate) use agenda::{Agenda, Due, Phase};
pub(crate) use clock::Clock;
pub(crate) use pool::Pool;
pub(crate) use slot::Slot;
pub(crate) use unit::{Cast, Held, Intent, Life, Unit};

use crate::{Defs, Fault, Outcome, Time, UnitId};

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub seed: u64,
    pub now: Time,
    /// The fighters, then room for summons.
    pub units: Defs<UnitId, Unit>,
    pub agenda: Agenda,
    /// The fighters left on each side. Summons do not keep a side in the battle.
    pub standing: [u16; 2],
    /// Whether the opening events have been given.
    pub started: bool,
    /// Whether a summon rolled whose place has since been taken.
    pub rolled: bool,
    pub outcome: Option<Outcome>,
    pub fault: Option<Fault>,
}
