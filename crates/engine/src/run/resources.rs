//! Spending and gaining.

use super::{Fallible, Run};
use crate::context::Context;
use crate::{Event, Origin, ResourceId, Sink, UnitId};

/// What is left of a resource, less float noise: ten hits of 0.1 must fell a unit with 1.
#[inline]
pub(super) fn without_noise(left: f64) -> f64 {
    if left < 1e-9 { 0.0 } else { left }
}

impl<S: Sink> Run<'_, S> {
    #[inline(always)]
    pub(super) fn resource(&self, unit: UnitId, resource: ResourceId) -> f64 {
        self.state.units[unit].resource(resource, self.state.now)
    }

    /// The one way in which an amount is set. Gives what that came to, within the resource's bounds.
    #[inline(always)]
    pub(super) fn set_resource(
        &mut self,
        id: UnitId,
        resource: ResourceId,
        amount: f64,
    ) -> Fallible<f64> {
        let unit = &mut self.state.units[id];
        let pool = &mut unit.pools[resource];
        let amount = without_noise(amount.min(pool.max));
        (pool.amount, pool.since) = (amount, self.state.now);
        if unit.summary.is_reactive() {
            self.refresh_stats(id, &[])?;
        }
        Ok(amount)
    }

    /// Adds `amount`, which may be negative. Gives the change and what did not fit, unless the resource cannot change.
    #[inline]
    pub(super) fn change_resource(
        &mut self,
        id: UnitId,
        resource: ResourceId,
        amount: f64,
    ) -> Fallible<Option<[f64; 2]>> {
        let (before, unit) = (self.resource(id, resource), &mut self.state.units[id]);
        let mut wanted = before + amount;
        if resource == ResourceId::HEALTH {
            if unit.immortal {
                return Ok(None);
            }
            wanted -= unit.overkill;
            unit.overkill = (-wanted).max(0.0);
        }
        let overflow = (wanted - unit.pools[resource].max).max(0.0);
        let value = self.set_resource(id, resource, wanted)?;
        self.emit(Event::ResourceChanged {
            unit: id,
            resource,
            change: value - before,
            overflow,
            value,
        });
        Ok(Some([value - before, overflow]))
    }

    pub(super) fn gain(
        &mut self,
        resource: ResourceId,
        amount: f64,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        self.change_resource(context.target, resource, amount)?;
        self.nudge(context.target);
        if resource == ResourceId::HEALTH && amount < 0.0 {
            self.check_fall(context.target, context.actor, || context.cause(origin))?;
        }
        Ok(())
    }

    pub(super) fn prevent_fall(&mut self, id: UnitId, health: f64) -> Fallible {
        if self.resource(id, ResourceId::HEALTH) <= 0.0 && health > 0.0 {
            self.state.units[id].overkill = 0.0;
            self.emit(Event::FallPrevented { unit: id });
            self.change_resource(id, ResourceId::HEALTH, health)?;
        }
        Ok(())
    }
}
