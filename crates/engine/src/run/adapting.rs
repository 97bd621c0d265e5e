//! Going on from a state that was saved, perhaps under other rules.

use super::casting::moment;
use super::{Run, Step};
use crate::rules::Moment;
use crate::state::Life;
use crate::{Id, Origin, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    pub fn reschedule_all(&mut self) {
        self.state.units.ids().for_each(|id| self.reschedule(id));
        if self.rules.space.is_some() {
            self.set_next_tick(self.state.next_tick);
        }
    }

    /// Works out again all that follows from the rules. What has been paid, started or applied keeps its times.
    pub fn adapt(&mut self) -> Step {
        for id in self.state.units.ids() {
            match self.state.units[id].life {
                Life::Standing | Life::Benched if self.state.outcome.is_none() => {
                    self.adapt_unit(id)?
                }
                _ => self.state.units[id].stats_untouched = false,
            }
        }
        self.scratch.grids_are_stale = true;
        Ok(())
    }

    fn adapt_unit(&mut self, id: UnitId) -> Step {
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
        for index in 0..unit.statuses.len() {
            let (held, now) = (unit.statuses[index], self.state.now);
            let period = rules.statuses[held.status].period;
            let soonest = period
                .map(|period| held.next_tick.min(unit.status_time(held.world_clock, now) + period));
            unit.statuses[index].next_tick = soonest.unwrap_or(Time::NEVER);
        }
        let is_new: Vec<bool> = unit.pools.iter().map(|pool| pool.since == Time::NEVER).collect();
        self.begin_step(id);
        self.note_statuses(id);
        self.modifiers_changed(id, &rules.stat_order)?;
        for resource in rules.resources.ids().filter(|resource| is_new[resource.index()]) {
            self.fill(id, resource)?;
        }
        self.nudge(id);
        // Its maximum of health may be 0 now. Nothing else is to blame, so any of its skills will do.
        if let Some(skill) = rules.skills.ids().next() {
            self.check_fall(id, id, Origin::Skill(skill))?;
        }
        self.end_step(id);
        Ok(())
    }
}
