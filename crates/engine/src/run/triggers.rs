//! Firing triggers.

use super::{Run, Step};
use crate::rules::{Occasion, Trigger};
use crate::view::Context;
use crate::{Event, Origin, SignalId, Sink, UnitId};

/// What brought an occasion about.
#[derive(Clone, Copy, Default)]
pub(super) struct Cause {
    pub origin: Option<Origin>,
    pub damage: f64,
    pub flags: u64,
}

impl Cause {
    #[inline]
    pub fn of(origin: Origin) -> Self {
        Self { origin: Some(origin), ..Self::default() }
    }

    fn skill(self) -> Option<crate::SkillId> {
        match self.origin {
            Some(Origin::Skill(skill)) => Some(skill),
            _ => None,
        }
    }

    fn concerns(self, trigger: &Trigger) -> bool {
        self.origin.is_none_or(|origin| trigger.from.contains(origin))
            && (trigger.skills.is_empty()
                || self.skill().is_some_and(|skill| trigger.skills.contains(&skill)))
    }
}

impl<S: Sink> Run<'_, S> {
    pub fn signal(&mut self, unit: UnitId, signal: SignalId) -> Step {
        self.emit(Event::Signalled { unit, signal });
        self.fire(Occasion::Signal(signal), unit, unit, Cause::default)
    }

    #[inline(always)]
    pub(super) fn fire(
        &mut self,
        occasion: Occasion,
        holder: UnitId,
        other: UnitId,
        cause: impl FnOnce() -> Cause,
    ) -> Step {
        if self.state.units[holder].occasions & occasion.bit() == 0 {
            return Ok(());
        }
        self.fire_each(occasion, holder, other, cause())
    }

    #[inline(never)]
    fn fire_each(
        &mut self,
        occasion: Occasion,
        holder: UnitId,
        other: UnitId,
        cause: Cause,
    ) -> Step {
        for (id, trigger) in self
            .rules
            .triggers
            .entries()
            .filter(|(_, trigger)| trigger.on == occasion && cause.concerns(trigger))
        {
            let Some(held) = self.state.units[holder].held(trigger.status) else { continue };
            let context = Context {
                skill: cause.skill(),
                stacks: held.stacks,
                damage: cause.damage,
                flags: cause.flags,
                ..Context::new(holder, other)
            };
            if self.holds(trigger.condition.as_ref(), &context)? {
                self.emit(Event::Triggered { unit: holder, trigger: id });
                self.react(&trigger.actions, &context, Origin::Trigger(id))?;
            }
        }
        Ok(())
    }
}
