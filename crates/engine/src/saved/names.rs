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
    pub units: Vec<String>,
    pub stats: Vec<String>,
    pub resources: Vec<String>,
    pub skills: Vec<String>,
    pub statuses: Vec<String>,
    pub triggers: Vec<String>,
    pub projectiles: Vec<String>,
    pub strikes: Vec<String>,
    pub tags: Vec<String>,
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
    pub fn stat_count(&self) -> usize {
        self.stats.len()
    }

    pub fn translation(&self, rules: &Rules) -> Translation<'_> {
        macro_rules! list {
            ($table:expr, $list:ident) => {
                List::new($table, &self.$list, rules.$list.iter().map(|row| row.id.as_str()))
            };
        }
        Translation {
            units: list!(rules.unit_table, units),
            stats: list!("stats", stats),
            resources: list!("resources", resources),
            skills: list!("skills", skills),
            statuses: list!("statuses", statuses),
            triggers: list!("triggers", triggers),
            projectiles: list!("projectiles", projectiles),
            strikes: list!("actions", strikes),
            tags: list!("tags", tags),
        }
    }
}

impl<'n, I: Id> List<'n, I> {
    fn new<'r>(table: &'static str, old: &'n [String], new: impl Iterator<Item = &'r str>) -> Self {
        let mut places: BTreeMap<&str, Option<I>> =
            old.iter().map(|name| (name.as_str(), None)).collect();
        for (place, name) in new.enumerate() {
            places.get_mut(name).into_iter().for_each(|own| *own = Some(I::at(place)));
        }
        Self {
            table,
            entries: old.iter().map(|name| (name.as_str(), places[name.as_str()])).collect(),
        }
    }

    pub fn of(&self, old: I) -> Result<I, LoadError> {
        let (name, new) = self.entries.get(old.index()).ok_or(LoadError::Damaged)?;
        new.ok_or_else(|| LoadError::Missing(format!("{}.{name}", self.table)))
    }
}
