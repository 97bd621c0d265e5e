//! Sweeping over a stretch of a montage for the notifies that fire: its own, and those of the sequences inside it.

use std::collections::BTreeSet;

use serde_json::Value;
use sonmat_diagnostics::{Text, text};

use super::montage::ROUNDING;
use super::value::{self, checked_number};
use super::{Export, Montage, Notify, ObjectPath, Unresolved};

/// Positions this close are one. It is above an export's rounding, and below the editor's nudge of 0.0001.
pub(super) const SAME_POSITION: f64 = 1e-5;
/// These bound a segment that loops a wild number of times, and a composite that holds itself.
const MOST_NOTIFIES: usize = 100_000;
const MOST_STEPS: usize = 10_000_000;
const MOST_DEPTH: usize = 16;

/// A stretch of one sequence or composite.
#[derive(Debug)]
pub(super) struct Segment {
    sequence: ObjectPath,
    /// Where it starts in the asset that holds it.
    start: f64,
    /// The part of the sequence that it plays.
    from: f64,
    to: f64,
    rate: f64,
    loops: f64,
}

/// The segments of a montage's slots, or of a composite's one track.
pub(super) fn segments(asset: &Value) -> Result<Vec<Segment>, Text> {
    let slots = value::list(asset, "SlotAnimTracks");
    let tracks = slots.iter().filter_map(|slot| value::get(slot, "AnimTrack"));
    let lists = (tracks.chain(value::get(asset, "AnimationTrack")))
        .filter_map(|track| value::get(track, "AnimSegments"));
    let mut segments = Vec::new();
    for item in lists.flat_map(value::items) {
        let number =
            |key, default| checked_number(item, key).map(|number| number.unwrap_or(default));
        if let Some(sequence) = value::get(item, "AnimReference").and_then(ObjectPath::from_value) {
            segments.push(Segment {
                sequence,
                start: number("StartPos", 0.0)?,
                from: number("AnimStartTime", 0.0)?,
                to: number("AnimEndTime", 0.0)?,
                rate: number("AnimPlayRate", 1.0)?,
                loops: number("LoopingCount", 1.0)?.floor(),
            });
        }
    }
    Ok(segments)
}

/// A move from one position of an asset to another, forwards or backwards.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub from: f64,
    pub to: f64,
    /// The second of play at which it begins.
    pub at: f64,
    /// Positions a second, above 0.
    pub speed: f64,
}

impl Pass {
    fn is_forward(self) -> bool {
        self.from <= self.to
    }

    fn bounds(self) -> (f64, f64) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    /// The second at which it is nearest to a position.
    pub fn time_at(self, position: f64) -> f64 {
        let (low, high) = self.bounds();
        self.at + (position.max(low).min(high) - self.from).abs() / self.speed
    }

    /// The engine's test: a notify fires if it starts by the new position, and ends after the old one.
    ///
    /// The editor nudges a notify on either end of an asset inwards, so one that is there needs no nudge to fire.
    fn fires(self, notify: &Notify, length: f64) -> bool {
        let (start, end) = notify.trigger_times();
        let start = if start <= length + ROUNDING { start.min(length) } else { start };
        if self.is_forward() {
            let is_ahead = end > self.from + SAME_POSITION || (self.from <= 0.0 && end >= 0.0);
            start <= self.to + SAME_POSITION && is_ahead
        } else {
            let is_ahead = start < self.from - SAME_POSITION
                || (self.from >= length - SAME_POSITION && start <= length);
            end >= self.to - SAME_POSITION && is_ahead
        }
    }
}

/// One firing of a notify, in seconds of play.
pub(super) struct Firing<'e> {
    pub notify: &'e Notify,
    pub start: f64,
    pub end: f64,
}

pub(super) struct Sweep<'e> {
    export: &'e Export,
    steps: usize,
    pub fired: Vec<Firing<'e>>,
    /// The packages of the sequences that are played and that the export lacks.
    pub missing: BTreeSet<String>,
}

