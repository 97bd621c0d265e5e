//! Arguments as a host gives them.

use serde::de::DeserializeOwned;
use sonmat::{Diagnostics, Place, Text, Time, text};

/// The result of a host's call.
pub type Done<T = serde_json::Value> = Result<T, Diagnostics>;

/// The error for an argument that cannot be used.
pub fn bad_argument(name: &str, what: Text, remedy: Text) -> Diagnostics {
    let message = text!("`{name}` is not usable: {what}", name, what);
    Diagnostics::of_error("bad-argument", Place::default(), message, remedy)
}

/// Reads an argument from JSON.
pub fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Done<T> {
    const REMEDY: Text = text!("give it the shape that the manual shows");
    // From a value and not from the text, so that a message has no line and column of a text that nobody wrote.
    let value: serde_json::Value = serde_json::from_str(text)
        .map_err(|error| bad_argument(name, Text::relayed(error), REMEDY))?;
    serde_path_to_error::deserialize(value)
        .map_err(|error| bad_argument(name, Text::relayed(error), REMEDY))
}

/// Seconds as a time. Infinity means no limit.
pub fn time_of(name: &str, seconds: f64) -> Done<Time> {
    if seconds >= 0.0 {
        Ok(Time::from_seconds(seconds))
    } else {
        Err(bad_argument(name, text!("it is {seconds}", seconds), text!("give seconds, from 0 up")))
    }
}

/// A seed, which can be too large for a JavaScript number.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Seed(pub u64);

impl TryFrom<serde_json::Value> for Seed {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let exact = value.as_u64().filter(|number| *number < 1 << 53);
        exact
            .or_else(|| value.as_str()?.parse().ok())
            .map(Self)
            .ok_or_else(|| format!("{value} is no whole number below 2^53, or below 2^64 as text"))
    }
}
