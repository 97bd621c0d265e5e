//! One side against another, many times.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::Time;
use sonmat_pack::{Pack, Party};

use crate::RunOptions;
use crate::fights::{Bout, Edit, Keeps, Lab};
use crate::metrics::{Record, Totals};
use crate::model::{Matchup, Meter};

const DEFAULT_RUNS: u64 = 100_000;
/// Where a search plays, the default is as many fights as take this many steps, and at least
/// `FEWEST_RUNS`.
const SEARCHED_STEPS: f64 = 6e7;
const FEWEST_RUNS: u64 = 20;
/// Meters slow a fight, and are sharp enough after this many.
const METERED_RUNS: u64 = 1000;

/// Plays one party against another many times.
pub fn simulate(
    pack: &Pack,
    a: &Party,
    b: &Party,
    options: &RunOptions,
) -> Result<Matchup, Diagnostics> {
    let (lab, setup) = (Lab::new(pack, options), pack.versus_parties(a, b)?);
    let bout = |fights| Bout::new(a.clone(), b.clone(), options.seed, fights);
    let default_runs =
        lab.default_runs(&[0, 1, 2, 3].map(|index| bout(index..index + 1)), 1, DEFAULT_RUNS)?;
    let metered = options
        .next_total(0, f64::INFINITY, default_runs, METERED_RUNS)
        .unwrap_or(1)
        .min(METERED_RUNS);
    let first = lab
        .play_with_progress(&[], &[bout(0..metered).keeping(Keeps::Meters(Time::NEVER))])?
        .pop()
        .unwrap_or_default();
    let mut record = match first.record.rolled {
        true => first.record,
        false => lab.play_one(&[], bout(0..options.runs_or(default_runs)))?.record,
    };
    while let Some(fights) = record.wanted(options, default_runs) {
        lab.play_with_progress(&[], &[bout(fights)])?
            .into_iter()
            .for_each(|more| record.merge(more.record));
    }
    let fighters = setup.fighters.iter().zip(&first.meters.fighters);
    let meters = fighters.map(|(fighter, sums)| {
        Meter::of(pack, (fighter.kind, fighter.side), sums, options.language)
    });
    Ok(Matchup { meters: meters.collect(), ..record.summarise(options.seed) })
}

impl Lab<'_> {
    /// The fights for each of `count` matchups like these bouts: `usual`, or fewer where a search plays.
    pub fn default_runs(
        &self,
        bouts: &[Bout],
        count: usize,
        usual: u64,
    ) -> Result<u64, Diagnostics> {
        let is_searched = bouts.iter().any(|bout| bout.is_searched(self.pack));
        if self.options.runs.is_some() && self.options.target_error.is_none() && !is_searched {
            return Ok(usual);
        }
        let affordable = self.affordable(bouts, SEARCHED_STEPS)? / count as f64;
        Ok(match is_searched {
            true => (crate::round_step(affordable.max(1.0)) as u64).clamp(FEWEST_RUNS, usual),
            false => usual,
        })
    }

    /// Plays two sides on the options' runs, or until the win rate is as sharp as they ask.
    pub fn matchup(
        &self,
        edits: &[Edit],
        [a, b]: [&Party; 2],
        options: &RunOptions,
        default_runs: u64,
    ) -> Result<Record, Diagnostics> {
        let play =
            |fights| self.play_one(edits, Bout::new(a.clone(), b.clone(), options.seed, fights));
        let first = if options.target_error.is_some() { 1 } else { options.runs_or(default_runs) };
        let mut record = play(0..first)?.record.scaled_to(options.runs_or(default_runs));
        while let Some(fights) = record.wanted(options, default_runs) {
            record.merge(play(fights)?.record);
        }
        Ok(record)
    }

    /// As [`Self::matchup`], with each side going first in half of the fights.
    pub fn both_ways(&self, [a, b]: [&Party; 2], default_runs: u64) -> Result<Record, Diagnostics> {
        // Two halves make one figure, so each may be that much less sharp.
        let mut half =
            self.options.clone().runs(self.options.runs.map_or(0, |runs| runs.get().div_ceil(2)));
        half.target_error = half.target_error.map(|error| error * std::f64::consts::SQRT_2);
        let mut record = self.matchup(&[], [a, b], &half, default_runs / 2)?;
        record.merge(
            self.play_one(&[], Bout::new(b.clone(), a.clone(), half.seed, 0..record.runs()))?
                .record
                .swapped(),
        );
        Ok(record)
    }
}
