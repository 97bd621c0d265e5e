//! How many fights a job plays, on which seed, and who hears of its progress.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::Arc;

use sonmat_pack::Language;

use crate::Memo;

/// The fewest fights whose error is trusted to say how many more are needed.
const FIRST_BATCH: u64 = 200;
/// Paired fights are kept one by one, so their number has a bound.
const MOST_PAIRED: u64 = 10_000_000;
/// The fights of a matchup at one point of a sweep, a search or a diff.
pub(crate) const POINT_RUNS: u64 = 20_000;
/// The fights behind a rough figure.
const ROUGH_RUNS: u64 = 48;

/// Hears how a long job is getting on. It is called from several threads.
pub trait Progress: Send + Sync {
    /// A stage begins, which will take `total` pieces of work.
    fn begin(&self, total: u64);
    /// That many more pieces are done.
    fn advance(&self, done: u64);
    /// Something that the user should know before the job ends, such as that it samples.
    fn note(&self, _text: &str) {}
}

struct Silent;

impl Progress for Silent {
    fn begin(&self, _: u64) {}
    fn advance(&self, _: u64) {}
}

/// How to run many fights.
#[derive(Clone)]
#[non_exhaustive]
pub struct RunOptions {
    /// Fight `i` has the seed `fight_seed(seed, i)`.
    pub seed: u64,
    /// The fights behind each figure. Each job has its own default.
    pub runs: Option<NonZeroU64>,
    /// Fights go on until a win rate's 95% half-width, or a DPS figure's as a share of it, is at most this.
    /// `runs` is then the most that may be played.
    pub target_error: Option<f64>,
    /// The language of names.
    pub language: Language,
    /// Hears how the job is getting on.
    pub progress: Arc<dyn Progress>,
    /// Whether an analysis looks for changes that mend what it finds.
    pub proposes: bool,
    /// Figures to keep from job to job, so that an edit measures again only what it reaches.
    pub memo: Option<Arc<Memo>>,
    /// Whether to try only the obvious priority orders, with no search from them.
    pub(crate) is_rough: bool,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            seed: 1,
            runs: None,
            target_error: None,
            language: Language::English,
            progress: Arc::new(Silent),
            proposes: true,
            memo: None,
            is_rough: false,
        }
    }
}

impl RunOptions {
    /// The numbers of fights that a user may ask for.
    #[doc(hidden)]
    pub const RUNS: RangeInclusive<u64> = 1..=1_000_000_000_000;
    /// The target errors that a user may ask for.
    #[doc(hidden)]
    pub const TARGET_ERRORS: RangeInclusive<f64> = 0.0001..=0.5;

    /// The same options with another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same options with this many fights; 0 means the job's default.
    pub fn runs(self, runs: u64) -> Self {
        Self { runs: NonZeroU64::new(runs), ..self }
    }

    /// The same options in another language.
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The same options, for a part of a job that has a progress bar of its own.
    pub(crate) fn quiet(&self) -> Self {
        Self { progress: Arc::new(Silent), ..self.clone() }
    }

    /// The same options with a memo, for a job that comes back to its own figures.
    pub(crate) fn remembering(&self) -> Self {
        Self { memo: Some(self.memo.clone().unwrap_or_default()), ..self.clone() }
    }

    /// For comparing hundreds of candidates, whose winner is then measured in full.
    pub(crate) fn rough(self) -> Self {
        let runs = NonZeroU64::new(self.runs_or(ROUGH_RUNS).min(ROUGH_RUNS));
        Self { runs, target_error: None, is_rough: true, ..self }
    }

    /// How many fights there should be in all after `done` of them gave this error; nothing if that is enough.
    /// It goes by totals alone, so a run stops at the same fight on any number of threads.
    pub(crate) fn next_total(&self, done: u64, error: f64, default: u64, most: u64) -> Option<u64> {
        let total = match self.target_error {
            None => self.runs_or(default),
            Some(_) if done < FIRST_BATCH => FIRST_BATCH.min(self.runs_or(most)),
            Some(target) if error <= target => done,
            Some(target) => ((done as f64 * (error / target) * (error / target) * 1.05) as u64)
                .min(done * 8)
                .min(self.runs_or(most)),
        };
        (total > done).then_some(total)
    }

    /// The fights for win rates that are compared seed by seed, and so must all have as many: enough for an even match.
    pub(crate) fn paired_runs(&self, default: u64) -> u64 {
        match self.target_error {
            // At an even win rate, the half-width is 1.96 x 0.5 / sqrt(n).
            Some(target) => (((0.98 / target) * (0.98 / target)) as u64)
                .clamp(FIRST_BATCH, MOST_PAIRED)
                .min(self.runs_or(MOST_PAIRED)),
            None => self.runs_or(default),
        }
    }

    pub(crate) fn runs_or(&self, default: u64) -> u64 {
        self.runs.map_or(default, NonZeroU64::get)
    }
}
