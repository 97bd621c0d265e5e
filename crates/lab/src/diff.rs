//! What a change to the data did, told apart from noise.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::FaultKind;
use sonmat_pack::Pack;

use crate::analysis::model::Tier;
use crate::analysis::{Figures, Roster};
use crate::matchup::Results;
use crate::samples::Samples;
use crate::{Estimate, JSON_FORMAT, RunOptions};

const DEFAULT_RUNS: u64 = 20_000;
/// Up to this many characters, every pair is fought too.
const MOST_PAIRED: usize = 12;
/// A real change exceeds this many 95% half-widths: three standard errors, since many figures are looked at.
const CLEAR_OF_NOISE: f64 = 1.5;

/// The differences between two versions of a pack.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// The version of this document's shape.
    pub format: u32,
    /// The values that differ.
    pub values: Vec<ValueChange>,
    /// The characters that only the new version has.
    pub added: Vec<String>,
    /// The characters that only the old version has.
    pub removed: Vec<String>,
    /// The figures that moved beyond noise, largest first.
    pub effects: Vec<Effect>,
    /// The characters whose tier moved, which a change to others can cause.
    pub tiers: Vec<TierChange>,
    /// How many figures were compared.
    pub compared: usize,
    /// How many of them moved, but within noise.
    pub within_noise: usize,
}

/// One value that differs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ValueChange {
    /// Its address.
    pub path: String,
    /// What was written there, if anything.
    pub from: Option<String>,
    /// What is written there, if anything.
    pub to: Option<String>,
}

/// One figure that moved.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// Whose figure it is.
    pub id: String,
    /// The opponent, for a win rate.
    pub against: Option<String>,
    /// `basic`, `rotation`, `burst`, `win_rate`, or `draws` for the share of fights that nobody won.
    pub measure: &'static str,
    /// The old figure.
    pub before: f64,
    /// The new figure.
    pub after: f64,
    /// The change, on paired seeds.
    pub change: Estimate,
    /// The change as a share of the old DPS (1 if that was 0), or in points of win rate.
    pub size: f64,
}

/// A character in another tier.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TierChange {
    /// Its id.
    pub id: String,
    /// Its old tier.
    pub from: Tier,
    /// Its new tier.
    pub to: Tier,
}

impl Diff {
    /// Whether any figure really moved by more than this share.
    pub fn exceeds(&self, share: f64) -> bool {
        self.effects.iter().any(|effect| effect.size.abs() > share + 1e-9)
    }
}

/// Compares each character's DPS, and the win rate of `sides`. A small pack that is no import has every pair fought.
pub fn diff(
    old: &Pack,
    new: &Pack,
    sides: Option<(&str, &str)>,
    options: &RunOptions,
) -> Result<Diff, Diagnostics> {
    let (before, after) = (by_id(old, options)?, by_id(new, options)?);
    let only =
        |x: &Measured, y: &Measured| x.keys().filter(|id| !y.contains_key(*id)).cloned().collect();
    let kept: Vec<&String> = before.keys().filter(|id| after.contains_key(*id)).collect();
    let (mut effects, mut tiers) = (Vec::new(), Vec::new());
    for id in &kept {
        let ((was, from), (is, to)) = (&before[*id], &after[*id]);
        for ((measure, was), (_, is)) in was.each().into_iter().zip(is.each()) {
            let change = is.change_from(was);
            let size = if was.dps.mean > 0.0 {
                change.mean / was.dps.mean
            } else {
                f64::from(change.mean > 0.0)
            };
            effects.push(Effect {
                id: (*id).clone(),
                against: None,
                measure,
                before: was.dps.mean,
                after: is.dps.mean,
                change,
                size,
            });
        }
        tiers.extend((from != to).then(|| TierChange { id: (*id).clone(), from: *from, to: *to }));
    }
    // An import has no model of two characters fighting each other that is worth failing a build for.
    let paired =
        if kept.len() <= MOST_PAIRED && old.sources.is_empty() { kept.as_slice() } else { &[] };
    let pairs = paired
        .iter()
        .enumerate()
        .flat_map(|(index, a)| paired[index + 1..].iter().map(|b| (a.as_str(), b.as_str())));
    let pairs: Vec<_> = sides
        .into_iter()
        .chain(pairs.filter(|(a, b)| sides != Some((*a, *b)) && sides != Some((*b, *a))))
        .collect();
    options.progress.begin(pairs.len() as u64);
    for effect in pairs
        .par_iter()
        .map(|pair| matchup(old, new, *pair, sides == Some(*pair), options))
        .collect::<Vec<_>>()
    {
        effects.extend(effect?);
    }
    let compared = effects.len();
    effects.retain(|effect| effect.change.mean.abs() > 1e-9);
    let moved = effects.len();
    effects.retain(|effect| effect.change.mean.abs() > CLEAR_OF_NOISE * effect.change.ci95);
    effects.sort_by(|x, y| y.size.abs().total_cmp(&x.size.abs()));
    let (added, removed) = (only(&after, &before), only(&before, &after));
    Ok(Diff {
        format: JSON_FORMAT,
        values: values(old, new),
        added,
        removed,
        within_noise: moved - effects.len(),
        effects,
        tiers,
        compared,
    })
}

