use crate::rounding;

/// An operation on up to three numbers that has no other effect.
///
/// An undefined result is NaN, and every operation passes NaN on, so that `max(1, x / 0)` cannot hide the fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Copy,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Negate,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    Not,
    Truth,
    Select,
    Min,
    Max,
    Clamp,
    Lerp,
    Abs,
    Sign,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Exp,
    Ln,
    Log10,
    Sin,
    Cos,
}

impl Operation {
    /// Serves both constant folding and evaluation, so the two cannot disagree.
    #[inline(always)]
    pub(crate) fn apply(self, x: f64, y: f64, z: impl FnOnce() -> f64) -> f64 {
        match self {
            Self::Copy => x,
            Self::Add => x + y,
            Self::Subtract => x - y,
            Self::Multiply => x * y,
            Self::Divide => finite(x / y),
            Self::Modulo => x - y * rounding::floor(finite(x / y)),
            Self::Power => defined(x, y, finite(libm::pow(x, y))),
            Self::Negate => 0.0 - x,
            Self::Less => verdict(x, y, x < y),
            Self::LessOrEqual => verdict(x, y, x <= y),
            Self::Equal => verdict(x, y, x == y),
            Self::NotEqual => verdict(x, y, x != y),
            Self::Not => verdict(x, x, x == 0.0),
            Self::Truth => verdict(x, x, x != 0.0),
            Self::Select => defined(x, x, std::hint::select_unpredictable(x != 0.0, y, z())),
            Self::Min => min(x, y),
            Self::Max => max(x, y),
            Self::Clamp => min(max(x, y), z()),
            Self::Lerp => x + (y - x) * z(),
            Self::Abs => x.abs(),
            Self::Sign => verdict(x, x, x > 0.0) - verdict(x, x, x < 0.0),
            Self::Floor => rounding::floor(x),
            Self::Ceil => rounding::ceil(x),
            Self::Round => rounding::round(x),
            Self::Sqrt => libm::sqrt(x),
            Self::Exp => finite(libm::exp(x)),
            Self::Ln => finite(libm::log(x)),
            Self::Log10 => finite(libm::log10(x)),
            Self::Sin => libm::sin(x),
            Self::Cos => libm::cos(x),
        }
    }
}

/// 1 or 0, unless either operand is undefined.
#[inline(always)]
pub(crate) fn verdict(x: f64, y: f64, holds: bool) -> f64 {
    defined(x, y, f64::from(u8::from(holds)))
}

#[inline(always)]
fn defined(x: f64, y: f64, result: f64) -> f64 {
    if x.is_nan() || y.is_nan() { f64::NAN } else { result }
}

#[inline(always)]
fn finite(value: f64) -> f64 {
    if value.is_finite() { value } else { f64::NAN }
}

#[inline(always)]
fn min(x: f64, y: f64) -> f64 {
    defined(x, y, if x < y { x } else { y })
}

#[inline(always)]
fn max(x: f64, y: f64) -> f64 {
    defined(x, y, if x > y { x } else { y })
}
