//! Warnings about data that loads, and is probably not what was meant.

use std::collections::BTreeSet;

use sonmat_diagnostics::{nearest, text};
use sonmat_engine::rules::{Rules, Skill};
use sonmat_engine::{Id, Time};

use super::names::{Names, open_columns};
use super::{Loader, Rows};
use crate::schema;

pub(super) fn check(loader: &Loader<'_>, rows: &Rows<'_>, names: &Names, rules: &Rules) {
    // A formula that did not compile may read any column, so none can be called unread.
    let formulas_compiled = loader.findings.borrow().iter().all(|found| found.excerpt.is_none());
    for table in schema::table_names()
        .filter(|table| formulas_compiled || ![schema::UNITS, schema::SKILLS].contains(table))
    {
        unread_columns(loader, names, loader.draft.name_of(table));
    }
    let is_as_written =
        |skill: &Skill| !loader.broken.borrow().contains(&format!("skills.{}", skill.id));
    let granted: BTreeSet<_> = rules.statuses.iter().flat_map(|status| &status.grants).collect();
    for (unit, row) in rules.units.iter().zip(&rows[schema::UNITS]) {
        let column = if row.has("policy") { "policy" } else { "skills" };
        for choice in &rules.policies[unit.policy].choices {
            let skill = &rules.skills[choice.skill];
            if !unit.skills.contains(&choice.skill) && !granted.contains(&choice.skill) {
                let message = text!(
                    "`{address}` uses `{id}`, which `{unit}` does not have",
                    address = choice.address,
                    id = skill.id,
                    unit = unit.id
                );
                row.warning(
                    "unusable-choice",
                    column,
                    message,
                    text!("add the skill to `skills`, or give the unit another policy"),
                );
            } else if choice.condition.is_none()
                && !choice.once
                && unit.skills.contains(&choice.skill)
                && choice.target.or(skill.legal_targets).is_none_or(|id| {
                    rules.selectors[id].is_predefined && rules.selectors[id].takes_standing()
                })
                && (rules.turns.is_none() || !skill.takes_turn)
                && never_waits(skill)
                && is_as_written(skill)
            {
                let message = text!(
                    "`{address}` uses `{id}`, which is free, instant and always ready, so a fight cannot get past it",
                    address = choice.address,
                    id = skill.id
                );
                row.warning(
                    "endless-acting",
                    column,
                    message,
                    text!("give the skill a duration, a cooldown or a cost"),
                );
            }
        }
    }
    for skill in rules.skills.iter().filter_map(|skill| skill.follow_up) {
        let is_first =
            granted.contains(&skill) || rules.units.iter().any(|unit| unit.skills.contains(&skill));
        if !is_first && rules.skills[skill].cooldown.as_constant() != Some(0.0) {
            let message = text!(
                "`{id}` is only a follow-up, so its cooldown has no effect",
                id = rules.skills[skill].id
            );
            rows[schema::SKILLS][skill.index()].warning(
                "unused-cell",
                "cooldown",
                message,
                text!("put the cooldown on the chain's first skill"),
            );
        }
    }
}

fn never_waits(skill: &Skill) -> bool {
    let zero = |formula: &sonmat_engine::rules::Formula| formula.as_constant() == Some(0.0);
    let free_at_once = skill.cancel_at == Some(Time::ZERO)
        || (zero(&skill.duration) && skill.last_timed_action == Time::ZERO);
    let is_always_ready = zero(&skill.cooldown)
        && skill.costs.is_empty()
        && skill.requires.is_none()
        && !skill.needs_wild;
    zero(&skill.cast_time) && free_at_once && is_always_ready
}

fn unread_columns(loader: &Loader<'_>, names: &Names, table: &str) {
    let is_read = |column: &str| match schema::meaning(table) {
        schema::UNITS => names
            .declared_stat(column)
            .is_some_and(|stat| names.stats_read.borrow().contains(&stat)),
        schema::SKILLS => names
            .skill_values
            .get(column)
            .is_none_or(|value| names.skill_values_read.borrow().contains(&value)),
        schema::TEAMS | schema::MEMBERS => names.declared_stat(column).is_some(),
        _ => false,
    };
    for column in open_columns(loader, table).into_iter().filter(|column| !is_read(column)) {
        let file = loader
            .draft
            .tables
            .get(table)
            .into_iter()
            .flatten()
            .find_map(|file| Some((file, file.column(&column)?)));
        let place = file.map_or_else(
            || loader.setting(&format!("defaults.{table}.{column}")),
            |(file, index)| {
                let imported = loader.draft.places.of_column(table, &column);
                imported.unwrap_or_else(|| file.place(file.header_line, index))
            },
        );
        let mut known: Vec<String> = schema::columns(table).map(str::to_owned).collect();
        match schema::meaning(table) {
            schema::UNITS | schema::TEAMS | schema::MEMBERS => known.extend(
                names
                    .stats
                    .iter()
                    .filter(|stat| is_read(stat))
                    .chain(names.resources.iter())
                    .cloned(),
            ),
            schema::SKILLS => known.extend(
                names.resources.iter().map(|resource| format!("{}{resource}", schema::COST_PREFIX)),
            ),
            _ => {}
        }
        let remedy = match nearest(&column, known) {
            Some(near) => text!("did you mean `{near}`?", near),
            None if schema::meaning(table) == schema::UNITS => {
                text!("list it under `[stats]` if the game reads it, or start its name with `#`")
            }
            None => text!("start its name with `#` if it is a comment"),
        };
        loader.findings.borrow_mut().warning(
            "unread-column",
            place,
            text!("nothing reads the column `{column}` of `{table}`", column, table),
            remedy,
        );
    }
}
