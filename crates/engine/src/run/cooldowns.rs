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
            let unit = &mut self.state.units[context.actor];
            let now = unit.cooldown_time(def, self.state.now);
            unit.slots[slot].spend(period, now);
            if def.cooldown_starts == CooldownStart::Start {
                self.start_cooldown(context.actor, slot);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn start_cooldown(&mut self, id: UnitId, slot: usize) {
        let unit = &mut self.state.units[id];
        if unit.slots[slot].awaits_cooldown() {
            let skill = unit.slots[slot].skill;
            let now = unit.cooldown_time(&self.rules.skills[skill], self.state.now);
            let length = unit.slots[slot].start_cooldown(now);
            self.emit(Event::CooldownStarted { unit: id, skill, length });
        }
    }

    pub(super) fn cut_cooldown(&mut self, id: UnitId, skill: SkillId, by: Time) {
        let unit = &mut self.state.units[id];
        let now = unit.cooldown_time(&self.rules.skills[skill], self.state.now);
        let slot = unit.slots.iter_mut().find(|slot| slot.skill == skill);
        if let Some(by) =
            slot.map(|slot| slot.cut(by, now, self.rules.cuts_spill)).filter(|by| *by > Time::ZERO)
        {
            self.emit(Event::CooldownCut { unit: id, skill, by });
            self.nudge(id);
        }
    }
}
