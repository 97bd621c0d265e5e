//! Policies choosing for a turn.

use super::decisions::Sleep;
use super::readiness::{offered, unmet_terms};
use super::{Fallible, Run};

use crate::rules::{Policy, Strategy};
use crate::state::{Intent, Pilot, Plan, SlotKind};
use crate::{SelectorId, Sink, UnitId};

impl<S: Sink> Run<'_, S> {
    /// A unit's plan, unless the host plays it.
    pub(super) fn choose(&mut self, id: UnitId) -> Fallible<Option<Plan>> {
        let Some(policy) = self.policy(id) else { return Ok(None) };
        let unit = &self.state.units[id];
        let strategy = match unit.pilot {
            _ if unit.summary.takeover(self.rules, &unit.statuses).is_some() => Strategy::Listed,
            Pilot::Random => Strategy::Random,
            Pilot::Greedy => Strategy::Greedy,
            Pilot::Policy => Strategy::Listed,
            Pilot::Pack | Pilot::Host => self.rules.units[unit.kind].strategy,
        };
        let intent = match strategy {
            Strategy::Listed => self.consult_for_turn(id, policy)?,
            _ => self.among_ready(id, strategy)?,
        };
        Ok(Some(intent.map_or(Plan::Pass, |Intent { slot, target, choice, .. }| Plan::Skill {
            slot,
            target,
            choice,
        })))
    }

    #[inline(never)]
    fn consult_for_turn(&mut self, id: UnitId, policy: &Policy) -> Fallible<Option<Intent>> {
        self.consult(id, policy, &mut { Sleep::FOR_GOOD })
    }

    fn among_ready(&mut self, id: UnitId, strategy: Strategy) -> Fallible<Option<Intent>> {
        let selector = match strategy {
            // With one enemy there is nothing to roll for.
            _ if self.state.round.queue.len() <= 2 => SelectorId::ENEMY,
            Strategy::Greedy => SelectorId::WEAKEST_ENEMY,
            _ => SelectorId::RANDOM_ENEMY,
        };
        let Some(enemy) = self.first_of(selector, id, None)? else { return Ok(None) };
        self.scratch.ready.clear();
        for slot in 0..self.state.units[id].slots.len() {
            let (unit, own) = (&self.state.units[id], &self.state.units[id].slots[slot]);
            if own.kind == SlotKind::Item {
                continue;
            }
            let Ok(skill) = offered(self.rules, &self.state, unit, own) else { continue };
            let target = match self.rules.skills[skill].legal_targets {
                Some(_) => self.usual_target(id, skill)?,
                None => Some(enemy),
            };
            if let Some(target) = target
                && unmet_terms(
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
        let chosen = match (self.scratch.ready.len(), strategy) {
            (0 | 1, _) => 0,
            (_, Strategy::Greedy) => self.strongest_ready(id),
            (count, _) => (self.state.units[id].rolls.roll() * count as f64) as usize,
        };
        Ok(self.scratch.ready.get(chosen).copied())
    }

    fn strongest_ready(&mut self, id: UnitId) -> usize {
        let mut best = (0, 0.0);
        for place in 0..self.scratch.ready.len() {
            let Intent { skill, target, .. } = self.scratch.ready[place];
            let damage = self.mean_damage(id, target, skill);
            // Sums of shares leave float noise, which must not decide between equals.
            best = if damage > best.1 * (1.0 + 1e-9) { (place, damage) } else { best };
        }
        best.0
    }
}
