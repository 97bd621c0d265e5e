//! Fighters who wait their turn: switching, and replacing the fallen.

use super::triggers::Cause;
use super::{Run, Step};
use crate::rules::{Aim, Occasion};
use crate::state::{Life, Plan};
use crate::{Event, Id, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Sends in another for each who has fallen. False if the host has yet to say whom, or the battle has ended.
    #[inline(always)]
    pub(super) fn relieve(&mut self) -> Step<bool> {
        if self.scratch.may_need_relief {
            self.relieve_all()
        } else {
            Ok(self.state.outcome.is_none())
        }
    }

    fn relieve_all(&mut self) -> Step<bool> {
        // A newcomer's triggers may fell someone else, and so ask for another look.
        while std::mem::take(&mut self.scratch.may_need_relief) {
            let mut is_done = true;
            let mut from = 0;
            while let Some(skipped) =
                self.state.units.iter().skip(from).position(|unit| unit.post.needs_relief)
                && self.state.outcome.is_none()
            {
                let (id, units) = (UnitId::at(from + skipped), &self.state.units);
                from = id.index() + 1;
                match units.find(|unit| unit.life == Life::Benched && unit.side == units[id].side) {
                    Some(_) if self.policy(id).is_none() => {
                        (self.state.units[id].post.is_awaited, is_done) = (true, false);
                    }
                    Some(next) => self.send_in_relief(id, next)?,
                    None => {
                        let post = &mut self.state.units[id].post;
                        (post.needs_relief, post.is_awaited) = (false, false);
                    }
                }
            }
            if !is_done && !std::mem::replace(&mut self.scratch.may_need_relief, true) {
                return Ok(false);
            }
        }
        Ok(self.state.outcome.is_none())
    }

    pub(super) fn send_in_relief(&mut self, fallen: UnitId, to: UnitId) -> Step {
        let queue = self.state.round.queue.iter_mut().skip(self.state.round.next.into());
        queue.filter(|id| **id == fallen).for_each(|id| *id = to);
        self.begin_step(to);
        self.switch(fallen, to)?;
        self.end_step_and_go_on(to)
    }

    pub(super) fn switch(&mut self, from: UnitId, to: UnitId) -> Step {
        self.fire_at_enemy(Occasion::SwitchOut, from)?;
        if self.state.units[from].is_standing() {
            self.end_combo(from);
            self.bench(from);
        }
        self.state.units[from].post.needs_relief = false;
        for id in self.state.units.ids() {
            let unit = &mut self.state.units[id];
            if let Some(Plan::Skill { target, .. }) = &mut unit.post.plan
                && *target == from
            {
                *target = to;
            }
            if let Some(cast) = unit.cast.as_mut().filter(|cast| cast.target == from) {
                cast.target = to;
            }
        }
        self.take_field(to);
        self.emit(Event::Switched { unit: from, to });
        if !std::mem::replace(&mut self.state.units[to].post.has_fought, true) {
            self.announce_statuses(to)?;
        }
        self.fire_at_enemy(Occasion::SwitchIn, to)?;
        self.reschedule(to);
        Ok(())
    }

    pub(super) fn bench(&mut self, id: UnitId) {
        self.settle_pools(id);
        let unit = &mut self.state.units[id];
        (unit.life, unit.post.benched_at) = (Life::Benched, self.state.now);
        self.scratch.field.forget();
        self.reschedule(id);
    }

    /// No time has passed for it on the bench.
    fn take_field(&mut self, id: UnitId) {
        let (now, unit) = (self.state.now, &mut self.state.units[id]);
        let away = now - unit.post.benched_at;
        unit.life = Life::Standing;
        self.scratch.field.forget();
        if away > Time::ZERO && (unit.post.has_fought || !unit.statuses.is_empty()) {
            unit.clock.stop_for(away, unit.post.benched_at);
        }
        for held in unit.statuses.iter_mut().filter(|held| held.world_clock) {
            (held.next_tick, held.ends_at) = (held.next_tick + away, held.ends_at + away);
        }
        unit.pools.ids().for_each(|resource| unit.pools[resource].since = now);
    }

    fn fire_at_enemy(&mut self, occasion: Occasion, id: UnitId) -> Step {
        if self.state.units[id].occasions & occasion.bit() == 0 {
            return Ok(());
        }
        let other = self.aim(id, Aim::Enemy).unwrap_or_else(|| self.state.fallen_enemy(id));
        self.fire(occasion, id, other, Cause::default)
    }
}
