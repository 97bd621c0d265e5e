//! A mean over parties, each of which has fought as often as the others.

use super::Record;
use crate::Estimate;
use crate::estimate::Z;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Average {
    parties: f64,
    /// The fights of the parties that roll, and of all parties.
    fights: [f64; 2],
    clears: Sums,
    margins: Sums,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    means: f64,
    squares: f64,
    /// The sum of the variances of each party's own mean.
    variances: f64,
}

impl Sums {
    fn of(mean: f64, variance: f64) -> Self {
        Self { means: mean, squares: mean * mean, variances: variance }
    }

    fn plus(self, other: Self, sign: f64) -> Self {
        Self {
            means: self.means + sign * other.means,
            squares: self.squares + sign * other.squares,
            variances: self.variances + sign * other.variances,
        }
    }
}

impl Average {
    pub fn of(record: &Record) -> Self {
        let (runs, rate) = (record.runs() as f64, record.clear_rate().mean);
        Self {
            parties: 1.0,
            fights: [if record.rolled { runs } else { 0.0 }, runs],
            clears: Sums::of(rate, rate * (1.0 - rate) / (runs - 1.0).max(1.0)),
            margins: Sums::of(record.margin.mean(), record.margin.variance()),
        }
    }

    pub fn with(self, other: Self) -> Self {
        self.plus(other, 1.0)
    }

    pub fn without(self, other: Self) -> Self {
        self.plus(other, -1.0)
    }

    fn plus(self, other: Self, sign: f64) -> Self {
        Self {
            parties: self.parties + sign * other.parties,
            fights: [0, 1].map(|part| self.fights[part] + sign * other.fights[part]),
            clears: self.clears.plus(other.clears, sign),
            margins: self.margins.plus(other.margins, sign),
        }
    }

    /// Where every party has fought, the error comes only from the rolls. In a sample, it also
    /// comes from which parties were drawn.
    fn estimate(&self, sums: Sums, is_sample: bool) -> Option<Estimate> {
        let (count, mean) = (self.parties, sums.means / self.parties);
        let variance = match is_sample {
            true => (sums.squares / count - mean * mean) / (count - 1.0).max(1.0),
            false => sums.variances / (count * count),
        };
        (count > 0.0).then(|| Estimate { mean, ci95: Z * variance.max(0.0).sqrt() })
    }

    /// Like Wilson's interval, its interval is not 0 wide after nothing but clears.
    pub fn clear_rate(&self, is_sample: bool) -> Option<Estimate> {
        let Estimate { mean, ci95 } = self.estimate(self.clears, is_sample)?;
        let tries = if is_sample { self.parties } else { self.fights[1] };
        let (mean, pull) = (mean.clamp(0.0, 1.0), Z * Z / (2.0 * tries));
        let widened =
            (libm::hypot(ci95, pull) + pull * (1.0 - 2.0 * mean).abs()) / (1.0 + 2.0 * pull);
        Some(Estimate { mean, ci95: if is_sample || self.fights[0] > 0.0 { widened } else { 0.0 } })
    }

    pub fn margin(&self, is_sample: bool) -> Option<Estimate> {
        self.estimate(self.margins, is_sample)
    }
}
