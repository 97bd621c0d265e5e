//! Checking a host's commands, and carrying out those that are allowed.

use sonmat_formula::Registers;

use crate::context::Cause;
use crate::fault::Fallible;
use crate::rules::Occasion;
use crate::run::{Run, check_target, readiness};
use crate::state::{Intent, Payload, Plan, Unit, Walk};
use crate::{
    Battle, Command, CommandError, Event, Point, Refusal, ShotId, SignalId, Sink, SkillId, UnitId,
};

impl Battle {
    /// Carries out a command now, after all else that is due at this instant.
    ///
    /// With turns, it plays up to the host's next choice, both before and after.
    pub fn command(&mut self, command: Command, sink: &mut impl Sink) -> Result<(), CommandError> {
        self.catch_up(sink)?;
        let has_turns = self.rules.turns.is_some();
        match command {
            Command::Cast { unit, skill, target } => {
                let intent = self.check_cast(unit, skill, target)?;
                if has_turns && self.rules.skills[intent.skill].takes_turn {
                    self.guarded(sink, |run| {
                        run.accept(unit, Plan::Skill { slot: intent.slot, target, choice: None })
                    })?;
                } else {
                    self.step(unit, sink, |run| run.start_commanded(unit, intent))?;
                }
            }
            Command::CastAt { unit, skill, point } => {
                self.check_point(point).and(self.slot(unit, skill))?;
                let target = self.guarded(sink, |run| run.aim_press(unit, skill, None))?;
                let intent =
                    Intent { point: Some(point), ..self.check_ready(unit, skill, target)? };
                self.step(unit, sink, |run| run.start_commanded(unit, intent))?;
            }
            Command::Press { unit, skill, target } if has_turns => {
                self.slot(unit, skill)?;
                let usual = self.guarded(sink, |run| run.usual_target(unit, skill))?;
                let target = target.or(usual).ok_or(Refusal::NoSuchTarget)?;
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
            Command::Press { unit, skill, target } => {
                let slot = self.slot(unit, skill)?;
                target.map(|target| self.check_aim(unit, skill, target)).transpose()?;
                self.step(unit, sink, |run| run.press(unit, slot, target))??;
            }
            Command::Signal { unit, signal } => {
                self.signal(unit, signal, unit, Cause::none(), sink)?
            }
            Command::Send { unit, signal, numbers, target, point } => {
                point.map(|point| self.check_point(point)).transpose()?;
                target.map(|target| self.known(target).ok_or(Refusal::NoSuchTarget)).transpose()?;
                let mut cause = Cause { point, ..Cause::none() };
                cause.readings.numbers = Some(numbers)
                    .filter(|all| all.iter().all(|own| own.is_finite()))
                    .ok_or(Refusal::BadValue)?;
                self.signal(unit, signal, target.unwrap_or(unit), cause, sink)?;
            }
            Command::Apply { unit, status, source, stacks, value, duration } => self.apply(
                unit,
                status,
                source,
                crate::run::Terms { stacks, duration, value },
                sink,
            )?,
            Command::Dispel { unit, status, instance } => {
                self.dispel(unit, status, instance, sink)?
            }
            Command::Revive { unit, health } => self.revive(unit, health, sink)?,
            Command::Remove { unit } => self.remove(unit, sink)?,
            Command::End { outcome } => {
                self.check_not_over()?;
                self.change(sink, |run| run.end(outcome))?;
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
        self.check_cast(unit, skill, target).map(|intent| intent.skill)
    }

    /// Each of a unit's skills, with the answer of [`Self::can_cast`] for it.
    pub fn options(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> impl Iterator<Item = (SkillId, Result<SkillId, CommandError>)> {
        let slots = self
            .known(unit)
            .into_iter()
            .flat_map(|unit| unit.slots.iter().filter(|slot| unit.has(&self.rules, slot)));
        slots.map(move |slot| (slot.skill, self.can_cast(unit, slot.skill, target)))
    }

    fn signal(
        &mut self,
        unit: UnitId,
        signal: SignalId,
        other: UnitId,
        cause: Cause,
        sink: &mut impl Sink,
    ) -> Result<(), CommandError> {
        self.actor(unit)?;
        self.rules.signals.get(signal.0 as usize).ok_or(Refusal::NoSuchSignal)?;
        Ok(self.step(unit, sink, |run| {
            run.emit(Event::Signalled { unit, signal });
            run.fire(Occasion::Signal, unit, other, || Cause { signal: Some(signal), ..cause })
        })?)
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        self.state.outcome.map_or(Ok(()), |_| Err(Refusal::BattleOver))
    }

    pub(crate) fn actor(&self, unit: UnitId) -> Result<&Unit, Refusal> {
        self.check_not_over()?;
        self.known(unit).filter(|unit| unit.is_standing()).ok_or(Refusal::NoSuchUnit)
    }

    fn slot(&self, unit: UnitId, skill: SkillId) -> Result<usize, Refusal> {
        let unit = self.actor(unit)?;
        unit.slots
            .iter()
            .position(|slot| slot.skill == skill && unit.has(&self.rules, slot))
            .ok_or(Refusal::NoSuchSkill)
    }

    fn check_aim(&self, id: UnitId, skill: SkillId, target: UnitId) -> Result<(), CommandError> {
        self.known(target).ok_or(Refusal::NoSuchTarget)?;
        Ok(check_target(&self.rules, &self.state, &mut Registers::default(), (id, target), skill)??)
    }

    fn check_cast(
        &self,
        id: UnitId,
        skill: SkillId,
        target: UnitId,
    ) -> Result<Intent, CommandError> {
        self.slot(id, skill)?;
        self.check_aim(id, skill, target)?;
        self.check_ready(id, skill, target)
    }

    fn check_ready(
        &self,
        id: UnitId,
        skill: SkillId,
        target: UnitId,
    ) -> Result<Intent, CommandError> {
        let (unit, slot) = (self.actor(id)?, self.slot(id, skill)?);
        if self.rules.turns.is_some() && self.rules.skills[skill].takes_turn {
            // A stun costs the turn as it comes, since it may be gone by then.
            self.check_turn(id)?;
        } else if unit.is_stunned() {
            return Err(Refusal::Stunned.into());
        }
        if unit.cast.is_some_and(|cast| unit.clock.read(self.state.now) < cast.free_at) {
            return Err(Refusal::Busy.into());
        }
        let ready =
            readiness(&self.rules, &self.state, &mut Registers::default(), (id, target), slot)?;
        Ok(Intent::new(slot as u16, ready.map_err(|wait| wait.refusal)?, target))
    }

    fn check_point(&self, point: Point) -> Result<(), Refusal> {
        self.setup.space(&self.rules).ok_or(Refusal::NoSpace)?;
        point.is_sane().then_some(()).ok_or(Refusal::BadPoint)
    }

    fn check_hit(&self, id: ShotId, target: Option<UnitId>) -> Result<usize, Refusal> {
        self.check_not_over()?;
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
        self.known(target).filter(|unit| unit.is_standing()).ok_or(Refusal::NoSuchTarget)?;
        let selector = match shot.payload {
            Payload::Strike(strike) => self.rules.strikes[strike].action.target,
            Payload::Projectile(_) => crate::SelectorId::ENEMIES,
        };
        if !self.rules.selectors[selector].covers(
            &self.state,
            &crate::context::Context::new(shot.owner, shot.target),
            target,
        ) {
            return Err(Refusal::WrongTarget);
        }
        if shot.has_met(target) { Err(Refusal::AlreadyHit) } else { Ok(index) }
    }

    pub(crate) fn change<S: Sink>(
        &mut self,
        sink: &mut S,
        work: impl FnOnce(&mut Run<'_, S>),
    ) -> Fallible {
        self.guarded(sink, |run| {
            work(run);
            Ok(())
        })
    }

    pub(crate) fn step<S: Sink, T>(
        &mut self,
        unit: UnitId,
        sink: &mut S,
        work: impl FnOnce(&mut Run<'_, S>) -> Fallible<T>,
    ) -> Fallible<T> {
        self.guarded(sink, |run| {
            run.begin_step(unit);
            let result = work(run)?;
            run.end_step_and_go_on(unit)?;
            Ok(result)
        })
    }
}
