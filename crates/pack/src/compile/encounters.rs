//! The names in `[analysis.encounters]`.

use std::collections::BTreeSet;

use sonmat_diagnostics::suggest;
use sonmat_engine::{Defs, StatId, UnitKind};

use super::Loader;
use super::names::Names;
use crate::{Content, UnitInfo};

pub(super) fn check(
    loader: &Loader<'_>,
    names: &Names,
    units: &Defs<UnitKind, UnitInfo>,
    content: &Content,
    level: Option<StatId>,
) {
    let encounters = &loader.manifest.analysis.encounters;
    if encounters.is_empty() {
        return;
    }
    let roles: BTreeSet<&String> = units.iter().filter_map(|unit| unit.role.as_ref()).collect();
    let sides = || names.units.iter().chain(names.teams.iter());
    let enemies: BTreeSet<&String> = sides().chain(content.trainers.keys()).collect();
    let members: BTreeSet<&String> = sides().chain(roles.iter().copied()).collect();
    let statuses: BTreeSet<&String> = names.statuses.iter().collect();
    let built_in = ["pack", "random", "greedy"].map(str::to_owned);
    let policies: BTreeSet<&String> =
        names.policies.iter().chain(&built_in[..if names.has_turns { 3 } else { 1 }]).collect();
    for (id, encounter) in encounters {
        let key = |key: &str| format!("analysis.encounters.{id}.{key}");
        let require = |own: &str, noun: &str, name: &String, known: &BTreeSet<&String>| {
            if !known.contains(name) {
                let message = format!("there is no {noun} `{name}`");
                loader.setting_error("unknown-reference", &key(own), message, suggest(name, known));
            }
        };
        require("against", "unit, team or trainer", &encounter.against, &enemies);
        encounter.slots.keys().for_each(|role| require("slots", "role", role, &roles));
        encounter
            .pool
            .iter()
            .for_each(|name| require("pool", "unit, team or role", name, &members));
        encounter.policy.iter().for_each(|name| require("policy", "policy", name, &policies));
        for (id, build) in &encounter.builds {
            let own = format!("builds.{id}");
            build.statuses.iter().for_each(|name| require(&own, "status", name, &statuses));
            build
                .wearers
                .iter()
                .for_each(|name| require(&own, "unit, team or role", name, &members));
        }
        if level.is_none() && (encounter.level.is_some() || !encounter.levels.is_empty()) {
            let own = key(if encounter.level.is_some() { "level" } else { "levels" });
            let message = format!("`{id}` has a level, and no stat is named for levels");
            loader.setting_error("missing-setting", &own, message, "name one as `rules.level`");
        }
    }
}
