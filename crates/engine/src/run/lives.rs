//! Units entering and falling.

use super::triggers::Cause;
use super::{Run, Step};
use crate::rules::Occasion;
use crate::state::{Body, Clock, Life, Pool, Post, Slot, Stage};
use crate::view::Context;
use crate::{
    Event, FaultKind, Id, Origin, ResourceId, Rolls, Side, Sink, StatusId, Time, UnitId, UnitKind,
};

impl<'a, S: Sink> Run<'a, S> {
    /// Puts the battle at its first instant, in the storage that it already has.
    pub fn reset(&mut self, seed: u64) -> Step {
        let state = &mut *self.state;
        (state.seed, state.now, state.standing) = (seed, Time::ZERO, [0; 2]);
        (state.started, state.rolled, state.outcome, state.fault) = (false, false, None, None);
        state.agenda.clear();
        state.entered.clear();
        for id in state.units.ids() {
            state.units[id].life = Life::Vacant;
            state.units[id].start_rolls(Rolls::default());
        }
        (state.shots_made, state.next_tick) = (0, Time::NEVER);
        state.shots.clear();
        (state.round.number, state.round.stage, state.round.next) = (0, Stage::Upkeep, 0);
        state.round.queue.clear();
        (self.scratch.impact, self.scratch.grids_are_stale) = (None, true);
        self.scratch.found.clear();
        let mut fielded = [0; 2];
        for (index, fighter) in self.setup.fighters.iter().enumerate() {
            let id = UnitId::at(index);
            let place = &mut self.state.standing[fighter.side as usize];
            let unit = &mut self.state.units[id];
            unit.start_rolls(Rolls::of_fighter(seed, fighter.side, *place));
            *place += 1;
            (unit.owner, unit.immortal, unit.is_wild) = (None, fighter.immortal, fighter.is_wild);
            unit.fixed.clear();
            unit.fixed.extend_from_slice(&fighter.stats);
            self.enter(id, fielded[fighter.side as usize])?;
            if self.rules.turns.is_some_and(|turns| fielded[fighter.side as usize] >= turns.active)
            {
                self.state.units[id].post.has_fought = false;
                self.bench(id);
            } else if fighter.wave == 0 {
                fielded[fighter.side as usize] += 1;
            } else {
                // It has been placed once, so that a fault in it shows now.
                self.state.units[id].life = Life::Waiting;
                self.reschedule(id);
            }
        }
        Ok(())
    }

    /// Puts a fighter on the field, at this place of its wave.
    #[inline]
    pub(super) fn enter(&mut self, id: UnitId, place: u16) -> Step {
        let fighter = &self.setup.fighters[id.index()];
        self.state.units[id].leaves_at = Time::NEVER;
        self.place(id, fighter.kind, fighter.side)?;
        self.line_up(id, place);
        for &(resource, amount) in &fighter.resources {
            let unit = &mut self.state.units[id];
            let max = unit.stats[self.rules.resources[resource].max];
            unit.pools[resource].amount = amount.min(max).max(0.0);
        }
        if !fighter.immortal && self.resource(id, ResourceId::HEALTH) <= 0.0 {
            let name = self.name(id);
            return Err(self.fault(
                FaultKind::BadSetup,
                &self.rules.address_of_unit(fighter.kind),
                format!("`{name}` has no health"),
            ));
        }
        Ok(())
    }

    /// Gives a unit its stats, skills, first statuses and resources, with no events. Its owner and rolls are set already.
    pub(super) fn place(&mut self, id: UnitId, kind: UnitKind, side: Side) -> Step {
        let (rules, now) = (self.rules, self.state.now);
        let def = &rules.units[kind];
        self.scratch.field.forget();
        let unit = &mut self.state.units[id];
        (unit.kind, unit.side, unit.life, unit.clock) =
            (kind, side, Life::Standing, Clock::starting(now));
        (unit.cast, unit.think_at, unit.wake_at) = (None, now, Time::NEVER);
        (unit.steps, unit.counted_from, unit.summons_called) = (0, now, 0);
        (unit.occasions, unit.stunned, unit.under_hit, unit.overkill) = (0, false, false, 0.0);
        (unit.switches, unit.press, unit.combo) = (0, None, 0);
        unit.post = Post { has_fought: true, ..Post::default() };
        if rules.space.is_some() || rules.needs.threats {
            unit.body = Body::default();
        }
        unit.statuses.clear();
        unit.note_status_bits();
        unit.pools.ids().for_each(|resource| unit.pools[resource] = Pool::default());
        unit.slots.clear();
        unit.slots.extend(def.skills.iter().map(|skill| Slot::new(rules, *skill)));
        if let Some(fighter) = self.setup.fighters.get(id.index()) {
            fighter.granted.iter().for_each(|skill| unit.slots.push(Slot::new(rules, *skill)));
        }
        if !unit.stats_untouched {
            self.restore_stats(id)?;
        }
        self.set_speed(id);
        let context = Context::new(id, id);
        for &status in self.first_statuses(id) {
            self.hold(status, 1, None, &context)?;
        }
        rules.resources.ids().try_for_each(|resource| self.fill(id, resource))?;
        self.reschedule(id);
        Ok(())
    }

