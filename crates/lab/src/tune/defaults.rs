//! The knobs that a designer would reach for first.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_engine::UnitKind;
use sonmat_engine::rules::Effect;
use sonmat_formula::{ceil, floor};
use sonmat_pack::{Pack, SkillUse, without_noise};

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
        for (skill, info) in
            def.skills.iter().map(|id| (&pack.rules.skills[*id], &pack.skills[*id]))
        {
            let row = format!("skills.{}", skill.id);
            let effects = || skill.timeline.iter().map(|(_, action)| &action.effect);
            match info.usage {
                SkillUse::Reload => add(&row, "duration", 0.0),
                SkillUse::Basic => {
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

/// From half a value to twice it, in round steps. Nothing where the pack has no number above 0 there.
pub(super) fn around(pack: &Pack, path: &str, least_step: f64) -> Option<Knob> {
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
