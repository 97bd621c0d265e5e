use crate::rounding;

/// What an instruction does with up to three numbers. It is one flat list, so that running one takes a single dispatch.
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
    /// The one operation that stops an undefined value.
    IfError,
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
    /// `x * y + z`, rounded twice as written.
    MultiplyAdd,
    /// `z - x * y`
    MinusProduct,
    /// `z * if(x, y, 1)`, the usual way to apply a critical or a block.
    ScaleIf,
    /// `x * y - z`
    ProductMinus,
    /// `floor(x * y)`
    MultiplyFloor,
    /// `max(z, floor(x * y))`, with which most damage ends.
    MultiplyFloorAtLeast,
    // The rest need more than numbers, and are carried out by the program.
    Random,
    /// `random() * y + z`
    RandomScaled,
    Chance,
    /// A `Chance` that is also a gate.
    ChanceOrStop,
    Jump,
    JumpUnless,
    StopUnless,
}

impl Operation {
    /// Serves both constant folding and evaluation, so the two cannot disagree.
    #[inline(always)]
    pub(crate) fn apply(self, x: f64, y: impl Fn() -> f64, z: impl Fn() -> f64) -> f64 {
        match self {
            Self::Copy => x,
            Self::Add => x + y(),
            Self::Subtract => x - y(),
            Self::Multiply => x * y(),
            Self::Divide => finite(x / y()),
            Self::Negate => 0.0 - x,
            Self::Less => truth_of(x, y(), x < y()),
            Self::LessOrEqual => truth_of(x, y(), x <= y()),
            Self::Equal => truth_of(x, y(), x == y()),
            Self::NotEqual => truth_of(x, y(), x != y()),
            Self::Not => truth_of(x, x, x == 0.0),
            Self::Truth => truth_of(x, x, x != 0.0),
            Self::Select => defined(x, x, std::hint::select_unpredictable(x != 0.0, y(), z())),
            Self::Min => min(x, y()),
            Self::Max => max(x, y()),
            Self::Clamp => min(max(x, y()), z()),
            Self::Lerp => x + (y() - x) * z(),
            Self::Abs => x.abs(),
            Self::Sign => truth_of(x, x, x > 0.0) - truth_of(x, x, x < 0.0),
            Self::Floor => rounding::floor(x),
            Self::Ceil => rounding::ceil(x),
            Self::Round => rounding::round(x),
            Self::MultiplyAdd => x * y() + z(),
            Self::ScaleIf => defined(x, x, z() * [1.0, y()][usize::from(x != 0.0)]),
            Self::MinusProduct => z() - x * y(),
            Self::ProductMinus => x * y() - z(),
            Self::MultiplyFloor => rounding::floor(x * y()),
            Self::MultiplyFloorAtLeast => max(z(), rounding::floor(x * y())),
            Self::IfError
            | Self::Modulo
            | Self::Power
            | Self::Sqrt
            | Self::Exp
            | Self::Ln
            | Self::Log10
            | Self::Sin
            | Self::Cos => self.apply_slow(x, y()),
            Self::Random
            | Self::RandomScaled
            | Self::Chance
            | Self::ChanceOrStop
            | Self::Jump
            | Self::JumpUnless
            | Self::StopUnless => x,
        }
    }

    /// Kept out of line, so that the common operations do not pay for the registers that these calls need.
    #[inline(never)]
    fn apply_slow(self, x: f64, y: f64) -> f64 {
        match self {
            Self::IfError if x.is_finite() => x,
            Self::IfError => y,
            Self::Modulo => x - y * rounding::floor(finite(x / y)),
            Self::Power => defined(x, y, finite(libm::pow(x, y))),
            Self::Sqrt => libm::sqrt(x),
            Self::Exp => finite(libm::exp(x)),
            Self::Ln => finite(libm::log(x)),
            Self::Log10 => finite(libm::log10(x)),
            Self::Sin => libm::sin(x),
            Self::Cos => libm::cos(x),
            _ => f64::NAN,
        }
    }
}

/// 1 or 0, unless either operand is undefined.
#[inline(always)]
pub(crate) fn truth_of(x: f64, y: f64, holds: bool) -> f64 {
    defined(x, y, f64::from(u8::from(holds)))
}

#[inline(always)]
fn defined(x: f64, y: f64, result: f64) -> f64 {
    if x.is_nan() || y.is_nan() { undefined() } else { result }
}

/// Cold, so that a check for it is a branch that is never taken, and not arithmetic on every result.
#[cold]
#[inline(never)]
fn undefined() -> f64 {
    std::hint::black_box(f64::NAN)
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
