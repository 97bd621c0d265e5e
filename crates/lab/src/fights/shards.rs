//! A matchup whose fights are played elsewhere, in ranges. Its result is exactly that of one machine.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Fault, Setup};

use super::{Fights, Keeps};
use crate::metrics::{Record, Totals};
use crate::model::Matchup;
use crate::options::{POINT_RUNS, RunOptions};

/// The integer totals of a range of fights. Only the release that wrote them can read them.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Shard(Record);

impl Shard {
    /// Plays these fights of the run that has this seed.
    pub fn play(
        rules: &Arc<Rules>,
        setup: &Setup,
        seed: u64,
        fights: Range<u64>,
    ) -> Result<Self, Fault> {
        Ok(Self(Fights { rules, setup, seed }.results(fights, Keeps::Totals)?.record))
    }
}

/// One point of a sweep, which gathers its shards.
#[derive(Clone)]
pub struct ShardedMatchup {
    record: Record,
    options: RunOptions,
}

impl ShardedMatchup {
    /// Plays the first fight, which tells whether any more are needed.
    pub fn start(rules: &Arc<Rules>, setup: &Setup, options: &RunOptions) -> Result<Self, Fault> {
        let first = Shard::play(rules, setup, options.seed, 0..1)?.0;
        let record = first.scaled_to(options.runs_or(POINT_RUNS));
        Ok(Self { record, options: options.clone() })
    }

    /// The fights to play next. Ask again once each has been merged, since a target error may need more.
    pub fn wanted(&self) -> Option<Range<u64>> {
        self.record.wanted(&self.options, POINT_RUNS)
    }

    /// Counts a shard in. Their order does not matter.
    pub fn merge(&mut self, shard: Shard) {
        self.record.merge(shard.0);
    }

    /// The result, once no more fights are wanted.
    pub fn result(&self) -> Option<Matchup> {
        self.wanted().is_none().then(|| self.record.summarise(self.options.seed))
    }
}
