//! Choosing for a turn, and the policies `random` and `greedy`.

use super::decisions::Sleep;
use super::readiness::{offered, unmet_conditions};
use super::searching::Decision;
use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Policy, Strategy};
use crate::state::{Intent, Plan, SlotKind};
use crate::view::View;
use crate::{SelectorId, Sink, UnitId};

impl<S: Sink> Run<'_, S> {
    /// A unit's plan, unless the host plays it.
    pub(super) fn choose(&mut self, id: UnitId) -> Fallible<Option<Plan>> {
        let Some(policy) = self.policy(id) else { return Ok(None) };
        let mut strategy = self.strategy(id);
        if let Strategy::Search(rollouts) = strategy {
            match self.decide_by_search(id, rollouts)? {
                Decision::Picked(pick) => return self.plan_of(id, pick).map(Some),
                Decision::Follows(usual) => strategy = usual,
            }
        }
        Ok(Some(Plan::of(self.choose_intent(id, policy, strategy, &mut { Sleep::INDEFINITE })?)))
    }

    /// What a unit would start now. In real time, one that finds nothing walks as its list says.
    #[inline(never)]
    pub(super) fn choose_intent(
        &mut self,
        id: UnitId,
        policy: &Policy,
        mut strategy: Strategy,
        sleep: &mut Sleep,
    ) -> Fallible<Option<Intent>> {
        if strategy.follows_list() {
            match self.follow_policy(id, policy, sleep)? {
                None if policy.ends_greedily => strategy = Strategy::Greedy,
                intent => return Ok(intent),
            }
        }
        self.scratch.ready.clear();
        match self.rules.turns {
            Some(_) => self.gather_for_turn(id, strategy)?,
            None => self.gather_now(id, sleep)?,
        }
        let chosen = match (self.scratch.ready.len(), strategy) {
            (0, _) => None,
            (1, _) if self.rules.turns.is_some() => Some(0),
            (_, Strategy::Greedy) => self.strongest_ready(id),
            (count, _) => Some(if count == 1 {
                0
            } else {
                (self.state.units[id].rolls.roll() * count as f64) as usize
            }),
        };
        let intent = chosen.map(|place| self.scratch.ready[place]);
        if intent.is_none() && self.rules.turns.is_none() {
            // A skill that deals nothing now may do so later.
            if !self.scratch.ready.is_empty() {
                self.poll(sleep);
            }
            self.follow_first(id, &policy.moves)?;
        }
        Ok(intent)
    }

    fn gather_now(&mut self, id: UnitId, sleep: &mut Sleep) -> Fallible {
        for slot in 0..self.state.units[id].slots.len() {
            if self.state.units[id].slots[slot].kind != SlotKind::Item {
                let intent = self.consider_slot(id, slot, None, sleep)?;
                self.scratch.ready.extend(intent);
            }
        }
        Ok(())
    }

    fn gather_for_turn(&mut self, id: UnitId, strategy: Strategy) -> Fallible {
        let selector = match strategy {
            // With one enemy there is nothing to roll for.
            _ if self.state.round.queue.len() <= 2 => SelectorId::ENEMY,
            Strategy::Greedy => SelectorId::WEAKEST_ENEMY,
            _ => SelectorId::RANDOM_ENEMY,
        };
        let Some(enemy) = self.first_of(selector, id, None)? else { return Ok(()) };
        for slot in 0..self.state.units[id].slots.len() {
            let own = &self.state.units[id].slots[slot];
            if own.kind == SlotKind::Item {
                continue;
            }
            let Ok(skill) = offered(self.rules, &self.state, id, own) else { continue };
            let target = match self.rules.skills[skill].legal_targets {
                Some(_) => self.usual_target(id, skill)?,
                None => Some(enemy),
            };
            if let Some(target) = target
                && unmet_conditions(
                    self.rules,
                    &self.state,
                    &mut self.scratch.registers,
                    (id, target),
                    skill,
                )?
                .is_none()
            {
                self.scratch.ready.push(Intent::new(slot as u16, skill, target));
            }
        }
        Ok(())
    }

    /// The ready skill with the most damage, per second in real time. With turns, the first if none deals any.
    fn strongest_ready(&mut self, id: UnitId) -> Option<usize> {
        /// A skill that takes no time counts as taking this many seconds.
        const INSTANT: f64 = 1e-3;
        let (mut best, has_turns) = ((None, 0.0), self.rules.turns.is_some());
        for place in 0..self.scratch.ready.len() {
            let Intent { skill, target, .. } = self.scratch.ready[place];
            let mut damage = self.mean_damage(id, target, skill);
            if !has_turns {
                damage /= self.busy_seconds(Context::of_skill(id, target, skill)).max(INSTANT);
            }
            // Sums of shares leave float noise, which must not decide between equals.
            best = if damage > best.1 * (1.0 + 1e-9) { (Some(place), damage) } else { best };
        }
        best.0.or(has_turns.then_some(0))
    }

    /// For how long a skill would keep its user from the next. A random time uses a fixed stream, so as not to reveal future rolls.
    fn busy_seconds(&mut self, context: Context<'_>) -> f64 {
        let Some(def) = context.skill.map(|skill| &self.rules.skills[skill]) else { return 0.0 };
        let mut view = View::new(self.rules, &self.state, &context);
        view.rolls = Default::default();
        let [before, duration] = [&def.cast_time, &def.duration]
            .map(|seconds| view.value(seconds, &mut self.scratch.registers).unwrap_or(0.0));
        let timeline = duration.max(def.last_timed_action.seconds());
        before + def.cancel_at.map_or(timeline, |at| timeline.min(at.seconds()))
    }
}
