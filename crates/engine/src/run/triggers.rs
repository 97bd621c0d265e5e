//! Firing triggers.

use super::{Fallible, Run};
use crate::context::{Cause, Context};
use crate::rules::{Occasion, Trigger};
use crate::state::Listener;
use crate::{Event, InstanceId, Origin, Sink, TriggerId, UnitId};

impl Cause {
    fn concerns(&self, trigger: &Trigger) -> bool {
        fn is_among<T: PartialEq>(own: Option<T>, wanted: &[T]) -> bool {
            wanted.is_empty() || own.is_some_and(|own| wanted.contains(&own))
        }
        self.signal == trigger.signal
            && self.from.is_none_or(|from| trigger.from.contains(&from))
            && is_among(self.skill, &trigger.skills)
            && is_among(self.status, &trigger.statuses)
    }
}

impl<S: Sink> Run<'_, S> {
    /// Whether any trigger could answer this occasion of a unit's.
    #[inline(always)]
    pub(super) fn is_heard(&self, occasion: Occasion, id: UnitId) -> bool {
        self.state.units[id].summary.listens(occasion, false) || self.is_watched(occasion)
    }

    #[inline(always)]
    fn is_watched(&self, occasion: Occasion) -> bool {
        self.rules.links.watched >> occasion.channel(true) & 1 == 1
    }

    /// Something has happened to `id`, and `other` is the other party to it.
    #[inline(always)]
    pub fn fire(
        &mut self,
        occasion: Occasion,
        id: UnitId,
        other: UnitId,
        cause: impl FnOnce() -> Cause,
    ) -> Fallible {
        if self.is_heard(occasion, id) {
            self.fire_all(occasion, id, other, &mut cause())
        } else {
            Ok(())
        }
    }

    /// Its own triggers come first, and then those of whoever watches it.
    #[inline(never)]
    fn fire_all(
        &mut self,
        occasion: Occasion,
        id: UnitId,
        other: UnitId,
        cause: &mut Cause,
    ) -> Fallible {
        cause.readings.watched = Some(id);
        self.fire_own(occasion, false, id, other, cause)?;
        if !self.is_watched(occasion) {
            return Ok(());
        }
        let watches =
            |unit: &crate::state::Unit| unit.is_standing() && unit.summary.listens(occasion, true);
        self.each_in_tie_order(watches, |run, holder| match run.state.units[holder].is_standing() {
            true => run.fire_own(occasion, true, holder, other, cause),
            false => Ok(()),
        })
    }

    /// The list can change as they fire, so each is found as the one after the last.
    fn fire_own(
        &mut self,
        occasion: Occasion,
        is_watched: bool,
        holder: UnitId,
        other: UnitId,
        cause: &mut Cause,
    ) -> Fallible {
        let channel = occasion.channel(is_watched);
        let mut from = Listener { channel, trigger: TriggerId(0), instance: InstanceId(0) };
        // The trigger in hand, and the instances that there were as its turn came. One that it makes does not fire it again.
        let mut made = None;
        loop {
            let unit = &self.state.units[holder];
            let next = unit
                .summary
                .listeners
                .get(unit.summary.listeners.partition_point(|own| *own < from));
            let Some(&listener) = next.filter(|own| own.channel == channel) else { return Ok(()) };
            from = Listener {
                instance: InstanceId(listener.instance.0.saturating_add(1)),
                ..listener
            };
            let (_, limit) = *made.insert(
                made.filter(|(id, _)| *id == listener.trigger)
                    .unwrap_or((listener.trigger, unit.instances_made)),
            );
            if listener.instance.0 >= limit {
                let Some(after) = listener.trigger.0.checked_add(1) else { return Ok(()) };
                from = Listener { channel, trigger: TriggerId(after), instance: InstanceId(0) };
            } else if cause.concerns(&self.rules.triggers[listener.trigger]) {
                if let (Occasion::BeforeHitDealt | Occasion::BeforeHitTaken, Some(hit)) =
                    (occasion, self.scratch.in_flight)
                {
                    cause.readings.damage = hit.damage;
                }
                self.answer(listener, holder, other, cause)?;
            }
        }
    }

    fn answer(
        &mut self,
        listener: Listener,
        holder: UnitId,
        other: UnitId,
        cause: &Cause,
    ) -> Fallible {
        let trigger = &self.rules.triggers[listener.trigger];
        let Some(instance) = self.state.units[holder].instance(listener.instance) else {
            return Ok(());
        };
        let context = Context {
            skill: cause.skill,
            stacks: instance.stacks,
            value: instance.value,
            point: cause.point,
            readings: &cause.readings,
            ..Context::new(holder, other)
        };
        if let Some((selector, watched)) = trigger.watch.zip(cause.readings.watched) {
            // One that is falling is still the ally or the enemy whose death is watched for.
            let selector = &self.rules.selectors[selector];
            if !selector.has_in_group(self.state, &context, watched) {
                return Ok(());
            }
            let mut search = self.search(selector, &context)?;
            let is_kept = search.is_in_area(self.state, watched)
                && search.keeps(self.state, watched, &mut self.scratch.registers)?;
            self.state.units[holder].rolls = search.rolls;
            if !is_kept {
                return Ok(());
            }
        }
        if self.holds(trigger.condition.as_ref(), &context)? {
            self.emit(Event::Triggered { unit: holder, trigger: listener.trigger });
            self.react(&trigger.actions, &context, Origin::Trigger(listener.trigger))?;
        }
        Ok(())
    }
}
