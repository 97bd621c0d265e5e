//! Plays a range of fights on all threads.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Fault, Setup, fight_seed};

use crate::Workers;

/// How often a chunk looks for a cancellation. A whole chunk of long fights can take seconds.
const FIGHTS_PER_CHECK: u64 = 64;

/// Hears how a long job is getting on. It is called from several threads.
pub trait Progress: Send + Sync {
    /// A stage begins, which will take `total` pieces of work.
    fn begin(&self, total: u64);
    /// That many more pieces are done.
    fn advance(&self, done: u64);
}

/// Hears nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Silent;

impl Progress for Silent {
    fn begin(&self, _: u64) {}
    fn advance(&self, _: u64) {}
}

/// Integer sums over fights. Merging must not depend on order or grouping.
pub(crate) trait Totals: Default + Send {
    fn merge(&mut self, other: Self);
}

pub(crate) struct Fights<'a> {
    pub rules: &'a Arc<Rules>,
    pub setup: &'a Setup,
    pub seed: u64,
    pub progress: &'a dyn Progress,
}

impl Fights<'_> {
    /// Hands `play` a fresh battle for each index. If fights fail, the first one's fault is given, and no totals.
    pub fn run<T: Totals>(
        &self,
        indices: Range<u64>,
        play: impl Fn(&mut Battle, &mut T) -> Result<(), Fault> + Sync,
    ) -> Result<T, Fault> {
        let count = indices.end - indices.start;
        // Enough chunks to keep every thread busy and a progress bar moving, each long enough to pay for its battle.
        let size = (count / 256).clamp(16, 4096);
        let first_failed = AtomicU64::new(u64::MAX);
        let original = Battle::new(
            Arc::clone(self.rules),
            self.setup.clone(),
            fight_seed(self.seed, indices.start),
        )?;
        let chunk = |number: u64| {
            let start = indices.start + number * size;
            let (mut totals, mut battle) = (T::default(), original.clone());
            let range = start..start.saturating_add(size).min(indices.end);
            for index in range.clone() {
                if (index - start).is_multiple_of(FIGHTS_PER_CHECK) {
                    Workers::stop_if_cancelled();
                }
                battle
                    .reset(fight_seed(self.seed, index))
                    .and_then(|()| play(&mut battle, &mut totals))
                    .map_err(|fault| {
                        first_failed.fetch_min(number, Ordering::Relaxed);
                        (index, fault)
                    })?;
            }
            self.progress.advance(range.end - range.start);
            Ok(totals)
        };
        let merge = |x: Result<T, (u64, Fault)>, y: Result<T, (u64, Fault)>| match (x, y) {
            (Ok(mut x), Ok(y)) => {
                x.merge(y);
                Ok(x)
            }
            (Err(x), Err(y)) => Err(if x.0 < y.0 { x } else { y }),
            (Err(failure), _) | (_, Err(failure)) => Err(failure),
        };
        let chunks = count.div_ceil(size);
        let totals = if chunks == 1 {
            chunk(0)
        } else {
            let wanted = (0..chunks)
                .into_par_iter()
                .filter(|number| *number <= first_failed.load(Ordering::Relaxed));
            // Without the fuse, a cancelled run would still visit each of its chunks.
            wanted.map(chunk).panic_fuse().reduce(|| Ok(T::default()), merge)
        };
        totals.map_err(|(_, fault)| fault)
    }
}
