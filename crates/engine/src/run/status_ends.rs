//! Statuses ticking and ending.

use super::{Fallible, Run};
use crate::context::{Cause, Context};
use crate::rules::{Ending, Per, Status, StatusClock};
use crate::state::{Instance, Phase};
use crate::{Event, Origin, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// The first of a unit's statuses that is due now in this phase. `counts_turns` picks those on the turn clock, or the rest.
    pub(super) fn status_due(
        &self,
        holder: UnitId,
        phase: Phase,
        counts_turns: bool,
    ) -> Option<usize> {
        let unit = &self.state.units[holder];
        unit.statuses.iter().position(|own| {
            let (time, due_phase) = own.next();
            due_phase == phase
                && (own.clock == StatusClock::Turns) == counts_turns
                && time < Time::NEVER
                && time <= unit.status_time(own.clock, self.state.now)
        })
    }

    pub(super) fn tick_status(&mut self, holder: UnitId, place: usize) -> Fallible {
        let own = &mut self.state.units[holder].statuses[place];
        let def = &self.rules.statuses[own.status];
        own.next_tick = own.next_tick + own.period(def);
        let own = *own;
        self.reschedule(holder);
        self.scratch.acting = own.source;
        self.react(&def.on_tick, &Context::of_status(holder, &own), Origin::Status(own.status))
    }

    pub(super) fn expire_status(&mut self, holder: UnitId, place: usize) -> Fallible {
        let own = self.state.units[holder].statuses[place];
        let def = &self.rules.statuses[own.status];
        self.scratch.acting = own.source;
        let period = own.period(def);
        let since_tick = period - (own.next_tick - own.ends_at);
        if def.partial_tick && period < Time::NEVER && since_tick > Time::ZERO {
            // The expiry stays due, and happens next unless this tick prolongs the status.
            self.state.units[holder].statuses[place].next_tick = own.ends_at + period;
            self.reschedule(holder);
            let context = Context {
                share: since_tick.seconds() / period.seconds(),
                ..Context::of_status(holder, &own)
            };
            return self.react(&def.on_tick, &context, Origin::Status(own.status));
        }
        self.end_status(holder, place, Ending::Expired)
    }

    pub fn remove_statuses(
        &mut self,
        holder: UnitId,
        limit: Option<u16>,
        chosen: impl Fn(&Instance, &Status) -> bool,
    ) -> Fallible {
        self.end_statuses(holder, Ending::Removed, limit, chosen)
    }

    /// Ends the chosen statuses, the oldest first. A status that one of their endings applies is left alone.
    pub(super) fn end_statuses(
        &mut self,
        holder: UnitId,
        ending: Ending,
        limit: Option<u16>,
        chosen: impl Fn(&Instance, &Status) -> bool,
    ) -> Fallible {
        let (defs, made) = (&self.rules.statuses, self.state.units[holder].instances_made);
        for _ in 0..limit.map_or(u32::MAX, u32::from) {
            let is_it = |own: &Instance| own.id.0 < made && chosen(own, &defs[own.status]);
            let Some(place) = self.state.units[holder].statuses.iter().position(is_it) else {
                break;
            };
            self.end_status(holder, place, ending)?;
        }
        Ok(())
    }

    /// The one way in which an instance ends.
    pub(super) fn end_status(&mut self, holder: UnitId, place: usize, ending: Ending) -> Fallible {
        let (rules, unit) = (self.rules, &mut self.state.units[holder]);
        let own = unit.statuses.remove(place);
        let (status, def, origin) =
            (own.status, &rules.statuses[own.status], Origin::Status(own.status));
        unit.summary.remove(rules, &own);
        if def.policy.is_some() {
            unit.turn.reconsider();
        }
        let stacks = if def.per == Per::Holder { 0 } else { unit.stacks(status) };
        if ending != Ending::HolderGone && stacks == 0 {
            unit.passives
                .iter_mut()
                .filter(|passive| passive.status == status)
                .for_each(|passive| passive.is_lost = true);
        }
        let (expired, broken) = (ending == Ending::Expired, ending == Ending::Broken);
        self.emit(Event::StatusEnded { unit: holder, status, expired, broken, stacks });
        self.statuses_changed(holder, def)?;
        self.check_fall(holder, own.source, || Cause::of(origin))?;
        self.react(def.actions_at(ending), &Context::of_status(holder, &own), origin)
    }
}
