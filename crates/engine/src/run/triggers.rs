//! Firing triggers.

use super::{Fallible, Run};
use crate::context::{Cause, Context};
use crate::rules::{Occasion, Trigger};
use crate::state::Listener;
use crate::{Event, Origin, SelectorId, Sink, UnitId};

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
    pub(super) fn has_listener(&self, occasion: Occasion, id: UnitId) -> bool {
        self.state.units[id].summary.listens(occasion, false) || self.is_watched(occasion)
    }

    #[inline(always)]
    fn is_watched(&self, occasion: Occasion) -> bool {
        self.state.watched >> occasion.channel(false) & 1 == 1
    }

    /// As [`Self::has_listener`], for any of the occasions of one party or of the other.
    #[inline(always)]
    pub(super) fn has_any_listener(&self, parties: [(Occasion, UnitId); 2]) -> bool {
        let heard = |(occasion, id): (Occasion, UnitId)| {
            (self.state.units[id].summary.channels() | self.state.watched)
                & 1 << occasion.channel(false)
        };
        heard(parties[0]) | heard(parties[1]) != 0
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
        if self.has_listener(occasion, id) {
            self.fire_all(occasion, id, other, &mut cause())
        } else {
            Ok(())
        }
    }

    /// As [`Self::fire`], for a cause that several occasions share.
    #[inline(always)]
    pub(super) fn fire_for(
        &mut self,
        occasion: Occasion,
        [id, other]: [UnitId; 2],
        cause: &mut Cause,
    ) -> Fallible {
        if self.has_listener(occasion, id) {
            self.fire_all(occasion, id, other, cause)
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
        if self.is_watched(occasion) { self.fire_watchers(occasion, other, cause) } else { Ok(()) }
    }

    #[inline(never)]
    fn fire_watchers(&mut self, occasion: Occasion, other: UnitId, cause: &mut Cause) -> Fallible {
        let watches =
            |unit: &crate::state::Unit| unit.is_standing() && unit.summary.listens(occasion, true);
        self.each_in_tie_order(watches, |run, holder| match run.state.units[holder].is_standing() {
            true => run.fire_own(occasion, true, holder, other, cause),
            false => Ok(()),
        })
    }

    /// Fires one holder's triggers. They can change its list of listeners, so the place in it is checked after each.
    #[inline(always)]
    fn fire_own(
        &mut self,
        occasion: Occasion,
        is_watched: bool,
        holder: UnitId,
        other: UnitId,
        cause: &mut Cause,
    ) -> Fallible {
        let channel = occasion.channel(is_watched);
        let mut place =
            self.state.units[holder].summary.listeners.partition_point(|own| own.channel < channel);
        // The current trigger, and the count of instances as it began. An instance that it makes must not fire it again.
        let mut made = None;
        loop {
            let unit = &self.state.units[holder];
            let next = unit.summary.listeners.get(place);
            let Some(&listener) = next.filter(|own| own.channel == channel) else { return Ok(()) };
            let (_, limit) = *made.insert(
                made.filter(|(id, _)| *id == listener.trigger)
                    .unwrap_or((listener.trigger, unit.instances_made)),
            );
            if listener.instance.0 < limit && cause.concerns(&self.rules.triggers[listener.trigger])
            {
                if let (Occasion::BeforeHitDealt | Occasion::BeforeHitTaken, Some(hit)) =
                    (occasion, &self.scratch.in_flight)
                {
                    cause.readings.damage = hit.damage;
                }
                self.run_trigger(listener, holder, other, cause)?;
            }
            let listeners = &self.state.units[holder].summary.listeners;
            place = match listeners.get(place) == Some(&listener) {
                true => place + 1,
                false => listeners.partition_point(|own| *own <= listener),
            };
        }
    }

    #[inline(always)]
    fn run_trigger(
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
        if let Some((selector, watched)) = trigger.watch.zip(cause.readings.watched)
            && !self.is_in_view(selector, watched, &context)?
        {
            return Ok(());
        }
        if self.holds(trigger.condition.as_ref(), &context)? {
            self.emit(Event::Triggered { unit: holder, trigger: listener.trigger });
            self.react(&trigger.actions, &context, Origin::Trigger(listener.trigger))?;
        }
        Ok(())
    }

    /// Whether a trigger's `watch` covers a unit. The selector's `life` is ignored, so that a death can be watched for.
    #[inline(never)]
    fn is_in_view(
        &mut self,
        selector: SelectorId,
        watched: UnitId,
        context: &Context<'_>,
    ) -> Fallible<bool> {
        let selector = &self.rules.selectors[selector];
        if !selector.has_in_group(&self.state, context, watched) {
            return Ok(false);
        }
        let selection = &mut self.selection(selector, context)?;
        Ok(selection.is_in_area(&self.state, watched)
            && selection.keeps(&self.state, watched, &mut self.scratch.registers)?)
    }
}
