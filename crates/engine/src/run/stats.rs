//! Stats and their modifiers.

use sonmat_formula::{Registers, round};

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{ModifierKind, Rules, TurnOrder};
use crate::state::{Role, State};
use crate::view::View;
use crate::{Sink, StatId, StatusId, Time, UnitId};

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
) -> Fallible {
    for instance in &state.units[unit].statuses {
        for modifier in rules.statuses[instance.status]
            .modifiers
            .iter()
            .filter(|modifier| modifier.stat == stat)
        {
            let context = Context {
                stacks: instance.stacks,
                value: instance.value,
                ..Context::new(unit, unit)
            };
            let value = View::new(rules, state, &context).value(&modifier.value, registers)?;
            take(Contribution {
                status: instance.status,
                source: instance.source,
                kind: modifier.kind,
                value,
            });
        }
    }
    Ok(())
}

impl<S: Sink> Run<'_, S> {
    /// The one way in which stats change. It works `stats` out again, and then all that depends on a unit's stats.
    ///
    /// A unit that has left keeps those that it had, for the DoTs that it left behind.
    #[inline(never)]
    pub(super) fn refresh_stats(&mut self, id: UnitId, stats: &[StatId]) -> Fallible {
        let (rules, now) = (self.rules, self.state.now);
        if !self.state.units[id].life.is_in_play() {
            return Ok(());
        }
        self.state.units[id].pools.iter_mut().for_each(|pool| pool.settle(now));
        self.work_out_stats(id, stats)?;
        let unit = &mut self.state.units[id];
        for (pool, def) in unit.pools.iter_mut().zip(rules.resources.iter()) {
            let max = unit.stats[def.max];
            if def.keeps_share && pool.max > 0.0 && max != pool.max {
                pool.amount = pool.amount / pool.max * max;
            }
            (pool.amount, pool.max) = (pool.amount.min(max), max);
        }
        // Reactive stats read the pools and cannot move a maximum, so the pools need no second pass.
        if unit.summary.is_reactive() {
            self.work_out_stats(id, &rules.links.reactive_stats)?;
        }
        self.set_rates(id);
        self.reschedule(id);
        if rules.summons_follow && self.state.units[id].summons_called > 0 {
            self.pass_stats_on(id)?;
        }
        Ok(())
    }

    pub(super) fn work_out_stats(&mut self, id: UnitId, stats: &[StatId]) -> Fallible {
        let (rules, context) = (self.rules, Context::new(id, id));
        let bases = &rules.units[self.state.units[id].kind].base;
        self.scratch.hits.forget_stats();
        for &stat in stats {
            let base = match self.state.units[id].fixed.iter().find(|(fixed, _)| *fixed == stat) {
                Some((_, value)) => *value,
                None => self.value(&bases[stat], &context)?,
            };
            let (mut flat, mut percent, mut factor, mut set) = (0.0, 0.0, 1.0, None);
            contributions(rules, &self.state, &mut self.scratch.registers, (id, stat), |part| {
                match part.kind {
                    ModifierKind::Flat => flat += part.value,
                    ModifierKind::Percent => percent += part.value,
                    ModifierKind::Multiply => factor *= part.value,
                    ModifierKind::Override => set = Some(part.value),
                }
            })?;
            let (value, def) =
                (set.unwrap_or((base + flat) * (1.0 + percent) * factor), &rules.stats[stat]);
            if !value.is_finite() {
                return Err(
                    View::new(rules, &self.state, &context).undefined(&format!("stats.{}", def.id))
                );
            }
            let value = if def.is_whole { round(value) } else { value }.max(def.min).min(def.max);
            let before = std::mem::replace(&mut self.state.units[id].stats[stat], value);
            self.scratch.grids_are_stale |=
                before != value && rules.space.is_some_and(|space| space.radius == Some(stat));
        }
        Ok(())
    }

    /// Sets all that runs at a rate: its pools, its clocks and its gauge. Only a unit that stands regenerates or fills its gauge.
    pub(super) fn set_rates(&mut self, id: UnitId) {
        let (rules, now, unit) = (self.rules, self.state.now, &mut self.state.units[id]);
        let stands = unit.is_standing();
        for (pool, def) in unit.pools.iter_mut().zip(rules.resources.iter()) {
            pool.settle(now);
            pool.rate = if stands { unit.stats[def.regen] } else { 0.0 };
        }
        if let Some(speed) = rules.speed {
            unit.clock.set_speed(unit.stats[speed], now);
        }
        if let Some(rate) = rules.recharge_rate {
            unit.recharge.set_speed(unit.stats[rate], unit.clock.read(now));
            // Its policy may be asleep until a time that has just moved.
            if unit.cast.is_none() {
                unit.think_at = unit.think_at.min(unit.clock.read(now));
            }
        }
        if let Some(&TurnOrder::Gauge { speed, full }) =
            rules.turns.as_ref().map(|turns| &turns.order)
        {
            unit.turn
                .gauge
                .set_rate(if stands { unit.stats[speed].max(0.0) / full } else { 0.0 }, now);
        }
        let follows = unit.summary.is_reactive() && unit.pools.iter().any(|pool| pool.is_moving());
        unit.refresh_at = if follows { now + rules.think_interval } else { Time::NEVER };
    }

    fn pass_stats_on(&mut self, owner: UnitId) -> Fallible {
        for id in self.state.units.ids() {
            let unit = &self.state.units[id];
            if unit.role != Role::Summon
                || unit.owner != Some(owner)
                || id == owner
                || !unit.is_standing()
            {
                continue;
            }
            for place in 0..unit.fixed.len() {
                let stat = self.state.units[id].fixed[place].0;
                self.state.units[id].fixed[place].1 = self.state.units[owner].stats[stat];
            }
            self.refresh_stats(id, &self.rules.stat_order)?;
        }
        Ok(())
    }
}
