//! The dummy's defences: the roster's medians, since a dummy with none would flatter fast and weak blows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_engine::rules::{Variable, Who};
use sonmat_engine::{Battle, StatId, UnitKind};
use sonmat_pack::{Lineup, Pack};

use super::arena::{fighter, hero};
use crate::estimate::median;

#[derive(Clone, Default)]
pub(super) struct Defences {
    /// The stats that hit formulas read from their target.
    stats: Vec<StatId>,
    /// Each character's values of those stats as it enters a fight.
    own: BTreeMap<UnitKind, Arc<[f64]>>,
    pub medians: Vec<(StatId, f64)>,
}

impl Defences {
    pub fn of(pack: &Pack) -> Self {
        let rules = &pack.rules;
        let of_actions = rules.actions().flat_map(|action| action.amount.variables());
        let read = rules.hit_rules.iter().flat_map(|rule| rule.variables()).chain(of_actions);
        let mut stats: BTreeSet<StatId> = read
            .filter_map(|variable| {
                if let Variable::Stat(Who::Target, stat) = variable { Some(stat) } else { None }
            })
            .collect();
        let is_given = |stat: StatId| {
            rules.resources.iter().any(|resource| resource.max == stat)
                || pack.analysis.dummy_stats.keys().any(|name| pack.stat(name) == Some(stat))
        };
        stats.retain(|stat| pack.analysis.dummy.is_none() && !is_given(*stat));
        Self { stats: stats.into_iter().collect(), ..Self::default() }
            .renewed(pack, pack.characters())
    }

    pub fn is_empty(&self) -> bool {
        self.stats.is_empty()
    }

    /// With these characters' defences read anew.
    pub fn renewed(mut self, pack: &Pack, units: impl Iterator<Item = UnitKind>) -> Self {
        for unit in
            units.filter(|unit| !self.stats.is_empty() && pack.fault_behind(*unit).is_none())
        {
            let alone = Lineup(vec![fighter(pack, unit)]);
            // A character that cannot enter a fight is reported when it is measured.
            if let Ok(battle) = Battle::new(Arc::clone(&pack.rules), alone.against(&alone), 0) {
                self.own.insert(
                    unit,
                    self.stats
                        .iter()
                        .map(|stat| battle.stat(hero(), *stat).unwrap_or_default())
                        .collect(),
                );
            }
        }
        let middle = |(place, stat): (usize, &StatId)| {
            (*stat, median(&self.own.values().map(|own| own[place]).collect::<Vec<_>>()))
        };
        self.medians =
            self.stats.iter().enumerate().filter(|_| !self.own.is_empty()).map(middle).collect();
        // Keep only what differs from the blank unit, since the report lists these.
        self.medians.retain(|(stat, value)| {
            pack.rules.units[pack.blank].base[*stat].as_constant() != Some(*value)
        });
        self
    }
}
