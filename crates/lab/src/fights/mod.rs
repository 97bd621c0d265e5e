//! Playing bouts: on all threads, under any edits, and only once.

mod bout;
mod cost;
mod memo;
mod reach;
mod runner;
mod shards;
mod variants;

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_engine::rules::Row;
use sonmat_pack::{Fingerprint, Pack};

pub(crate) use self::bout::{Bout, Keeps};
pub use self::memo::{Batch, Memo, Played, Round};
pub(crate) use self::memo::{is_pause, unless_broken};
pub(crate) use self::reach::{Reach, bears_on};
pub(crate) use self::runner::{Fights, par_map};
use self::runner::{WAVE, pieces};
pub use self::shards::{Shard, ShardedMatchup};
pub(crate) use self::variants::{Edit, Variants};
use crate::RunOptions;
use crate::metrics::{Results, Totals, is_loop};

/// A searched fight takes long, so those are shared among the threads this many at a time.
const SEARCHED_PIECE: u64 = 4;

/// A pack, with what its jobs share.
pub(crate) struct Lab<'a> {
    pub pack: &'a Pack,
    pub options: &'a RunOptions,
    pub variants: Variants<'a>,
    shared: OnceLock<u128>,
    reaches: Mutex<BTreeMap<Row, Arc<Reach>>>,
    holders: OnceLock<BTreeMap<Row, Vec<UnitKind>>>,
    /// The bouts that have run into a loop, by the fault's message.
    looping: Mutex<BTreeMap<String, Bout>>,
}

