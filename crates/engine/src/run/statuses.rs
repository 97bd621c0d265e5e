//! Applying statuses, and their ticks and ends.

use super::{Run, Step};
use crate::rules::{Formula, Stacking, Status};
use crate::state::{Held, Phase};
use crate::view::Context;
use crate::{Event, Id, Origin, Sink, StatId, StatusId, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Puts a status on the context's target, with no events. False if the target keeps the one that it has.
    pub fn hold(
        &mut self,
        status: StatusId,
        stacks: u16,
        duration: Option<&Formula>,
        context: &Context,
    ) -> Step<bool> {
        let (def, holder) = (&self.rules.statuses[status], context.target);
        let duration = duration
            .or(def.duration.as_ref())
            .map_or(Ok(Time::NEVER), |seconds| self.time(seconds, context))?;
        let unit = &mut self.state.units[holder];
        let now = unit.status_time(def.world_clock, self.state.now);
        let fresh = Held {
            status,
            source: context.actor,
            stacks: stacks.min(def.max_stacks),
            world_clock: def.world_clock,
            next_tick: now + def.period.unwrap_or(Time::NEVER),
            ends_at: now + duration,
        };
        match unit.statuses.iter_mut().find(|held| held.status == status) {
            None => unit.statuses.push(fresh),
            Some(held) => {
                let refreshed = Held {
                    next_tick: held.next_tick,
                    stacks: fresh.stacks.max(held.stacks),
                    ..fresh
                };
                *held = match def.stacking {
                    Stacking::Keep => return Ok(false),
                    Stacking::Replace => fresh,
                    Stacking::Refresh => refreshed,
                    Stacking::Add => Held {
                        stacks: held.stacks.saturating_add(stacks).min(def.max_stacks),
                        ..refreshed
                    },
                    Stacking::Extend => Held { ends_at: held.ends_at + duration, ..refreshed },
                };
            }
        }
        if let Some(place) = def.snapshot {
            let start = place as usize * self.rules.stats.len();
            for index in 0..self.rules.stats.len() {
                self.state.units[holder].snapshots[start + index] =
                    self.state.units[context.actor].stats[StatId::at(index)];
            }
        }
        self.statuses_changed(holder, def)?;
        Ok(true)
    }

    /// What follows [`Self::hold`]: the event, the stun, and the status's own actions.
    pub(super) fn after_applying(&mut self, holder: UnitId, status: StatusId) -> Step {
        let Some(&held) = self.state.units[holder].held(status) else { return Ok(()) };
        let def = &self.rules.statuses[status];
        self.emit(Event::StatusApplied {
            unit: holder,
            status,
            source: held.source,
            stacks: held.stacks,
        });
        if def.stuns {
            self.interrupt(holder);
        }
        self.react(&def.on_apply, &self.status_context(holder, &held), Origin::Status(status))?;
        // A modifier can take the maximum of health, and so health, to 0.
        self.check_fall(holder, held.source, Origin::Status(status))
    }

    pub(super) fn extend_status(&mut self, holder: UnitId, status: StatusId, by: Time) {
        if let Some(held) =
            self.state.units[holder].statuses.iter_mut().find(|held| held.status == status)
        {
            held.ends_at = held.ends_at + by;
            self.emit(Event::StatusExtended { unit: holder, status, by });
        }
    }

    pub(super) fn remove_statuses(
        &mut self,
        holder: UnitId,
        chosen: impl Fn(StatusId, &Status) -> bool,
    ) -> Step {
        let defs = &self.rules.statuses;
        while let Some(index) = self.state.units[holder]
            .statuses
            .iter()
            .position(|held| chosen(held.status, &defs[held.status]))
        {
            self.drop_status(holder, index, false)?;
        }
        Ok(())
    }

    /// The first of a unit's statuses that is due now in this phase.
    pub(super) fn status_due(&self, holder: UnitId, phase: Phase) -> Option<usize> {
        let unit = &self.state.units[holder];
        unit.statuses.iter().position(|held| {
            let (time, due_phase) = held.next();
            due_phase == phase
                && time < Time::NEVER
                && time <= unit.status_time(held.world_clock, self.state.now)
        })
    }

    pub(super) fn tick_status(&mut self, holder: UnitId) -> Step {
        let Some(index) = self.status_due(holder, Phase::Tick) else { return Ok(()) };
        let held = &mut self.state.units[holder].statuses[index];
        let def = &self.rules.statuses[held.status];
        held.next_tick = held.next_tick + def.period.unwrap_or(Time::NEVER);
        let held = *held;
        self.scratch.acting = self.state.units[held.source].side;
        self.react(&def.on_tick, &self.status_context(holder, &held), Origin::Status(held.status))
    }

    pub(super) fn expire_status(&mut self, holder: UnitId) -> Step {
        let Some(index) = self.status_due(holder, Phase::Expiry) else { return Ok(()) };
        let held = self.state.units[holder].statuses[index];
        let (def, origin) = (&self.rules.statuses[held.status], Origin::Status(held.status));
        let context = self.status_context(holder, &held);
        self.scratch.acting = self.state.units[held.source].side;
        if let Some(period) = def.period.filter(|_| def.partial_tick) {
            let since_tick = period - (held.next_tick - held.ends_at);
            if since_tick > Time::ZERO {
                // The expiry stays due, and happens next unless this tick prolongs the status.
                self.state.units[holder].statuses[index].next_tick = held.ends_at + period;
                return self.react(
                    &def.on_tick,
                    &Context { share: since_tick.seconds() / period.seconds(), ..context },
                    origin,
                );
            }
        }
        self.drop_status(holder, index, true)?;
        self.react(&def.on_expire, &context, origin)
    }

    fn drop_status(&mut self, holder: UnitId, index: usize, expired: bool) -> Step {
        let Held { status, source, .. } = self.state.units[holder].statuses.remove(index);
        self.emit(Event::StatusEnded { unit: holder, status, expired });
        self.statuses_changed(holder, &self.rules.statuses[status])?;
        self.check_fall(holder, source, Origin::Status(status))
    }

    pub(super) fn note_statuses(&mut self, holder: UnitId) {
        let unit = &mut self.state.units[holder];
        unit.note_status_bits();
        let defs = || unit.statuses.iter().map(|held| &self.rules.statuses[held.status]);
        (unit.occasions, unit.stunned) =
            (defs().fold(0, |bits, def| bits | def.occasions), defs().any(|def| def.stuns));
    }

    fn statuses_changed(&mut self, holder: UnitId, changed: &Status) -> Step {
        self.note_statuses(holder);
        if !changed.modifiers.is_empty() {
            self.modifiers_changed(holder, &changed.affects)?;
        }
        self.nudge(holder);
        Ok(())
    }

    fn status_context(&self, holder: UnitId, held: &Held) -> Context {
        let snapshot = self.rules.statuses[held.status].snapshot.map(|place| (holder, place));
        Context { snapshot, stacks: held.stacks, ..Context::new(held.source, holder) }
    }
}
