//! What can be done only against the wild: capturing and running.

use super::{Run, Step};
use crate::view::Context;
use crate::{Event, Outcome, Sink};

impl<S: Sink> Run<'_, S> {
    pub(super) fn capture(&mut self, context: &Context, chance: f64) {
        let (unit, target) = (context.actor, context.target);
        let [own, aimed] = [unit, target].map(|id| &self.state.units[id]);
        let chance =
            if aimed.is_wild && aimed.side != own.side { chance.clamp(0.0, 1.0) } else { 0.0 };
        let caught = self.state.units[unit].rolls.roll() < chance;
        self.emit(Event::CaptureTried { unit, target, chance, caught });
        if caught {
            self.interrupt(target);
            self.settle_pools(target);
            self.state.standing[self.state.units[target].side as usize] -= 1;
            self.leave_for_good(target);
        }
    }

    pub(super) fn flee(&mut self, context: &Context, chance: f64) -> Step {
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
