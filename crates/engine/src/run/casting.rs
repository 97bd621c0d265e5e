//! Starting skills, playing their timelines, and ending them.

use super::triggers::Cause;
use super::{Run, Step};
use crate::rules::{CooldownStart, Moment, Occasion, Skill};
use crate::state::{Cast, Intent};
use crate::view::Context;
use crate::{Event, Origin, ResourceId, Sink, SkillId, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Starts a skill that `readiness` has allowed, cutting short the one before it.
    #[inline]
    pub fn start_skill(
        &mut self,
        id: UnitId,
        slot: usize,
        skill: SkillId,
        target: UnitId,
        choice: Option<u16>,
    ) -> Step<Option<Intent>> {
        if self.state.units[id].cast.is_some() {
            self.stop_dash(id);
            self.finish_skill(id, true)?;
            if !self.state.units[id].is_standing() || self.state.units[id].stunned {
                return Ok(None);
            }
        }
        let (def, context) = (&self.rules.skills[skill], Context::of_skill(id, target, skill));
        let timeline_starts = self.time(&def.cast_time, &context)?;
        let ends_at =
            timeline_starts + self.time(&def.duration, &context)?.max(def.last_timed_action);
        let intent = Intent {
            choice,
            timeline_starts,
            first_action: moment(def, 0, timeline_starts, ends_at),
            free_at: def.cancel_at.map_or(ends_at, |at| ends_at.min(timeline_starts + at)),
            ends_at,
            ..Intent::instant(skill, slot as u16, target)
        };
        self.commit_to(id, &intent).map(|()| Some(intent))
    }

    /// Enters a skill, and pays for it.
    #[inline(always)]
    pub(super) fn commit_to(&mut self, id: UnitId, intent: &Intent) -> Step {
        let (def, slot) = (&self.rules.skills[intent.skill], usize::from(intent.slot));
        let entry = &mut self.state.units[id].slots[slot];
        (entry.used, entry.follow_up) = (true, def.follow_up.map(|next| (next, Time::NEVER)));
        self.enter_skill(id, intent);
        if def.simplicity.is_free {
            Ok(())
        } else {
            self.pay(id, slot, intent.skill, intent.target)
        }
    }

    #[inline(never)]
    fn pay(&mut self, id: UnitId, slot: usize, skill: SkillId, target: UnitId) -> Step {
        let (def, context) = (&self.rules.skills[skill], Context::of_skill(id, target, skill));
        // Follow-ups ride on the charge that their first skill spent.
        if self.state.units[id].slots[slot].skill == skill {
            self.spend_charge(slot, def, &context)?;
        }
        for (resource, cost) in &def.costs {
            let cost = self.value(cost, &context)?;
            self.change_resource(id, *resource, -cost);
            if *resource == ResourceId::HEALTH {
                self.check_fall(id, id, Origin::Skill(skill))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn enter_skill(&mut self, id: UnitId, intent: &Intent) {
        let unit = &mut self.state.units[id];
        unit.enter_skill(intent, unit.clock.read(self.state.now));
        self.emit(Event::SkillStarted { unit: id, skill: intent.skill, target: intent.target });
    }

    /// What follows [`Self::start_skill`] and [`Self::enter_skill`].
    #[inline(always)]
    pub fn after_starting(&mut self, id: UnitId, intent: &Intent) -> Step {
        if self.rules.needs.threats {
            self.telegraph(id, intent);
        }
        self.fire(Occasion::SkillStart, id, intent.target, || {
            Cause::of(Origin::Skill(intent.skill))
        })
    }

    /// A skill's cooldown for this actor, as things stand.
    pub fn cooldown(&mut self, def: &Skill, context: &Context) -> Step<Time> {
        let scale = self
            .rules
            .cooldown_scale
            .map_or(Ok(1.0), |stat| self.time_stat(context.actor, stat))?;
        let seconds = self.value(&def.cooldown, context)?;
        self.as_time(seconds * scale, &def.cooldown, context)
    }

    fn spend_charge(&mut self, slot: usize, def: &Skill, context: &Context) -> Step {
        let (period, now) = (self.cooldown(def, context)?, self.own_time(context.actor));
        if period > Time::ZERO {
            self.state.units[context.actor].slots[slot].spend(period, now);
            if def.cooldown_starts == CooldownStart::Start {
                self.start_cooldown(context.actor, slot, now);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn start_cooldown(&mut self, id: UnitId, slot: usize, now: Time) {
        let slot = &mut self.state.units[id].slots[slot];
        if let Some(length) = slot.start_cooldown(now) {
            let skill = slot.skill;
            self.emit(Event::CooldownStarted { unit: id, skill, length });
        }
    }

    pub(super) fn cut_cooldown(&mut self, id: UnitId, skill: SkillId, by: Time) {
        let now = self.own_time(id);
        let slot = self.state.units[id].slots.iter_mut().find(|slot| slot.skill == skill);
        if let Some(by) = slot.map(|slot| slot.cut(by, now)).filter(|by| *by > Time::ZERO) {
            self.emit(Event::CooldownCut { unit: id, skill, by });
            self.nudge(id);
        }
    }

    /// Does each action that is due, and ends the skill if that is due too. An action may interrupt the skill itself.
    #[inline(always)]
    pub(super) fn play_timeline(&mut self, id: UnitId) -> Step {
        let now = self.own_time(id);
        let Some(&Cast { skill, target, .. }) = self.state.units[id].cast.as_ref() else {
            return Ok(());
        };
        let def = &self.rules.skills[skill];
        while let Some(cast) = &mut self.state.units[id].cast
            && cast.next_at <= now
        {
            let Some((_, action)) = def.timeline.get(cast.next_action as usize) else {
                return self.finish_skill(id, false);
            };
            cast.next_action += 1;
            cast.next_at = moment(def, cast.next_action, cast.timeline_starts, cast.ends_at);
            self.act(action, Context::of_skill(id, target, skill), Origin::Skill(skill))?;
        }
        Ok(())
    }

    /// As [`Self::play_timeline`], where all of it is due.
    #[inline(always)]
    pub(super) fn play_whole_timeline(&mut self, id: UnitId, intent: &Intent) -> Step {
        let Intent { skill, target, .. } = *intent;
        for (_, action) in &self.rules.skills[skill].timeline {
            self.act(action, Context::of_skill(id, target, skill), Origin::Skill(skill))?;
            if self.state.units[id].cast.is_none() {
                break;
            }
        }
        self.finish_skill(id, false)
    }

    #[inline(always)]
    pub(super) fn finish_skill(&mut self, id: UnitId, cancelled: bool) -> Step {
        let Some((skill, slot, target)) = self.leave_skill(id) else { return Ok(()) };
        let def = &self.rules.skills[skill];
        self.emit(Event::SkillEnded { unit: id, skill, cancelled });
        if let Some(next) = def.follow_up {
            let window = self.time(&def.follow_up_window, &Context::of_skill(id, target, skill))?;
            self.state.units[id].slots[slot].follow_up = Some((next, self.own_time(id) + window));
            if window > Time::ZERO && !cancelled {
                self.emit(Event::FollowUpOffered { unit: id, skill: next, length: window });
            }
        }
        self.fire(Occasion::SkillEnd, id, target, || Cause::of(Origin::Skill(skill)))
    }

    /// Breaks off the running skill, if any: no more of its actions, and no follow-up.
    pub(super) fn interrupt(&mut self, id: UnitId) {
        if let Some((skill, slot, _)) = self.leave_skill(id) {
            self.stop_dash(id);
            self.state.units[id].slots[slot].follow_up = None;
            self.emit(Event::SkillInterrupted { unit: id, skill });
        }
    }

    /// Frees the unit, and gives the skill that it was in, that skill's slot and its target.
    #[inline(always)]
    fn leave_skill(&mut self, id: UnitId) -> Option<(SkillId, usize, UnitId)> {
        let unit = &mut self.state.units[id];
        let left =
            unit.cast.as_ref().map(|cast| (cast.skill, usize::from(cast.slot), cast.target))?;
        let now = unit.clock.read(self.state.now);
        (unit.cast, unit.think_at) = (None, now);
        if unit.switches != 0 {
            self.switch_all_off(id);
        }
        self.start_cooldown(id, left.1, now);
        Some(left)
    }
}

/// When the action at `index` is due, or the end if there are no more. A window may be set to outlast its skill.
#[inline]
pub(super) fn moment(skill: &Skill, index: u32, timeline_starts: Time, ends_at: Time) -> Time {
    match skill.timeline.get(index as usize) {
        Some((Moment::At(time), _)) => ends_at.min(timeline_starts + *time),
        _ => ends_at,
    }
}
