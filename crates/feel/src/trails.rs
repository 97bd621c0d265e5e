//! Ribbons behind weapons.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use sonmat_engine::rules::{CueKind, Hand};
use sonmat_engine::{CueId, Time, UnitId};

use crate::Position;
use crate::track::Track;

/// The quads of a ribbon, however few or many frames it spans.
const SEGMENTS: usize = 24;

/// A corner of a ribbon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// In the host's space.
    pub position: [f32; 3],
    /// From 0 at the newest end to 1 where it has faded; and 0 at the weapon's base, 1 at its tip.
    pub uv: [f32; 2],
    /// From 1 at the weapon to 0.
    pub alpha: f32,
}

/// One trail.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ribbon {
    /// Whose it is.
    pub unit: UnitId,
    /// Which weapon's.
    pub hand: Hand,
    /// Its row of `effects`.
    pub cue: CueId,
    vertices: [Vertex; 2 * (SEGMENTS + 1)],
}

impl Ribbon {
    /// A triangle strip: base and tip in turn, from the newest end.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trails {
    strokes: Vec<Stroke>,
    weapons: BTreeMap<(UnitId, Hand), Track<6>>,
    memory: f64,
}

/// From a trail's start to its stop, in seconds. It may still be fading as the next one starts.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    unit: UnitId,
    hand: Hand,
    cue: CueId,
    start: f64,
    stop: f64,
    fade: f64,
    ripple: f64,
    frequency: f64,
}

impl Trails {
    pub fn new(memory: f64) -> Self {
        Self { strokes: Vec::new(), weapons: BTreeMap::new(), memory }
    }

    pub fn track(
        &mut self,
        unit: UnitId,
        hand: Hand,
        now: Time,
        [x, y, z]: Position,
        tip: Position,
    ) {
        let track = self.weapons.entry((unit, hand)).or_insert_with(|| Track::new(self.memory));
        track.push(now, [x, y, z, tip[0], tip[1], tip[2]]);
    }

    pub fn start(&mut self, now: Time, unit: UnitId, cue: CueId, kind: Option<CueKind>) {
        let (start, Some(CueKind::Trail { hand, fade, ripple, frequency })) = (now.seconds(), kind)
        else {
            return;
        };
        self.strokes.retain(|stroke| stroke.stop + stroke.fade > start);
        self.strokes.push(Stroke {
            unit,
            hand,
            cue,
            start,
            stop: f64::INFINITY,
            fade,
            ripple,
            frequency,
        });
    }

    pub fn stop(&mut self, now: Time, is_chosen: impl Fn(UnitId, Hand) -> bool) {
        for stroke in self.strokes.iter_mut().filter(|stroke| is_chosen(stroke.unit, stroke.hand)) {
            stroke.stop = stroke.stop.min(now.seconds());
        }
    }

    pub fn ribbons(&self, now: Time) -> impl Iterator<Item = Ribbon> {
        self.strokes.iter().filter_map(move |stroke| {
            stroke.ribbon(self.weapons.get(&(stroke.unit, stroke.hand))?, now.seconds())
        })
    }
}

impl Stroke {
    fn ribbon(&self, weapon: &Track<6>, now: f64) -> Option<Ribbon> {
        let (newest, oldest) = (now.min(self.stop), self.start.max(now - self.fade));
        if newest - oldest < 1e-9 {
            return None;
        }
        let mut vertices = [Vertex::default(); 2 * (SEGMENTS + 1)];
        for (index, pair) in vertices.chunks_exact_mut(2).enumerate() {
            let time = newest + (oldest - newest) * index as f64 / SEGMENTS as f64;
            let (ends, age) = (weapon.at(time)?, ((now - time) / self.fade).clamp(0.0, 1.0));
            // The wave grows with age, so that the ribbon never comes off its weapon.
            let wave = self.ripple * age * libm::sin(TAU * self.frequency * (time - self.start));
            for (side, vertex) in pair.iter_mut().enumerate() {
                let position = std::array::from_fn(|axis| {
                    (ends[3 * side + axis] + wave * (ends[3 + axis] - ends[axis])) as f32
                });
                *vertex =
                    Vertex { position, uv: [age as f32, side as f32], alpha: (1.0 - age) as f32 };
            }
        }
        Some(Ribbon { unit: self.unit, hand: self.hand, cue: self.cue, vertices })
    }
}
