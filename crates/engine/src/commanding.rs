//! Checking a host's commands, and carrying out those that are allowed.

use sonmat_formula::Registers;

use crate::rules::{Aim, Target};
use crate::run::{Run, Step, readiness};
use crate::state::{Load, Plan, Unit, Walk};
use crate::{Battle, Command, CommandError, Point, Refusal, ShotId, Sink, SkillId, UnitId};

impl Battle {
    /// Carries out a command now, after all else that is due at this instant.
    ///
    /// With turns, it plays up to the host's next choice, both before and after.
    pub fn command(&mut self, command: Command, sink: &mut impl Sink) -> Result<(), CommandError> {
        self.catch_up(sink)?;
        let has_turns = self.rules.turns.is_some();
        match command {
            Command::Cast { unit, skill, target } if has_turns => {
                let slot = self.check_cast(unit, skill, target)?.0 as u16;
                self.guarded(sink, |run| run.accept(unit, Plan::Skill { slot, target }))?;
            }
            Command::Press { unit, skill, target } if has_turns => {
                self.actor(unit)?;
                let first = self.guarded(sink, |run| Ok(run.aim(unit, Aim::Enemy)))?;
                let target = target.or(first).ok_or(Refusal::NoSuchTarget)?;
                return self.command(Command::Cast { unit, skill, target }, sink);
            }
            Command::Switch { unit, to } => {
                self.check_switch(unit, to)?;
                self.guarded(sink, |run| run.accept(unit, Plan::Switch(to)))?;
            }
            Command::Pass { unit } => {
                self.actor(unit).and(self.check_turn(unit))?;
                self.guarded(sink, |run| run.accept(unit, Plan::Pass))?;
            }
            Command::Cast { unit, skill, target } => {
                let (slot, skill) = self.check_cast(unit, skill, target)?;
                self.step(unit, sink, |run| run.start_commanded(unit, slot, skill, target))?;
            }
            Command::Press { unit, skill, target } => {
                let slot = self.slot(unit, skill)?;
                target.map(|target| self.target(target)).transpose()?;
                self.step(unit, sink, |run| run.press(unit, slot, target))??;
            }
            Command::Signal { unit, signal } => {
                self.actor(unit)?;
                self.rules.signals.get(signal.0 as usize).ok_or(Refusal::NoSuchSignal)?;
                self.step(unit, sink, |run| run.signal(unit, signal))?;
            }
            Command::Walk { unit, direction } => {
                self.check_point(direction).and(self.actor(unit))?;
                let pace = direction.direction().map(|way| way * direction.length().min(1.0));
                self.change(sink, |run| run.set_walk(unit, pace.map_or(Walk::Stand, Walk::Along)))?;
            }
            Command::Face { unit, direction } => {
                self.check_point(direction).and(self.actor(unit))?;
                let facing = direction.direction().ok_or(Refusal::BadPoint)?;
                self.change(sink, |run| run.face(unit, facing))?;
            }
            Command::Place { unit, position } => {
                let facing = self.check_point(position).and(self.actor(unit))?.body.facing;
                self.change(sink, |run| run.put(unit, position, facing))?;
            }
            Command::Hit { shot, target, position } => {
                self.check_point(position)?;
                let index = self.check_hit(shot, target)?;
                self.guarded(sink, |run| run.report_hit(index, target, position))?;
            }
        }
        self.catch_up(sink)
    }

    /// What casting `skill` would start now (the skill, or its follow-up), or why it would be refused.
    pub fn can_cast(
        &self,
        unit: UnitId,
        skill: SkillId,
        target: UnitId,
    ) -> Result<SkillId, CommandError> {
        self.check_cast(unit, skill, target).map(|(_, skill)| skill)
    }

    /// Each of a unit's skills, with the answer of [`Self::can_cast`] for it.
    pub fn options(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> impl Iterator<Item = (SkillId, Result<SkillId, CommandError>)> {
        let slots = self.known(unit).into_iter().flat_map(|unit| &unit.slots);
        slots.map(move |slot| (slot.skill, self.can_cast(unit, slot.skill, target)))
    }

    fn actor(&self, unit: UnitId) -> Result<&Unit, Refusal> {
        if self.state.outcome.is_some() {
            return Err(Refusal::BattleOver);
        }
        self.known(unit).filter(|unit| unit.is_standing()).ok_or(Refusal::NoSuchUnit)
    }

    fn target(&self, unit: UnitId) -> Result<&Unit, Refusal> {
        self.known(unit).filter(|unit| unit.is_standing()).ok_or(Refusal::NoSuchTarget)
    }

    fn slot(&self, unit: UnitId, skill: SkillId) -> Result<usize, Refusal> {
        self.actor(unit)?
            .slots
            .iter()
            .position(|slot| slot.skill == skill)
            .ok_or(Refusal::NoSuchSkill)
    }

    fn check_cast(
        &self,
        id: UnitId,
        skill: SkillId,
        target: UnitId,
    ) -> Result<(usize, SkillId), CommandError> {
        let (unit, slot) = (self.actor(id)?, self.slot(id, skill)?);
        self.target(target)?;
        if self.rules.turns.is_some() {
            // A stun costs the turn as it comes, since it may be gone by then.
            self.check_turn(id)?;
        } else if unit.stunned {
            return Err(Refusal::Stunned.into());
        }
        if unit.cast.is_some_and(|cast| unit.clock.read(self.state.now) < cast.free_at) {
            return Err(Refusal::Busy.into());
        }
        let ready =
            readiness(&self.rules, &self.state, &mut Registers::default(), (id, target), slot)?;
        Ok((slot, ready.map_err(|wait| wait.refusal)?))
    }

    fn check_point(&self, point: Point) -> Result<(), Refusal> {
        self.setup.space(&self.rules).ok_or(Refusal::NoSpace)?;
        point.is_sane().then_some(()).ok_or(Refusal::BadPoint)
    }

    fn check_hit(&self, id: ShotId, target: Option<UnitId>) -> Result<usize, Refusal> {
        if self.state.outcome.is_some() {
            return Err(Refusal::BattleOver);
        }
        let is_live = |index: &usize| {
            !self.state.shots[*index].is_spent && self.state.shots[*index].ends_at >= self.state.now
        };
        let index = self
            .state
            .shots
            .iter()
            .position(|shot| shot.id == id)
            .filter(is_live)
            .ok_or(Refusal::NoSuchShot)?;
        let (shot, Some(target)) = (&self.state.shots[index], target) else { return Ok(index) };
        let is_for_allies = matches!(shot.load, Load::Strike(strike) if self.rules.strikes[strike].action.target == Target::Allies);
        let unit = self.target(target)?;
        let is_ally = unit.side == self.state.units[shot.owner].side;
        if is_ally != is_for_allies || !(is_ally || unit.can_be_hit(&self.rules)) {
            return Err(Refusal::WrongTarget);
        }
        if shot.has_met(target) { Err(Refusal::AlreadyHit) } else { Ok(index) }
    }

    fn change<S: Sink>(&mut self, sink: &mut S, work: impl FnOnce(&mut Run<'_, S>)) -> Step {
        self.guarded(sink, |run| {
            work(run);
            Ok(())
        })
    }

    fn step<S: Sink, T>(
        &mut self,
        unit: UnitId,
        sink: &mut S,
        work: impl FnOnce(&mut Run<'_, S>) -> Step<T>,
    ) -> Step<T> {
        self.guarded(sink, |run| {
            run.begin_step(unit);
            let result = work(run)?;
            run.end_step(unit);
            Ok(result)
        })
    }
}
