//! Spending and gaining.

use super::Run;
use crate::state::Pool;
use crate::{Event, ResourceId, Sink, UnitId};

/// What is left of a resource, less float noise: ten hits of 0.1 must fell a unit with 1.
#[inline]
pub(super) fn without_noise(left: f64) -> f64 {
    if left < 1e-9 { 0.0 } else { left }
}

impl<S: Sink> Run<'_, S> {
    #[inline]
    pub(super) fn resource(&self, unit: UnitId, resource: ResourceId) -> f64 {
        self.state.units[unit].resource(self.rules, resource, self.state.now)
    }

    /// Fixes what has regenerated so far, before the rates change or stop.
    pub fn settle_pools(&mut self, id: UnitId) {
        for resource in self.rules.resources.ids() {
            self.state.units[id].pools[resource] =
                Pool { amount: self.resource(id, resource), since: self.state.now };
        }
    }

    /// Adds `amount`, which may be negative, within the resource's bounds.
    pub(super) fn change_resource(&mut self, id: UnitId, resource: ResourceId, amount: f64) {
        let before = self.resource(id, resource);
        let unit = &mut self.state.units[id];
        if resource == ResourceId::HEALTH && unit.immortal {
            return;
        }
        let mut amount = amount;
        if resource == ResourceId::HEALTH && unit.under_hit {
            let left = before + amount - unit.overkill;
            (unit.overkill, amount) = ((-left).max(0.0), left - before);
        }
        let max = unit.stats[self.rules.resources[resource].max];
        let value = without_noise((before + amount).min(max));
        unit.pools[resource] = Pool { amount: value, since: self.state.now };
        let overflow = (before + amount - max).max(0.0);
        self.emit(Event::ResourceChanged {
            unit: id,
            resource,
            change: value - before,
            overflow,
            value,
        });
    }
}
