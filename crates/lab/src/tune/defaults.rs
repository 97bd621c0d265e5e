//! The knobs that a designer would reach for first.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_engine::rules::Effect;
use sonmat_engine::{SkillId, UnitKind};
use sonmat_formula::{ceil, floor};
use sonmat_pack::{Pack, Provenance, SkillUse, without_noise};

use super::Knob;
use super::knob::round_step;

/// The rates, cooldowns, reloads and magazines of these units. What other characters share is left alone.
pub(super) fn for_units(pack: &Pack, units: &BTreeSet<UnitKind>) -> Vec<Knob> {
    let others = pack.characters().filter(|unit| !units.contains(unit));
    let shared: BTreeSet<String> = others.flat_map(|unit| pack.rows_behind(unit)).collect();
    let mut knobs = BTreeMap::new();
    let mut add = |row: &str, column: &str, least_step: f64| {
        let path = format!("{row}.{column}");
        knobs.extend(
            around(pack, &path, least_step)
                .filter(|_| !shared.contains(row))
                .map(|knob| (path, knob)),
        );
    };
    for (unit, def) in units.iter().map(|unit| (unit, &pack.rules.units[*unit])) {
        for &id in &def.skills {
            let (skill, info) = (&pack.rules.skills[id], &pack.skills[id]);
            let row = format!("skills.{}", skill.id);
            let effects = || skill.timeline.iter().map(|(_, action)| &action.effect);
            match info.usage {
                SkillUse::Reload => add(&row, "duration", 0.0),
                SkillUse::Basic => {
                    for swing in swings(pack, id) {
                        let row = format!("skills.{}", pack.rules.skills[swing].id);
                        let source = pack.sources.get(&format!("{row}.rate"));
                        // A swing's rate is a designer's number only where a field of an export gives it.
                        if source.is_some_and(|source| source.scale.is_some()) {
                            add(&row, "rate", 0.0);
                        }
                    }
                    let has_reload =
                        def.skills.iter().any(|id| pack.skills[*id].usage == SkillUse::Reload);
                    for (resource, _) in skill.costs.iter().filter(|_| has_reload) {
                        add(
                            &pack.rules.address_of_unit(*unit),
                            &pack.rules.resources[*resource].id,
                            1.0,
                        );
                    }
                }
                SkillUse::Skill | SkillUse::Ultimate if effects().next().is_some() => {
                    if effects().any(|effect| matches!(effect, Effect::Hit(_) | Effect::Launch(_)))
                    {
                        add(&row, "rate", 0.0);
                    }
                    if info.usage == SkillUse::Skill {
                        add(&row, "cooldown", 0.0);
                    }
                    for kind in effects().filter_map(|effect| {
                        if let Effect::Summon { kind, .. } = effect { Some(*kind) } else { None }
                    }) {
                        add(&pack.rules.address_of_unit(kind), "summon_rate", 0.0);
                    }
                }
                _ => {}
            }
        }
    }
    knobs.into_values().collect()
}

/// The swings of a combo, which may end by starting over.
fn swings(pack: &Pack, first: SkillId) -> BTreeSet<SkillId> {
    let (mut swings, mut next) = (BTreeSet::new(), Some(first));
    while let Some(swing) = next.filter(|swing| swings.insert(*swing)) {
        next = pack.rules.skills[swing].follow_up;
    }
    swings
}

/// Whether a designer can change an imported value alone: not a profile's constant for all rows, nor a field that feeds others.
fn stands_alone(pack: &Pack, source: &Provenance) -> bool {
    let is_same_field = |other: &&Provenance| {
        (&other.field, &other.row, &other.table) == (&source.field, &source.row, &source.table)
    };
    let is_constant = source.table.is_none() && source.scale.is_none();
    !is_constant
        && (source.field.is_none() || pack.sources.values().filter(is_same_field).count() == 1)
}

/// From half a value to twice it, in round steps. Nothing where the pack has no number above 0 there that can be changed alone.
pub(super) fn around(pack: &Pack, path: &str, least_step: f64) -> Option<Knob> {
    if pack.sources.get(path).is_some_and(|source| !stands_alone(pack, source)) {
        return None;
    }
    let value = pack.draft.number(path).ok().filter(|value| *value > 0.0)?;
    let step = match round_step(value / 6.0) {
        // Designers count in tenths and halves more readily than in fifths.
        step if format!("{step:e}").starts_with('2') => step / 2.0,
        step => step,
    }
    .max(least_step);
    let [low, high] = [ceil(value / 2.0 / step), floor(value * 2.0 / step)]
        .map(|count| without_noise(count * step));
    Knob::new(path, low, high, step).ok()
}
