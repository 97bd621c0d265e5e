use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A position or a direction on the plane, in the pack's own unit of length. Angles run from +x toward +y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[allow(missing_docs, reason = "the two coordinates")]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The arena's centre, or no direction.
    pub const ZERO: Self = Self::new(0.0, 0.0);
    /// Far beyond any arena, and near enough that a square of it is still exact to well under a unit.
    pub(crate) const FARTHEST: f64 = 1e7;

    /// The point with these coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The direction at an angle.
    pub fn at_degrees(degrees: f64) -> Self {
        let (y, x) = libm::sincos(degrees.to_radians());
        Self { x, y }
    }

    /// The angle of this direction, from -180 to 180.
    pub fn degrees(self) -> f64 {
        libm::atan2(self.y, self.x).to_degrees()
    }

    /// The distance from zero.
    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// This direction at a length of 1, unless it is none.
    #[inline]
    pub(crate) fn direction(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-9).then(|| Self::new(self.x / length, self.y / length))
    }

    /// Turned by the angle of a direction.
    #[inline]
    pub(crate) fn turned(self, by: Self) -> Self {
        Self::new(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    /// As seen by one who faces along `facing`: ahead, and to the left.
    #[inline]
    pub(crate) fn seen_along(self, facing: Self) -> Self {
        self.turned(Self::new(facing.x, -facing.y))
    }

    #[inline]
    pub(crate) fn within(self, corner: Self) -> Self {
        Self::new(self.x.clamp(-corner.x, corner.x), self.y.clamp(-corner.y, corner.y))
    }

    pub(crate) fn is_sane(self) -> bool {
        self.x.abs() <= Self::FARTHEST && self.y.abs() <= Self::FARTHEST
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
