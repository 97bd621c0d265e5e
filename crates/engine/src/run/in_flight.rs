//! Triggers that change a hit before it lands.

use super::{Fallible, Run};
use crate::context::{Cause, Context};
use crate::rules::Occasion;
use crate::{Event, HitRuleId, Origin, Sink, UnitId};

#[derive(Clone, Copy, Debug)]
pub(super) struct InFlight {
    pub damage: f64,
    /// The first redirect stands, so that two guardians do not pass a hit back and forth.
    redirected_to: Option<UnitId>,
    pub is_negated: bool,
}

impl<S: Sink> Run<'_, S> {
    /// Fires the `targeted` triggers, before a hit is worked out. Gives its target, unless they have negated it.
    #[inline(never)]
    pub(super) fn fire_targeted(
        &mut self,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<UnitId>> {
        let parties = [(Occasion::Targeted, [context.target, context.actor])];
        Ok(self
            .fire_in_flight(&parties, 0.0, &mut context.cause(origin), context, origin)?
            .map(|(target, _)| target))
    }

    /// Fires the triggers that come before a hit lands. Gives its target and damage, unless they have negated it.
    #[inline(never)]
    pub(super) fn change_hit(
        &mut self,
        id: HitRuleId,
        damage: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        let (source, target, mut cause) = (context.actor, context.target, context.cause(origin));
        // A trigger may hit by the same rule, which would overwrite steps that have yet to be emitted.
        let steps = self.steps_of(id, source).clone();
        cause.note_steps(&self.rules.hit_rules[id], &steps);
        let parties = [
            (Occasion::BeforeHitDealt, [source, target]),
            (Occasion::BeforeHitTaken, [target, source]),
        ];
        let hit = self.fire_in_flight(&parties, damage, &mut cause, context, origin)?;
        self.scratch.hits.put_back(self.state.units[source].side, id, steps);
        Ok(hit)
    }

    fn fire_in_flight(
        &mut self,
        parties: &[(Occasion, [UnitId; 2])],
        damage: f64,
        cause: &mut Cause,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<(UnitId, f64)>> {
        let (source, aimed) = (context.actor, context.target);
        let fresh = InFlight { damage, redirected_to: None, is_negated: false };
        let outer = self.scratch.in_flight.replace(fresh);
        parties.iter().try_for_each(|&(occasion, units)| self.fire_for(occasion, units, cause))?;
        let hit = std::mem::replace(&mut self.scratch.in_flight, outer).unwrap_or(fresh);
        if hit.is_negated {
            self.emit(Event::Negated { source, target: aimed, origin });
            return Ok(None);
        }
        let target = hit.redirected_to.unwrap_or(aimed);
        if target != aimed {
            self.emit(Event::Redirected { unit: aimed, source, target, origin });
        }
        Ok(self.state.units[target].can_be_hit().then_some((target, hit.damage)))
    }

    pub(super) fn change_in_flight(&mut self, change: impl FnOnce(&mut InFlight)) {
        if let Some(hit) = &mut self.scratch.in_flight {
            change(hit);
        }
    }

    pub(super) fn redirect(&mut self, to: UnitId) {
        if self.state.units[to].can_be_hit() {
            self.change_in_flight(|hit| _ = hit.redirected_to.get_or_insert(to));
        }
    }
}
