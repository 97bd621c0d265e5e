//! One side against another, many times.

use std::sync::Arc;

use serde::Serialize;
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Discard, Fault, Outcome, Setup, Side};

use crate::estimate::Tally;
use crate::runner::{Fights, Totals};
use crate::{Estimate, JSON_FORMAT, RunOptions};

const DEFAULT_RUNS: u64 = 100_000;

/// How a matchup went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matchup {
    /// The version of this document's shape.
    pub format: u32,
    /// The run's seed.
    pub seed: u64,
    /// The fights played.
    pub runs: u64,
    /// Those that side A won.
    pub wins_a: u64,
    /// Those that side B won.
    pub wins_b: u64,
    /// Those that nobody won.
    pub draws: u64,
    /// The draws that reached the time limit.
    pub timeouts: u64,
    /// Side A's share of all fights.
    pub win_rate_a: Estimate,
    /// A fight's length.
    pub seconds: Estimate,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    wins: [u64; 2],
    timeouts: u64,
    length: Tally,
}

impl Totals for Record {
    fn merge(&mut self, other: Self) {
        self.wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        self.timeouts += other.timeouts;
        self.length.merge(&other.length);
    }
}

impl Record {
    fn play(battle: &mut Battle, record: &mut Self) -> Result<(), Fault> {
        match battle.finish(&mut Discard)? {
            Outcome::Won(side) => record.wins[usize::from(side == Side::B)] += 1,
            Outcome::TimedOut => record.timeouts += 1,
            _ => {}
        }
        record.length.add(battle.now().micros().into());
        Ok(())
    }

    fn summarise(&self, seed: u64) -> Matchup {
        let (runs, [wins_a, wins_b]) = (self.length.count, self.wins);
        Matchup {
            format: JSON_FORMAT,
            seed,
            runs,
            wins_a,
            wins_b,
            draws: runs - wins_a - wins_b,
            timeouts: self.timeouts,
            win_rate_a: Estimate::of_rate(wins_a, runs),
            seconds: self.length.estimate(),
        }
    }
}

/// Plays one setup many times.
pub fn simulate(rules: &Arc<Rules>, setup: &Setup, options: &RunOptions) -> Result<Matchup, Fault> {
    let (seed, runs, progress) = (options.seed, options.runs_or(DEFAULT_RUNS), &*options.progress);
    progress.begin(runs);
    Ok(Fights { rules, setup, seed, progress }.run(0..runs, Record::play)?.summarise(seed))
}
