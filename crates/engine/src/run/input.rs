//! A player's presses, which may come a little early.

use super::{Fallible, Run, check_target, readiness};
use crate::rules::{Effect, Moment, Window};
use crate::state::{Intent, Press};
use crate::{Event, Refusal, Sink, SkillId, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Starts a slot's skill, or keeps the press until it can start.
    pub fn press(
        &mut self,
        id: UnitId,
        slot: usize,
        target: Option<UnitId>,
    ) -> Fallible<Result<(), Refusal>> {
        let (now, free_at) = (self.own_time(id), self.next_free(id));
        let latest = now + self.rules.input_buffer;
        let skill = self.state.units[id].slots[slot].skill;
        let aimed = self.aim_press(id, skill, target)?;
        let ready =
            readiness(self.rules, &self.state, &mut self.scratch.registers, (id, aimed), slot)?;
        let at = match ready {
            _ if self.state.units[id].is_stunned() => return Ok(Err(Refusal::Stunned)),
            _ if free_at > latest => return Ok(Err(Refusal::Busy)),
            _ if !self.has_legal_target(id, skill, aimed)? => {
                return Ok(Err(Refusal::NoSuchTarget));
            }
            Ok(started) if free_at <= now => {
                return self.start_commanded(id, Intent::new(slot as u16, started, aimed)).map(Ok);
            }
            Ok(_) => free_at,
            Err(wait) if wait.refusal == Refusal::OnCooldown && wait.until <= latest => {
                wait.until.max(free_at)
            }
            Err(wait) => return Ok(Err(wait.refusal)),
        };
        self.state.units[id].press = Some(Press { slot: slot as u16, target, at });
        self.nudge(id);
        self.emit(Event::InputBuffered { unit: id, skill });
        Ok(Ok(()))
    }

    #[inline]
    pub fn start_commanded(&mut self, id: UnitId, intent: Intent) -> Fallible {
        self.state.units[id].press = None;
        self.start_skill(id, intent)
    }

    /// Only a skill with legal targets needs one: any other can be swung at the air.
    fn has_legal_target(&mut self, id: UnitId, skill: SkillId, target: UnitId) -> Fallible<bool> {
        Ok(self.rules.skills[skill].legal_targets.is_none()
            || check_target(
                self.rules,
                &self.state,
                &mut self.scratch.registers,
                (id, target),
                skill,
            )?
            .is_ok())
    }

    /// Checks a buffered press again, and starts its skill if it can. True if that settles what the unit does now.
    pub(super) fn play_press(&mut self, id: UnitId, press: Press) -> Fallible<bool> {
        let (slot, skill) =
            (usize::from(press.slot), self.state.units[id].slots[usize::from(press.slot)].skill);
        let target = self.aim_press(id, skill, press.target)?;
        let is_gone = press.target.is_some()
            && !self.state.units[target].is_standing()
            && self.rules.skills[skill].legal_targets.is_none();
        let ready =
            readiness(self.rules, &self.state, &mut self.scratch.registers, (id, target), slot)?;
        let refusal = match ready {
            _ if self.state.units[id].is_stunned() => Refusal::Stunned,
            _ if is_gone || !self.has_legal_target(id, skill, target)? => Refusal::NoSuchTarget,
            Ok(skill) => {
                return self
                    .start_commanded(id, Intent::new(press.slot, skill, target))
                    .map(|()| true);
            }
            Err(wait) if wait.refusal == Refusal::OnCooldown && self.own_time(id) < press.at => {
                self.state.units[id].think_at = press.at;
                return Ok(true);
            }
            Err(wait) => wait.refusal,
        };
        self.state.units[id].press = None;
        self.emit(Event::InputDropped { unit: id, skill, refusal });
        Ok(false)
    }

    /// Between waves no enemy stands. A fallen one is then the target, so that nothing aimed at it happens.
    pub fn aim_press(
        &mut self,
        id: UnitId,
        skill: SkillId,
        target: Option<UnitId>,
    ) -> Fallible<UnitId> {
        let target = if target.is_some() { target } else { self.usual_target(id, skill)? };
        Ok(target.unwrap_or_else(|| self.state.fallen_enemy(id)))
    }

    /// When the running skill next lets another start, on the unit's clock.
    fn next_free(&self, id: UnitId) -> Time {
        let Some(cast) = self.state.units[id].cast else { return Time::ZERO };
        let mut rest =
            self.rules.skills[cast.skill].timeline.iter().skip(cast.next_action as usize);
        let window = rest.find_map(|(moment, action)| match (moment, &action.effect) {
            (Moment::At(time), Effect::Open(Window::Cancel)) => Some(cast.timeline_starts + *time),
            _ => None,
        });
        cast.free_at.min(window.unwrap_or(Time::NEVER))
    }
}
