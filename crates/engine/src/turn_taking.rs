//! A host's side of the turn clock.

use crate::state::{Life, Plan};
use crate::{Battle, CommandError, Refusal, Side, Sink, Time, UnitId, UnitKind};

impl Battle {
    /// The rounds that have begun; 0 in real time.
    pub fn round(&self) -> u32 {
        self.state.round.number
    }

    /// The units that the battle waits for the host to choose for. One that has fallen can only be switched.
    pub fn awaited(&self) -> impl Iterator<Item = UnitId> {
        let is_on = self.state.outcome.is_none();
        self.state
            .units
            .entries()
            .filter(move |(_, unit)| is_on && unit.post.is_awaited)
            .map(|(id, _)| id)
    }

    /// The fighters on the bench, with their kinds and sides.
    pub fn bench(&self) -> impl Iterator<Item = (UnitId, UnitKind, Side)> {
        let benched = self.state.units.entries().filter(|(_, unit)| unit.life == Life::Benched);
        benched.map(|(id, unit)| (id, unit.kind, unit.side))
    }

    /// Whether a unit has been on the field.
    pub fn has_fought(&self, unit: UnitId) -> bool {
        self.known(unit).is_some_and(|unit| unit.post.has_fought)
    }

    /// Does what is due now, and with turns all up to the host's next choice.
    pub(crate) fn catch_up(&mut self, sink: &mut impl Sink) -> Result<(), CommandError> {
        let by = if self.rules.turns.is_some() { Time::NEVER } else { Time::ZERO };
        Ok(self.advance(by, sink)?)
    }

    pub(crate) fn check_turn(&self, unit: UnitId) -> Result<(), Refusal> {
        match self.known(unit) {
            _ if self.state.outcome.is_some() => Err(Refusal::BattleOver),
            Some(unit) if unit.post.is_awaited => Ok(()),
            Some(_) => Err(Refusal::NotItsTurn),
            None => Err(Refusal::NoSuchUnit),
        }
    }

    pub(crate) fn check_switch(&self, unit: UnitId, to: UnitId) -> Result<(), Refusal> {
        self.check_turn(unit)?;
        let side = self.state.units[unit].side;
        let is_free = self.bench().any(|(id, _, own)| (id, own) == (to, side))
            && self.state.units.iter().all(|other| other.post.plan != Some(Plan::Switch(to)));
        is_free.then_some(()).ok_or(Refusal::NotOnBench)
    }
}
