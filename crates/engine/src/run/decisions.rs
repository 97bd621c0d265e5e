//! Policies playing their units.

use super::readiness::Wait;
use super::{Run, Step, readiness};
use crate::rules::{Aim, Choice, Policy};
use crate::state::{Slot, Unit, Walk};
use crate::view::Context;
use crate::{Control, Id, Refusal, ResourceId, Sink, SkillId, Time, UnitId};

/// What a line of a policy comes to now.
pub(super) enum Verdict {
    Take {
        slot: usize,
        skill: SkillId,
        target: UnitId,
    },
    /// The unit lacks the skill, or there is nobody to aim it at.
    Never,
    /// Its condition is false, or its target too far.
    NotNow,
    Wait(usize, Wait),
}

impl<'a, S: Sink> Run<'a, S> {
    /// What plays a unit, unless the host does.
    #[inline]
    pub(super) fn policy(&self, id: UnitId) -> Option<&'a Policy> {
        match self.setup.fighters.get(id.index()).map(|fighter| &fighter.control) {
            Some(Control::Host) => None,
            Some(Control::Policy(policy)) => Some(policy),
            _ => Some(&self.rules.policies[self.rules.units[self.state.units[id].kind].policy]),
        }
    }

    /// Starts the first skill of the policy that can start, or else sleeps until one might.
    #[inline(never)]
    pub(super) fn decide(&mut self, id: UnitId) -> Step {
        let unit = &mut self.state.units[id];
        (unit.think_at, unit.wake_at) = (Time::NEVER, Time::NEVER);
        let stunned = unit.stunned;
        if let Some(press) = unit.press
            && self.play_press(id, press)?
        {
            return Ok(());
        }
        let Some(policy) = self.policy(id).filter(|_| !stunned) else { return Ok(()) };
        let (mut think_at, mut wake_at) = (Time::NEVER, Time::NEVER);
        // Nothing announces that a condition has come true, so those are polled.
        let poll_at = self.state.now + self.rules.think_interval;
        let mut moves = policy.moves.iter().peekable();
        if !policy.moves.is_empty() && self.space().is_some() {
            self.state.units[id].body.walk = Walk::Stand;
            wake_at = poll_at;
        }
        'lines: for line in 0..=policy.choices.len() {
            while let Some(steering) = moves.next_if(|steering| steering.place <= line) {
                if let Some(walk) = self.steer(id, steering)? {
                    self.set_walk(id, walk);
                    break 'lines;
                }
            }
            let Some(choice) = policy.choices.get(line) else { break };
            match self.consider(id, choice)? {
                Verdict::Take { slot, skill, target } => {
                    let Some(intent) =
                        self.start_skill(id, slot, skill, target, Some(line as u16))?
                    else {
                        return Ok(());
                    };
                    return self.after_starting(id, &intent);
                }
                Verdict::Never => {}
                Verdict::NotNow => wake_at = wake_at.min(poll_at),
                Verdict::Wait(slot, wait) => {
                    match wait.refusal {
                        Refusal::OnCooldown => think_at = think_at.min(wait.until),
                        Refusal::CannotPay(_) => wake_at = wake_at.min(wait.until),
                        _ => wake_at = wake_at.min(poll_at),
                    }
                    // Once a follow-up that cannot start has lapsed, the first skill may.
                    if let Some((_, until)) = self.state.units[id].slots[slot].follow_up
                        && until >= self.own_time(id)
                    {
                        think_at = think_at.min(until + Time::MICROSECOND);
                    }
                }
            }
        }
        let unit = &mut self.state.units[id];
        (unit.think_at, unit.wake_at) = (think_at, wake_at);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn consider(&mut self, id: UnitId, choice: &Choice) -> Step<Verdict> {
        let is_it = |slot: &Slot| slot.skill == choice.skill && !(choice.once && slot.used);
        let Some(slot) = self.state.units[id].slots.iter().position(is_it) else {
            return Ok(Verdict::Never);
        };
        let Some(target) = self.aim(id, choice.aim) else { return Ok(Verdict::Never) };
        let registers = &mut self.scratch.registers;
        let skill = match readiness(self.rules, self.state, registers, (id, target), slot)? {
            Ok(skill) => skill,
            Err(wait) => return Ok(Verdict::Wait(slot, wait)),
        };
        let context = Context::of_skill(id, target, skill);
        let holds = self.is_in_range(skill, &context)?
            && self.holds(choice.condition.as_ref(), &context)?;
        Ok(if holds { Verdict::Take { slot, skill, target } } else { Verdict::NotNow })
    }

    /// Has a waiting unit look again, since something about it has changed.
    pub(super) fn nudge(&mut self, id: UnitId) {
        let now = self.own_time(id);
        let unit = &mut self.state.units[id];
        unit.think_at = unit.think_at.min(unit.cast.map_or(now, |cast| cast.free_at.max(now)));
    }

    #[inline(always)]
    pub fn aim(&mut self, id: UnitId, aim: Aim) -> Option<UnitId> {
        if aim == Aim::Enemy {
            let side = self.state.units[id].side;
            return self.state.units.find(|unit| {
                unit.is_standing() && unit.side != side && unit.can_be_hit(self.rules)
            });
        }
        self.aim_with_care(id, aim)
    }

    #[inline(never)]
    fn aim_with_care(&mut self, id: UnitId, aim: Aim) -> Option<UnitId> {
        let (rules, now, units) = (self.rules, self.state.now, &self.state.units);
        let side = units[id].side;
        let on = |wanted| {
            units.entries().filter(move |(_, unit)| unit.side == wanted && unit.can_be_hit(rules))
        };
        let health = |unit: &Unit| unit.resource(rules, ResourceId::HEALTH, now);
        let share = |unit: &Unit| {
            health(unit)
                / unit.stats[rules.resources[ResourceId::HEALTH].max].max(f64::MIN_POSITIVE)
        };
        let chosen = match aim {
            Aim::Enemy => return self.aim(id, aim),
            Aim::NearestEnemy => return self.nearest_enemy(id),
            Aim::Actor => return Some(id),
            Aim::WeakestEnemy => {
                on(side.other()).min_by(|(_, x), (_, y)| health(x).total_cmp(&health(y)))
            }
            Aim::WeakestAlly => on(side).min_by(|(_, x), (_, y)| share(x).total_cmp(&share(y))),
            Aim::RandomEnemy => {
                let mut rolls = units[id].rolls;
                let place = (rolls.roll() * on(side.other()).count() as f64) as usize;
                let chosen = on(side.other()).nth(place).map(|(id, _)| id);
                self.state.units[id].rolls = rolls;
                return chosen;
            }
        };
        chosen.map(|(id, _)| id)
    }
}
