//! The places of a battle's units: taking one, and copying or reseeding them all.

use super::Run;
use crate::battle::MOST_UNITS;
use crate::random::Lots;
use crate::state::{CopyFrom, Life, Plan, Role, State, Unit, Walk};
use crate::{Id, Rolls, Sink, UnitId};

impl<S: Sink> Run<'_, S> {
    /// A place for a new unit: one that is free again, or else a new one. Nothing at the limit.
    pub fn take_place(&mut self, role: Role, besides: Option<UnitId>) -> Option<UnitId> {
        let units = &self.state.units;
        let is_full = || {
            role == Role::Summon
                && units.iter().filter(|unit| unit.role == role).count()
                    >= self.rules.limits.summons.into()
        };
        let id = match self.state.free_place(role, besides) {
            Some(id) => id,
            None if units.len() >= MOST_UNITS || is_full() => return None,
            None => {
                let mut unit = self.spare_unit();
                (unit.life, unit.role, unit.cast, unit.first_rolls) =
                    (Life::Vacant, role, None, unit.rolls);
                let id = self.state.units.push(unit);
                if id.index() + usize::from(self.state.has_plane)
                    > self.state.agenda.last_leaf().index()
                {
                    self.rebuild_agenda();
                }
                id
            }
        };
        self.state.rolled |= self.state.units[id].has_rolled();
        Some(id)
    }

    fn spare_unit(&mut self) -> Unit {
        self.scratch.spare.pop().unwrap_or_else(|| Unit::vacant(self.rules, &self.scratch.room))
    }

    /// Leaves only this many places, and keeps the storage of the others.
    pub(super) fn keep_places(&mut self, count: usize) {
        if self.state.units.len() > count {
            self.scratch.spare.extend(self.state.units.list().drain(count..));
        }
    }

    pub fn become_copy(&mut self, other: &State) {
        self.keep_places(other.units.len());
        while self.state.units.len() < other.units.len() {
            let unit = self.spare_unit();
            self.state.units.push(unit);
        }
        self.state
            .units
            .iter_mut()
            .zip(other.units.iter())
            .for_each(|(own, other)| own.copy_from(other));
        self.state.copy_from(other);
        self.state.fault.clone_from(&other.fault);
        self.clear_scratch();
    }

    /// A fault can have left a step half done, and what was worked out for another state does not hold.
    pub(super) fn clear_scratch(&mut self) {
        let scratch = &mut *self.scratch;
        (scratch.impact, scratch.in_flight, scratch.grids_are_stale) = (None, None, true);
        scratch.depth = 0;
        scratch.found.clear();
        scratch.hits.forget_stats();
    }

    /// Starts every stream and the lots afresh.
    pub fn reseed(&mut self, seed: u64) {
        let mut listed = [0; 2];
        (self.state.seed, self.state.lots) = (seed, Lots::of(seed));
        for (id, unit) in (0..).zip(self.state.units.iter_mut()) {
            let place = &mut listed[unit.side as usize];
            // Spawned units count up from 0, so these count down.
            unit.start_rolls(if unit.role == Role::Fighter {
                Rolls::of_fighter(seed, unit.side, *place)
            } else {
                Rolls::of_spawn(seed, !id)
            });
            *place += 1;
        }
        self.state.units.ids().for_each(|id| self.requeue(id));
    }
}

impl State {
    /// A place that nothing refers to any more: the DoT of a unit that has gone still reads its stats.
    fn free_place(&self, role: Role, besides: Option<UnitId>) -> Option<UnitId> {
        let refers = |unit: &Unit, id: UnitId| {
            unit.statuses.iter().any(|own| own.source == id)
                || unit.cast.is_some_and(|cast| cast.target == id)
                || unit.press.is_some_and(|press| press.target == Some(id))
                || unit.doom.is_some_and(|doom| doom.killer == id)
                || (role == Role::Spawn
                    && unit.is_standing()
                    && matches!(unit.body.walk, Walk::To(target, _) if target == id))
                || (role == Role::Spawn
                    && unit
                        .turn
                        .plans()
                        .any(|plan| matches!(plan, Plan::Skill { target, .. } if target == id)))
        };
        let in_use = |id| {
            besides == Some(id)
                || self.units[id].turn.needs_replacement
                || self.round.turn.is_some_and(|turn| turn.unit == id)
                || self
                    .shots
                    .iter()
                    .any(|shot| shot.owner == id || shot.target == id || shot.has_met(id))
                || self.units.iter().any(|unit| refers(unit, id))
        };
        let mut places = self.units.entries().filter(|(_, unit)| unit.role == role);
        places.find(|(id, unit)| unit.life == Life::Gone && !in_use(*id)).map(|(id, _)| id)
    }
}
