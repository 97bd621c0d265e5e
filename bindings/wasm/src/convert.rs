//! Values and errors on their way to and from JavaScript. Data crosses as JSON, so that it is that of the command line.

use js_sys::{JSON, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sonmat::{Diagnostics, Text, text};
use sonmat_host::{bad_argument, parse};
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

pub fn to_js(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).ok();
    text.and_then(|text| JSON::parse(&text).ok()).unwrap_or(JsValue::NULL)
}

pub fn from_js<T: DeserializeOwned>(name: &str, value: &JsValue) -> Done<T> {
    const REMEDY: Text = text!("give it the shape that the package's types have");
    let text = JSON::stringify(value).ok().and_then(|text| text.as_string());
    Ok(parse(
        name,
        &text
            .ok_or_else(|| bad_argument(name, text!("it is missing, or not plain data"), REMEDY))?,
    )?)
}

/// For an argument that may be left out.
pub fn from_js_or_default<T: Default + DeserializeOwned>(name: &str, value: &JsValue) -> Done<T> {
    if value.is_undefined() { Ok(T::default()) } else { from_js(name, value) }
}
