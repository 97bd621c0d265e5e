//! Ids are places in lists, which move as tables are edited. Names do not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Misfit;
use crate::rules::Rules;
use crate::{
    Id, ProjectileKind, ResourceId, SkillId, StatId, StatusId, StrikeId, TriggerId, UnitKind,
};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Names {
    units: Vec<String>,
    stats: Vec<String>,
    resources: Vec<String>,
    skills: Vec<String>,
    statuses: Vec<String>,
    triggers: Vec<String>,
    projectiles: Vec<String>,
    strikes: Vec<String>,
    /// Each status's place among a unit's snapshots.
    snapshots: Vec<Option<u32>>,
    pub has_space: bool,
    #[serde(default)]
    pub has_turns: bool,
}

/// From the ids of one set of rules to those of another.
pub(super) struct Translation<'n> {
    pub units: List<'n, UnitKind>,
    pub stats: List<'n, StatId>,
    pub resources: List<'n, ResourceId>,
    pub skills: List<'n, SkillId>,
    pub statuses: List<'n, StatusId>,
    pub triggers: List<'n, TriggerId>,
    pub projectiles: List<'n, ProjectileKind>,
    pub strikes: List<'n, StrikeId>,
    snapshots: &'n [Option<u32>],
}

pub(super) struct List<'n, I> {
    table: &'static str,
    entries: Vec<(&'n str, Option<I>)>,
}

impl Names {
    pub fn of(rules: &Rules) -> Self {
        macro_rules! ids {
            ($list:ident) => {
                rules.$list.iter().map(|entry| entry.id.clone()).collect()
            };
        }
        Self {
            units: ids!(units),
            stats: ids!(stats),
            resources: ids!(resources),
            skills: ids!(skills),
            statuses: ids!(statuses),
            triggers: ids!(triggers),
            projectiles: ids!(projectiles),
            strikes: ids!(strikes),
            snapshots: rules.statuses.iter().map(|status| status.snapshot).collect(),
            has_space: rules.space.is_some(),
            has_turns: rules.turns.is_some(),
        }
    }

    pub fn translation(&self, rules: &Rules) -> Translation<'_> {
        let new = Self::of(rules);
        Translation {
            units: List::new(rules.unit_table, &self.units, &new.units),
            stats: List::new("stats", &self.stats, &new.stats),
            resources: List::new("resources", &self.resources, &new.resources),
            skills: List::new("skills", &self.skills, &new.skills),
            statuses: List::new("statuses", &self.statuses, &new.statuses),
            triggers: List::new("triggers", &self.triggers, &new.triggers),
            projectiles: List::new("projectiles", &self.projectiles, &new.projectiles),
            strikes: List::new("actions", &self.strikes, &new.strikes),
            snapshots: &self.snapshots,
        }
    }
}

impl Translation<'_> {
    pub fn old_snapshot(&self, status: StatusId) -> Option<u32> {
        *self.snapshots.get(status.index())?
    }
}

impl<'n, I: Id> List<'n, I> {
    fn new(table: &'static str, old: &'n [String], new: &[String]) -> Self {
        let places: BTreeMap<&String, usize> = new.iter().zip(0..).collect();
        Self {
            table,
            entries: old
                .iter()
                .map(|name| (name.as_str(), places.get(name).copied().map(I::at)))
                .collect(),
        }
    }

    pub fn of(&self, old: I) -> Result<I, Misfit> {
        let (name, new) = self.entries.get(old.index()).ok_or(Misfit::Damaged)?;
        new.ok_or_else(|| Misfit::Missing(format!("{}.{name}", self.table)))
    }
}
