//! A matchup whose fights are played elsewhere, in ranges. Its result is exactly that of one machine.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Fault, Setup};

use crate::matchup::Record;
use crate::runner::{Fights, Silent, Totals};
use crate::sweep::DEFAULT_RUNS;
use crate::{Matchup, RunOptions};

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
        Fights { rules, setup, seed, progress: &Silent }.run(fights, Record::play).map(Self)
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
        let fights = Fights { rules, setup, seed: options.seed, progress: &Silent };
        let record = Record::first(&fights, options.runs_or(DEFAULT_RUNS))?;
        Ok(Self { record, options: options.clone() })
    }

    /// The fights to play next. Ask again once each has been merged, since a target error may need more.
    pub fn wanted(&self) -> Option<Range<u64>> {
        self.record.wanted(&self.options, DEFAULT_RUNS)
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
