use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// An instant or a length of time, in whole microseconds. Sums stop at [`Time::NEVER`], and differences at zero.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
pub struct Time(#[serde(deserialize_with = "bounded")] u64);

fn bounded<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    u64::deserialize(deserializer).map(|micros| Time::from_micros(micros).0)
}

impl Time {
    /// The start of a battle.
    pub const ZERO: Self = Self(0);
    /// The shortest step.
    pub const MICROSECOND: Self = Self(1);
    /// One second.
    pub const SECOND: Self = Self(1_000_000);
    /// Later than any battle lasts: about 203 days. The agenda packs a time into 44 bits.
    pub const NEVER: Self = Self((1 << 44) - 1);

    /// A time in microseconds.
    #[inline]
    pub fn from_micros(micros: u64) -> Self {
        Self(micros.min(Self::NEVER.0))
    }

    /// A time in milliseconds.
    pub fn from_millis(millis: u64) -> Self {
        Self::from_micros(millis.saturating_mul(1000))
    }

    /// A count of turns or rounds.
    #[inline]
    pub(crate) fn from_count(count: u32) -> Self {
        Self::from_micros(u64::from(count) * Self::SECOND.0)
    }

    /// The nearest microsecond. A negative time is zero, since time never runs back.
    #[inline]
    pub fn from_seconds(seconds: f64) -> Self {
        if seconds > 0.0 {
            Self::from_micros((seconds * 1e6 + 0.5) as i64 as u64)
        } else {
            Self::ZERO
        }
    }

    /// The time in microseconds.
    #[inline]
    pub fn micros(self) -> u64 {
        self.0
    }

    /// The time in seconds.
    #[inline]
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e6
    }
}

impl Add for Time {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_micros(self.0 + other.0)
    }
}

impl Sub for Time {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} s", self.seconds())
    }
}
