//! The fewest changes of stats for each creature that is too strong or too weak.

use sonmat_engine::{Fault, StatId, fight_seed};
use sonmat_pack::without_noise;

use super::league::{League, Table};
use super::model::Adjustment;
use crate::analysis::model::{Direction, Tier};
use crate::{RunOptions, round_step};

/// A candidate meets the whole stage, so it needs only this share of each pair's fights.
const SEARCH_SHARE: u64 = 4;

struct Edit {
    stat: StatId,
    from: f64,
    to: f64,
}

/// The farthest from the median first, each with those before it in place.
pub(super) fn propose(
    mut league: League<'_>,
    table: &Table,
    options: &RunOptions,
) -> Result<Vec<Adjustment>, Fault> {
    let (pack, middle) = (league.pack, table.median());
    let (before, tiers) = (table.placings(pack), pack.analysis.tiers);
    let is_outlier = |tier| matches!(tier, Tier::Op | Tier::C);
    let mut outliers: Vec<usize> =
        (0..before.len()).filter(|place| is_outlier(before[*place].tier)).collect();
    let distance = |place: &usize| (before[*place].win_rate.mean - middle).abs();
    outliers.sort_by(|x, y| distance(y).total_cmp(&distance(x)));
    if outliers.is_empty() {
        return Ok(Vec::new());
    }
    let search = options.clone().runs(options.runs_or(super::DEFAULT_RUNS).div_ceil(SEARCH_SHARE));
    options.progress.begin(outliers.len() as u64);
    let mut found = Vec::new();
    for place in outliers {
        // A win rate is won from the others, so each later change takes some of it back: aim a whole tier in.
        let (direction, aim) = match before[place].tier {
            Tier::Op => (Direction::Nerf, tiers.s_plus * middle),
            _ => (Direction::Buff, tiers.a * middle),
        };
        let mut changes = Vec::new();
        while let Some(edit) = next_edit(&league, place, (direction, aim), &changes, &search)? {
            league.sides[place] = league.sides[place].clone().with(Some((edit.stat, edit.to)));
            changes.push(edit);
        }
        found.push((place, direction, changes));
        options.progress.advance(1);
    }
    let after =
        league.play(&options.clone().seed(fight_seed(options.seed, u64::MAX)))?.placings(pack);
    let adjustment = |(place, direction, changes): (usize, Direction, Vec<Edit>)| {
        let unit = league.members[place];
        let path =
            |stat: StatId| format!("{}.{}", pack.rules.address_of_unit(unit), pack.column_of(stat));
        Adjustment {
            character: pack.rules.units[unit].id.clone(),
            direction,
            changes: changes
                .iter()
                .map(|edit| pack.change(&path(edit.stat), edit.from, edit.to))
                .collect(),
            before: before[place],
            after: after[place],
            verified: !is_outlier(after[place].tier),
        }
    };
    Ok(found.into_iter().map(adjustment).collect())
}

/// Of the stats not yet changed, the one that moves it most: to the nearest step that reaches `aim`, or else to its last.
fn next_edit(
    league: &League<'_>,
    place: usize,
    (direction, aim): (Direction, f64),
    made: &[Edit],
    options: &RunOptions,
) -> Result<Option<Edit>, Fault> {
    let sign = if direction == Direction::Nerf { -1.0 } else { 1.0 };
    let rate = |value| league.rate_of(&league.sides[place].clone().with(value), place, options);
    let now = rate(None)?;
    let mut best: Option<(f64, StatId, f64)> = None;
    let is_free =
        |(stat, value): &(StatId, f64)| *value > 0.0 && made.iter().all(|edit| edit.stat != *stat);
    for (stat, value) in
        league.numbers(place).filter(|number| sign * (aim - now) > 0.0 && is_free(number))
    {
        // By a third, since one that wins or loses nearly every fight shows nothing for less.
        let gain = sign * (rate(Some((stat, value * (1.0 + sign / 3.0))))? - now);
        if gain > best.map_or(0.0, |(gain, ..)| gain) {
            best = Some((gain, stat, value));
        }
    }
    let Some((_, stat, from)) = best else { return Ok(None) };
    let step =
        round_step(from / 40.0).max(if from.fract() == 0.0 && from > 1.0 { 1.0 } else { 0.0 });
    let at = |steps: u32| without_noise(from + sign * step * f64::from(steps));
    // As far as half of it, or twice it.
    let (mut short, mut enough) =
        (0, ((if sign < 0.0 { from / 2.0 } else { from } / step) as u32).max(1));
    while enough - short > 1 {
        let between = short.midpoint(enough);
        if sign * (rate(Some((stat, at(between))))? - aim) >= 0.0 {
            enough = between
        } else {
            short = between
        }
    }
    Ok(Some(Edit { stat, from, to: at(enough) }))
}
