//! The notifies on the sequences inside a montage, which fire as its own do.

use serde_json::Value;

use super::montage::check_times;
use super::value::{self, checked_number};
use super::{Export, Montage, Notify, ObjectPath};

/// Bounds a segment that loops a wild number of times.
const MOST_NOTIFIES: usize = 100_000;

/// A stretch of one sequence. Its times are before any `RateScale`.
#[derive(Debug)]
pub(super) struct Segment {
    sequence: ObjectPath,
    /// Where it starts in the montage.
    start: f64,
    /// The part of the sequence that it plays.
    from: f64,
    to: f64,
    rate: f64,
    loops: usize,
}

pub(super) fn segments(montage: &Value) -> Result<Vec<Segment>, String> {
    let tracks = value::get(montage, "SlotAnimTracks").map_or(&[][..], value::items);
    let lists = tracks
        .iter()
        .filter_map(|track| value::get(value::get(track, "AnimTrack")?, "AnimSegments"));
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
                rate: Some(number("AnimPlayRate", 1.0)?).filter(|rate| *rate != 0.0).unwrap_or(1.0),
                loops: (number("LoopingCount", 1.0)? as usize).max(1),
            });
        }
    }
    Ok(segments)
}

impl Segment {
    /// The sequence's notifies, at their times in a montage with this `RateScale`.
    fn notifies<'s>(
        &'s self,
        sequence: &'s Montage,
        scale: f64,
    ) -> impl Iterator<Item = Notify> + 's {
        let speed = self.rate.abs() * sequence.scale;
        let played = sequence.notifies.iter().filter_map(move |notify| {
            let at = notify.time * sequence.scale;
            let offset = if self.rate < 0.0 { self.to - at } else { at - self.from };
            (self.from - 1e-6..=self.to + 1e-6).contains(&at).then_some((notify, offset))
        });
        played.flat_map(move |(notify, offset)| {
            (0..self.loops).map(move |turn| Notify {
                time: (self.start + (turn as f64 * (self.to - self.from) + offset) / speed)
                    .max(0.0)
                    / scale,
                duration: notify.duration * sequence.scale / speed / scale,
                ..notify.clone()
            })
        })
    }
}

impl Montage {
    pub fn with_sequences(mut self, export: &Export) -> Self {
        for segment in std::mem::take(&mut self.segments) {
            let name = &segment.sequence.name;
            let Some(sequence) =
                export.sequences.get(&segment.sequence).map(super::Stored::sequence)
            else {
                self.missing_sequences.insert(name.clone());
                continue;
            };
            let room = (MOST_NOTIFIES + 1).saturating_sub(self.notifies.len());
            self.notifies.extend(segment.notifies(sequence, self.scale).take(room));
            if let Some(fault) = &sequence.fault {
                self.fault = Some(format!("its sequence `{name}` is broken: {fault}"));
            } else if self.notifies.len() > MOST_NOTIFIES {
                self.fault = Some(format!("it has over {MOST_NOTIFIES} notifies"));
            }
        }
        if let Err(fault) = check_times(self.duration, &self.notifies) {
            self.fault = Some(fault);
            self.notifies.clear();
        }
        self.notifies.sort_by(|x, y| x.time.total_cmp(&y.time));
        self
    }
}