    #[inline]
    fn first_statuses(&self, id: UnitId) -> &'a [StatusId] {
        let given =
            self.setup.fighters.get(id.index()).and_then(|fighter| fighter.statuses.as_deref());
        given.unwrap_or(&self.rules.units[self.state.units[id].kind].statuses)
    }

    /// Gives a unit what it enters with of a resource.
    #[inline]
    pub(super) fn fill(&mut self, id: UnitId, resource: ResourceId) -> Step {
        let def = &self.rules.resources[resource];
        let max = self.state.units[id].stats[def.max];
        let start =
            def.start.as_ref().map_or(Ok(max), |start| self.value(start, &Context::new(id, id)))?;
        self.state.units[id].pools[resource] =
            Pool { amount: start.min(max).max(0.0), since: self.state.now };
        Ok(())
    }

    /// Gives the opening events, once. They wait for the first call that brings a sink.
    pub fn start(&mut self) -> Step {
        if std::mem::replace(&mut self.state.started, true) {
            return Ok(());
        }
        let setup = self.setup;
        let fighters = || {
            (0..setup.fighters.len())
                .filter(|index| setup.fighters[*index].wave == 0)
                .map(UnitId::at)
        };
        for id in fighters() {
            self.announce(id);
            if self.state.units[id].life == Life::Benched {
                self.emit(Event::Benched { unit: id });
            }
        }
        for id in fighters() {
            let unit = &self.state.units[id];
            if self.state.outcome.is_none() && !unit.statuses.is_empty() && unit.post.has_fought {
                self.begin_step(id);
                self.announce_statuses(id)?;
                self.end_step(id);
            }
        }
        Ok(())
    }

    pub(super) fn announce(&mut self, id: UnitId) {
        self.state.number_entrant(id);
        let unit = &self.state.units[id];
        self.emit(Event::Entered { unit: id, kind: unit.kind, side: unit.side });
    }

    pub(super) fn announce_statuses(&mut self, id: UnitId) -> Step {
        for &status in self.first_statuses(id) {
            self.after_applying(id, status)?;
        }
        Ok(())
    }

    /// Fells a unit whose health has run out. Triggers have had their chance to save it by now.
    #[inline(always)]
    pub(super) fn check_fall(&mut self, id: UnitId, killer: UnitId, origin: Origin) -> Step {
        let unit = &self.state.units[id];
        if unit.resource(self.rules, ResourceId::HEALTH, self.state.now) <= 0.0
            && !unit.immortal
            && !unit.under_hit
            && unit.can_be_hit(self.rules)
        {
            return self.fall(id, killer, origin);
        }
        Ok(())
    }

    fn fall(&mut self, id: UnitId, killer: UnitId, origin: Origin) -> Step {
        self.interrupt(id);
        self.settle_pools(id);
        let unit = &mut self.state.units[id];
        unit.pools[ResourceId::HEALTH].amount = 0.0;
        unit.life = Life::Falling;
        self.scratch.field.forget();
        if unit.owner.is_none() {
            self.state.standing[unit.side as usize] -= 1;
        }
        self.emit(Event::Fell { unit: id, killer });
        self.fire(Occasion::Death, id, killer, || Cause::of(origin))?;
        if killer != id {
            self.fire(Occasion::Kill, killer, id, || Cause::of(origin))?;
        }
        self.leave_for_good(id);
        Ok(())
    }

    /// For one that has fallen or been caught. The next wave or the bench takes over.
    pub(super) fn leave_for_good(&mut self, id: UnitId) {
        self.take_out(id);
        let unit = &mut self.state.units[id];
        let (side, is_fighter) = (unit.side, unit.owner.is_none());
        (unit.post.plan, unit.post.is_awaited, unit.post.needs_relief) = (None, false, is_fighter);
        self.scratch.may_need_relief = true;
        if self.scratch.has_waves && is_fighter {
            self.call_next_wave(side);
        }
    }

    /// Ends all that a unit holds, and sends its summons away. Its stats stay, for the DoTs that it left.
    pub(super) fn take_out(&mut self, id: UnitId) {
        let unit = &mut self.state.units[id];
        (unit.life, unit.occasions, unit.press) = (Life::Fallen, 0, None);
        self.scratch.field.forget();
        self.end_combo(id);
        while let Some(held) = self.state.units[id].statuses.pop() {
            self.emit(Event::StatusEnded { unit: id, status: held.status, expired: false });
        }
        self.state.units[id].note_status_bits();
        self.reschedule(id);
        if self.state.units[id].summons_called > 0 {
            for summon in self.state.units.ids() {
                if self.state.units[summon].owner == Some(id)
                    && self.state.units[summon].is_standing()
                {
                    self.dismiss(summon);
                }
            }
        }
    }
}
