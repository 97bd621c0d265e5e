//! Many fights to figures. Work is spread over the current rayon pool, and no figure depends on its size.
//!
//! A `scenario` says who fights, and `play` by which policies. `fights` plays it into `metrics`. A yardstick (`encounters`,
//! `duels` or `dps`) turns those into a `ranking`, which `tune` mends and `analysis` gathers, with the `findings`, as a `model`
//! for the report.

mod analysis;
mod diff;
mod dps;
mod duels;
mod encounters;
mod estimate;
mod fights;
mod findings;
mod jobs;
mod matchup;
mod matrix;
mod metrics;
pub mod model;
mod options;
mod play;
mod preview;
mod raising;
mod ranking;
mod scenario;
mod slices;
mod sweep;
mod tune;
mod weights;
mod workers;

pub use diff::{Diff, Effect, TierChange, ValueChange};
pub use dps::rotation_battle;
pub use estimate::Estimate;
pub use fights::{Batch, Memo, Played, Round, Shard, ShardedMatchup};
pub use jobs::{analyze, diff, matrix, simulate, sweep, tune, weights};
pub use matrix::{Dominated, Matrix};
pub use model::{Matchup, Undecided, Weights, Worth};
pub use options::{Progress, RunOptions};
pub use preview::{Anchor, Movement, Policies, Preview, Sharpness, Version, preview};
pub use raising::STAT_STEP;
pub use sweep::{Axis, Series, Step, Subject, Sweep};
pub use tune::{Jump, Knob, Reading, Request, Target, Tuning, round_step, share};
pub use workers::Workers;

/// The version of every JSON document that the lab's results make.
pub const JSON_FORMAT: u32 = 1;
