//! What follows from the rules as a whole. It is worked out once, so that starting a battle does not walk the pack.

use std::collections::BTreeSet;

use super::{Action, Effect, Formula, Row, Rules, Status, Steer, Turn, Variable};
use crate::room::Room;
use crate::{Defs, StatId};

/// From [`Rules::linked`].
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// Whether any policy looks at what is coming.
    pub(crate) has_threats: bool,
    /// Whether any formula looks at the time, or counts turns.
    pub(crate) reads_time: bool,
    /// Whether any selector can choose a unit again.
    pub(crate) has_repeats: bool,
    /// The stats that a holder's resources and statuses can move, in the rules' order.
    pub(crate) reactive_stats: Vec<StatId>,
    /// What a battle with every row would need.
    pub(crate) room: Room,
}

impl Formula {
    /// The stats that it reads.
    pub fn stats(&self) -> impl Iterator<Item = StatId> + use<> {
        self.variables().into_iter().filter_map(|variable| match variable {
            Variable::Stat(_, stat) => Some(stat),
            _ => None,
        })
    }
}

impl Rules {
    /// The rules with their links worked out. The flags say whether a formula reads `threat`, and `time` or `turns`.
    pub fn linked(mut self, reads_threats: bool, reads_time: bool) -> Self {
        for (id, trigger) in self.triggers.entries() {
            // A trigger whose row is bad has a stand-in for its status, which may not exist.
            if let Some(status) = self.statuses.get_mut(trigger.status.0 as usize) {
                status.links.triggers.push(id);
            }
        }
        let reactive_stats = self.link_modifiers();
        let dodges = self
            .policies
            .iter()
            .flat_map(|policy| &policy.moves)
            .any(|line| line.steer == Steer::Dodge);
        let flees =
            self.actions().any(|action| matches!(action.effect, Effect::Rotate(Turn::ToSafety)));
        let rows = (self.units.ids().map(Row::Unit).chain(self.skills.ids().map(Row::Skill)))
            .chain(
                self.statuses
                    .ids()
                    .map(Row::Status)
                    .chain(self.projectiles.ids().map(Row::Projectile)),
            );
        let links = Links {
            has_threats: reads_threats || dodges || flees,
            reads_time,
            has_repeats: self.selectors.iter().any(|selector| selector.repeats),
            reactive_stats,
            room: Room::of_rows(&self, rows),
        };
        Self { links, ..self }
    }

    /// Tells each status which stats it affects, and gives those of the reactive ones.
    fn link_modifiers(&mut self) -> Vec<StatId> {
        let mut readers: Defs<StatId, BTreeSet<StatId>> =
            self.stats.iter().map(|_| BTreeSet::new()).collect();
        let bases = self.units.iter().flat_map(|unit| unit.base.entries());
        let modifiers = self.statuses.iter().flat_map(|status| &status.modifiers);
        for (stat, formula) in
            bases.chain(modifiers.map(|modifier| (modifier.stat, &modifier.value)))
        {
            formula.stats().for_each(|input| _ = readers[input].insert(stat));
        }
        let mut places: Defs<StatId, usize> = self.stats.iter().map(|_| 0).collect();
        self.stat_order.iter().enumerate().for_each(|(place, stat)| places[*stat] = place);
        let affected_by = |mut pending: Vec<StatId>| {
            let mut found = BTreeSet::new();
            while let Some(stat) = pending.pop() {
                if found.insert((places[stat], stat)) {
                    pending.extend(&readers[stat]);
                }
            }
            found.into_iter().map(|(_, stat)| stat).collect::<Vec<_>>()
        };
        let is_live = |variable: &Variable| {
            matches!(
                variable,
                Variable::SettledResource(_) | Variable::Stacks(..) | Variable::Tagged(..)
            )
        };
        let mut reactive = Vec::new();
        for status in self.statuses.iter_mut() {
            status.links.affects =
                affected_by(status.modifiers.iter().map(|modifier| modifier.stat).collect());
            for modifier in
                status.modifiers.iter().filter(|own| own.value.variables().iter().any(is_live))
            {
                status.links.is_reactive = true;
                reactive.push(modifier.stat);
            }
        }
        affected_by(reactive)
    }

    /// The stats that a holder's resources and statuses can move.
    pub fn reactive_stats(&self) -> &[StatId] {
        &self.links.reactive_stats
    }

    /// Every action of every row.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let of_skills =
            self.skills.iter().flat_map(|skill| &skill.timeline).map(|(_, action)| action);
        let of_triggers = self.triggers.iter().flat_map(|trigger| &trigger.actions);
        let of_projectiles =
            self.projectiles.iter().flat_map(|own| own.on_impact.iter().chain(&own.on_expire));
        let all = of_skills
            .chain(self.statuses.iter().flat_map(Status::actions))
            .chain(of_triggers)
            .chain(of_projectiles);
        all.flat_map(Action::with_sequels)
    }
}
