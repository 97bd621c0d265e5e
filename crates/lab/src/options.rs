use std::num::NonZeroU64;
use std::sync::Arc;

use sonmat_pack::Language;

use crate::runner::{Progress, Silent};

/// How to run many fights.
#[derive(Clone)]
#[non_exhaustive]
pub struct RunOptions {
    /// Fight `i` has the seed `fight_seed(seed, i)`.
    pub seed: u64,
    /// The fights behind each figure. Each job has its own default.
    pub runs: Option<NonZeroU64>,
    /// The language of names.
    pub language: Language,
    /// Hears how the job is getting on.
    pub progress: Arc<dyn Progress>,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self { seed: 1, runs: None, language: Language::English, progress: Arc::new(Silent) }
    }
}

impl RunOptions {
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

    pub(crate) fn runs_or(&self, default: u64) -> u64 {
        self.runs.map_or(default, NonZeroU64::get)
    }
}
