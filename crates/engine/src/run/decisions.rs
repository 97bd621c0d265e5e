//! Policies playing their units.

use super::readiness::{Wait, offered, unmet_conditions};
use super::searching::Decision;
use super::targeting::Aim;
use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Choice, Move, Policy, Strategy};
use crate::state::{Intent, Pilot, Slot, SlotKind, Walk};
use crate::{Control, Id, Refusal, SelectorId, Sink, Time, UnitId};

/// When a unit that found nothing to do looks again: on its own clock, and on the world's.
pub(super) struct Sleep {
    think_at: Time,
    wake_at: Time,
}

impl Sleep {
    pub const INDEFINITE: Self = Self { think_at: Time::NEVER, wake_at: Time::NEVER };

    pub fn wake_by(&mut self, time: Time) {
        self.wake_at = self.wake_at.min(time);
    }
}

impl<'a, S: Sink> Run<'a, S> {
    /// What plays a unit, unless the host does.
    #[inline(always)]
    pub(super) fn policy(&self, id: UnitId) -> Option<&'a Policy> {
        let (rules, unit) = (self.rules, &self.state.units[id]);
        if let Some(policy) = unit.summary.takeover(rules, &unit.statuses) {
            return Some(&rules.policies[policy]);
        }
        match unit.pilot {
            Pilot::Host => None,
            Pilot::Policy => match &self.setup.fighters.get(id.index())?.control {
                Control::Policy(policy) => Some(policy),
                _ => None,
            },
            _ => Some(&rules.policies[rules.units[unit.kind].policy]),
        }
    }

    /// How a unit that no host plays picks its skills.
    #[inline(always)]
    pub(super) fn strategy(&self, id: UnitId) -> Strategy {
        let unit = &self.state.units[id];
        let strategy = match unit.pilot {
            Pilot::Pack => self.rules.units[unit.kind].strategy,
            Pilot::Random => Strategy::Random,
            Pilot::Greedy => Strategy::Greedy,
            Pilot::Search(rollouts) => Strategy::Search(rollouts),
            Pilot::Policy | Pilot::Host => Strategy::Listed,
        };
        match strategy {
            Strategy::Listed => strategy,
            _ if unit.summary.takeover(self.rules, &unit.statuses).is_some() => Strategy::Listed,
            _ => strategy,
        }
    }

    /// Starts the first skill of the policy that can start, or else sleeps until one might.
    #[inline(always)]
    pub(super) fn decide(&mut self, id: UnitId) -> Fallible {
        let unit = &mut self.state.units[id];
        (unit.think_at, unit.wake_at) = (Time::NEVER, Time::NEVER);
        let is_stunned = unit.is_stunned();
        if let Some(press) = unit.press
            && self.play_press(id, press)?
        {
            return Ok(());
        }
        let Some(policy) = self.policy(id).filter(|_| !is_stunned) else { return Ok(()) };
        let mut strategy = self.strategy(id);
        if let Strategy::Search(rollouts) = strategy {
            match self.decide_by_search(id, rollouts)? {
                Decision::Picked(pick) => return self.act_on_pick(id, pick),
                Decision::Follows(usual) => strategy = usual,
            }
        }
        let mut sleep = Sleep::INDEFINITE;
        if !policy.moves.is_empty() && self.state.has_plane {
            self.state.units[id].body.walk = Walk::Stand;
            self.poll(&mut sleep);
        }
        let intent = match strategy {
            Strategy::Listed if !policy.ends_greedily => {
                self.follow_policy(id, policy, &mut sleep)?
            }
            _ => self.choose_intent(id, policy, strategy, &mut sleep)?,
        };
        let Some(intent) = intent else {
            self.fall_asleep(id, &sleep);
            return Ok(());
        };
        self.start_chosen(id, intent, &policy.moves)
    }

    #[inline(always)]
    pub(super) fn start_chosen(&mut self, id: UnitId, intent: Intent, moves: &[Move]) -> Fallible {
        self.start_skill(id, intent)?;
        if self.rules.skills[intent.skill].walk_share > 0.0 {
            self.follow_first(id, moves)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn fall_asleep(&mut self, id: UnitId, sleep: &Sleep) {
        let unit = &mut self.state.units[id];
        (unit.think_at, unit.wake_at) = (sleep.think_at, sleep.wake_at);
    }

    /// Goes down a policy, to the first line that starts a skill or sets the unit walking.
    #[inline(always)]
    pub(super) fn follow_policy(
        &mut self,
        id: UnitId,
        policy: &Policy,
        sleep: &mut Sleep,
    ) -> Fallible<Option<Intent>> {
        let has_granted =
            self.state.units[id].slots.last().is_some_and(|slot| slot.kind == SlotKind::Granted);
        if has_granted
            && policy.uses_granted
            && let Some(intent) = self.consider_granted(id, sleep)?
        {
            return Ok(Some(intent));
        }
        let (mut line, mut moves) = (0, &policy.moves[..]);
        loop {
            if moves.first().is_some_and(|steering| steering.place <= line) {
                let (before, after) =
                    moves.split_at(moves.partition_point(|steering| steering.place <= line));
                moves = after;
                if self.follow_first(id, before)? {
                    return Ok(None);
                }
            }
            let Some(choice) = policy.choices.get(line) else { return Ok(None) };
            let (intent, lines) = match choice.weight {
                None => (self.consider(id, choice, line, sleep)?, 1),
                Some(_) => self.draw_line(id, policy, line, sleep)?,
            };
            if intent.is_some() {
                return Ok(intent);
            }
            line += lines;
        }
    }

    /// Tries the skills that statuses have granted, the latest first.
    #[inline(never)]
    fn consider_granted(&mut self, id: UnitId, sleep: &mut Sleep) -> Fallible<Option<Intent>> {
        for slot in (0..self.state.units[id].slots.len()).rev() {
            if self.state.units[id].slots[slot].kind != SlotKind::Granted {
                break;
            }
            if let Some(intent) = self.consider_slot(id, slot, None, sleep)? {
                return Ok(Some(intent));
            }
        }
        Ok(None)
    }

    /// Draws one usable line from the weighted lines that start at `first`, and says how many such lines there are.
    #[inline(never)]
    fn draw_line(
        &mut self,
        id: UnitId,
        policy: &Policy,
        first: usize,
        sleep: &mut Sleep,
    ) -> Fallible<(Option<Intent>, usize)> {
        let (mut drawn, mut total, mut lines) = (None, 0.0, 0);
        let floor = match policy.choices[first].spread {
            Some(spread) => self.greatest_weight(id, policy, first, sleep)? - spread,
            None => 0.0,
        };
        while let Some(choice @ Choice { weight: Some(weight), .. }) =
            policy.choices.get(first + lines)
        {
            if let Some(intent) = self.consider(id, choice, first + lines, sleep)? {
                let context = Context::of_skill(id, intent.target, intent.skill);
                let weight = (self.value(weight, &context)? - floor).max(0.0);
                total += weight;
                // Reservoir sampling: each line replaces the one drawn so far with the chance `weight / total`.
                if weight == 0.0 {
                    self.poll(sleep);
                } else if drawn.is_none() || self.state.units[id].rolls.roll() * total < weight {
                    drawn = Some(intent);
                }
            }
            lines += 1;
        }
        Ok((drawn, lines))
    }

    /// The greatest weight among the usable weighted lines that start at `first`.
    fn greatest_weight(
        &mut self,
        id: UnitId,
        policy: &Policy,
        first: usize,
        sleep: &mut Sleep,
    ) -> Fallible<f64> {
        let mut greatest = f64::MIN;
        for (line, choice) in policy.choices.iter().enumerate().skip(first) {
            let Some(weight) = &choice.weight else { break };
            if let Some(Intent { target, skill, .. }) = self.consider(id, choice, line, sleep)? {
                greatest = greatest.max(self.value(weight, &Context::of_skill(id, target, skill))?);
            }
        }
        Ok(greatest)
    }

    #[inline(always)]
    fn consider(
        &mut self,
        id: UnitId,
        choice: &Choice,
        line: usize,
        sleep: &mut Sleep,
    ) -> Fallible<Option<Intent>> {
        let is_it = |slot: &Slot| slot.skill == choice.skill && !(choice.once && slot.used);
        let Some(slot) = self.state.units[id].slots.iter().position(is_it) else { return Ok(None) };
        let intent = self.consider_slot(id, slot, Some(choice), sleep)?;
        Ok(intent.map(|intent| Intent { choice: Some(line as u16), ..intent }))
    }

    #[inline(always)]
    pub(super) fn consider_slot(
        &mut self,
        id: UnitId,
        slot: usize,
        line: Option<&Choice>,
        sleep: &mut Sleep,
    ) -> Fallible<Option<Intent>> {
        let own = &self.state.units[id].slots[slot];
        let skill = match offered(self.rules, &self.state, id, own) {
            Ok(skill) => skill,
            Err(wait) => {
                self.skip_unavailable(id, slot, line, &wait, sleep);
                return Ok(None);
            }
        };
        let (target, is_tried) = match self.aim(id, skill, line)? {
            Aim::At(target, is_tried) => (target, is_tried),
            Aim::Nobody => return Ok(None),
            Aim::NotYet => {
                self.poll(sleep);
                return Ok(None);
            }
        };
        if let Some(wait) = unmet_conditions(
            self.rules,
            &self.state,
            &mut self.scratch.registers,
            (id, target),
            skill,
        )? {
            self.wait_for(id, slot, &wait, sleep);
            return Ok(None);
        }
        let (context, condition) = (
            || Context::of_skill(id, target, skill),
            line.and_then(|line| line.condition.as_ref()).filter(|_| !is_tried),
        );
        if (self.rules.skills[skill].range.is_none() || self.is_in_range(skill, &context())?)
            && (condition.is_none() || self.holds(condition, &context())?)
        {
            return Ok(Some(Intent::new(slot as u16, skill, target)));
        }
        self.poll(sleep);
        Ok(None)
    }

    /// Skips a skill that is sealed, missing or on cooldown. `random_enemy` still rolls, as recordings of format 1 need.
    #[inline(always)]
    fn skip_unavailable(
        &mut self,
        id: UnitId,
        slot: usize,
        line: Option<&Choice>,
        wait: &Wait,
        sleep: &mut Sleep,
    ) {
        let own = &self.state.units[id].slots[slot];
        let skill = own.offered(self.own_time(id)).unwrap_or(own.skill);
        let selector = self.selector_for(skill, line);
        if selector == SelectorId::RANDOM_ENEMY {
            self.state.units[id].rolls.roll();
        }
        // With no enemy there, it is woken when one comes.
        if !(SelectorId::ENEMY..=SelectorId::RANDOM_ENEMY).contains(&selector)
            || self.state.targets.first(self.state.units[id].enemies).is_some()
        {
            self.wait_for(id, slot, wait, sleep);
        }
    }

    /// Nothing announces that a condition has come true, so those are polled.
    #[inline]
    pub(super) fn poll(&self, sleep: &mut Sleep) {
        sleep.wake_by(self.state.now + self.rules.think_interval);
    }

    pub(super) fn wait_for(&self, id: UnitId, slot: usize, wait: &Wait, sleep: &mut Sleep) {
        match wait.refusal {
            Refusal::OnCooldown => sleep.think_at = sleep.think_at.min(wait.until),
            Refusal::CannotPay(_) => sleep.wake_by(wait.until),
            // A change of its statuses wakes it.
            Refusal::NoSuchSkill | Refusal::Sealed => {}
            _ => self.poll(sleep),
        }
        // Once a follow-up that cannot start has lapsed, the first skill may.
        if let Some((_, until)) = self.state.units[id].slots[slot].follow_up
            && until >= self.own_time(id)
        {
            sleep.think_at = sleep.think_at.min(until + Time::MICROSECOND);
        }
    }

    /// Has a waiting unit look again, since something about it has changed.
    #[inline]
    pub(super) fn nudge(&mut self, id: UnitId) {
        let unit = &mut self.state.units[id];
        let now = unit.clock.read(self.state.now);
        let at = unit.cast.as_ref().map_or(now, |cast| cast.free_at.max(now));
        if at < unit.think_at {
            unit.think_at = at;
            self.requeue(id);
        }
    }
}
