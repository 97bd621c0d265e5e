//! What a fight looks and sounds like. The engine only names these in events, and they never change a fight.

use serde::{Deserialize, Serialize};

/// A kind of camera shake.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Shake {
    /// Its name.
    pub id: String,
    /// How far it moves the camera at first.
    pub strength: f64,
    /// The seconds in which it dies away.
    pub duration: f64,
    /// Its swings in a second.
    pub frequency: f64,
}

/// A row of the `effects` table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cue {
    /// Its name.
    pub id: String,
    /// What the host's own assets call it.
    pub asset: String,
    /// What it is.
    pub kind: CueKind,
}

impl Cue {
    /// A cue.
    pub fn new(id: String, asset: String, kind: CueKind) -> Self {
        Self { id, asset, kind }
    }
}

/// What a [`Cue`] is. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum CueKind {
    /// For the host to play on a unit.
    Animation,
    /// For the host to show at a place.
    Effect,
    /// For the host to sound at a place.
    Sound,
    /// A ribbon behind a weapon, each part of which fades in `fade`, with a sine wave of that height and rate along it.
    Trail { hand: Hand, fade: f64, ripple: f64, frequency: f64 },
    /// `count` ghosts, one each `interval`, each of which fades in `fade`.
    Afterimage { count: u16, interval: f64, fade: f64 },
}

/// Which of a unit's two weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[allow(missing_docs, reason = "the two hands")]
pub enum Hand {
    Left,
    Right,
}
