//! Spending and gaining.

use super::Run;
use crate::state::Pool;
use crate::{Event, ResourceId, Sink, UnitId};

impl<S: Sink> Run<'_, S> {
    #[inline]
    pub(super) fn resource(&self, unit: UnitId, resource: ResourceId) -> f64 {
        self.state.units[unit].resource(self.rules, resource, self.state.now)
    }

    /// Adds `amount`, which may be negative, within the resource's bounds.
    pub(super) fn change_resource(&mut self, id: UnitId, resource: ResourceId, amount: f64) {
        let before = self.resource(id, resource);
        let unit = &mut self.state.units[id];
        if resource == ResourceId::HEALTH && unit.immortal {
            return;
        }
        let max = unit.stats[self.rules.resources[resource].max];
        let value = (before + amount).min(max).max(0.0);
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
