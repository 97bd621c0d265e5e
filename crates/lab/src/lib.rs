//! Many fights to figures. Work is spread over the current rayon pool, and no figure depends on its size.

pub mod analysis;
mod diff;
mod estimate;
mod matchup;
mod matrix;
mod options;
mod raising;
mod runner;
mod samples;
mod shards;
mod sweep;
mod tune;
pub mod turns;
mod weights;
mod workers;

pub use diff::{Diff, Effect, TierChange, ValueChange, diff};
pub use estimate::Estimate;
pub use matchup::{Matchup, Undecided, simulate};
pub use matrix::{Dominated, Matrix, matrix};
pub use options::RunOptions;
pub use raising::STAT_STEP;
pub use runner::Progress;
pub use shards::{Shard, ShardedMatchup};
pub use sweep::{Series, Subject, Sweep, sweep};
pub use tune::{Jump, Knob, Reading, Request, Target, Tuning, round_step, share, tune};
pub use weights::{Weights, Worth, weights};
pub use workers::Workers;

/// The version of every JSON document that the lab's results make.
pub const JSON_FORMAT: u32 = 1;
