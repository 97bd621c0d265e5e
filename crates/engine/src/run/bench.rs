//! Fighters who wait their turn: switching, and replacing the fallen.

use super::searching::Decision;
use super::{Fallible, Run};
use crate::rules::{Occasion, StatusClock, Strategy};
use crate::search::Pick;
use crate::state::{Life, Pilot, Plan, Role, Unit};
use crate::{Event, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// A fallen fighter's place counts as taken until its replacement has come.
    pub(super) fn has_room_on_field(&self, faction: u8) -> bool {
        let holds_place = |unit: &&Unit| {
            unit.faction == faction
                && unit.role != Role::Summon
                && (unit.is_standing()
                    || (unit.turn.needs_replacement && unit.life != Life::Vacant))
        };
        let is_free =
            |active| self.state.units.iter().filter(holds_place).count() < usize::from(active);
        self.rules.turns.as_ref().is_none_or(|turns| is_free(turns.active))
    }

    /// Sends in another for each who has fallen. False if the host has yet to say whom, or the battle has ended.
    #[inline(always)]
    pub(super) fn replace_fallen(&mut self) -> Fallible<bool> {
        if self.state.round.has_open_places {
            self.fill_open_places()
        } else {
            Ok(self.state.outcome.is_none())
        }
    }

    #[inline(never)]
    fn fill_open_places(&mut self) -> Fallible<bool> {
        let is_open = |unit: &Unit| unit.turn.needs_replacement;
        for unit in self.state.units.iter_mut().filter(|unit| is_open(unit)) {
            unit.turn.is_awaited = false;
        }
        // A newcomer's triggers may fell someone else.
        while self.state.outcome.is_none()
            && let Some(id) = self.first_in_tie_order(|unit| is_open(unit) && !unit.turn.is_awaited)
        {
            let units = &mut self.state.units;
            match units.find(|unit| unit.life == Life::Benched && unit.faction == units[id].faction)
            {
                Some(_) if units[id].pilot == Pilot::Host => units[id].turn.is_awaited = true,
                Some(_) => self.replace(id)?,
                None => units[id].turn.needs_replacement = false,
            }
        }
        self.state.round.has_open_places = self.state.units.iter().any(is_open);
        if !self.state.round.has_open_places {
            self.bring_next_waves()?;
            // Its entry may have felled someone.
            if self.state.round.has_open_places {
                return self.fill_open_places();
            }
        }
        Ok(self.state.outcome.is_none() && !self.state.round.has_open_places)
    }

    /// Replaces a fallen fighter. A search chooses the replacement, and any other policy takes the first on the bench.
    pub(super) fn replace(&mut self, id: UnitId) -> Fallible {
        let decision = match self.strategy(id) {
            Strategy::Search(rollouts) => Some(self.decide_by_search(id, rollouts)?),
            _ => None,
        };
        let units = &self.state.units;
        let next = match decision {
            Some(Decision::Picked(Pick::Switch(to))) if self.state.is_free_on_bench(id, to) => {
                Some(to)
            }
            _ => units.find(|unit| unit.life == Life::Benched && unit.faction == units[id].faction),
        };
        next.map_or(Ok(()), |next| self.send_in(id, next))
    }

    pub(super) fn send_in(&mut self, fallen: UnitId, to: UnitId) -> Fallible {
        let queue = self.state.round.queue.iter_mut().skip(self.state.round.next.into());
        queue.filter(|id| **id == fallen).for_each(|id| *id = to);
        self.begin_step(to);
        self.switch(fallen, to)?;
        self.end_step_and_go_on(to)
    }

    pub(super) fn switch(&mut self, from: UnitId, to: UnitId) -> Fallible {
        self.fire_at_enemy(Occasion::SwitchOut, from)?;
        if self.state.units[from].is_standing() {
            self.end_combo(from);
            self.bench(from)?;
        }
        self.state.units[from].turn.needs_replacement = false;
        self.state.units[to].turn.place = self.state.units[from].turn.place;
        for unit in self.state.units.iter_mut() {
            for plan in unit.turn.plans_mut() {
                if let Some(Plan::Skill { target, .. }) = plan
                    && *target == from
                {
                    *target = to;
                }
            }
            if let Some(cast) = unit.cast.as_mut().filter(|cast| cast.target == from) {
                cast.target = to;
            }
        }
        self.take_field(to)?;
        self.emit(Event::Switched { unit: from, to });
        if !std::mem::replace(&mut self.state.units[to].turn.has_fought, true) {
            self.announce_statuses(to, 0)?;
            self.fire_battle_start(to)?;
        }
        self.fire_at_enemy(Occasion::SwitchIn, to)?;
        self.reschedule(to);
        Ok(())
    }

    pub(super) fn bench(&mut self, id: UnitId) -> Fallible {
        self.state.units[id].turn.benched_at = self.state.now;
        self.set_life(id, Life::Benched)
    }

    /// Moves a unit's clocks on by its time on the bench, so that nothing has run down there.
    fn take_field(&mut self, id: UnitId) -> Fallible {
        let unit = &mut self.state.units[id];
        let away = self.state.now - unit.turn.benched_at;
        if away > Time::ZERO && (unit.turn.has_fought || !unit.statuses.is_empty()) {
            unit.clock.stop_for(away, unit.turn.benched_at);
        }
        for own in unit.statuses.iter_mut().filter(|own| own.clock == StatusClock::World) {
            (own.next_tick, own.ends_at) = (own.next_tick + away, own.ends_at + away);
        }
        self.set_life(id, Life::Standing)
    }
}
