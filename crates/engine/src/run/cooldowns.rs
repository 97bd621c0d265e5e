//! Charges, and the time that they take to come back.

use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{CooldownStart, Skill};
use crate::{Event, Sink, SkillId, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// A skill's cooldown for this actor, as things stand.
    #[inline]
    pub fn cooldown(&mut self, def: &Skill, context: &Context<'_>) -> Fallible<Time> {
        let scale = self
            .rules
            .cooldown_scale
            .map_or(Ok(1.0), |stat| self.time_stat(context.actor, stat))?;
        let seconds = self.value(&def.cooldown, context)?;
        self.as_time(seconds * scale, &def.cooldown, context.actor)
    }

    #[inline(never)]
    pub(super) fn spend_charge(
        &mut self,
        slot: usize,
        def: &Skill,
        context: &Context<'_>,
    ) -> Fallible {
        let period = self.cooldown(def, context)?;
        if period > Time::ZERO {
            let now = self.state.cooldown_time(self.rules, context.actor, def);
            self.state.units[context.actor].slots[slot].spend(period, now);
            if def.cooldown_starts == CooldownStart::Start {
                self.start_cooldown(context.actor, slot);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn start_cooldown(&mut self, id: UnitId, slot: usize) {
        let own = &self.state.units[id].slots[slot];
        if own.awaits_cooldown() {
            let skill = own.skill;
            let now = self.state.cooldown_time(self.rules, id, &self.rules.skills[skill]);
            let length = self.state.units[id].slots[slot].start_cooldown(now);
            self.emit(Event::CooldownStarted { unit: id, skill, length });
        }
    }

    pub(super) fn cut_cooldown(&mut self, id: UnitId, skill: SkillId, by: Time) {
        let now = self.state.cooldown_time(self.rules, id, &self.rules.skills[skill]);
        let slot = self.state.units[id].slots.iter_mut().find(|slot| slot.skill == skill);
        if let Some(by) =
            slot.map(|slot| slot.cut(by, now, self.rules.cuts_spill)).filter(|by| *by > Time::ZERO)
        {
            self.emit(Event::CooldownCut { unit: id, skill, by });
            self.nudge(id);
        }
    }
}
