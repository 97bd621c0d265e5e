//! What the tuner aims for, and whether a figure meets it.

use std::str::FromStr;

use sonmat_diagnostics::{Text, suggest, text};

use super::Reading;
use super::gauge::Value;
use super::knob::range;
use crate::estimate::CLEAR_OF_NOISE;

/// A point is met within this: in points of a rate or a spread, and otherwise as a share of it.
const NEAR: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    WinRate,
    ClearRate,
    Seconds,
    Basic,
    Rotation,
    Burst,
    Score,
    OverMedian,
    /// The best score less the worst, over their median.
    Spread,
}

const MEASURES: &[(&str, Measure)] = &[
    ("win_rate", Measure::WinRate),
    ("clear_rate", Measure::ClearRate),
    ("seconds", Measure::Seconds),
    ("basic", Measure::Basic),
    ("rotation", Measure::Rotation),
    ("dps", Measure::Rotation),
    ("burst", Measure::Burst),
    ("score", Measure::Score),
    ("over_median", Measure::OverMedian),
    ("spread", Measure::Spread),
];

/// A band or a point for one figure: `win_rate=0.45..0.55`, `clear_rate.dragon=60%`, `rotation.hero=100..120`, `spread.mage=0..10%`.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub(super) measure: Measure,
    /// The character, for a spread the role, or for a clear rate the encounter.
    pub(super) of: Option<String>,
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Target {
    pub(super) fn is_point(&self) -> bool {
        self.low == self.high
    }

    /// How far a value is outside the band, as a share of the band's size, so that targets in different units add up.
    pub(super) fn miss(&self, value: f64) -> f64 {
        let outside = (self.low - value).max(value - self.high);
        let scale =
            if matches!(self.measure, Measure::WinRate | Measure::ClearRate | Measure::Spread) {
                1.0
            } else {
                self.low.abs().max(self.high.abs()).max(1e-9)
            };
        if outside > 1e-9 * scale { outside / scale } else { 0.0 }
    }

    /// Whether a figure is in the band, or near the point.
    pub(super) fn is_met_by(&self, read: &Value) -> bool {
        let (mean, noise) = (read.value.mean, read.value.ci95);
        read.mostly_finished()
            && match self.is_point() {
                true => self.miss(self.low.clamp(mean - noise, mean + noise)) <= NEAR + 1e-9,
                false => self.miss(mean) == 0.0,
            }
    }

    pub(super) fn reading(&self, before: &Value, seen: &Value, fresh: &Value) -> Reading {
        let (before, seen, after) = (before.value, seen.value, fresh.value);
        let name = MEASURES
            .iter()
            .find(|(_, measure)| *measure == self.measure)
            .map_or("", |(name, _)| name);
        let borne_out =
            (after.mean - seen.mean).abs() <= CLEAR_OF_NOISE * (after.ci95 + seen.ci95) + 1e-9;
        Reading {
            measure: self.of.as_ref().map_or_else(|| name.to_owned(), |of| format!("{name}.{of}")),
            low: self.low,
            high: self.high,
            before,
            after,
            undecided: fresh.undecided,
            met: self.is_met_by(fresh) && (borne_out || !self.is_point()),
            jump: None,
        }
    }
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|why| why.english())
    }
}

impl Target {
    /// As `parse`, with an error that can be translated.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<Self, Text> {
        let (name, band) = text
            .split_once('=')
            .ok_or(text!("write it as `measure=low..high` or `measure=value`"))?;
        let (name, of) = name
            .trim()
            .split_once('.')
            .map_or((name.trim(), None), |(name, of)| (name, Some(of.to_owned())));
        let known = MEASURES.iter().find(|(known, _)| *known == name);
        let (_, measure) = known.ok_or_else(|| {
            text!(
                "there is no measure `{name}`; {remedy}",
                name,
                remedy = suggest(name, MEASURES.iter().map(|(name, _)| name))
            )
        })?;
        let (low, high) = range(band)?;
        match measure {
            Measure::WinRate | Measure::Seconds if of.is_some() => {
                Err(text!("`{name}` is of the two sides: name them with --a and --b", name))
            }
            Measure::WinRate | Measure::ClearRate if low < 0.0 || high > 1.0 => {
                Err(text!("a rate runs from 0 to 1, or from 0% to 100%"))
            }
            _ => Ok(Self { measure: *measure, of, low, high }),
        }
    }
}
