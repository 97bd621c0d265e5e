//! Going on from a state that was saved, perhaps under other rules.

use super::casting::moment;
use super::{Fallible, Run};
use crate::context::Cause;
use crate::random::Lots;
use crate::rules::Moment;
use crate::state::{Life, Role};
use crate::{Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Works out all that a snapshot leaves out. It changes nothing that a snapshot holds.
    pub fn rebuild(&mut self) -> Fallible {
        let (rules, state) = (self.rules, &mut self.state);
        (state.factions, state.lots) = (Default::default(), Lots::of(state.seed));
        (state.round.has_open_places, state.round.may_owe_turns) = (true, true);
        for (id, unit) in (0..).map(UnitId).zip(state.units.iter_mut()) {
            state.targets.set(id, unit.faction, unit.can_be_hit());
            unit.enemies = self.setup.enemies_of(unit.faction);
            unit.summary.clear();
            unit.statuses.iter().for_each(|instance| unit.summary.add(rules, instance));
            state.watched |= unit.summary.watches();
            if unit.role != Role::Summon && unit.life.is_in_play() {
                state.factions.count(self.setup, unit.faction, 1);
            }
        }
        for id in self.state.units.ids() {
            if self.state.units[id].life.is_in_play() {
                self.work_out_stats(id, &rules.stat_order)?;
            }
        }
        self.rebuild_agenda();
        Ok(())
    }

    pub fn rebuild_agenda(&mut self) {
        self.state.agenda.lay_out(self.state.units.len() as u16 + u16::from(self.state.has_plane));
        self.state.units.ids().for_each(|id| self.reschedule(id));
        if self.state.has_plane {
            self.set_next_tick(self.state.next_tick);
        }
    }

    /// Has each unit follow edited rules. What has been paid, started or applied keeps its times.
    pub fn adapt(&mut self) -> Fallible {
        for id in self.state.units.ids() {
            if matches!(self.state.units[id].life, Life::Standing | Life::Benched)
                && self.state.outcome.is_none()
            {
                self.adapt_unit(id)?;
            }
        }
        Ok(())
    }

    fn adapt_unit(&mut self, id: UnitId) -> Fallible {
        let (rules, now) = (self.rules, self.own_time(id));
        let unit = &mut self.state.units[id];
        if let Some(cast) = &mut unit.cast {
            let def = &rules.skills[cast.skill];
            let is_past =
                |at: &Moment| matches!(at, Moment::At(time) if cast.timeline_starts + *time <= now);
            cast.next_action = def.timeline.iter().take_while(|(at, _)| is_past(at)).count() as u32;
            (cast.next_at, cast.choice) =
                (moment(def, cast.next_action, cast.timeline_starts, cast.ends_at), None);
        }
        for place in 0..unit.statuses.len() {
            let (unit, own) = (&self.state.units[id], self.state.units[id].statuses[place]);
            let (def, now) =
                (&rules.statuses[own.status], unit.status_time(own.clock, self.state.now));
            let next_tick = if def.period.is_some() {
                own.next_tick.min(now + own.period(def))
            } else {
                Time::NEVER
            };
            self.state.units[id].statuses[place].next_tick = next_tick;
            if def.snapshots && own.snapshot.is_none() {
                self.take_snapshot(id, place);
            }
        }
        self.reschedule(id);
        self.begin_step(id);
        for resource in rules.resources.ids() {
            if self.state.units[id].pools[resource].since == Time::NEVER {
                self.fill_pool(id, resource, None)?;
            }
        }
        self.refresh_stats(id, &rules.stat_order)?;
        self.nudge(id);
        // Its maximum of health may be 0 now.
        self.check_fall(id, id, Cause::none)?;
        self.end_step(id);
        Ok(())
    }
}
