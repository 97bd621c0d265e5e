//! Values and errors on their way to and from JavaScript. Data crosses as JSON, so that it is that of the command line.

use js_sys::{JSON, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sonmat::{Diagnostics, Place, Time};
use wasm_bindgen::JsValue;

/// What a call throws.
pub struct Thrown(Diagnostics);

pub type Done<T = JsValue> = Result<T, Thrown>;

impl<T: Into<Diagnostics>> From<T> for Thrown {
    fn from(diagnostics: T) -> Self {
        Self(diagnostics.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(diagnostics): Thrown) -> Self {
        let error = js_sys::Error::new(diagnostics.to_string().trim_end());
        // A new `Error` takes any property.
        let _ = Reflect::set(&error, &"diagnostics".into(), &to_js(&diagnostics));
        error.into()
    }
}

pub fn bad_argument(name: &str, what: impl std::fmt::Display, remedy: &str) -> Thrown {
    let message = format!("`{name}` is not usable: {what}");
    Diagnostics::of_error("bad-argument", Place::default(), message, remedy).into()
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).ok();
    text.and_then(|text| JSON::parse(&text).ok()).unwrap_or(JsValue::NULL)
}

pub fn from_js<T: DeserializeOwned>(name: &str, value: &JsValue) -> Done<T> {
    const REMEDY: &str = "give it the shape that the package's types have";
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string());
    let text =
        text.ok_or_else(|| bad_argument(name, "it is missing, or not plain data", REMEDY))?;
    // From a value and not from the text, so that a message has no line and column of a text that nobody wrote.
    let value: serde_json::Value =
        serde_json::from_str(&text).map_err(|error| bad_argument(name, error, REMEDY))?;
    serde_path_to_error::deserialize(value).map_err(|error| bad_argument(name, error, REMEDY))
}

/// `Infinity` is for as long as it takes.
pub fn time_of(name: &str, seconds: f64) -> Done<Time> {
    if seconds >= 0.0 {
        Ok(Time::from_seconds(seconds))
    } else {
        Err(bad_argument(name, format!("it is {seconds}"), "give seconds, from 0 up"))
    }
}

/// A seed can be too large for a JavaScript number.
#[derive(serde::Deserialize)]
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
