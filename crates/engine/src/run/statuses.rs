//! Applying statuses.

use super::{Fallible, Run};
use crate::context::{Cause, Context};
use crate::rules::{Ending, Formula, Occasion, Per, Stacking, Status};
use crate::state::{Instance, Slot, SlotKind};
use crate::{Event, InstanceId, Origin, Sink, StatusId, Time, UnitId};

/// How much of a status is applied. A duration or a value replaces the status's own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub stacks: u16,
    pub duration: Option<Time>,
    pub value: Option<f64>,
}

impl Terms {
    pub fn of(stacks: u16) -> Self {
        Self { stacks, duration: None, value: None }
    }
}

impl<S: Sink> Run<'_, S> {
    /// Evaluates an `apply` action's `value` and then its `duration`, which can read that value.
    pub fn terms_of(
        &mut self,
        stacks: u16,
        [duration, value]: [Option<&Formula>; 2],
        context: &Context<'_>,
    ) -> Fallible<Terms> {
        let value = value.map(|value| self.value(value, context)).transpose()?;
        let context = Context { value: value.unwrap_or(context.value), ..*context };
        Ok(Terms {
            stacks,
            duration: duration.map(|seconds| self.time(seconds, &context)).transpose()?,
            value,
        })
    }

    /// Applies a status for an action, subject to the rules of the status's tags.
    pub(super) fn apply(
        &mut self,
        status: StatusId,
        terms: Terms,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (mut fresh, mut duration) = self.instance_of(status, terms, context)?;
        if !self.lands(&fresh, &mut duration, context)? {
            self.emit(Event::Resisted { unit: context.target, status, source: context.actor });
            return Ok(());
        }
        fresh.ends_at =
            self.state.units[context.target].status_time(fresh.clock, self.state.now) + duration;
        self.attach(context.target, fresh, duration, Some(origin), || context.cause(origin))
    }

    /// Applies a status for the host. Nothing resists it.
    pub fn impose(&mut self, status: StatusId, terms: Terms, context: &Context<'_>) -> Fallible {
        let (fresh, duration) = self.instance_of(status, terms, context)?;
        self.attach(context.target, fresh, duration, None, Cause::none)
    }

    /// Puts a status on a unit with no events and none of its actions, as for one that it enters with.
    pub fn hold(&mut self, status: StatusId, terms: Terms, context: &Context<'_>) -> Fallible {
        let (fresh, duration) = self.instance_of(status, terms, context)?;
        self.merge(context.target, self.merge_target(context.target, &fresh), fresh, duration);
        self.statuses_changed(context.target, &self.rules.statuses[status])
    }

    /// As [`Self::hold`] for each, with stats refreshed only before a status that may read them.
    /// `are_distinct` skips the search for repeats, which a pack's lists cannot have.
    pub(super) fn hold_passives(
        &mut self,
        id: UnitId,
        passives: &[StatusId],
        are_distinct: bool,
    ) -> Fallible {
        let mut is_stale = false;
        for &status in passives {
            let def = &self.rules.statuses[status];
            let mut formulas =
                [&def.value, &def.duration, &def.period, &def.absorbs].into_iter().flatten();
            if (def.snapshots || formulas.any(|formula| formula.as_constant().is_none()))
                && std::mem::take(&mut is_stale)
            {
                self.refresh_stats(id, &self.rules.stat_order)?;
            }
            let (fresh, duration) =
                self.instance_of(status, Terms::of(1), &Context::new(id, id))?;
            self.merge(
                id,
                if are_distinct { None } else { self.merge_target(id, &fresh) },
                fresh,
                duration,
            );
            is_stale = true;
        }
        if is_stale { self.refresh_stats(id, &self.rules.stat_order) } else { Ok(()) }
    }

    fn attach(
        &mut self,
        holder: UnitId,
        fresh: Instance,
        duration: Time,
        origin: Option<Origin>,
        cause: impl Fn() -> Cause,
    ) -> Fallible {
        let (status, source, def) =
            (fresh.status, fresh.source, &self.rules.statuses[fresh.status]);
        if (def.stuns && duration == Time::ZERO) || (def.absorbs.is_some() && fresh.shield == 0.0) {
            return Ok(());
        }
        if def.per == Per::Application {
            let over = (self.state.units[holder].stacks(status).saturating_add(fresh.stacks))
                .saturating_sub(def.max_stacks);
            self.consume(holder, status, over)?;
            if !self.state.units[holder].is_standing() {
                return Ok(());
            }
        }
        if def.per != Per::Holder && !self.has_room_for(holder, &fresh) {
            self.emit(Event::RoomRanOut {
                unit: holder,
                origin: origin.unwrap_or(Origin::Status(status)),
            });
            return Ok(());
        }
        let Some(id) = self.merge(holder, self.merge_target(holder, &fresh), fresh, duration)
        else {
            return Ok(());
        };
        self.statuses_changed(holder, def)?;
        self.count_repeats(holder, def, duration);
        self.after_applying(holder, id)?;
        let cause = || Cause { status: Some(status), ..cause() };
        self.fire(Occasion::StatusDealt, source, holder, cause)?;
        self.fire(Occasion::StatusTaken, holder, source, cause)
    }

    /// Works out a status's formulas for the context's actor and target.
    pub fn instance_of(
        &mut self,
        status: StatusId,
        terms: Terms,
        context: &Context<'_>,
    ) -> Fallible<(Instance, Time)> {
        let (def, stacks) = (
            &self.rules.statuses[status],
            terms.stacks.min(self.rules.statuses[status].max_stacks),
        );
        let mut context = Context { stacks, ..*context };
        context.value = match (terms.value, &def.value) {
            (None, Some(value)) => self.value(value, &context)?,
            (value, _) => value.unwrap_or(0.0),
        };
        let duration = match (terms.duration, &def.duration) {
            (None, Some(seconds)) => self.time(seconds, &context)?,
            (duration, _) => duration.unwrap_or(Time::NEVER),
        };
        let period = def
            .period
            .as_ref()
            .map_or(Ok(Time::NEVER), |seconds| self.time(seconds, &context))?
            .max(Time::MICROSECOND);
        let shield =
            def.absorbs.as_ref().map_or(Ok(0.0), |absorbs| self.value(absorbs, &context))?;
        let holder = &self.state.units[context.target];
        let now = holder.status_time(def.clock, self.state.now);
        let instance = Instance {
            id: InstanceId(holder.instances_made),
            status,
            source: context.actor,
            stacks,
            clock: def.clock,
            next_tick: now + period,
            period,
            ends_at: now + duration,
            value: context.value,
            shield: super::resources::without_noise(shield),
            point: context.point,
            snapshot: None,
        };
        Ok((instance, duration))
    }

    /// The instance that a new one would be merged with.
    fn merge_target(&self, holder: UnitId, fresh: &Instance) -> Option<usize> {
        let per = self.rules.statuses[fresh.status].per;
        self.state.units[holder].statuses.iter().position(|own| {
            own.status == fresh.status
                && (per == Per::Holder || (per == Per::Source && own.source == fresh.source))
        })
    }

    fn has_room_for(&self, holder: UnitId, fresh: &Instance) -> bool {
        let (statuses, most) =
            (&self.state.units[holder].statuses, usize::from(self.rules.limits.instances));
        let is_further = |(place, own): &(usize, &Instance)| {
            statuses[..*place].iter().any(|other| other.status == own.status)
        };
        statuses.len() <= most
            || self.merge_target(holder, fresh).is_some()
            || statuses.iter().all(|own| own.status != fresh.status)
            || statuses.iter().enumerate().filter(is_further).count() < most
    }

    /// Adds an instance, or stacks it onto the one at `twin`. Gives the resulting id, or nothing for `Stacking::Keep`.
    fn merge(
        &mut self,
        holder: UnitId,
        twin: Option<usize>,
        fresh: Instance,
        duration: Time,
    ) -> Option<InstanceId> {
        let rules = self.rules;
        let (def, unit) = (&rules.statuses[fresh.status], &mut self.state.units[holder]);
        let place = twin.unwrap_or(unit.statuses.len());
        if let Some(old) = unit.statuses.get_mut(place) {
            let fresh = Instance { id: old.id, snapshot: old.snapshot, ..fresh };
            // Edited tables may have given it another clock.
            unit.summary.change_clock(
                old.clock,
                if def.stacking == Stacking::Keep { old.clock } else { fresh.clock },
            );
            let (stacks, shield) = (fresh.stacks.max(old.stacks), fresh.shield.max(old.shield));
            let refreshed = Instance { next_tick: old.next_tick, stacks, shield, ..fresh };
            let (ends_at, next_tick) = (old.ends_at, old.next_tick);
            *old = match def.stacking {
                Stacking::Keep => return None,
                Stacking::Replace => fresh,
                Stacking::Refresh => refreshed,
                Stacking::Add => Instance {
                    stacks: old.stacks.saturating_add(fresh.stacks).min(def.max_stacks),
                    shield: (old.shield + fresh.shield).min(f64::MAX),
                    ..refreshed
                },
                Stacking::Extend => Instance { ends_at: old.ends_at + duration, ..refreshed },
            };
            if let Some([duration, ticks]) = def.restarts {
                old.ends_at = if duration { old.ends_at } else { ends_at };
                old.next_tick = if ticks { fresh.next_tick } else { next_tick };
            }
        } else {
            let fresh = Instance { id: InstanceId(unit.instances_made), ..fresh };
            unit.instances_made = unit.instances_made.saturating_add(1);
            unit.summary.add(rules, &fresh);
            self.state.watched |= unit.summary.watches();
            unit.statuses.push(fresh);
            for &skill in &def.grants {
                if unit.slot(skill).is_none() {
                    unit.slots.push(Slot::new(skill, SlotKind::Granted));
                }
            }
        }
        if def.snapshots {
            self.take_snapshot(holder, place);
        }
        Some(self.state.units[holder].statuses[place].id)
    }

    /// Copies the stats of an instance's source to a part of the holder's `snapshots` that no other instance uses.
    pub(super) fn take_snapshot(&mut self, holder: UnitId, place: usize) {
        let (unit, count) = (&mut self.state.units[holder], self.rules.stats.len());
        let is_free = |run: &u32| unit.statuses.iter().all(|own| own.snapshot != Some(*run));
        let run =
            unit.statuses[place].snapshot.or_else(|| (0..u32::MAX).find(is_free)).unwrap_or(0);
        let (start, source) = (run as usize * count, unit.statuses[place].source);
        unit.statuses[place].snapshot = Some(run);
        unit.snapshots.resize(unit.snapshots.len().max(start + count), 0.0);
        for stat in 0..count {
            self.state.units[holder].snapshots[start + stat] =
                (*self.state.units[source].stats)[stat];
        }
    }

    /// Emits the event, interrupts the holder if the status stuns, and does the status's `apply` actions.
    pub(super) fn after_applying(&mut self, holder: UnitId, id: InstanceId) -> Fallible {
        let unit = &self.state.units[holder];
        let Some(&instance) = unit.instance(id) else { return Ok(()) };
        let Instance { status, source, .. } = instance;
        let (def, origin) = (&self.rules.statuses[status], Origin::Status(status));
        self.emit(Event::StatusApplied {
            unit: holder,
            status,
            source,
            stacks: if def.per == Per::Holder { instance.stacks } else { unit.stacks(status) },
        });
        if def.stuns {
            self.interrupt(holder);
        }
        if def.policy.is_some() {
            self.state.units[holder].turn.reconsider();
        }
        self.react(&def.on_apply, &Context::of_status(holder, &instance), origin)?;
        // A modifier can take the maximum of health, and so health, to 0.
        self.check_fall(holder, source, || Cause::of(origin))
    }

    /// Makes a status last longer. If it keeps an instance for each source, only the actor's own is extended.
    pub(super) fn extend_status(&mut self, context: &Context<'_>, status: StatusId, by: Time) {
        let is_shared = self.rules.statuses[status].per != Per::Source;
        let instances = self.state.units[context.target].statuses.iter_mut();
        let own = instances
            .filter(|own| own.status == status && (is_shared || own.source == context.actor));
        if own.map(|own| own.ends_at = own.ends_at + by).count() > 0 {
            self.reschedule(context.target);
            self.emit(Event::StatusExtended { unit: context.target, status, by });
        }
    }

    /// Takes stacks off a status, from its oldest instance on.
    pub(super) fn consume(
        &mut self,
        holder: UnitId,
        status: StatusId,
        mut stacks: u16,
    ) -> Fallible {
        while stacks > 0
            && let Some(place) =
                self.state.units[holder].statuses.iter().position(|own| own.status == status)
        {
            let unit = &mut self.state.units[holder];
            let own = &mut unit.statuses[place];
            if own.stacks > stacks {
                own.stacks -= stacks;
                let (source, stacks) = (own.source, unit.stacks(status));
                self.emit(Event::StacksConsumed { unit: holder, status, stacks });
                self.statuses_changed(holder, &self.rules.statuses[status])?;
                return self.check_fall(holder, source, || Cause::of(Origin::Status(status)));
            }
            stacks -= own.stacks;
            self.end_status(holder, place, Ending::Removed)?;
        }
        Ok(())
    }

    pub(super) fn statuses_changed(&mut self, holder: UnitId, changed: &Status) -> Fallible {
        self.reschedule(holder);
        if !changed.modifiers.is_empty() || self.state.units[holder].summary.is_reactive() {
            self.refresh_stats(holder, &changed.links.affects)?;
        }
        self.nudge(holder);
        Ok(())
    }
}
