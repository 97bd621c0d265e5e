//! The values that the tuner may turn, and their steps.

use std::str::FromStr;

use sonmat_diagnostics::{Diagnostics, Text, text};
use sonmat_formula::{ceil, floor, round};
use sonmat_pack::{Pack, without_noise};

/// More steps than this are surely a slip.
const MOST_STEPS: f64 = 10_000.0;

/// A value that may be turned: `table.row.column=low..high:step`. Without a step, a round one is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    path: String,
    low: f64,
    high: f64,
    step: f64,
}

/// A number, or a percentage such as `15%`.
pub fn share(text: &str) -> Result<f64, Text> {
    let (digits, scale) =
        text.trim().strip_suffix('%').map_or((text.trim(), 1.0), |digits| (digits, 100.0));
    digits
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())
        .map(|number| number / scale)
        .ok_or_else(|| text!("`{text}` is not a number", text))
}

/// `low..high`, or a lone number as both.
pub(super) fn range(text: &str) -> Result<(f64, f64), Text> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let (low, high) = (share(low)?, share(high)?);
    if low <= high {
        Ok((low, high))
    } else {
        Err(text!("the range `{text}` runs backwards", text))
    }
}

/// The greatest of 1, 2, 5, 10 and so on, at any scale, that is at most `limit`.
pub fn round_step(limit: f64) -> f64 {
    let power = libm::pow(10.0, floor(libm::log10(limit)));
    without_noise(
        [5.0, 2.0]
            .into_iter()
            .map(|digit| digit * power)
            .find(|step| *step <= limit * (1.0 + 1e-9))
            .unwrap_or(power),
    )
}

impl Knob {
    /// A knob that takes `low`, and each `step` above it up to `high`.
    pub fn new(path: impl Into<String>, low: f64, high: f64, step: f64) -> Result<Self, String> {
        Self::checked(path.into(), low, high, step).map_err(|why| why.english())
    }

    fn checked(path: String, low: f64, high: f64, step: f64) -> Result<Self, Text> {
        if !(step > 0.0 && step.is_finite() && low <= high) {
            return Err(text!("the step must be above 0, and the range must run upwards"));
        }
        if !(0.0..=MOST_STEPS).contains(&((high - low) / step)) {
            return Err(text!(
                "the range has over {most} steps: take larger ones",
                most = MOST_STEPS
            ));
        }
        Ok(Self { path, low, high, step })
    }

    /// The value's address.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its steps, each moved to the nearest that the game can hold where the value's field may be an integer.
    pub(super) fn steps_in(&self, pack: &Pack) -> Vec<f64> {
        let source = pack.sources.get(&self.path).filter(|source| source.is_whole);
        let Some((scale, offset)) = source
            .and_then(|source| Some((source.scale?.abs(), source.offset * source.scale?.signum())))
        else {
            return self.steps();
        };
        let (least, most) =
            (ceil(self.low * scale + offset - 1e-6), floor(self.high * scale + offset + 1e-6));
        let in_field =
            self.steps().into_iter().map(|step| round(step * scale + offset).max(least).min(most));
        let mut steps: Vec<f64> = in_field
            .filter(|_| least <= most)
            .map(|whole| without_noise((whole - offset) / scale))
            .collect();
        steps.dedup();
        steps
    }

    pub(crate) fn steps(&self) -> Vec<f64> {
        let count = floor((self.high - self.low) / self.step) as u32;
        // Rounded at the step's scale, so that -0.3 + 3 x 0.1 is 0.
        let tidy =
            |value: f64| if value.abs() < self.step * 1e-9 { 0.0 } else { without_noise(value) };
        (0..=count).map(|index| tidy(self.low + f64::from(index) * self.step)).collect()
    }
}

/// Says which knobs keep to whole numbers of the export, and so leave out some of their steps.
pub(super) fn notes_on_steps(knobs: &[Knob], pack: &Pack) -> Diagnostics {
    let mut notes = Diagnostics::default();
    for knob in knobs.iter().filter(|knob| knob.steps_in(pack) != knob.steps()) {
        let field = pack.sources.get(knob.path()).and_then(|source| source.field.as_deref());
        let field = field.unwrap_or(knob.path());
        notes.note(
            "whole-steps",
            pack.place(knob.path()),
            text!(
                "`{field}` takes whole steps: no row has decimals there, so it may be an integer",
                field
            ),
            text!("if it is a float, list it under `tables.floats` in the profile"),
        );
    }
    notes
}

impl FromStr for Knob {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|why| why.english())
    }
}

impl Knob {
    /// As `parse`, with an error that can be translated.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<Self, Text> {
        let (path, rest) =
            text.split_once('=').ok_or(text!("write it as `table.row.column=low..high:step`"))?;
        let (ends, step) =
            rest.split_once(':').map_or((rest, None), |(ends, step)| (ends, Some(step)));
        let (low, high) = range(ends)?;
        let is_whole = low.fract() == 0.0 && high.fract() == 0.0 && high - low >= 5.0;
        let usual = if low == high {
            1.0
        } else {
            round_step((high - low) / 20.0).max(f64::from(is_whole))
        };
        Self::checked(path.trim().to_owned(), low, high, step.map_or(Ok(usual), share)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_round_numbers() {
        let steps = |text: &str| text.parse::<Knob>().map(|knob| knob.steps());
        assert_eq!(steps("x=-0.3..0.1:0.1"), Ok(vec![-0.3, -0.2, -0.1, 0.0, 0.1]));
        assert_eq!(steps("x=10%..20%:5%"), Ok(vec![0.1, 0.15, 0.2]));
        assert_eq!(steps("x=1..6"), Ok(vec![1.0, 2.0, 3.0, 4.0, 5.0, 6.0]));
        for bad in ["x", "x=2..1", "x=1..2:0", "x=0..1e9:1", "x=1..nan"] {
            assert!(steps(bad).is_err(), "{bad}");
        }
    }
}