/// Locks even a poisoned mutex. Jobs only add to shared state, so a cancelled one leaves it valid.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Lab<'a> {
    pub fn new(pack: &'a Pack, options: &'a RunOptions) -> Self {
        let (shared, reaches, holders, looping) = Default::default();
        Self { pack, options, variants: Variants::of(pack), shared, reaches, holders, looping }
    }

    /// The results of each bout, with these edits in place.
    pub fn play(&self, edits: &[Edit], bouts: &[Bout]) -> Result<Vec<Results>, Diagnostics> {
        self.play_all(edits, bouts, &|_| {})
    }

    /// As [`Self::play`], as a stage of the progress bar.
    pub fn play_with_progress(
        &self,
        edits: &[Edit],
        bouts: &[Bout],
    ) -> Result<Vec<Results>, Diagnostics> {
        self.options
            .progress
            .begin(bouts.iter().fold(0, |sum, bout| bout.count().saturating_add(sum)));
        self.play_all(edits, bouts, &|done| self.options.progress.advance(done))
    }

    pub fn play_one(&self, edits: &[Edit], bout: Bout) -> Result<Results, Diagnostics> {
        Ok(self.play(edits, &[bout])?.pop().unwrap_or_default())
    }

    /// The bout that a job's failure came from, if that is a loop.
    pub fn looping_bout(&self, failure: &Diagnostics) -> Option<Bout> {
        failure.iter().find_map(|found| locked(&self.looping).get(&found.message).cloned())
    }

    /// A figure, worked out only if the memo lacks it.
    pub fn recall<T: Any + Send + Sync>(
        &self,
        key: impl FnOnce() -> u128,
        work: impl FnOnce() -> Result<T, Diagnostics>,
    ) -> Result<Arc<T>, Diagnostics> {
        let Some(memo) = &self.options.memo else { return work().map(Arc::new) };
        let key = key();
        // A failure is kept too, or a job that runs in slices would spend every slice repeating it.
        let figure = match memo.get::<Result<Arc<T>, Diagnostics>>(key) {
            Some(known) => known,
            None => {
                memo.begin_piece()?;
                let figure = Arc::new(work().map(Arc::new));
                memo.keep(key, Arc::clone(&figure));
                figure
            }
        };
        (*figure).clone()
    }

    /// Equal for two bouts that must have the same results, in this pack or in another.
    pub fn fingerprint_of(&self, bout: &Bout, edits: &[Edit]) -> Result<Fingerprint, Diagnostics> {
        let sides = [self.pack.lineup(&bout.a)?, self.pack.lineup(&bout.b)?];
        let reaches = sides.each_ref().map(|side| self.reaches_of(side)).concat();
        let print = self.fingerprint(&reaches, edits).with((
            sides[0].0.len(),
            &bout.a.units,
            &bout.b.units,
        ));
        let print = sides.iter().flat_map(|side| &side.0).fold(print, |print, fighter| {
            let stats: Vec<_> =
                fighter.stats.iter().map(|(stat, value)| (stat, value.to_bits())).collect();
            print.with((fighter.wave, fighter.immortal, stats)).with_debug(&fighter.control)
        });
        Ok(print.with((bout.seed, bout.keeps)))
    }

    fn play_all(
        &self,
        edits: &[Edit],
        bouts: &[Bout],
        done: &(dyn Fn(u64) + Sync),
    ) -> Result<Vec<Results>, Diagnostics> {
        let print =
            |bout| self.options.memo.as_ref().map(|_| self.fingerprint_of(bout, edits)).transpose();
        let prints = bouts
            .iter()
            .map(|bout| Ok(print(bout)?.map(|print| print.digest())))
            .collect::<Result<Vec<_>, Diagnostics>>()?;
        let mut results = vec![Results::default(); bouts.len()];
        let play =
            |results: &mut [Results],
             ranges: &mut dyn Iterator<Item = (usize, std::ops::Range<u64>)>| loop {
                let wave: Vec<_> = ranges.take(WAVE).collect();
                if wave.is_empty() {
                    return Ok::<_, Diagnostics>(());
                }
                let piece = |(place, fights): &(usize, std::ops::Range<u64>)| {
                    let key = prints[*place]
                        .map_or(0, |print| Fingerprint::default().with((print, fights)).digest());
                    (key, Bout { fights: fights.clone(), ..bouts[*place].clone() })
                };
                let played =
                    self.play_pieces(edits, &wave.iter().map(piece).collect::<Vec<_>>(), done)?;
                wave.iter().zip(played).for_each(|((place, _), own)| results[*place].merge(own));
            };
        // A long bout plays its first fight alone: if that has no rolls, the others are not needed.
        let pieces = |bout: &Bout, fights| {
            let is_searched = bout.count() > SEARCHED_PIECE && bout.is_searched(self.pack);
            pieces(fights, is_searched.then_some(SEARCHED_PIECE))
        };
        let head = |bout: &Bout| match pieces(bout, bout.fights.clone()).nth(1) {
            Some(_) => bout.fights.start..bout.fights.start + 1,
            None => bout.fights.clone(),
        };
        play(
            &mut results,
            &mut bouts.iter().map(head).enumerate().filter(|(_, fights)| !fights.is_empty()),
        )?;
        let rolled: Vec<usize> =
            (0..bouts.len()).filter(|place| results[*place].record.rolled).collect();
        let rest = |place: usize| {
            pieces(&bouts[place], head(&bouts[place]).end..bouts[place].fights.end)
                .map(move |fights| (place, fights))
        };
        play(&mut results, &mut rolled.into_iter().flat_map(rest))?;
        results
            .iter_mut()
            .zip(bouts)
            .for_each(|(results, bout)| results.record = results.record.scaled_to(bout.count()));
        Ok(results)
    }

    fn play_pieces(
        &self,
        edits: &[Edit],
        pieces: &[(u128, Bout)],
        done: &(dyn Fn(u64) + Sync),
    ) -> Result<Vec<Results>, Diagnostics> {
        let memo = self.options.memo.as_deref();
        let mut results: Vec<Option<Arc<Results>>> =
            pieces.iter().map(|(key, _)| memo?.get(*key)).collect();
        let missing: Vec<usize> =
            (0..pieces.len()).filter(|place| results[*place].is_none()).collect();
        done(results.iter().flatten().map(|known| known.record.runs()).sum());
        if let Some(memo) = memo {
            memo.ask_for(edits, missing.iter().map(|place| (pieces[*place].0, &pieces[*place].1)))?;
        }
        // A failure is kept under the complement of the key, apart from results and `Failed` marks.
        let play = |pack: &Pack, (key, bout): &(u128, Bout)| {
            if let Some(failure) = memo.and_then(|memo| memo.get::<Diagnostics>(!key)) {
                return Err((*failure).clone());
            }
            memo.map_or(Ok(()), Memo::begin_piece)?;
            let played = bout.play(pack).map(Arc::new);
            match (memo, &played) {
                (Some(memo), Ok(results)) => memo.keep(*key, Arc::clone(results)),
                (Some(memo), Err(failure)) => memo.keep(!key, Arc::new(failure.clone())),
                (None, _) => {}
            }
            done(bout.count());
            played
        };
        if !missing.is_empty() {
            let note = |failure: &Diagnostics, bout: &Bout| {
                for found in failure.iter().filter(|found| is_loop(found.code) && edits.is_empty())
                {
                    locked(&self.looping).insert(found.message.clone(), bout.clone());
                }
            };
            let played = self.variants.with(edits, |pack| {
                par_map(&missing, |place| {
                    play(pack, &pieces[*place])
                        .inspect_err(|failure| note(failure, &pieces[*place].1))
                })
            })?;
            missing.iter().zip(played).for_each(|(place, own)| results[*place] = Some(own));
        }
        Ok(results.into_iter().flatten().map(Arc::unwrap_or_clone).collect())
    }
}
