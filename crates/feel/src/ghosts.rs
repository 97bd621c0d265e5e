//! Afterimages: a unit's earlier poses, switched on one after another.

use std::collections::BTreeMap;

use sonmat_engine::rules::CueKind;
use sonmat_engine::{CueId, Point, Time, UnitId};

use crate::Position;
use crate::track::Track;

/// One earlier pose of a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ghost {
    /// Whose it is.
    pub unit: UnitId,
    /// Its row of `effects`.
    pub cue: CueId,
    /// The instant that it shows, for the host to look up the frame of its animation.
    pub time: Time,
    /// Where the unit was drawn then.
    pub position: Position,
    /// The way that it faced, at a length of about 1.
    pub facing: Point,
    /// From 1 as it appears, to 0.
    pub alpha: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Ghosts {
    due: Vec<Due>,
    bodies: BTreeMap<UnitId, Track<5>>,
    memory: f64,
}

#[derive(Clone, Copy, Debug)]
struct Due {
    unit: UnitId,
    cue: CueId,
    time: Time,
    fade: Time,
}

impl Ghosts {
    pub fn new(memory: f64) -> Self {
        Self { due: Vec::new(), bodies: BTreeMap::new(), memory }
    }

    pub fn track(&mut self, unit: UnitId, now: Time, [x, y, z]: Position, facing: Point) {
        self.bodies
            .entry(unit)
            .or_insert_with(|| Track::new(self.memory))
            .push(now, [x, y, z, facing.x, facing.y]);
    }

    pub fn start(&mut self, now: Time, unit: UnitId, cue: CueId, kind: Option<CueKind>) {
        let Some(CueKind::Afterimage { count, interval, fade }) = kind else { return };
        let time = |index: u16| now + Time::from_seconds(interval * f64::from(index));
        self.due.retain(|due| due.time + due.fade > now);
        self.due.extend((0..count).map(|index| Due {
            unit,
            cue,
            time: time(index),
            fade: Time::from_seconds(fade),
        }));
    }

    /// Those that have appeared fade as usual, and no more follow.
    pub fn stop(&mut self, now: Time, unit: UnitId) {
        self.due.retain(|due| due.unit != unit || due.time <= now);
    }

    pub fn at(&self, now: Time) -> impl Iterator<Item = Ghost> {
        let shown =
            self.due.iter().filter(move |due| (due.time..due.time + due.fade).contains(&now));
        shown.filter_map(move |&Due { unit, cue, time, fade }| {
            let [x, y, z, along_x, along_y] = self.bodies.get(&unit)?.at(time.seconds())?;
            let alpha = 1.0 - (now - time).seconds() / fade.seconds();
            Some(Ghost {
                unit,
                cue,
                time,
                position: [x, y, z],
                facing: Point::new(along_x, along_y),
                alpha,
            })
        })
    }
}
