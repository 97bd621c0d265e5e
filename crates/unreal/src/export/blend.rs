//! How a montage fades in and out, which can end it early and hold back notifies that need some weight.

use std::ops::RangeInclusive;

use serde_json::Value;
use sonmat_diagnostics::Text;

use super::value::{self, checked_number};

/// The engine's blend time, which an export leaves out.
const USUAL_TIME: f64 = 0.25;

/// Its times are seconds of play, whatever the montage's speed.
#[derive(Debug, Default)]
pub(crate) struct Blends {
    in_time: f64,
    out_time: f64,
    /// How long before the end it starts to blend out. Without one, the blend ends with the montage.
    trigger_time: Option<f64>,
    /// Whether it keeps its last pose until the game stops it.
    pub holds_last_pose: bool,
    /// Whether either blend is other than linear.
    pub(super) is_curved: bool,
}

impl Blends {
    pub(super) fn read(montage: &Value) -> Result<Self, Text> {
        let blends = ["BlendIn", "BlendOut"].map(|key| value::get(montage, key));
        let [in_time, out_time] = blends.map(|blend| {
            let time = blend.map_or(Ok(None), |blend| checked_number(blend, "BlendTime"));
            time.map(|time| time.unwrap_or(USUAL_TIME).max(0.0))
        });
        let mut curves =
            blends.into_iter().filter_map(|blend| value::text(value::get(blend?, "BlendOption")?));
        Ok(Self {
            in_time: in_time?,
            out_time: out_time?,
            trigger_time: checked_number(montage, "BlendOutTriggerTime")?
                .filter(|time| *time >= 0.0),
            holds_last_pose: checked_number(montage, "bEnableAutoBlendOut")? == Some(0.0),
            is_curved: curves.any(|curve| curve != "Linear"),
        })
    }

    /// When it blends out, if its last section plays over these times. It never starts before that section.
    pub(super) fn out(&self, last: RangeInclusive<f64>) -> Option<RangeInclusive<f64>> {
        let start = (last.end() - self.trigger_time.unwrap_or(self.out_time)).max(*last.start());
        let end = if self.trigger_time.is_some() { start + self.out_time } else { *last.end() };
        (!self.holds_last_pose).then_some(start..=end)
    }

    /// The times at which its weight is at least `weight`, with linear blends.
    pub(super) fn weighs(
        &self,
        weight: f64,
        out: Option<&RangeInclusive<f64>>,
    ) -> RangeInclusive<f64> {
        let until = out.map_or(f64::INFINITY, |out| out.end() - weight * (out.end() - out.start()));
        let from = if weight > 1.0 { f64::MAX } else { weight * self.in_time };
        from..=until
    }
}
