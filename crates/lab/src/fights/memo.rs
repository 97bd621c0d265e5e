//! Figures, each kept under a hash of what it depends on.
//!
//! A job is deterministic, so when it is run again on the same memo it quickly gets back to where it stopped. That is how a job
//! runs in slices without threads, and how its fights are played on other machines.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::Pack;

use super::variants::Variants;
use super::{Bout, Edit, locked};
use crate::metrics::Results;

const PAUSED: &str = "paused";

type Figures = BTreeMap<u128, Arc<dyn Any + Send + Sync>>;

/// What jobs have worked out. Set it as [`RunOptions::memo`](crate::RunOptions::memo).
#[derive(Default)]
pub struct Memo(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    used: Figures,
    unused: Figures,
    /// Says whether the slice under way may do one more piece of work.
    goes_on: Option<Box<dyn FnMut() -> bool + Send>>,
    /// The fights that the job under way wants played elsewhere.
    wanted: Option<Vec<Batch>>,
}

/// Marks fights that failed on another machine. They are played again here, to get the error.
struct Failed;

/// How far a job got.
#[doc(hidden)]
pub enum Round<T> {
    /// To its end.
    Done(T),
    /// To fights that have yet to be played.
    Wants(Vec<Batch>),
}

/// Fights for another machine, which has the same pack and the same release.
#[doc(hidden)]
#[derive(Debug, Deserialize, Serialize)]
pub struct Batch {
    edits: Vec<(String, f64)>,
    bouts: Vec<(u128, Bout)>,
}

/// What came of a [`Batch`].
#[doc(hidden)]
#[derive(Debug, Deserialize, Serialize)]
pub struct Played(Vec<(u128, Option<Results>)>);

/// Turns a failure into `None`, so that a search can skip a candidate that breaks the pack. A pause
/// stays an error, since it must stop the job.
pub(crate) fn unless_broken<T>(result: Result<T, Diagnostics>) -> Result<Option<T>, Diagnostics> {
    match result {
        Err(failure) if is_pause(&failure) => Err(failure),
        result => Ok(result.ok()),
    }
}

pub(crate) fn is_pause(failure: &Diagnostics) -> bool {
    failure.iter().any(|found| found.code == PAUSED)
}

fn pause() -> Diagnostics {
    Diagnostics::of_error(
        PAUSED,
        Place::default(),
        text!("the job is paused"),
        text!("run it again"),
    )
}

impl Memo {
    /// Runs a job that has this memo, for at most this many new pieces of work: each is one character's DPS, or up to
    /// 4,096 fights. It gives nothing if more are needed, and the next slice goes on from there.
    pub fn slice<T>(
        &self,
        pieces: u64,
        job: impl FnOnce() -> Result<T, Diagnostics>,
    ) -> Result<Option<T>, Diagnostics> {
        let mut left = 0..pieces.max(1);
        self.slice_while(move || left.next().is_some(), job)
    }

    /// As [`Self::slice`], but asks `goes_on` before each new piece. A slice that does no piece
    /// makes no progress.
    pub fn slice_while<T>(
        &self,
        goes_on: impl FnMut() -> bool + Send + 'static,
        job: impl FnOnce() -> Result<T, Diagnostics>,
    ) -> Result<Option<T>, Diagnostics> {
        locked(&self.0).goes_on = Some(Box::new(goes_on));
        let result = job();
        locked(&self.0).goes_on = None;
        result.map(Some).or_else(|failure| if is_pause(&failure) { Ok(None) } else { Err(failure) })
    }

    /// Drops what no job has asked for since the last call.
    pub fn forget_unused(&self) {
        let kept = &mut *locked(&self.0);
        kept.unused = std::mem::take(&mut kept.used);
    }

    /// Runs a job that has this memo, up to the first fights that it lacks.
    #[doc(hidden)]
    pub fn round<T>(
        &self,
        job: impl FnOnce() -> Result<T, Diagnostics>,
    ) -> Result<Round<T>, Diagnostics> {
        locked(&self.0).wanted = Some(Vec::new());
        let result = job();
        let wanted = locked(&self.0).wanted.take().unwrap_or_default();
        result.map(Round::Done).or_else(|failure| {
            if is_pause(&failure) { Ok(Round::Wants(wanted)) } else { Err(failure) }
        })
    }

    /// Keeps fights that were played elsewhere.
    #[doc(hidden)]
    pub fn take_in(&self, played: Played) {
        for (key, results) in played.0 {
            match results {
                Some(results) => self.keep(key, Arc::new(results)),
                None => self.keep(key, Arc::new(Failed)),
            }
        }
    }

    pub(super) fn get<T: Any + Send + Sync>(&self, key: u128) -> Option<Arc<T>> {
        let kept = &mut *locked(&self.0);
        kept.used.extend(kept.unused.remove_entry(&key));
        kept.used.get(&key).cloned()?.downcast().ok()
    }

    pub(super) fn keep<T: Any + Send + Sync>(&self, key: u128, figure: Arc<T>) {
        locked(&self.0).used.insert(key, figure);
    }

    /// Counts a piece of work against the slice.
    pub(super) fn begin_piece(&self) -> Result<(), Diagnostics> {
        let goes_on = locked(&self.0).goes_on.as_mut().is_none_or(|goes_on| goes_on());
        if goes_on { Ok(()) } else { Err(pause()) }
    }

    /// Pauses the job if these fights are to be played elsewhere.
    pub(super) fn ask_for<'b>(
        &self,
        edits: &[Edit],
        bouts: impl Iterator<Item = (u128, &'b Bout)>,
    ) -> Result<(), Diagnostics> {
        if locked(&self.0).wanted.is_none() {
            return Ok(());
        }
        let new = bouts.filter(|(key, _)| self.get::<Failed>(*key).is_none());
        let bouts: Vec<(u128, Bout)> = new.map(|(key, bout)| (key, bout.clone())).collect();
        if bouts.is_empty() {
            return Ok(());
        }
        let edits = edits.iter().map(|edit| (edit.path().to_owned(), edit.value)).collect();
        locked(&self.0).wanted.get_or_insert_default().push(Batch { edits, bouts });
        Err(pause())
    }
}

impl Batch {
    /// How many fights it has.
    pub fn fights(&self) -> u64 {
        self.bouts.iter().map(|(_, bout)| bout.count()).sum()
    }

    /// Cuts it into parts of about this many fights.
    pub fn split(self, fights: u64) -> Vec<Self> {
        let (mut parts, mut room) = (Vec::<Self>::new(), 0);
        for (key, bout) in self.bouts {
            if room == 0 {
                parts.push(Self { edits: self.edits.clone(), bouts: Vec::new() });
                room = fights.max(1);
            }
            room = room.saturating_sub(bout.count());
            parts.last_mut().into_iter().for_each(|part| part.bouts.push((key, bout.clone())));
        }
        parts
    }

    /// Plays it, on this thread.
    pub fn play(&self, pack: &Pack) -> Played {
        let edits: Vec<Edit> =
            self.edits.iter().map(|(path, value)| Edit::new(pack, path, *value)).collect();
        let all = |pack: Option<&Pack>| {
            Played(
                self.bouts
                    .iter()
                    .map(|(key, bout)| (*key, pack.and_then(|pack| bout.play(pack).ok())))
                    .collect(),
            )
        };
        Variants::of(pack).with(&edits, |pack| Ok(all(Some(pack)))).unwrap_or_else(|_| all(None))
    }
}
