//! A player's presses, which may come a little early.

use super::{Run, Step, readiness};
use crate::rules::{Effect, Moment, Window};
use crate::state::Press;
use crate::{Event, Refusal, Sink, SkillId, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Starts a slot's skill, or keeps the press until it can start.
    pub fn press(
        &mut self,
        id: UnitId,
        slot: usize,
        target: Option<UnitId>,
    ) -> Step<Result<(), Refusal>> {
        let (now, free_at) = (self.own_time(id), self.next_free(id));
        let latest = now + self.rules.input_buffer;
        let (aimed, skill) = (self.aim_press(id, target), self.state.units[id].slots[slot].skill);
        let ready =
            readiness(self.rules, self.state, &mut self.scratch.registers, (id, aimed), slot)?;
        let at = match ready {
            _ if self.state.units[id].stunned => return Ok(Err(Refusal::Stunned)),
            _ if free_at > latest => return Ok(Err(Refusal::Busy)),
            Ok(started) if free_at <= now => {
                return self.start_commanded(id, slot, started, aimed).map(Ok);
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
    pub fn start_commanded(
        &mut self,
        id: UnitId,
        slot: usize,
        skill: SkillId,
        target: UnitId,
    ) -> Step {
        self.state.units[id].press = None;
        self.start_skill(id, slot, skill, target, None)?
            .map_or(Ok(()), |intent| self.after_starting(id, &intent))
    }

    /// Checks a press that was kept again, as it starts. True if that settles what the unit does now.
    pub(super) fn play_press(&mut self, id: UnitId, press: Press) -> Step<bool> {
        let (slot, target) = (usize::from(press.slot), self.aim_press(id, press.target));
        let ready =
            readiness(self.rules, self.state, &mut self.scratch.registers, (id, target), slot)?;
        let refusal = match ready {
            _ if self.state.units[id].stunned => Refusal::Stunned,
            _ if press.target.is_some() && !self.state.units[target].is_standing() => {
                Refusal::NoSuchTarget
            }
            Ok(skill) => return self.start_commanded(id, slot, skill, target).map(|()| true),
            Err(wait) if wait.refusal == Refusal::OnCooldown && self.own_time(id) < press.at => {
                self.state.units[id].think_at = press.at;
                return Ok(true);
            }
            Err(wait) => wait.refusal,
        };
        let unit = &mut self.state.units[id];
        let skill = unit.slots[slot].skill;
        unit.press = None;
        self.emit(Event::InputDropped { unit: id, skill, refusal });
        Ok(false)
    }

    /// Between waves no enemy stands. A fallen one is then the target, so that nothing aimed at it happens.
    fn aim_press(&mut self, id: UnitId, target: Option<UnitId>) -> UnitId {
        target.or_else(|| self.nearest_enemy(id)).unwrap_or_else(|| self.state.fallen_enemy(id))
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
