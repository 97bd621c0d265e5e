//! Stats and their modifiers.

use sonmat_formula::Registers;

use super::{Run, Step};
use crate::rules::{ModifierKind, Rules};
use crate::state::State;
use crate::view::{Context, View};
use crate::{Id, Sink, StatId, StatusId, UnitId};

/// One modifier on a stat, with its source.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contribution {
    /// The status that carries it.
    pub status: StatusId,
    /// The unit that applied the status.
    pub source: UnitId,
    /// How it counts.
    pub kind: ModifierKind,
    /// Its value at the status's present stacks.
    pub value: f64,
}

/// Hands each modifier on a unit's stat to `take`.
#[inline]
pub(crate) fn contributions(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (unit, stat): (UnitId, StatId),
    mut take: impl FnMut(Contribution),
) -> Step {
    for held in &state.units[unit].statuses {
        for modifier in
            rules.statuses[held.status].modifiers.iter().filter(|modifier| modifier.stat == stat)
        {
            let context = Context { stacks: held.stacks, ..Context::new(unit, unit) };
            let value = View::new(rules, state, &context).value(&modifier.value, registers)?;
            take(Contribution {
                status: held.status,
                source: held.source,
                kind: modifier.kind,
                value,
            });
        }
    }
    Ok(())
}

impl<S: Sink> Run<'_, S> {
    /// Works these stats out again, keeping what has regenerated so far at the old rates.
    pub(super) fn modifiers_changed(&mut self, id: UnitId, stats: &[StatId]) -> Step {
        self.settle_pools(id);
        let radius = |run: &Self| run.space().map(|space| run.state.radius(space, id));
        let before = radius(self);
        self.refresh_stats(id, stats)?;
        self.scratch.grids_are_stale |= radius(self) != before;
        self.set_speed(id);
        let unit = &mut self.state.units[id];
        for (resource, def) in self.rules.resources.entries() {
            unit.pools[resource].amount = unit.pools[resource].amount.min(unit.stats[def.max]);
        }
        Ok(())
    }

    /// Gives a unit the stats that it has with no status. A fighter's are kept, since each reset needs them.
    pub(super) fn restore_stats(&mut self, id: UnitId) -> Step {
        match self.scratch.first_stats.get(id.index()) {
            Some(kept) if !kept.is_empty() => {
                self.state.units[id].stats.copy_from(kept);
                self.scratch.hits.forget_stats();
            }
            _ => {
                self.refresh_stats(id, &self.rules.stat_order)?;
                if let Some(kept) = self.scratch.first_stats.get_mut(id.index()) {
                    kept.extend_from_slice(&self.state.units[id].stats);
                }
            }
        }
        self.state.units[id].stats_untouched = true;
        Ok(())
    }

    fn refresh_stats(&mut self, id: UnitId, stats: &[StatId]) -> Step {
        self.scratch.hits.forget_stats();
        self.state.units[id].stats_untouched = false;
        let rules = self.rules;
        let context = Context::new(id, id);
        let bases = &rules.units[self.state.units[id].kind].base;
        for &stat in stats {
            let base = match self.state.units[id].fixed.iter().find(|(fixed, _)| *fixed == stat) {
                Some((_, value)) => *value,
                None => match self.first_base(id, stat) {
                    Some(base) => base,
                    None => self.value(&bases[stat], &context)?,
                },
            };
            let (mut flat, mut percent, mut factor) = (0.0, 0.0, 1.0);
            contributions(rules, self.state, &mut self.scratch.registers, (id, stat), |part| {
                match part.kind {
                    ModifierKind::Flat => flat += part.value,
                    ModifierKind::Percent => percent += part.value,
                    ModifierKind::Multiply => factor *= part.value,
                }
            })?;
            let (value, def) = ((base + flat) * (1.0 + percent) * factor, &rules.stats[stat]);
            if !value.is_finite() {
                return Err(
                    View::new(rules, self.state, &context).undefined(&format!("stats.{}", def.id))
                );
            }
            self.state.units[id].stats[stat] = value.max(def.min).min(def.max);
        }
        Ok(())
    }

    /// A fighter's first value is its base for good, unless a bound cut it or a status can change what it comes from.
    #[inline]
    fn first_base(&self, id: UnitId, stat: StatId) -> Option<f64> {
        let (value, def) = (
            *self.scratch.first_stats.get(id.index())?.get(stat.index())?,
            &self.rules.stats[stat],
        );
        (def.has_lasting_base && def.min < value && value < def.max).then_some(value)
    }

    #[inline]
    pub(super) fn set_speed(&mut self, id: UnitId) {
        if let Some(speed) = self.rules.speed {
            let unit = &mut self.state.units[id];
            unit.clock.set_speed(unit.stats[speed], self.state.now);
        }
    }
}
