//! Many fights to figures. Work is spread over the current rayon pool, and no figure depends on its size.

pub mod analysis;
mod estimate;
mod matchup;
mod options;
mod runner;

pub use estimate::Estimate;
pub use matchup::{Matchup, simulate};
pub use options::RunOptions;
pub use runner::Progress;

/// The version of every JSON document that the lab's results make.
pub const JSON_FORMAT: u32 = 1;
