//! A montage, a sequence or a composite as it is written. `playback` works out what playing it does.

use serde_json::Value;
use sonmat_diagnostics::{Place, Text, text};

use super::blend::Blends;
use super::sections::Sections;
use super::sequences::Segment;
use super::{Notify, value};

/// A notify this little past the end is at the end, and its time was rounded.
pub(super) const ROUNDING: f64 = 1e-3;

#[derive(Debug)]
pub(crate) struct Montage {
    pub name: String,
    pub place: Place,
    pub timing: Timing,
    /// What is wrong with it. It is reported only if something uses the montage.
    pub fault: Option<Text>,
}

/// What a dialect reads of a montage. Its times are positions in the asset, before any `RateScale`.
#[derive(Debug, Default)]
pub(crate) struct Timing {
    pub length: f64,
    pub rate_scale: f64,
    /// In order of time.
    pub notifies: Vec<Notify>,
    pub sections: Sections,
    pub blends: Blends,
    /// Whether a time stretch curve spreads a change of speed unevenly.
    pub has_stretch_curve: bool,
    pub(super) segments: Vec<Segment>,
}

impl Montage {
    pub(super) fn new(name: String, place: Place, timing: Result<Timing, Text>) -> Self {
        let timing = timing.and_then(|timing| {
            let ends = timing.notifies.iter().map(Notify::end).chain([timing.length]);
            check_times(ends.map(|end| end / timing.speed())).map(|()| timing)
        });
        let fault = timing.as_ref().err().cloned();
        let mut timing = timing.unwrap_or_default();
        timing.notifies.sort_by(|x, y| x.time.total_cmp(&y.time));
        Self { name, place, timing, fault }
    }
}

/// Numbers that are each in range can still overflow once they are added or scaled.
pub(super) fn check_times(mut times: impl Iterator<Item = f64>) -> Result<(), Text> {
    if times.all(f64::is_finite) {
        Ok(())
    } else {
        Err(text!("its length or a notify's time is too large for a number, at its rate"))
    }
}

impl Timing {
    /// All but its notifies and segments, which each dialect writes in its own way.
    pub(super) fn of(asset: &Value) -> Result<Self, Text> {
        let length = value::checked_number(asset, "SequenceLength")?
            .filter(|length| *length >= 0.0)
            .ok_or(text!("it has no `SequenceLength` of 0 or more"))?;
        let markers =
            value::get(asset, "TimeStretchCurve").and_then(|curve| value::get(curve, "Markers"));
        Ok(Self {
            length,
            rate_scale: value::checked_number(asset, "RateScale")?.unwrap_or(1.0),
            sections: Sections::read(asset, length)?,
            blends: Blends::read(asset)?,
            has_stretch_curve: markers.is_some_and(|markers| !value::items(markers).is_empty()),
            ..Self::default()
        })
    }

    /// The speed at which it plays as a montage. Only the game's code can move one whose scale is 0 or less.
    pub fn speed(&self) -> f64 {
        if self.rate_scale > 0.0 { self.rate_scale } else { 1.0 }
    }
}
