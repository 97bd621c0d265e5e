use std::ops::Range;

use sonmat_diagnostics::{suggest, text};

use crate::Error;
use crate::operation::Operation;

/// How a call is compiled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Function {
    Plain(Operation),
    /// Takes two or more values, pairwise.
    Fold(Operation),
    If,
    /// Takes a place and one or more values.
    Choose,
    /// `x in (...)`: takes `x` and the items.
    Among,
    Chance,
    Random,
}

/// Each function with how it is written, which also gives its name and its number of values.
const FUNCTIONS: &[(&str, Function)] = &[
    ("if(condition, then, otherwise)", Function::If),
    ("iferror(x, otherwise)", Function::Plain(Operation::IfError)),
    ("choose(place, first)", Function::Choose),
    ("chance(probability)", Function::Chance),
    ("random()", Function::Random),
    ("min(x, y)", Function::Fold(Operation::Min)),
    ("max(x, y)", Function::Fold(Operation::Max)),
    ("clamp(x, low, high)", Function::Plain(Operation::Clamp)),
    ("lerp(from, to, share)", Function::Plain(Operation::Lerp)),
    ("floor(x)", Function::Plain(Operation::Floor)),
    ("ceil(x)", Function::Plain(Operation::Ceil)),
    ("round(x)", Function::Plain(Operation::Round)),
    ("abs(x)", Function::Plain(Operation::Abs)),
    ("sign(x)", Function::Plain(Operation::Sign)),
    ("mod(x, divisor)", Function::Plain(Operation::Modulo)),
    ("pow(x, exponent)", Function::Plain(Operation::Power)),
    ("sqrt(x)", Function::Plain(Operation::Sqrt)),
    ("exp(x)", Function::Plain(Operation::Exp)),
    ("ln(x)", Function::Plain(Operation::Ln)),
    ("log10(x)", Function::Plain(Operation::Log10)),
    ("sin(radians)", Function::Plain(Operation::Sin)),
    ("cos(radians)", Function::Plain(Operation::Cos)),
];

fn name_in(usage: &str) -> &str {
    usage.split('(').next().unwrap_or(usage)
}

impl Function {
    /// Ignores case, since spreadsheet users write `MAX(...)`.
    pub(crate) fn find(name: &str, given: usize, span: Range<usize>) -> Result<Self, Error> {
        let Some(&(usage, function)) =
            FUNCTIONS.iter().find(|(usage, _)| name_in(usage).eq_ignore_ascii_case(name))
        else {
            let remedy = suggest(name, FUNCTIONS.iter().map(|(usage, _)| name_in(usage)));
            return Err(Error::new(
                "unknown-function",
                span,
                text!("there is no function `{name}`", name),
                remedy,
            ));
        };
        let wanted = if usage.ends_with("()") { 0 } else { usage.split(',').count() };
        if given == wanted || (given > wanted && matches!(function, Self::Fold(_) | Self::Choose)) {
            return Ok(function);
        }
        let message =
            text!("`{name}` takes {wanted} value(s), and is given {given}", name, wanted, given);
        Err(Error::syntax(span, message, text!("write it as `{usage}`", usage)))
    }
}
