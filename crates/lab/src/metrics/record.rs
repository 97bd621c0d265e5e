//! Who won, how soon, and by how much.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Discard, Fault, Id, Outcome, ResourceId, Setup, Side, Time, UnitId};

use super::Totals;
use crate::estimate::{Tally, millionths};
use crate::model::{Matchup, Undecided};
use crate::{Estimate, JSON_FORMAT, RunOptions};

/// The most fights that are played to reach a target error.
const MOST_RUNS: u64 = 1_000_000_000;

/// Integer sums, which merge exactly in any order.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Record {
    pub wins: [u64; 2],
    pub timeouts: u64,
    pub length: Tally,
    rounds: Tally,
    health_left: Tally,
    pub margin: Tally,
    pub rolled: bool,
}

/// How one fight ended.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub length: Time,
    /// Side A's share of its health less side B's, from -1 to 1.
    pub margin: f64,
}

impl Ending {
    pub fn cleared(&self) -> f64 {
        f64::from(self.outcome == Outcome::Won(Side::A))
    }

    pub fn drawn(&self) -> f64 {
        f64::from(!matches!(self.outcome, Outcome::Won(_)))
    }

    /// For comparing sides: a fight that nobody won is no loss, and counts as half a win.
    pub fn won(&self) -> f64 {
        self.cleared() + self.drawn() / 2.0
    }
}

/// The share of its health that each side has. A fighter whose wave has yet to come counts as an average one, unhurt.
pub(super) fn health_shares(battle: &Battle, rules: &Rules, setup: &Setup) -> [f64; 2] {
    let max = rules.resources[ResourceId::HEALTH].max;
    let (mut left, mut most, mut entered, mut waiting) = ([0.0; 2], [0.0; 2], [0.0; 2], [0.0; 2]);
    for (place, fighter) in setup.fighters.iter().enumerate() {
        let (id, side) = (UnitId::at(place), fighter.side as usize);
        match battle.resource(id, ResourceId::HEALTH).zip(battle.stat(id, max)) {
            Some((own, max)) => {
                (left[side], most[side], entered[side]) =
                    (left[side] + own, most[side] + max, entered[side] + 1.0)
            }
            None => waiting[side] += 1.0,
        }
    }
    [0, 1].map(|side| {
        let share = if most[side] > 0.0 { left[side] / most[side] } else { 0.0 };
        (share * entered[side] + waiting[side]) / (entered[side] + waiting[side])
    })
}

impl Totals for Record {
    fn merge(&mut self, other: Self) {
        self.wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        self.timeouts += other.timeouts;
        self.length.merge(&other.length);
        self.rounds.merge(&other.rounds);
        self.health_left.merge(&other.health_left);
        self.margin.merge(&other.margin);
        self.rolled |= other.rolled;
    }
}

impl Record {
    /// Plays a battle to its end, and counts it in.
    pub fn play(
        &mut self,
        battle: &mut Battle,
        rules: &Rules,
        setup: &Setup,
    ) -> Result<Ending, Fault> {
        let outcome = battle.finish(&mut Discard)?;
        match outcome {
            Outcome::Won(side) => self.wins[side as usize] += 1,
            Outcome::TimedOut => self.timeouts += 1,
            _ => {}
        }
        let [own, other] = health_shares(battle, rules, setup);
        self.length.add(battle.now().micros().into());
        self.rounds.add(i128::from(battle.round()) * 1_000_000);
        self.health_left.add(millionths(own));
        self.margin.add(millionths(own - other));
        self.rolled = self.rolled || battle.has_rolled();
        Ok(Ending { outcome, length: battle.now(), margin: own - other })
    }

    pub fn sum(records: impl IntoIterator<Item = Self>) -> Self {
        records.into_iter().fold(Self::default(), |mut sum, record| {
            sum.merge(record);
            sum
        })
    }

    /// Scales the record of one fight with no rolls up to `runs` fights. Any other record is
    /// unchanged.
    pub fn scaled_to(self, runs: u64) -> Self {
        let times = if self.rolled || self.runs() != 1 { 1 } else { runs };
        let [length, rounds, health_left, margin] =
            [self.length, self.rounds, self.health_left, self.margin]
                .map(|tally| tally.repeated(times));
        let (wins, timeouts) = (self.wins.map(|wins| wins * times), self.timeouts * times);
        Self { wins, timeouts, length, rounds, health_left, margin, ..self }
    }

    /// The same wins and margins, seen from the other side.
    pub fn swapped(self) -> Self {
        Self { wins: [self.wins[1], self.wins[0]], margin: self.margin.negated(), ..self }
    }

    pub fn runs(&self) -> u64 {
        self.length.count
    }

    pub fn draws(&self) -> u64 {
        self.runs() - self.wins[0] - self.wins[1]
    }

    pub fn rate(&self, successes: f64) -> Estimate {
        let rate = Estimate::of_rate(successes, self.runs().max(1));
        if self.rolled { rate } else { Estimate { ci95: 0.0, ..rate } }
    }

    /// The share of fights that side A won.
    pub fn clear_rate(&self) -> Estimate {
        self.rate(self.wins[0] as f64)
    }

    /// As [`Ending::won`].
    pub fn win_rate(&self) -> Estimate {
        self.rate(self.wins[0] as f64 + self.draws() as f64 / 2.0)
    }

    pub fn undecided(&self) -> Undecided {
        let share = |count: u64| count as f64 / self.runs().max(1) as f64;
        Undecided { draws: share(self.draws()), timeouts: share(self.timeouts) }
    }

    /// The fights to play after these, if any.
    pub fn wanted(&self, options: &RunOptions, default_runs: u64) -> Option<Range<u64>> {
        let error = self.win_rate().ci95.max(self.clear_rate().ci95);
        let total = options.next_total(self.runs(), error, default_runs, MOST_RUNS);
        total.filter(|_| self.rolled).map(|total| self.runs()..total)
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
            win_rate_a: self.clear_rate(),
            seconds: self.length.estimate(),
            health_left_a: self.health_left.estimate(),
            rounds: Some(self.rounds.estimate()).filter(|rounds| rounds.mean > 0.0),
            meters: Vec::new(),
        }
    }
}
