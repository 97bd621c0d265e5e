//! What can be done only against the wild: capturing and running.

use super::{Fallible, Run};
use crate::context::Context;
use crate::{Event, Outcome, Sink};

impl<S: Sink> Run<'_, S> {
    pub(super) fn capture(&mut self, context: &Context<'_>, chance: f64) -> Fallible {
        let (unit, target) = (context.actor, context.target);
        let [own, aimed] = [unit, target].map(|id| &self.state.units[id]);
        let chance = if aimed.is_wild && own.fights(aimed) { chance.clamp(0.0, 1.0) } else { 0.0 };
        let caught = self.state.units[unit].rolls.roll() < chance;
        self.emit(Event::CaptureTried { unit, target, chance, caught });
        if caught { self.take_out(target) } else { Ok(()) }
    }

    pub(super) fn flee(&mut self, context: &Context<'_>, chance: f64) -> Fallible {
        let (unit, side) = (context.actor, self.state.units[context.actor].side);
        let chance = if self.state.has_wild(side.other()) { chance.clamp(0.0, 1.0) } else { 0.0 };
        let fled = self.state.units[unit].rolls.roll() < chance;
        self.emit(Event::FleeTried { unit, chance, fled });
        if fled {
            self.finish_skill(unit, false)?;
            self.end(Outcome::Fled(side));
        }
        Ok(())
    }
}