impl<'e> Sweep<'e> {
    pub fn new(export: &'e Export) -> Self {
        Self { export, steps: 0, fired: Vec::new(), missing: BTreeSet::new() }
    }

    /// `depth` counts the assets around this one.
    pub fn cross(&mut self, asset: &'e Montage, pass: Pass, depth: usize) -> Result<(), Text> {
        let timing = &asset.timing;
        self.steps += 1 + timing.notifies.len() + timing.segments.len();
        if depth > MOST_DEPTH {
            return Err(text!(
                "`{name}` holds itself, or is over {MOST_DEPTH} deep",
                name = asset.name,
                MOST_DEPTH
            ));
        } else if self.steps > MOST_STEPS {
            return Err(text!(
                "playing it passes over {MOST_STEPS} notifies and segments",
                MOST_STEPS
            ));
        }
        for notify in timing.notifies.iter().filter(|notify| pass.fires(notify, timing.length)) {
            let (x, y) = (pass.time_at(notify.time), pass.time_at(notify.end()));
            self.fired.push(Firing { notify, start: x.min(y), end: x.max(y) });
        }
        if self.fired.len() > MOST_NOTIFIES {
            return Err(text!("it has over {MOST_NOTIFIES} notifies", MOST_NOTIFIES));
        }
        timing.segments.iter().try_for_each(|segment| self.cross_segment(segment, pass, depth))
    }

    fn cross_segment(&mut self, segment: &Segment, pass: Pass, depth: usize) -> Result<(), Text> {
        let found = self.export.sequences.find(&segment.sequence);
        let found = found.map(|stored| stored.montage(self.export));
        let scale = found.as_ref().ok().filter(|sequence| sequence.fault.is_none());
        let rate = segment.rate * scale.map_or(1.0, |sequence| sequence.timing.rate_scale);
        let rate = if rate.abs() < 1e-8 { 1.0 } else { rate };
        let turn_length = (segment.to - segment.from) / rate.abs();
        let (low, high) = pass.bounds();
        let (low, high) =
            (low.max(segment.start), high.min(segment.start + segment.loops * turn_length));
        if turn_length <= 0.0 || high - low <= SAME_POSITION {
            return Ok(());
        }
        let name = &segment.sequence.name;
        let sequence = match found {
            Ok(Montage { fault: Some(fault), .. }) => {
                return Err(text!("its sequence `{name}` is broken: {fault}", name, fault));
            }
            Ok(sequence) => sequence,
            Err(Unresolved::Missing { .. }) => {
                self.missing.insert(segment.sequence.package.clone());
                return Ok(());
            }
            Err(Unresolved::Ambiguous { places } | Unresolved::Contested { places }) => {
                return Err(text!(
                    "its sequence `{name}` could be any of {list}",
                    name,
                    list = places.join(", ")
                ));
            }
        };
        let turn_of = |position: f64| (position - segment.start) / turn_length;
        for turn in turn_of(low).floor() as usize..turn_of(high).ceil() as usize {
            let opens = segment.start + turn as f64 * turn_length;
            let (enters, leaves) = (low.max(opens), high.min(opens + turn_length));
            self.steps += 1;
            // Rounding leaves slivers of the turns on either side.
            if leaves - enters <= SAME_POSITION && self.steps <= MOST_STEPS {
                continue;
            }
            let (from, to) = if pass.is_forward() { (enters, leaves) } else { (leaves, enters) };
            let origin = if rate > 0.0 { segment.from } else { segment.to };
            let inside = |position: f64| origin + (position - opens) * rate;
            let (at, speed) = (pass.time_at(from), pass.speed * rate.abs());
            self.cross(
                sequence,
                Pass { from: inside(from), to: inside(to), at, speed },
                depth + 1,
            )?;
        }
        Ok(())
    }
}
