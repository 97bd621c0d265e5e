//! Means with confidence intervals, and the integer sums behind them.

use serde::{Deserialize, Serialize};

/// The normal distribution's two-sided 95% point.
pub(crate) const Z: f64 = 1.959_963_984_540_054;
/// A real difference exceeds this many 95% half-widths: three standard errors, since many figures are looked at.
pub(crate) const CLEAR_OF_NOISE: f64 = 1.5;

/// A tally clamps values at about this size.
pub(crate) const GREATEST: f64 = 9e12;

/// A mean, and the half-width of its 95% confidence interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over all fights.
    pub mean: f64,
    /// The half-width. It is 0 for a single fight.
    pub ci95: f64,
}

impl Estimate {
    /// A rate. The interval reaches to the far end of Wilson's, so it is not 0 wide after a run of nothing but wins.
    pub(crate) fn of_rate(successes: f64, tries: u64) -> Self {
        let (n, mean) = (tries as f64, successes / tries as f64);
        let centre = (mean * n + Z * Z / 2.0) / (n + Z * Z);
        let half = Z * (mean * (1.0 - mean) * n + Z * Z / 4.0).sqrt() / (n + Z * Z);
        Self { mean, ci95: half + (centre - mean).abs() }
    }

    /// Of a change: whether it is too large to be luck, or the rounding of a sum.
    pub(crate) fn is_clear_of_noise(self) -> bool {
        self.mean.abs() > CLEAR_OF_NOISE * self.ci95 + 1e-9
    }

    /// The difference of two independent estimates.
    pub(crate) fn less(self, other: Self) -> Self {
        Self { mean: self.mean - other.mean, ci95: libm::hypot(self.ci95, other.ci95) }
    }

    /// The sum of two independent estimates.
    pub(crate) fn plus(self, other: Self) -> Self {
        self.less(Self { mean: -other.mean, ..other })
    }

    /// The mean of independent estimates.
    pub(crate) fn mean_of(all: &[Self]) -> Option<Self> {
        let squares: f64 = all.iter().map(|estimate| estimate.ci95 * estimate.ci95).sum();
        let sum =
            Self { mean: all.iter().map(|estimate| estimate.mean).sum(), ci95: squares.sqrt() };
        (!all.is_empty()).then(|| sum.per(all.len() as f64))
    }

    pub(crate) fn per(self, divisor: f64) -> Self {
        Self { mean: self.mean / divisor, ci95: self.ci95 / divisor }
    }
}

/// A value in millionths, so that sums of it are exact in any grouping.
#[inline]
pub(crate) fn millionths(value: f64) -> i128 {
    libm::round(value * 1e6) as i128
}

/// The sums behind a mean and its interval, of values in millionths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Tally {
    pub count: u64,
    sum: i128,
    /// The sum of squares can pass 128 bits, so its two halves are summed apart.
    squares: [u128; 2],
}

impl Tally {
    /// Values beyond nine trillion whole units count as that.
    #[inline]
    pub fn add(&mut self, value: i128) {
        let value = value.clamp(i64::MIN.into(), i64::MAX.into());
        let square = (value * value) as u128;
        self.merge(&Self {
            count: 1,
            sum: value,
            squares: [square >> 64, square & u128::from(u64::MAX)],
        });
    }

    #[inline]
    pub fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares = [self.squares[0] + other.squares[0], self.squares[1] + other.squares[1]];
    }

    /// As if each value had been added this many times.
    pub fn repeated(&self, times: u64) -> Self {
        Self {
            count: self.count * times,
            sum: self.sum * i128::from(times),
            squares: self.squares.map(|half| half * u128::from(times)),
        }
    }

    pub fn negated(&self) -> Self {
        Self { sum: -self.sum, ..*self }
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64 / 1e6
    }

    /// The variance of the mean.
    pub fn variance(&self) -> f64 {
        let n = self.count.max(1) as f64;
        let squares = self.squares[0] as f64 * (1u128 << 64) as f64 + self.squares[1] as f64;
        let spread = squares - self.sum as f64 / n * self.sum as f64;
        // For equal values, any spread that is left is rounding error.
        if self.count > 1 && spread > squares * 1e-14 { spread / (n - 1.0) / n / 1e12 } else { 0.0 }
    }

    pub fn estimate(&self) -> Estimate {
        Estimate {
            mean: self.mean(),
            ci95: student_t(self.count.max(2) - 1) * self.variance().sqrt(),
        }
    }
}

/// The middle one of some values, or the mean of the two.
pub(crate) fn median(values: &[f64]) -> f64 {
    let mut values = values.to_vec();
    let (count, middle) = (values.len(), values.len() / 2);
    let (below, upper, _) = values.select_nth_unstable_by(middle, f64::total_cmp);
    if count % 2 == 1 {
        *upper
    } else {
        (below.iter().copied().fold(f64::MIN, f64::max) + *upper) / 2.0
    }
}

/// Student's two-sided 95% point: a table where the series is poor, and Cornish and Fisher's series after it.
fn student_t(freedom: u64) -> f64 {
    const FEW: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
    let (n, cube) = (freedom as f64, Z * Z * Z);
    let series = || {
        Z + (cube + Z) / (4.0 * n) + (5.0 * cube * Z * Z + 16.0 * cube + 3.0 * Z) / (96.0 * n * n)
    };
    usize::try_from(freedom - 1)
        .ok()
        .and_then(|index| FEW.get(index).copied())
        .unwrap_or_else(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: &[f64]) -> Estimate {
        let mut tally = Tally::default();
        values.iter().for_each(|value| tally.add(millionths(*value)));
        tally.estimate()
    }

    #[test]
    fn a_means_interval_is_students() {
        // Mean 5, variance 32 / 7, and t = 2.365 at 7 degrees of freedom.
        let estimate = of(&[2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]);
        assert_eq!(estimate.mean, 5.0);
        assert!((estimate.ci95 - 2.365 * (32.0f64 / 7.0 / 8.0).sqrt()).abs() < 0.01);
    }

    #[test]
    fn huge_values_neither_wrap_nor_gain_a_spread() {
        assert_eq!(of(&[3e12; 1000]), Estimate { mean: 3e12, ci95: 0.0 });
    }

    #[test]
    fn a_hundred_wins_of_a_hundred_leave_room_for_doubt() {
        // Wilson's lower bound is 100 / (100 + 1.96^2) = 0.9630.
        assert!((Estimate::of_rate(100.0, 100).ci95 - 0.0370).abs() < 1e-4);
    }
}
