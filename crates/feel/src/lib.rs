//! Camera shake, weapon trails and afterimages, from a battle's events. `docs/feel.md` describes them.
//!
//! Each is a function of the events and of the time that is asked about, never of earlier frames, so it looks the same
//! at any frame rate. Nothing here can change a fight.

mod ghosts;
mod shaker;
mod track;
mod trails;

use std::sync::Arc;

use sonmat_engine::rules::{CueKind, Hand, Rules};
use sonmat_engine::{Event, Id, Point, Sink, Time, UnitId};

pub use self::ghosts::Ghost;
use self::ghosts::Ghosts;
use self::shaker::Shaker;
use self::trails::Trails;
pub use self::trails::{Ribbon, Vertex};

/// A position in the host's own space, which may have a height.
pub type Position = [f64; 3];

/// A sink for a battle's events, which says each frame what to draw.
///
/// Its times are the battle's. Keep them running after the battle has ended, so that what is left can fade.
#[derive(Clone, Debug)]
pub struct Feel {
    rules: Arc<Rules>,
    shaker: Shaker,
    trails: Trails,
    ghosts: Ghosts,
    /// The player's setting: 1 is as designed, and 0 turns shake off.
    pub shake_scale: f64,
}

impl Feel {
    /// With nothing to show yet.
    #[doc(hidden)]
    pub fn new(rules: Arc<Rules>) -> Self {
        let fade = |kind: &CueKind| match kind {
            CueKind::Trail { fade, .. } | CueKind::Afterimage { fade, .. } => *fade,
            _ => 0.0,
        };
        let memory = rules.cues.iter().map(|cue| fade(&cue.kind)).fold(0.0, f64::max);
        Self {
            rules,
            shaker: Shaker::default(),
            trails: Trails::new(memory),
            ghosts: Ghosts::new(memory),
            shake_scale: 1.0,
        }
    }

    /// Forgets everything, for when the battle is reset or rolled back.
    pub fn clear(&mut self) {
        *self = Self { shake_scale: self.shake_scale, ..Self::new(Arc::clone(&self.rules)) };
    }

    /// Says where a weapon is. Call it each frame, also while there is no trail: one may have begun since the last.
    pub fn track_weapon(
        &mut self,
        unit: UnitId,
        hand: Hand,
        now: Time,
        base: Position,
        tip: Position,
    ) {
        self.trails.track(unit, hand, now, base, tip);
    }

    /// Says where a unit is drawn, each frame likewise.
    pub fn track_body(&mut self, unit: UnitId, now: Time, position: Position, facing: Point) {
        self.ghosts.track(unit, now, position, facing);
    }

    /// How far to move the camera. It is exactly zero once every shake has died away.
    pub fn shake(&self, now: Time) -> Point {
        self.shaker.offset(now, self.rules.shake_cap) * self.shake_scale.max(0.0)
    }

    /// The trails that can be seen.
    pub fn ribbons(&self, now: Time) -> impl Iterator<Item = Ribbon> {
        self.trails.ribbons(now)
    }

    /// The ghosts that can be seen, oldest first for each afterimage.
    pub fn ghosts(&self, now: Time) -> impl Iterator<Item = Ghost> {
        self.ghosts.at(now)
    }
}

impl Sink for Feel {
    fn event(&mut self, time: Time, event: Event) {
        let kind = |cue: sonmat_engine::CueId| self.rules.cues.get(cue.index()).map(|cue| cue.kind);
        match event {
            Event::Shaken { shake, scale, .. } => {
                if let Some(shake) = self.rules.shakes.get(shake.index()) {
                    self.shaker.add(time, shake, scale);
                }
            }
            Event::TrailStarted { unit, cue, .. } => self.trails.start(time, unit, cue, kind(cue)),
            Event::TrailStopped { unit, hand, .. } => {
                self.trails.stop(time, |own, own_hand| (own, own_hand) == (unit, hand))
            }
            Event::AfterimageStarted { unit, cue, .. } => {
                self.ghosts.start(time, unit, cue, kind(cue))
            }
            Event::SkillInterrupted { unit, .. }
            | Event::Fell { unit, .. }
            | Event::Left { unit, .. } => self.ghosts.stop(time, unit),
            Event::Ended { .. } => self.trails.stop(time, |_, _| true),
            _ => {}
        }
    }
}
