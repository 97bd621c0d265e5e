use std::collections::BTreeSet;

use super::{Action, Effect, Formula, Rules, Simplicity, Skill, Steer, Turn, Variable};
use crate::{StatId, Time};

/// What a battle must have room for. It is worked out once, so that starting a battle does not walk the whole pack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub(crate) summons: bool,
    /// Whether any policy looks at what is coming.
    pub(crate) threats: bool,
    pub(crate) slots: usize,
    pub(crate) snapshots: usize,
}

impl Rules {
    /// The rules with their [`Self::needs`] worked out. `reads_threats` says whether a formula reads `threat`.
    pub fn measured(mut self, reads_threats: bool) -> Self {
        let dodges = self
            .policies
            .iter()
            .flat_map(|policy| &policy.moves)
            .any(|line| line.steer == Steer::Dodge);
        let flees =
            self.actions().any(|action| matches!(action.effect, Effect::Rotate(Turn::ToSafety)));
        let needs = Needs {
            summons: self.actions().any(|action| matches!(action.effect, Effect::Summon { .. })),
            threats: reads_threats || dodges || flees,
            slots: self.units.iter().map(|unit| unit.skills.len()).max().unwrap_or(0),
            snapshots: self.statuses.iter().filter(|status| status.snapshot.is_some()).count(),
        };
        self.note_affected_stats();

        for id in self.skills.ids() {
            self.skills[id].simplicity = simplicity_of(&self.skills[id]);
        }
        Self { needs, ..self }
    }

    fn note_affected_stats(&mut self) {
        if self.statuses.iter().all(|status| status.modifiers.is_empty()) {
            return;
        }
        let inputs = |stat| -> BTreeSet<StatId> {
            let variables = self.units.iter().flat_map(|unit| unit.base[stat].variables());
            variables
                .filter_map(
                    |own| if let Variable::Stat(_, input) = own { Some(input) } else { None },
                )
                .collect()
        };
        let order: Vec<_> = self.stat_order.iter().map(|stat| (*stat, inputs(*stat))).collect();
        for id in self.statuses.ids() {
            let status = &mut self.statuses[id];
            status.affects.clear();
            for (stat, inputs) in &order {
                if status.modifiers.iter().any(|modifier| modifier.stat == *stat)
                    || status.affects.iter().any(|changed| inputs.contains(changed))
                {
                    status.affects.push(*stat);
                }
            }
        }
        let affected: BTreeSet<StatId> =
            self.statuses.iter().flat_map(|status| status.affects.iter().copied()).collect();
        for (stat, inputs) in order {
            self.stats[stat].has_lasting_base = inputs.is_disjoint(&affected);
        }
    }

    fn actions(&self) -> impl Iterator<Item = &Action> {
        let of_skills =
            self.skills.iter().flat_map(|skill| &skill.timeline).map(|(_, action)| action);
        let of_statuses = self
            .statuses
            .iter()
            .flat_map(|status| [&status.on_apply, &status.on_tick, &status.on_expire]);
        let of_triggers = self.triggers.iter().map(|trigger| &trigger.actions);
        let of_projectiles = self
            .projectiles
            .iter()
            .flat_map(|projectile| [&projectile.on_impact, &projectile.on_expire]);
        let all = of_skills.chain(of_statuses.chain(of_triggers).chain(of_projectiles).flatten());
        all.flat_map(Action::with_sequels)
    }
}

fn simplicity_of(skill: &Skill) -> Simplicity {
    let is_zero = |formula: &Formula| formula.as_constant() == Some(0.0);
    let only_requires = skill.costs.is_empty() && !skill.needs_wild;
    let is_free = skill.costs.is_empty() && is_zero(&skill.cooldown);
    let mut barred_by = [0; 2];
    if let Some((who, status)) =
        skill.requires.as_ref().filter(|_| only_requires).and_then(Formula::as_lack_of_status)
    {
        barred_by[who as usize] = status.bit();
    }
    Simplicity {
        is_instant: is_zero(&skill.cast_time)
            && is_zero(&skill.duration)
            && skill.last_timed_action == Time::ZERO,
        has_plain_terms: only_requires && (skill.requires.is_none() || barred_by != [0; 2]),
        barred_by,
        is_free,
        is_always_ready: is_free
            && only_requires
            && skill.requires.is_none()
            && skill.range.is_none()
            && skill.follow_up.is_none(),
    }
}
