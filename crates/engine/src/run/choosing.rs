//! Policies choosing for a turn.

use super::decisions::Verdict;
use super::readiness::list_ready;
use super::{Run, Scratch, Step};
use crate::rules::{Aim, Manner};
use crate::state::Plan;
use crate::{Control, Id, Sink, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Gives a unit its plan, unless the host plays it.
    #[inline(always)]
    pub(super) fn choose(&mut self, id: UnitId) -> Step<bool> {
        let manner = match self.setup.fighters.get(id.index()).map(|fighter| &fighter.control) {
            Some(Control::Host) => return Ok(false),
            Some(Control::Random) => Manner::Random,
            Some(Control::Greedy) => Manner::Greedy,
            Some(Control::Policy(_)) => Manner::Listed,
            _ => self.rules.units[self.state.units[id].kind].manner,
        };
        // Each arm stores its own: a plan that is put together in one place and copied stalls the processor.
        match manner {
            Manner::Listed => self.state.units[id].post.plan = Some(self.first_listed(id)?),
            _ => self.state.units[id].post.plan = Some(self.among_ready(id, manner)?),
        }
        Ok(true)
    }

    #[inline(never)]
    fn first_listed(&mut self, id: UnitId) -> Step<Plan> {
        for choice in self.policy(id).iter().flat_map(|policy| &policy.choices) {
            if let Verdict::Take { slot, target, .. } = self.consider(id, choice)? {
                return Ok(Plan::Skill { slot: slot as u16, target });
            }
        }
        Ok(Plan::Pass)
    }

    #[inline(always)]
    fn among_ready(&mut self, id: UnitId, manner: Manner) -> Step<Plan> {
        let target = match manner {
            _ if self.state.round.queue.len() <= 2 => self.first_enemy_on_field(id),
            Manner::Greedy => self.aim(id, Aim::WeakestEnemy),
            _ => self.aim(id, Aim::RandomEnemy),
        };
        let Some(target) = target else { return Ok(Plan::Pass) };
        let Scratch { ready, registers, .. } = self.scratch;
        let count = list_ready(self.rules, self.state, registers, (id, target), ready)?;
        let chosen = match (count, manner) {
            (0, _) => return Ok(Plan::Pass),
            (1, _) => 0,
            (_, Manner::Greedy) => self.strongest_ready(id, target, count),
            _ => (self.state.units[id].rolls.roll() * f64::from(count as i32)) as i32 as usize,
        };
        Ok(Plan::Skill { slot: self.scratch.ready[chosen].0, target })
    }

    /// As [`Aim::Enemy`], without a look at the bench.
    #[inline(always)]
    fn first_enemy_on_field(&mut self, id: UnitId) -> Option<UnitId> {
        let units = &self.state.units;
        let side = units[id].side;
        let is_enemy =
            |other: &UnitId| units[*other].side != side && units[*other].can_be_hit(self.rules);
        self.scratch.field.of(units).iter().copied().find(is_enemy)
    }

    #[inline(never)]
    fn strongest_ready(&mut self, id: UnitId, target: UnitId, count: usize) -> usize {
        let mut best = (0, 0.0);
        for place in 0..count {
            let damage = self.mean_damage(id, target, self.scratch.ready[place].1);
            // Sums of shares leave float noise, which must not decide between equals.
            best = if damage > best.1 * (1.0 + 1e-9) { (place, damage) } else { best };
        }
        best.0
    }
}
