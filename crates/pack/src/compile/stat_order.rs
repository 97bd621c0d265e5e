//! The order in which stats are worked out: each after all that a unit or a modifier derives it from.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Formula, Stat, Status};
use sonmat_engine::{Defs, StatId, StatusId};

use super::stats::Bases;
use super::{Loader, Rows};
use crate::schema;

/// For each stat, the stats that it is derived from, each with one formula that reads it.
type Inputs<'f> = Defs<StatId, BTreeMap<StatId, &'f Formula>>;

pub(super) fn compile(
    loader: &Loader<'_>,
    rows: &Rows<'_>,
    stats: &Defs<StatId, Stat>,
    bases: &[Bases],
    statuses: &Defs<StatusId, Status>,
) -> Vec<StatId> {
    let mut inputs: Inputs<'_> = stats.iter().map(|_| BTreeMap::new()).collect();
    let mut readers: Defs<StatId, Vec<StatId>> = stats.iter().map(|_| Vec::new()).collect();
    let modifiers = statuses
        .iter()
        .flat_map(|status| &status.modifiers)
        .map(|modifier| (modifier.stat, &modifier.value));
    for (stat, formula) in bases.iter().flat_map(Defs::entries).chain(modifiers) {
        for input in formula.stats() {
            inputs[stat].entry(input).or_insert_with(|| {
                readers[input].push(stat);
                formula
            });
        }
    }
    let mut missing: Defs<StatId, usize> = inputs.iter().map(BTreeMap::len).collect();
    let mut order: Vec<StatId> = stats.ids().filter(|stat| missing[*stat] == 0).collect();
    let mut done = 0;
    while let Some(&stat) = order.get(done) {
        for &reader in &readers[stat] {
            missing[reader] -= 1;
            order.extend((missing[reader] == 0).then_some(reader));
        }
        done += 1;
    }
    if let Some(first) = missing.find(|count| *count > 0) {
        let next = |stat: &StatId| inputs[*stat].keys().copied().find(|input| missing[*input] > 0);
        let mut seen = BTreeSet::new();
        let start = std::iter::successors(Some(first), next)
            .find(|stat| !seen.insert(*stat))
            .unwrap_or(first);
        let rest = std::iter::successors(next(&start), next).take_while(|stat| *stat != start);
        let cycle: Vec<StatId> = [start].into_iter().chain(rest).chain([start]).collect();
        report_cycle(loader, rows, stats, &inputs, &cycle);
    }
    order
}

/// Blames a cell where one is a link of the cycle, and the manifest otherwise.
fn report_cycle(
    loader: &Loader<'_>,
    rows: &Rows<'_>,
    stats: &Defs<StatId, Stat>,
    inputs: &Inputs<'_>,
    cycle: &[StatId],
) {
    let links: Vec<&str> = cycle.iter().map(|stat| stats[*stat].id.as_str()).collect();
    let message = text!("a stat is derived from itself: {list}", list = links.join(" -> "));
    let remedy = text!("give the base value a name of its own");
    let written: BTreeMap<&str, &str> = cycle
        .windows(2)
        .filter_map(|link| inputs[link[0]][&link[1]].address().rsplit_once('.'))
        .collect();
    let cell = [schema::MODIFIERS, schema::UNITS]
        .iter()
        .flat_map(|table| &rows[table])
        .find_map(|row| Some((row, *written.get(row.address().as_str())?)));
    match cell {
        Some((row, column)) => {
            // All units share one order of stats, so none of them is sound without it.
            loader.has_fatal_error.set(true);
            row.error("stat-cycle", column, message, remedy);
        }
        None => loader.setting_error("stat-cycle", &format!("stats.{}", links[0]), message, remedy),
    }
}
