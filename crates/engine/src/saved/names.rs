//! Ids are places in lists, which move as tables are edited. Names do not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LoadError;
use crate::rules::Rules;
use crate::{
    Id, ProjectileKind, ResourceId, SkillId, StatId, StatusId, StrikeId, TagId, TriggerId, UnitKind,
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
    tags: Vec<String>,
    pub has_space: bool,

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
    pub tags: List<'n, TagId>,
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
            tags: ids!(tags),
            has_space: rules.space.is_some(),
            has_turns: rules.turns.is_some(),
        }
    }

    pub fn stat_count(&self) -> usize {
        self.stats.len()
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
            tags: List::new("tags", &self.tags, &new.tags),
        }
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

    pub fn of(&self, old: I) -> Result<I, LoadError> {
        let (name, new) = self.entries.get(old.index()).ok_or(LoadError::Damaged)?;
        new.ok_or_else(|| LoadError::Missing(format!("{}.{name}", self.table)))
    }
}
