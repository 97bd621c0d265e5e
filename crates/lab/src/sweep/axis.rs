//! The values that a sweep varies, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use sonmat_diagnostics::Text;

use crate::Knob;

/// A value to sweep: `ADDRESS=LOW..HIGH:STEP`, or `ADDRESS=A,B,C` with numbers, names or formulas.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Axis {
    /// Its address.
    pub path: String,
    /// The values to try.
    pub values: Vec<Step>,
}

/// What a value takes at one point.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Step {
    /// A plain number.
    Number(f64),
    /// Anything else that a cell can hold.
    Text(String),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl From<&Knob> for Axis {
    fn from(knob: &Knob) -> Self {
        Self {
            path: knob.path().to_owned(),
            values: knob.steps().into_iter().map(Step::Number).collect(),
        }
    }
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|why| why.english())
    }
}

impl Axis {
    /// As `parse`, with an error that can be translated.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<Self, Text> {
        let Some((path, list)) = text.split_once('=').filter(|(_, list)| !list.contains(".."))
        else {
            return Ok(Self::from(&Knob::read(text)?));
        };
        // A formula's own commas are inside its brackets.
        let mut depth = 0;
        let items = list.split(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        });
        let step = |item: &str| {
            crate::share(item).map_or_else(|_| Step::Text(item.trim().to_owned()), Step::Number)
        };
        Ok(Self { path: path.trim().to_owned(), values: items.map(step).collect() })
    }
}
