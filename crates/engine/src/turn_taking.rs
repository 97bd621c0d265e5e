//! A host's side of the turn clock.

use crate::state::Life;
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
            .filter(move |(_, unit)| is_on && unit.turn.is_awaited)
            .map(|(id, _)| id)
    }

    /// The fighters on the bench, with their kinds and sides.
    pub fn bench(&self) -> impl Iterator<Item = (UnitId, UnitKind, Side)> {
        let benched = self.state.units.entries().filter(|(_, unit)| unit.life == Life::Benched);
        benched.map(|(id, unit)| (id, unit.kind, unit.side))
    }

    /// How full a unit's action gauge is, from 0 to 1.
    pub fn action_gauge(&self, unit: UnitId) -> Option<f64> {
        Some(self.known(unit)?.turn.gauge.read(self.state.now).clamp(0.0, 1.0))
    }

    /// Whether a unit has been on the field.
    pub fn has_fought(&self, unit: UnitId) -> bool {
        self.known(unit).is_some_and(|unit| unit.turn.has_fought)
    }

    /// Does what is due now, and with turns all up to the host's next choice.
    pub(crate) fn catch_up(&mut self, sink: &mut impl Sink) -> Result<(), CommandError> {
        let by = match self.rules.turns {
            // Nothing else would stop an endless battle in which the host has no unit left.
            Some(_) if self.setup.is_endless => self.rules.limits.time,
            Some(_) => Time::NEVER,
            None => Time::ZERO,
        };
        Ok(self.advance(by, sink)?)
    }

    pub(crate) fn check_turn(&self, unit: UnitId) -> Result<(), Refusal> {
        match self.known(unit) {
            _ if self.state.outcome.is_some() => Err(Refusal::BattleOver),
            Some(unit) if unit.turn.is_awaited => Ok(()),
            Some(_) => Err(Refusal::NotItsTurn),
            None => Err(Refusal::NoSuchUnit),
        }
    }

    pub(crate) fn check_switch(&self, unit: UnitId, to: UnitId) -> Result<(), Refusal> {
        self.check_turn(unit)?;
        self.state.is_free_on_bench(unit, to).then_some(()).ok_or(Refusal::NotOnBench)
    }
}