type Measured = BTreeMap<String, (Figures, Tier)>;

fn by_id(pack: &Pack, options: &RunOptions) -> Result<Measured, Diagnostics> {
    let roster = Roster::measure(pack, pack.characters(), options)?;
    let standings = roster.standings(pack);
    Ok(roster
        .0
        .into_iter()
        .map(|(unit, figures)| {
            (pack.rules.units[unit].id.clone(), (figures, standings[&unit].tier))
        })
        .collect())
}

/// Nothing for a pair that was not asked for and cannot fight, such as units with no health.
fn matchup(
    old: &Pack,
    new: &Pack,
    (a, b): (&str, &str),
    asked: bool,
    options: &RunOptions,
) -> Result<Vec<Effect>, Diagnostics> {
    let play = |pack: &Pack| -> Result<Option<Results>, Diagnostics> {
        match Results::of(
            &pack.rules,
            &pack.versus(a, b)?,
            options.seed,
            options.paired_runs(DEFAULT_RUNS),
        ) {
            Err(fault) if fault.kind() == FaultKind::BadSetup && !asked => Ok(None),
            result => Ok(Some(result.map_err(|fault| pack.explain(&fault))?)),
        }
    };
    let both = play(old)?.zip(play(new)?);
    options.progress.advance(1);
    let Some((was, is)) = both else { return Ok(Vec::new()) };
    let effect = |measure, was: &Samples, is: &Samples| {
        let (change, before, after) =
            (is.change_from(was), was.estimate().mean, is.estimate().mean);
        Effect {
            id: a.to_owned(),
            against: Some(b.to_owned()),
            measure,
            before,
            after,
            change,
            size: change.mean,
        }
    };
    // An even match that turns into time-outs has the same win rate.
    let draws = Some(effect("draws", &was.draws, &is.draws))
        .filter(|draws| draws.before + draws.after > 0.0);
    Ok([effect("win_rate", &was.wins, &is.wins)].into_iter().chain(draws).collect())
}

fn values(old: &Pack, new: &Pack) -> Vec<ValueChange> {
    let (before, after) = (old.draft.values(), new.draft.values());
    let same =
        |x: &String, y: &String| x == y || x.parse::<f64>().is_ok_and(|x| y.parse() == Ok(x));
    let paths: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    let differs =
        |path: &&String| !before.get(*path).zip(after.get(*path)).is_some_and(|(x, y)| same(x, y));
    paths
        .into_iter()
        .filter(differs)
        .map(|path| ValueChange {
            path: path.clone(),
            from: before.get(path).cloned(),
            to: after.get(path).cloned(),
        })
        .collect()
}
