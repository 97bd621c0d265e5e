//! Lines of evolution, their stages, and what can be wrong with them.

use sonmat_diagnostics::text;
use sonmat_engine::rules::UnitDef;
use sonmat_engine::{Defs, Id, SkillId, UnitKind};

use super::Rows;
use super::cells::Cells;
use super::names::Names;
use crate::{SkillInfo, UnitInfo, schema};

/// An evolution that gains over this many times the median gain gets a warning.
const GREATEST_JUMP: f64 = 1.5;

pub(super) fn compile(
    rows: &Rows<'_>,
    names: &Names,
    units: &Defs<UnitKind, UnitDef>,
    skills: &Defs<SkillId, SkillInfo>,
    infos: &mut Defs<UnitKind, UnitInfo>,
) {
    let rows = &rows[schema::UNITS];
    for (kind, row) in infos.ids().zip(rows) {
        if row.has("evolves_to") {
            row.require("evolves_at", text!("the level at which it evolves"));
        } else {
            row.unused("evolves_at", text!("it has no `evolves_to`"));
        }
        infos[kind].evolution =
            row.reference("evolves_to", &names.units).zip(row.count("evolves_at"));
    }
    number_stages(rows, infos);
    for (kind, row) in infos.ids().zip(rows) {
        let stage = infos[kind].stage;
        for skill in units[kind].skills.iter().filter(|skill| skills[**skill].tier > stage) {
            let (id, tier) = (names.skills.name(*skill), skills[*skill].tier);
            let message = text!(
                "`{unit}` is of stage {stage}, and its skill `{id}` of tier {tier}",
                unit = row.id,
                stage,
                id,
                tier
            );
            row.error(
                "skill-above-stage",
                "skills",
                message,
                text!("give it another skill, or give it a `stage`"),
            );
        }
    }
    check_jumps(rows, names, units, infos);
}

/// Numbers the forms in topological order. A form that the order never reaches is in a cycle.
fn number_stages(rows: &[Cells<'_>], infos: &mut Defs<UnitKind, UnitInfo>) {
    let next =
        |infos: &Defs<UnitKind, UnitInfo>, kind: UnitKind| infos[kind].evolution.map(|(to, _)| to);
    let mut before: Defs<UnitKind, u32> = infos.iter().map(|_| 0).collect();
    infos.ids().filter_map(|kind| next(infos, kind)).for_each(|to| before[to] += 1);
    let mut ready: Vec<UnitKind> = infos.ids().filter(|kind| before[*kind] == 0).collect();
    while let Some(kind) = ready.pop() {
        let given = rows.get(kind.index()).and_then(|row| row.count("stage"));
        infos[kind].stage = given.unwrap_or(infos[kind].stage.max(1));
        if let Some(to) = next(infos, kind) {
            infos[to].stage = infos[to].stage.max(infos[kind].stage.saturating_add(1));
            before[to] -= 1;
            ready.extend((before[to] == 0).then_some(to));
        }
    }
    for first in infos.ids() {
        let mut cycle = vec![rows.get(first.index()).map_or("", |row| row.id)];
        let mut kind = first;
        while let Some(to) = next(infos, kind).filter(|_| std::mem::take(&mut before[kind]) > 0) {
            // A form in a cycle has no stage. The greatest keeps its skills from being reported too.
            infos[kind].stage = u16::MAX;
            cycle.push(rows[to.index()].id);
            kind = to;
        }
        if cycle.len() > 1 {
            let message = text!(
                "`{id}` evolves into itself: {list}",
                id = cycle[0],
                list = cycle.join(" -> ")
            );
            rows[first.index()].error(
                "evolution-cycle",
                "evolves_to",
                message,
                text!("end the line somewhere"),
            );
        }
    }
}

fn check_jumps(
    rows: &[Cells<'_>],
    names: &Names,
    units: &Defs<UnitKind, UnitDef>,
    infos: &Defs<UnitKind, UnitInfo>,
) {
    let power = |kind: UnitKind| -> f64 {
        names
            .stat_columns
            .iter()
            .filter_map(|(stat, _)| units[kind].base[*stat].as_constant())
            .sum()
    };
    let gain = |(kind, info): (UnitKind, &UnitInfo)| {
        let to = info.evolution?.0;
        (power(kind) > 0.0).then(|| (power(to) / power(kind), kind, to))
    };
    let mut gains: Vec<_> = infos.entries().filter_map(gain).collect();
    gains.sort_by(|x, y| x.0.total_cmp(&y.0));
    let Some(&(usual, ..)) =
        gains.get(gains.len().saturating_sub(1) / 2).filter(|_| gains.len() > 2)
    else {
        return;
    };
    for (gain, kind, to) in gains.into_iter().filter(|(gain, ..)| *gain > GREATEST_JUMP * usual) {
        let message = text!(
            "`{id}` evolves into `{form}`, which has {gain} times its stats; the median evolution has {usual} times",
            id = units[kind].id,
            form = units[to].id,
            gain = format!("{gain:.1}"),
            usual = format!("{usual:.1}")
        );
        rows[kind.index()].warning(
            "evolution-jump",
            "evolves_to",
            message,
            text!("check that this is the form that was meant"),
        );
    }
}
