//! Rounding that agrees with a designer's own arithmetic: `45 * 1.4` is 62.99999999999999 in binary, and floors to 63.

/// From here on, floats are too coarse to tell noise from a fraction.
const COARSE: f64 = 1e12;
/// 1.5 x 2^52. Floats of this size have no fraction, so adding it rounds to a whole number.
const WHOLE: f64 = (3_u64 << 51) as f64;

/// Rounds down, after snapping float noise.
#[inline]
pub fn floor(value: f64) -> f64 {
    if value.abs() < COARSE {
        let nudged = value + (1e-9 + value.abs() * 4e-15);
        // This is several times faster than `libm::floor` where the CPU has no rounding instruction.
        let nearest = (value + WHOLE) - WHOLE;
        nearest - f64::from(u8::from(nearest > nudged))
    } else {
        libm::floor(value)
    }
}

/// Rounds up, after snapping float noise.
#[inline]
pub fn ceil(value: f64) -> f64 {
    0.0 - floor(-value)
}

/// Rounds to the nearest whole number, halves away from zero, after snapping float noise.
#[inline]
pub fn round(value: f64) -> f64 {
    if value.abs() >= COARSE {
        libm::round(value)
    } else if value < 0.0 {
        ceil(value - 0.5)
    } else {
        floor(value + 0.5)
    }
}
