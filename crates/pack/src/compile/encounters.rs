//! The fights that parties face: those of `[analysis.encounters]`, and the `stages` table.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use sonmat_diagnostics::{Text, suggest, text};
use sonmat_engine::{Defs, StatId, UnitKind};

use super::Loader;
use super::cells::Cells;
use super::names::Names;
use crate::players::{self, BUILT_IN};
use crate::{Content, EncounterSettings, Lineup, UnitInfo};

/// Reports a fault by its code, its key, its message and its remedy.
type Report<'r> = &'r dyn Fn(&'static str, &str, Text, Text);

/// What an encounter can name.
pub(super) struct Known<'k> {
    pub names: &'k Names,
    pub units: &'k Defs<UnitKind, UnitInfo>,
    pub teams: &'k IndexMap<String, Lineup>,
    pub content: &'k Content,
    pub level: Option<StatId>,
}

pub(super) fn compile(
    loader: &Loader<'_>,
    stages: &[Cells<'_>],
    known: &Known<'_>,
) -> IndexMap<String, EncounterSettings> {
    let (analysis, mut encounters) =
        (&loader.manifest.analysis, loader.manifest.analysis.encounters.clone());
    let in_analysis = |code, key: &str, message, remedy| {
        loader.setting_error(code, &format!("analysis.{key}"), message, remedy)
    };
    analysis.policy.iter().for_each(|name| known.check_policy(name, &in_analysis));
    for (id, encounter) in &encounters {
        known.check(id, encounter, &|code, key, message, remedy| {
            in_analysis(code, &format!("encounters.{id}.{key}"), message, remedy)
        });
    }
    for row in stages {
        let stage = known.stage(row);
        known.check(row.id, &stage, &|code, column, message, remedy| {
            row.error(code, column, message, remedy)
        });
        stage.check(|key, holds, remedy| {
            let column = if key == "clear_rate" { "least_clear_rate" } else { key };
            if !holds {
                row.error(
                    "out-of-range",
                    column,
                    text!("`{column}` is out of bounds", column),
                    remedy,
                );
            }
        });
        if encounters.insert(row.id.to_owned(), stage).is_some() {
            let message =
                text!("`{id}` is both a stage and one of `analysis.encounters`", id = row.id);
            row.error("duplicate-id", "id", message, text!("remove one of them"));
        }
    }
    encounters
}

impl Known<'_> {
    fn stage(&self, row: &Cells<'_>) -> EncounterSettings {
        let against = row.string("against").unwrap_or_else(|| row.id.to_owned());
        let enemies = self.teams.get(&against).into_iter().flat_map(|team| &team.0);
        let highest = enemies
            .filter_map(|fighter| {
                Some(fighter.stats.iter().find(|(stat, _)| Some(*stat) == self.level)?.1 as u16)
            })
            .max();
        let mut slots = IndexMap::<String, u16>::new();
        for role in row.list("slots") {
            let seats = slots.entry(role).or_default();
            *seats = seats.saturating_add(1);
        }
        let [least, most] =
            ["least_clear_rate", "most_clear_rate"].map(|column| row.number(column));
        EncounterSettings {
            name: row.string("name"),
            name_ko: row.string("name_ko"),
            size: row.count("size"),
            slots,
            pool: row.list("pool"),
            level: row.count("level").or(highest),
            levels: Vec::new(),
            builds: IndexMap::new(),
            policy: row.string("policy"),
            clear_rate: least.or(most).map(|_| [least.unwrap_or(0.0), most.unwrap_or(1.0)]),
            against,
        }
    }

    fn check_policy(&self, name: &str, report: Report<'_>) {
        let is_built_in = BUILT_IN.contains(&name) || players::strategy(name).is_some();
        if !is_built_in && self.names.policies.get(name).is_none() {
            let remedy = players::remedy(name, self.names.policies.iter().map(String::as_str));
            report(
                "unknown-reference",
                "policy",
                text!("there is no policy `{name}`", name),
                remedy,
            );
        }
    }

    fn check(&self, id: &str, encounter: &EncounterSettings, report: Report<'_>) {
        let names = self.names;
        let is_side =
            |name: &str| names.units.exact(name).is_some() || self.teams.contains_key(name);
        let sides = || names.units.iter().chain(names.teams.iter());
        let roles = || self.units.iter().filter_map(|unit| unit.role.as_ref());
        let unknown =
            |key: &str, noun: Text, name: &str, known: &mut dyn Iterator<Item = &String>| {
                let remedy = suggest(name, BTreeSet::from_iter(known));
                report(
                    "unknown-reference",
                    key,
                    text!("there is no {noun} `{name}`", noun, name),
                    remedy,
                );
            };
        let require_member = |key: &str, name: &String| {
            if !is_side(name) && roles().all(|role| role != name) {
                unknown(key, text!("unit, team or role"), name, &mut sides().chain(roles()));
            }
        };
        let (against, trainers) = (&encounter.against, &self.content.trainers);
        if !is_side(against) && !trainers.contains_key(against) {
            unknown(
                "against",
                text!("unit, team or trainer"),
                against,
                &mut sides().chain(trainers.keys()),
            );
        }
        for role in encounter.slots.keys().filter(|name| roles().all(|role| role != *name)) {
            unknown("slots", text!("role"), role, &mut roles());
        }
        encounter.pool.iter().for_each(|name| require_member("pool", name));
        encounter.policy.iter().for_each(|name| self.check_policy(name, report));
        for (id, build) in &encounter.builds {
            let key = format!("builds.{id}");
            for name in build.statuses.iter().filter(|name| names.statuses.exact(name).is_none()) {
                unknown(&key, text!("status"), name, &mut names.statuses.iter());
            }
            build.wearers.iter().for_each(|name| require_member(&key, name));
        }
        if self.level.is_none() && (encounter.level.is_some() || !encounter.levels.is_empty()) {
            let key = if encounter.level.is_some() { "level" } else { "levels" };
            let message = text!("`{id}` has a level, and no stat is named for levels", id);
            report("missing-setting", key, message, text!("name one as `rules.level`"));
        }
    }
}
