//! Stats and resources: the manifest's `[stats]` and `[resources]`, and the units' columns.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Formula, Resource, Stat, Status};
use sonmat_engine::{Defs, Id, ResourceId, StatId, StatusId};

use super::cells::Cells;
use super::names::Names;
use super::scope::{self, Usage};
use super::{Loader, Rows, stat_order};

pub(super) type Bases = Defs<StatId, Formula>;

pub(super) struct StatTable {
    pub stats: Defs<StatId, Stat>,
    pub order: Vec<StatId>,
    /// For each row, and last for the blank unit.
    pub bases: Vec<Bases>,
}

pub(super) fn setting_formula(
    loader: &Loader<'_>,
    names: &Names,
    key: &str,
    text: &str,
    usage: Usage,
) -> Formula {
    scope::formula(text, key, names, usage).unwrap_or_else(|error| {
        loader.setting_formula_error(key, text, error);
        Formula::constant(0.0)
    })
}

pub(super) fn resources(loader: &Loader<'_>, names: &Names) -> Defs<ResourceId, Resource> {
    let resource = |(id, (max, regen)): (&String, &(StatId, StatId))| {
        let entry =
            loader.manifest.resources.iter().find(|(name, _)| sonmat_tables::same_column(name, id));
        let start = entry.and_then(|(name, entry)| {
            Some(setting_formula(
                loader,
                names,
                &format!("resources.{name}.start"),
                &entry.start.as_ref()?.to_string(),
                Usage::Stat,
            ))
        });
        let keeps_share = entry.is_some_and(|(_, entry)| entry.keeps_share);
        Resource { id: id.clone(), max: *max, regen: *regen, start, keeps_share }
    };
    names.resources.iter().zip(&names.resource_stats).map(resource).collect()
}

/// Every other formula must be compiled first: only a column that something reads has to hold numbers.
pub(super) fn compile(
    loader: &Loader<'_>,
    all_rows: &Rows<'_>,
    names: &Names,
    statuses: &Defs<StatusId, Status>,
) -> StatTable {
    let rows = &all_rows[crate::schema::UNITS];
    let (stats, defaults) = declared(loader, names);
    let compile_cell = |row: &Cells<'_>, column: &str| {
        Some(scope::formula(&row.text(column)?, &row.address_of(column), names, Usage::Stat))
    };
    let cells: Vec<Vec<_>> = rows
        .iter()
        .map(|row| names.stat_columns.iter().map(|(_, column)| compile_cell(row, column)).collect())
        .collect();
    let read = names.stats_read.borrow().clone();
    let mut bases = Vec::new();
    for (row, cells) in rows.iter().zip(cells) {
        let mut own: Defs<StatId, Option<Formula>> = stats.iter().map(|_| None).collect();
        for ((stat, column), cell) in names.stat_columns.iter().zip(cells) {
            match cell {
                Some(Ok(_)) if own[*stat].is_some() => {
                    row.error(
                        "duplicate-column",
                        column,
                        text!("two columns give `{id}`", id = stats[*stat].id),
                        text!("keep one of them"),
                    );
                }
                Some(Ok(formula)) => {
                    check_range(row, column, &stats[*stat], &formula);
                    own[*stat] = Some(formula);
                }
                Some(Err(error)) if read.contains(stat) => {
                    row.formula_error(column, error);
                    own[*stat] = Some(Formula::constant(0.0));
                }
                _ => {}
            }
        }
        let inherited: Vec<StatId> =
            row.list("inherits").iter().filter_map(|name| names.stats.get(name)).collect();
        let base = |(stat, own): (StatId, &Option<Formula>)| {
            own.as_ref().or(defaults[stat].as_ref()).cloned().unwrap_or_else(|| {
                let id = &stats[stat].id;
                if read.contains(&stat) && !inherited.contains(&stat) {
                    let remedy = text!(
                        "fill the cell in, or give a default under `[stats]`, such as `{id} = 0`",
                        id
                    );
                    row.error(
                        "missing-value",
                        id,
                        text!("`{unit}` has no `{id}`", unit = row.id, id),
                        remedy,
                    );
                }
                Formula::constant(0.0)
            })
        };
        bases.push(own.entries().map(base).collect());
    }
    bases.push(
        defaults
            .iter()
            .map(|default| default.clone().unwrap_or_else(|| Formula::constant(0.0)))
            .collect(),
    );
    StatTable {
        order: stat_order::compile(loader, all_rows, &stats, &bases, statuses),
        stats,
        bases,
    }
}

/// Each stat's range, and the value of a unit that gives none.
fn declared(
    loader: &Loader<'_>,
    names: &Names,
) -> (Defs<StatId, Stat>, Defs<StatId, Option<Formula>>) {
    let mut stats: Defs<StatId, Stat> = names
        .stats
        .iter()
        .map(|id| Stat { id: id.clone(), min: f64::MIN, max: f64::MAX, is_whole: false })
        .collect();
    let mut defaults: Defs<StatId, Option<Formula>> = stats.iter().map(|_| None).collect();
    for &(max, regen) in &names.resource_stats {
        (defaults[max], defaults[regen], stats[max].min) =
            (Some(Formula::constant(0.0)), Some(Formula::constant(0.0)), 0.0);
    }
    // Health that drained by itself could run out between events, with nothing to fell the unit.
    stats[names.resource_stats[ResourceId::HEALTH.index()].1].min = 0.0;
    for (name, entry) in &loader.manifest.stats {
        let (Some(stat), detail, key) =
            (names.declared_stat(name), entry.detail(), format!("stats.{name}"))
        else {
            continue;
        };
        let def = &mut stats[stat];
        def.is_whole = detail.whole;
        (def.min, def.max) = (
            def.min.max(detail.min.unwrap_or(f64::MIN)),
            detail.max.unwrap_or(f64::MAX).min(f64::MAX),
        );
        if def.min > def.max || def.min.is_infinite() {
            loader.setting_error(
                "bad-setting",
                &key,
                text!("`{name}` has its `min` above its `max`", name),
                text!("swap or correct them"),
            );
        }
        if let Some(value) = detail.value {
            defaults[stat] =
                Some(setting_formula(loader, names, &key, &value.to_string(), Usage::Stat));
        }
    }
    (stats, defaults)
}

fn check_range(row: &Cells<'_>, column: &str, stat: &Stat, formula: &Formula) {
    if let Some(value) =
        formula.as_constant().filter(|value| !(stat.min..=stat.max).contains(value))
    {
        let held = value.max(stat.min).min(stat.max);
        let message = text!(
            "`{column}` of `{id}` is {value}, outside its range, and counts as {held}",
            column,
            id = row.id,
            value,
            held
        );
        row.warning(
            "out-of-range",
            column,
            message,
            text!("correct it, or widen `stats.{id}`", id = stat.id),
        );
    }
}
