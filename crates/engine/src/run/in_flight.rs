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
    /// Before a hit is worked out. Says whether it goes on.
    #[inline(never)]
    pub(super) fn take_aim(&mut self, context: &mut Context<'_>, origin: Origin) -> Fallible<bool> {
        let parties = [(Occasion::Targeted, context.target, context.actor)];
        Ok(self.offer(&parties, 0.0, context.cause(origin), context, origin)?.is_some())
    }

    /// Before it lands. Gives its damage, unless it has been stopped.
    #[inline(never)]
    pub(super) fn change_hit(
        &mut self,
        id: HitRuleId,
        damage: f64,
        context: &mut Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<f64>> {
        let (source, target) = (context.actor, context.target);
        // The triggers may hit by the same rule, and this hit's steps have yet to be told.
        let steps = self.steps_of(id, source).clone();
        let cause = context.cause(origin).with_steps(&self.rules.hit_rules[id], &steps);
        let parties = [
            (Occasion::BeforeHitDealt, source, target),
            (Occasion::BeforeHitTaken, target, source),
        ];
        let damage = self.offer(&parties, damage, cause, context, origin)?;
        self.scratch.hits.put_back(self.state.units[source].side, id, steps);
        Ok(damage)
    }

    fn offer(
        &mut self,
        parties: &[(Occasion, UnitId, UnitId)],
        damage: f64,
        cause: Cause,
        context: &mut Context<'_>,
        origin: Origin,
    ) -> Fallible<Option<f64>> {
        let (source, target) = (context.actor, context.target);
        let fresh = InFlight { damage, redirected_to: None, is_negated: false };
        let outer = self.scratch.in_flight.replace(fresh);
        for &(occasion, unit, other) in parties {
            self.fire(occasion, unit, other, || cause)?;
        }
        let hit = std::mem::replace(&mut self.scratch.in_flight, outer).unwrap_or(fresh);
        if hit.is_negated {
            self.emit(Event::Negated { source, target, origin });
            return Ok(None);
        }
        if let Some(to) = hit.redirected_to.filter(|to| *to != target) {
            self.emit(Event::Redirected { unit: target, source, target: to, origin });
            context.target = to;
        }
        Ok(self.state.units[context.target].can_be_hit().then_some(hit.damage))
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
