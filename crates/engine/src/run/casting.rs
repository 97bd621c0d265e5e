//! Starting skills, playing their timelines, and ending them.

use super::{Fallible, Run, check_target};
use crate::context::{Cause, Context};
use crate::rules::{Effect, Moment, Occasion, OriginKind, Skill};
use crate::state::{Cast, Intent, Life};
use crate::{Event, Origin, ResourceId, Sink, SkillId, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Starts a skill that `readiness` has allowed, cutting short the one before it.
    #[inline(always)]
    pub fn start_skill(&mut self, id: UnitId, intent: Intent) -> Fallible {
        if self.state.units[id].cast.is_some() && !self.cut_short(id)? {
            return Ok(());
        }
        let Intent { slot, skill, target, choice, .. } = intent;
        let point = intent
            .point
            .or_else(|| self.state.has_plane.then(|| self.state.units[target].body.position));
        let def = &self.rules.skills[skill];
        let context = move || Context { point, ..Context::of_skill(id, target, skill) };
        let timeline_starts = self.own_time(id) + self.time_for(id, &def.cast_time, context)?;
        let ends_at =
            timeline_starts + self.time_for(id, &def.duration, context)?.max(def.last_timed_action);
        let free_at = def.cancel_at.map_or(ends_at, |at| ends_at.min(timeline_starts + at));
        let next_at = moment(def, 0, timeline_starts, ends_at);
        let unit = &mut self.state.units[id];
        unit.cast = Some(Cast {
            skill,
            slot,
            target,
            point,
            choice,
            next_action: 0,
            next_at,
            timeline_starts,
            free_at,
            ends_at,
        });
        (unit.think_at, unit.wake_at) = (free_at, Time::NEVER);
        let entry = &mut unit.slots[usize::from(slot)];
        (entry.used, entry.follow_up) = (true, def.follow_up.map(|next| (next, Time::NEVER)));
        // Follow-ups ride on the charge that their first skill spent.
        let is_first = entry.skill == skill;
        self.emit(Event::SkillStarted { unit: id, skill, target, triggered: false });
        if is_first
            && (def.cooldown.as_time != Some(Time::ZERO) || self.rules.cooldown_scale.is_some())
        {
            self.spend_charge(slot.into(), def, &context())?;
        }
        if !def.costs.is_empty() {
            self.pay(def, skill, &context())?;
        }
        if self.rules.links.has_threats {
            self.telegraph(id, &intent);
        }
        self.fire(Occasion::SkillStart, id, target, || context().cause(Origin::Skill(skill)))
    }

    /// Cancels the running skill, and says whether the unit can still start another.
    #[inline(never)]
    fn cut_short(&mut self, id: UnitId) -> Fallible<bool> {
        self.stop_dash(id);
        self.finish_skill(id, true)?;
        Ok(self.state.units[id].is_standing() && !self.state.units[id].is_stunned())
    }

    #[inline(never)]
    fn pay(&mut self, def: &Skill, skill: SkillId, context: &Context<'_>) -> Fallible {
        for (resource, cost) in &def.costs {
            let cost = self.value(cost, context)?;
            self.change_resource(context.actor, *resource, -cost)?;
            if *resource == ResourceId::HEALTH {
                self.check_fall(context.actor, context.actor, || Cause::of(Origin::Skill(skill)))?;
            }
        }
        Ok(())
    }

    /// Does each action that is due, and ends the skill if that is due too. An action may interrupt the skill itself.
    #[inline(always)]
    pub(super) fn play_timeline(&mut self, id: UnitId) -> Fallible {
        let now = self.own_time(id);
        while let Some(cast) = &mut self.state.units[id].cast
            && cast.next_at <= now
        {
            let (skill, def) = (cast.skill, &self.rules.skills[cast.skill]);
            let Some((_, action)) = def.timeline.get(cast.next_action as usize) else {
                return self.finish_skill(id, false);
            };
            cast.next_action += 1;
            cast.next_at = moment(def, cast.next_action, cast.timeline_starts, cast.ends_at);
            let mut context =
                Context { point: cast.point, ..Context::of_skill(id, cast.target, skill) };
            if self.rules.retargets && action.target == crate::SelectorId::TARGET {
                context.target = self.retarget(id)?.unwrap_or(context.target);
            }
            self.act(action, &context, Origin::Skill(skill))?;
        }
        Ok(())
    }

    /// Plays a whole skill in no time and for free, beside any that its user is in.
    pub(super) fn cast_at_once(
        &mut self,
        skill: SkillId,
        outer: &Context<'_>,
        by: Origin,
    ) -> Fallible {
        let (unit, target, origin) = (outer.actor, outer.target, Origin::Skill(skill));
        let can_act = |run: &Self| {
            matches!(run.state.units[unit].life, Life::Standing | Life::Falling)
                && !run.state.units[unit].is_stunned()
        };
        if !can_act(self)
            || (target != unit
                && check_target(
                    self.rules,
                    &self.state,
                    &mut self.scratch.registers,
                    (unit, target),
                    skill,
                )?
                .is_err())
        {
            return Ok(());
        }
        let counts_as =
            outer.counts_as.or(Some(by.kind()).filter(|kind| *kind != OriginKind::Skill));
        let context =
            Context { skill: Some(skill), snapshot: None, counts_as, share: 1.0, ..*outer };
        self.in_chain(origin, |run| {
            run.emit(Event::SkillStarted { unit, skill, target, triggered: true });
            run.fire(Occasion::SkillStart, unit, target, || context.cause(origin))?;
            // Windows and trails belong to the skill that takes time.
            let actions = run.rules.skills[skill].timeline.iter().map(|(_, action)| action);
            for action in actions
                .filter(|action| !matches!(action.effect, Effect::Open(_) | Effect::SwitchOff(_)))
            {
                if can_act(run) {
                    run.act(action, &context, origin)?;
                }
            }
            run.emit(Event::SkillEnded { unit, skill, cancelled: false, triggered: true });
            run.fire(Occasion::SkillEnd, unit, target, || context.cause(origin))
        })
    }

    #[inline(always)]
    pub(super) fn finish_skill(&mut self, id: UnitId, cancelled: bool) -> Fallible {
        let Some((skill, slot, target)) = self.leave_skill(id) else { return Ok(()) };
        let def = &self.rules.skills[skill];
        self.emit(Event::SkillEnded { unit: id, skill, cancelled, triggered: false });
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
            self.requeue(id);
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
        self.start_cooldown(id, left.1);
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
