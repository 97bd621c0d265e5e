//! The names in `[analysis.encounters]`, and `analysis.policy`.

use std::collections::BTreeSet;

use sonmat_diagnostics::suggest;
use sonmat_engine::{Defs, StatId, UnitKind};

use super::Loader;
use super::names::Names;
use crate::players::{self, BUILT_IN};
use crate::{Content, UnitInfo};

pub(super) fn check(
    loader: &Loader<'_>,
    names: &Names,
    units: &Defs<UnitKind, UnitInfo>,
    content: &Content,
    level: Option<StatId>,
) {
    let (analysis, encounters) = (&loader.manifest.analysis, &loader.manifest.analysis.encounters);
    let require_policy = |key: &str, name: &String| {
        let is_built_in = BUILT_IN.contains(&name.as_str()) || players::strategy(name).is_some();
        if !is_built_in && names.policies.get(name).is_none() {
            let remedy = players::remedy(name, names.policies.iter().map(String::as_str));
            loader.setting_error(
                "unknown-reference",
                key,
                format!("there is no policy `{name}`"),
                remedy,
            );
        }
    };
    analysis.policy.iter().for_each(|name| require_policy("analysis.policy", name));
    if encounters.is_empty() {
        return;
    }
    let roles: BTreeSet<&String> = units.iter().filter_map(|unit| unit.role.as_ref()).collect();
    let sides = || names.units.iter().chain(names.teams.iter());
    let enemies: BTreeSet<&String> = sides().chain(content.trainers.keys()).collect();
    let members: BTreeSet<&String> = sides().chain(roles.iter().copied()).collect();
    let statuses: BTreeSet<&String> = names.statuses.iter().collect();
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
        encounter.policy.iter().for_each(|name| require_policy(&key("policy"), name));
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
