//! Warnings about what no player will ever see.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Effect, Rules};
use sonmat_engine::{Defs, UnitKind};

use super::Cells;
use crate::{Content, UnitInfo};

pub(super) fn skills(rows: &[Cells<'_>], rules: &Rules, content: &Content) {
    let mut held: BTreeSet<_> =
        rules.units.iter().flat_map(|unit| unit.skills.iter().copied()).collect();
    held.extend(rules.skills.iter().filter_map(|skill| skill.follow_up));
    held.extend(rules.statuses.iter().flat_map(|status| &status.grants));
    held.extend(rules.actions().filter_map(|action| {
        if let Effect::Cast(skill) = action.effect { Some(skill) } else { None }
    }));
    held.extend(content.items.values().filter_map(|item| item.skill));
    held.extend(content.settings.as_ref().and_then(|settings| settings.run));
    for (_, row) in rules.skills.ids().zip(rows).filter(|(skill, _)| !held.contains(skill)) {
        let message = text!("nobody has the skill `{id}`", id = row.id);
        row.warning(
            "skill-without-holder",
            "id",
            message,
            text!("give it to a unit or an item, or remove it"),
        );
    }
}

pub(super) fn species(rows: &[Cells<'_>], infos: &Defs<UnitKind, UnitInfo>, content: &Content) {
    let met = content.encounters.iter().filter(|encounter| encounter.weight > 0.0);
    let mut pending: Vec<UnitKind> =
        met.flat_map(|encounter| encounter.species.iter().copied()).collect();
    pending.extend(content.settings.iter().flat_map(|settings| &settings.starters));
    pending.extend(content.quests.values().filter_map(|quest| Some(quest.gift?.0)));
    let most = content.settings.as_ref().map_or(u16::MAX, |settings| settings.max_level);
    let mut had = BTreeSet::new();
    while let Some(kind) = pending.pop() {
        if had.insert(kind) {
            pending.extend(
                infos[kind].evolution.filter(|(_, level)| *level <= most).map(|(to, _)| to),
            );
        }
    }
    for (_, row) in
        infos.entries().zip(rows).filter(|((kind, info), _)| info.ranked && !had.contains(kind))
    {
        let remedy = text!("add it to `encounters`, or set its `ranked` to no");
        row.warning("unobtainable", "id", text!("nobody can get `{id}`", id = row.id), remedy);
    }
}
