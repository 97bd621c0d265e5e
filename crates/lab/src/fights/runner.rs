//! Plays a range of fights of one setup.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Fault, Setup, fight_seed};

use crate::Workers;
use crate::metrics::Totals;

/// The fights between two checks for a cancellation. A whole range of long fights can take seconds.
const FIGHTS_PER_CHECK: u64 = 64;
/// The most ranges under way at once, since all of a run's might not fit in memory.
pub(super) const WAVE: usize = 4096;

pub(crate) struct Fights<'a> {
    pub rules: &'a Arc<Rules>,
    pub setup: &'a Setup,
    pub seed: u64,
}

/// Cuts fights into enough ranges to keep every thread busy and a progress bar moving, each long
/// enough to pay for setting up its battle.
pub(super) fn pieces(indices: Range<u64>, size: Option<u64>) -> impl Iterator<Item = Range<u64>> {
    let (size, end) =
        (size.unwrap_or(((indices.end - indices.start) / 64).clamp(128, 4096)), indices.end);
    indices.step_by(size as usize).map(move |start| start..start.saturating_add(size).min(end))
}

impl Fights<'_> {
    /// Hands `play` a fresh battle for each index, on this thread.
    pub fn in_turn<T: Totals>(
        &self,
        indices: Range<u64>,
        play: impl Fn(&mut Battle, &mut T) -> Result<(), Fault>,
    ) -> Result<T, Fault> {
        let seed = |index| fight_seed(self.seed, index);
        let mut battle =
            Battle::new(Arc::clone(self.rules), self.setup.clone(), seed(indices.start))?;
        let mut totals = T::default();
        for index in indices.clone() {
            if (index - indices.start).is_multiple_of(FIGHTS_PER_CHECK) {
                Workers::stop_if_cancelled();
            }
            if index > indices.start {
                battle.reset(seed(index))?;
            }
            play(&mut battle, &mut totals)?;
        }
        Ok(totals)
    }

    /// As [`Self::in_turn`], on all threads. If fights fail, it gives the first one's fault.
    pub fn run<T: Totals>(
        &self,
        indices: Range<u64>,
        play: impl Fn(&mut Battle, &mut T) -> Result<(), Fault> + Sync,
    ) -> Result<T, Fault> {
        let (mut pieces, mut totals) = (pieces(indices, None).peekable(), T::default());
        while pieces.peek().is_some() {
            let wave: Vec<Range<u64>> = pieces.by_ref().take(WAVE).collect();
            par_map(&wave, |piece| self.in_turn(piece.clone(), &play))?
                .into_iter()
                .for_each(|own| totals.merge(own));
        }
        Ok(totals)
    }
}

/// Works on all threads, and gives the results in order. Of several failures it gives the first, on any number of threads.
pub(crate) fn par_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    match items {
        [only] => Ok(vec![work(only)?]),
        // Without the fuse, a cancelled job would still visit each of its items.
        _ => items.par_iter().map(&work).panic_fuse().collect::<Vec<_>>().into_iter().collect(),
    }
}
