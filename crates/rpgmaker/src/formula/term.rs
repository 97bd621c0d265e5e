//! A piece of a translated formula.

use super::Problem;

/// How tightly each kind of term binds.
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SIGN: u8 = 7;
const ATOM: u8 = 9;

#[derive(Clone)]
pub(super) enum Value {
    Number(Term),
    /// A number that may never have been set, as a game's variable. A comparison takes that as 0, and arithmetic as NaN.
    Unset(Term),
    /// `undefined` or NaN, and why.
    Undefined(Problem),
}

impl Value {
    pub fn truth(self) -> Term {
        match self {
            Self::Number(term) | Self::Unset(term) => term,
            Self::Undefined(_) => Term::of(0.0),
        }
    }
}

#[derive(Clone)]
pub(super) struct Term {
    pub text: String,
    pub precedence: u8,
    /// Whether it is always 1 or 0.
    pub is_truth: bool,
}

impl Term {
    pub fn of(number: f64) -> Self {
        Self {
            precedence: if number < 0.0 { SIGN } else { ATOM },
            ..Self::name(number.to_string())
        }
    }

    pub fn name(text: String) -> Self {
        Self { text, precedence: ATOM, is_truth: false }
    }

    pub fn call(function: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        let texts: Vec<String> = arguments.into_iter().map(|own| own.text).collect();
        Self::name(format!("{function}({})", texts.join(", ")))
    }

    pub fn join(left: Self, operator: &str, right: Self) -> Self {
        let precedence = match operator {
            "or" => 1,
            "and" => 2,
            "+" | "-" => 5,
            "*" | "/" => 6,
            _ => COMPARISON,
        };
        let left = left.within(precedence + u8::from(precedence == COMPARISON));
        Self {
            text: format!("{left} {operator} {}", right.within(precedence + 1)),
            precedence,
            is_truth: precedence <= COMPARISON,
        }
    }

    pub fn negated(self) -> Self {
        Self { text: format!("not {}", self.within(COMPARISON)), precedence: NOT, is_truth: true }
    }

    pub fn minus(self) -> Self {
        Self { text: format!("-{}", self.within(ATOM)), precedence: SIGN, is_truth: false }
    }

    fn within(self, precedence: u8) -> String {
        if self.precedence < precedence { format!("({})", self.text) } else { self.text }
    }

    pub fn constant(&self) -> Option<f64> {
        self.text.parse().ok()
    }

    pub fn is_simple(&self) -> bool {
        !self.text.contains([' ', '('])
    }

    pub fn rolls(&self) -> bool {
        self.text.contains("random()")
    }
}
