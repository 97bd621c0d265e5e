//! One side against another, many times.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Discard, Fault, Outcome, Setup, Side};
use sonmat_pack::Lineup;

use crate::estimate::{Tally, millionths};
use crate::runner::{Fights, Silent, Totals};
use crate::samples::Samples;
use crate::{Estimate, JSON_FORMAT, Progress, RunOptions};

const DEFAULT_RUNS: u64 = 100_000;
/// Where a target error stops, reached or not.
const MOST_RUNS: u64 = 1_000_000_000;

/// How a matchup went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matchup {
    /// The version of this document's shape.
    pub format: u32,
    /// The run's seed.
    pub seed: u64,
    /// The fights that it stands for. A fight with no rolls is played once.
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

impl Matchup {
    pub(crate) fn share(&self, count: u64) -> Estimate {
        let share = Estimate::of_rate(count as f64, self.runs);
        if self.win_rate_a.ci95 > 0.0 { share } else { Estimate { ci95: 0.0, ..share } }
    }
}

/// The fights behind a win rate that nobody won, each of which counts as half a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Undecided {
    /// Their share of all fights.
    pub draws: f64,
    /// The share of all fights that were draws at the time limit.
    pub timeouts: f64,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Record {
    pub wins: [u64; 2],
    timeouts: u64,
    length: Tally,
    rolled: bool,
}

impl Totals for Record {
    fn merge(&mut self, other: Self) {
        self.wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        self.timeouts += other.timeouts;
        self.length.merge(&other.length);
        self.rolled |= other.rolled;
    }
}

impl Record {
    pub fn play(battle: &mut Battle, record: &mut Self) -> Result<(), Fault> {
        match battle.finish(&mut Discard)? {
            Outcome::Won(side) => record.wins[usize::from(side == Side::B)] += 1,
            Outcome::TimedOut => record.timeouts += 1,
            _ => {}
        }
        record.length.add(battle.now().micros().into());
        record.rolled = record.rolled || battle.has_rolled();
        Ok(())
    }

    /// The same fights, seen from the other side.
    pub fn swapped(self) -> Self {
        Self { wins: [self.wins[1], self.wins[0]], ..self }
    }

    pub fn runs(&self) -> u64 {
        self.length.count
    }

    fn draws(&self) -> u64 {
        self.runs() - self.wins[0] - self.wins[1]
    }

    fn rate(&self, successes: f64) -> Estimate {
        let rate = Estimate::of_rate(successes, self.runs());
        if self.rolled { rate } else { Estimate { ci95: 0.0, ..rate } }
    }

    /// For comparing sides: a fight that nobody won is no loss, and counts as half a win.
    pub fn win_rate(&self) -> Estimate {
        self.rate(self.wins[0] as f64 + self.draws() as f64 / 2.0)
    }

    pub fn undecided(&self) -> Undecided {
        let share = |count: u64| count as f64 / self.runs().max(1) as f64;
        Undecided { draws: share(self.draws()), timeouts: share(self.timeouts) }
    }

    /// Plays a setup on the options' runs, or until its win rate is as sharp as they ask.
    pub fn of(
        rules: &Arc<Rules>,
        setup: &Setup,
        options: &RunOptions,
        default_runs: u64,
        progress: &dyn Progress,
    ) -> Result<Self, Fault> {
        let fights = Fights { rules, setup, seed: options.seed, progress };
        let mut record = Self::first(&fights, options.runs_or(default_runs))?;
        while let Some(wanted) = record.wanted(options, default_runs) {
            progress.begin(wanted.end - wanted.start);
            record.merge(fights.run(wanted, Self::play)?);
        }
        Ok(record)
    }

    /// The first fight. If it has no rolls, it stands for all the `runs`.
    pub fn first(fights: &Fights<'_>, runs: u64) -> Result<Self, Fault> {
        let record: Self = fights.run(0..1, Self::play)?;
        let times = if record.rolled { 1 } else { runs };
        Ok(Self {
            wins: record.wins.map(|wins| wins * times),
            timeouts: record.timeouts * times,
            length: record.length.repeated(times),
            ..record
        })
    }

    /// The fights to play after these, if any.
    pub fn wanted(&self, options: &RunOptions, default_runs: u64) -> Option<Range<u64>> {
        let error = self.win_rate().ci95.max(self.rate(self.wins[0] as f64).ci95);
        let total = options.next_total(self.runs(), error, default_runs, MOST_RUNS);
        total.filter(|_| self.rolled).map(|total| self.runs()..total)
    }

    /// As [`Self::of`], with each side going first in half of the fights.
    pub fn both_ways(
        rules: &Arc<Rules>,
        [a, b]: [&Lineup; 2],
        options: &RunOptions,
        default_runs: u64,
    ) -> Result<Self, Fault> {
        // Two halves make one figure, so each may be that much less sharp.
        let mut half = options.clone().runs(options.runs.map_or(0, |runs| runs.get().div_ceil(2)));
        half.target_error = options.target_error.map(|error| error * std::f64::consts::SQRT_2);
        let mut record = Self::of(rules, &a.against(b), &half, default_runs / 2, &Silent)?;
        let mut as_many = half.runs(record.runs());
        as_many.target_error = None;
        record
            .merge(Self::of(rules, &b.against(a), &as_many, default_runs / 2, &Silent)?.swapped());
        Ok(record)
    }

    pub fn summarise(&self, seed: u64) -> Matchup {
        let (runs, [wins_a, wins_b]) = (self.runs(), self.wins);
        Matchup {
            format: JSON_FORMAT,
            seed,
            runs,
            wins_a,
            wins_b,
            draws: self.draws(),
            timeouts: self.timeouts,
            win_rate_a: self.rate(wins_a as f64),
            seconds: self.length.estimate(),
        }
    }
}

/// Plays one setup many times.
pub fn simulate(rules: &Arc<Rules>, setup: &Setup, options: &RunOptions) -> Result<Matchup, Fault> {
    Ok(Record::of(rules, setup, options, DEFAULT_RUNS, &*options.progress)?.summarise(options.seed))
}

/// How a matchup went, fight by fight.
#[derive(Default)]
pub(crate) struct Results {
    /// 1 for a win of side A, and a half for a fight that nobody won.
    pub wins: Samples,
    pub draws: Samples,
    pub record: Record,
}

impl Totals for Results {
    fn merge(&mut self, other: Self) {
        self.wins.merge(other.wins);
        self.draws.merge(other.draws);
        self.record.merge(other.record);
    }
}

impl Results {
    pub fn of(rules: &Arc<Rules>, setup: &Setup, seed: u64, runs: u64) -> Result<Self, Fault> {
        let fights = Fights { rules, setup, seed, progress: &Silent };
        let runs = if fights.run(0..1, Record::play)?.rolled { runs } else { 1 };
        fights.run(0..runs, |battle, results: &mut Self| {
            let mut one = Record::default();
            Record::play(battle, &mut one)?;
            results.wins.push(battle.seed(), millionths(one.win_rate().mean));
            results.draws.push(battle.seed(), millionths(one.draws() as f64));
            results.record.merge(one);
            Ok(())
        })
    }
}
