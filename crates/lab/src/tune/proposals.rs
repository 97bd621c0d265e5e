//! A tuned change for each character that is too strong or too weak.

use std::collections::BTreeSet;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

use super::gauge::Gauge;
use super::target::Measure;
use super::{Knob, Request, Target, Tuning, defaults, solve};
use crate::RunOptions;
use crate::analysis::model::{Direction, Proposal, ProposedChange, Snapshot, Standing, Tier};
use crate::analysis::{Roster, dps_weights};

/// Each proposal is tuned with those before it in place, and all are then simulated together.
pub(crate) fn propose(
    original: &Pack,
    start: &Roster,
    options: &RunOptions,
) -> Result<Vec<Proposal>, Diagnostics> {
    let (mut pack, mut roster) = (original.clone(), start.clone());
    let mut tuned: Vec<(UnitKind, Direction, Tuning)> = Vec::new();
    let is_outlier = |standing: &Standing| {
        matches!(standing.tier, Tier::Op | Tier::C) && standing.over_median.is_some()
    };
    let before = start.standings(original);
    options.progress.begin(before.values().filter(|standing| is_outlier(standing)).count() as u64);
    loop {
        let standings = roster.standings(&pack);
        let waiting = standings.iter().filter(|(unit, standing)| {
            is_outlier(standing) && tuned.iter().all(|(done, ..)| done != *unit)
        });
        let Some((&unit, standing)) = waiting.min_by_key(|(_, standing)| standing.rank) else {
            break;
        };
        let direction = if standing.tier == Tier::Op { Direction::Nerf } else { Direction::Buff };
        let tuning = tune_one((original, &pack), &roster, unit, direction, options)?;
        pack =
            pack.variant(tuning.changes.iter().map(|change| (change.path.as_str(), change.to)))?;
        roster = roster.after(
            &pack,
            tuning.changes.iter().map(|change| change.path.as_str()),
            |_| false,
            options,
        )?;
        tuned.push((unit, direction, tuning));
        options.progress.advance(1);
    }
    // Nerfs and then buffs, the worst of each first.
    tuned.sort_by_key(|(unit, direction, _)| match direction {
        Direction::Nerf => (0, before[unit].rank),
        Direction::Buff => (1, before.len() - before[unit].rank),
    });
    let after = roster.standings(&pack);
    let snapshot = |roster: &Roster, standing: &Standing, unit| Snapshot {
        tier: standing.tier,
        score: standing.ranking_score(&original.analysis),
        over_median: standing.over_median,
        rotation: roster.0[&unit].rotation.dps,
        burst: roster.0[&unit].burst.dps,
    };
    let proposal = |(unit, direction, tuning): (UnitKind, Direction, Tuning)| Proposal {
        character: original.rules.units[unit].id.clone(),
        direction,
        changes: tuning
            .changes
            .iter()
            .map(|change| describe(original, &change.path, change.from, change.to, options))
            .collect(),
        verified: !is_outlier(&after[&unit]) && tuning.verified,
        before: snapshot(start, &before[&unit], unit),
        after: snapshot(&roster, &after[&unit], unit),
    };
    Ok(tuned.into_iter().map(proposal).collect())
}

/// Aims past the middle of the next tier, so that the next small change does not undo it.
fn tune_one(
    (original, pack): (&Pack, &Pack),
    roster: &Roster,
    unit: UnitKind,
    direction: Direction,
    options: &RunOptions,
) -> Result<Tuning, Diagnostics> {
    let tiers = pack.analysis.tiers;
    let (low, high) = if direction == Direction::Nerf {
        (tiers.a, (tiers.op + tiers.s_plus) / 2.0)
    } else {
        ((tiers.a + tiers.b) / 2.0, tiers.s_plus)
    };
    let id = &pack.rules.units[unit].id;
    let request = Request {
        targets: vec![Target { measure: Measure::OverMedian, of: Some(id.clone()), low, high }],
        ..Request::default()
    };
    let mut gauge = Gauge::new(pack, &request, options)?;
    (gauge.roster, gauge.is_rough) = (roster.clone(), true);
    let mut knobs = defaults::for_units(pack, &BTreeSet::from([unit]));
    let by_kit = solve(&gauge, &knobs, false)?;
    let Some(stat) =
        (!by_kit.reached).then(|| weightiest_stat((original, pack), unit, options)).flatten()
    else {
        return Ok(by_kit);
    };
    knobs.push(stat);
    solve(&gauge, &knobs, false)
}

/// The last resort, for a kit that is shared or too small: the stat that moves its DPS most.
fn weightiest_stat(
    (original, pack): (&Pack, &Pack),
    unit: UnitKind,
    options: &RunOptions,
) -> Option<Knob> {
    let weights = dps_weights(pack, unit, options).ok()?;
    let paths = weights
        .stats
        .iter()
        .filter(|stat| stat.change.mean != 0.0)
        .map(|stat| format!("{}.{}", pack.rules.address_of_unit(unit), stat.id));
    // An import's own constants, such as the runes' factor, are nothing that a designer can edit.
    let mut paths =
        paths.filter(|path| original.sources.is_empty() || original.sources.contains_key(path));
    paths.find_map(|path| {
        let value = pack.draft.number(&path).ok()?;
        defaults::around(pack, &path, f64::from(value >= 10.0))
            .map(|knob| knob.no_coarser_than(super::knob::round_step(value / 10.0).min(5.0)))
    })
}

fn describe(pack: &Pack, path: &str, from: f64, to: f64, options: &RunOptions) -> ProposedChange {
    let (row, column) = path.rsplit_once('.').unwrap_or((path, ""));
    let skill = pack
        .rules
        .skills
        .find(|skill| row.strip_prefix("skills.") == Some(&skill.id))
        .map(|skill| &pack.skills[skill].name);
    let unit = pack
        .rules
        .units
        .find(|unit| row.split_once('.') == Some((pack.rules.unit_table, &unit.id)))
        .filter(|unit| !pack.units[*unit].ranked)
        .map(|unit| &pack.units[unit].name);
    ProposedChange {
        change: pack.change(path, from, to),
        subject: skill.or(unit).map(|name| name.get(options.language).to_owned()),
        column: column.to_owned(),
    }
}
