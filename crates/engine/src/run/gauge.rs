//! The action gauge: each unit takes a turn whenever its own is full.

use sonmat_diagnostics::text;

use super::{Fallible, Run};
use crate::rules::{TurnOrder, Turns};
use crate::state::Unit;
use crate::{Event, Origin, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Lets time pass to the next turn, and begins it. Says whether play can go on, or nothing once `until` is reached.
    pub(super) fn fill_gauges(&mut self, turns: &Turns, until: Time) -> Fallible<Option<bool>> {
        loop {
            if !self.replace_fallen()? || !self.state.factions.are_at_war() {
                return Ok(Some(false));
            }
            let standing = self.state.units.iter().filter(|unit| unit.is_standing());
            let first_full =
                standing.map(|unit| unit.turn.gauge.full_at()).min().unwrap_or(Time::NEVER);
            // What is on the agenda may change a speed, so time goes no further than that.
            let due = self.state.agenda.next().when().time();
            self.do_all_due(first_full.min(due).min(until).max(self.state.now))?;
            if due <= self.state.now {
                if self.state.round.may_owe_turns {
                    return Ok(Some(true));
                }
                continue;
            }
            let now = self.state.now;
            let Some(id) = self.first_in_tie_order(|unit: &Unit| {
                unit.is_standing() && unit.turn.gauge.full_at() <= now
            }) else {
                return Ok(None);
            };
            if self.is_over_budget(id) {
                return Err(self.over_budget(
                    id,
                    &self.rules.address_of_unit(self.state.units[id].kind),
                    text!("its turn"),
                ));
            }
            // What rounding to a microsecond leaves is carried over, so that turns keep their exact ratio.
            let unit = &mut self.state.units[id];
            (unit.turn.gauge.filled, unit.turn.gauge.since) =
                (unit.turn.gauge.read(now) - 1.0, now);
            if unit.cast.is_none() {
                self.begin_turn(turns, id)?;
            }
            return Ok(Some(true));
        }
    }

    pub(super) fn move_gauge(&mut self, id: UnitId, by: f64, origin: Origin) -> Fallible {
        if !self
            .rules
            .turns
            .as_ref()
            .is_some_and(|turns| matches!(turns.order, TurnOrder::Gauge { .. }))
        {
            return Ok(());
        }
        self.spend_step(id, origin)?;
        let (now, gauge) = (self.state.now, &mut self.state.units[id].turn.gauge);
        let value = (gauge.read(now) + by).clamp(0.0, 1.0);
        (gauge.filled, gauge.since) = (value, now);
        self.emit(Event::GaugeMoved { unit: id, value });
        Ok(())
    }
}
