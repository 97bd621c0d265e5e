//! Values and errors on their way to and from JavaScript. Data crosses as JSON, so that it is that of the command line.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sonmat::{Diagnostics, Files, Text, text};
use wasm_bindgen::{JsCast, JsValue};

use crate::{bad_argument, parse};

/// What a call throws.
pub struct Thrown(Diagnostics);

/// The result of a call from JavaScript.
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

/// A value as plain JavaScript data.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).ok();
    text.and_then(|text| JSON::parse(&text).ok()).unwrap_or(JsValue::NULL)
}

/// An argument, which `name` names in a message.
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

/// An object of names and bytes or texts.
pub fn files_of(object: &JsValue) -> Done<Files> {
    const REMEDY: Text = text!("give an object that has each file's bytes or text under its name");
    let object = Object::try_from(object)
        .ok_or_else(|| bad_argument("files", text!("it is not an object"), REMEDY))?;
    let mut files = Files::default();
    for entry in Object::entries(object).iter().map(|entry| Array::from(&entry)) {
        let (name, content) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        let bytes = content.as_string().map(String::into_bytes);
        let bytes = bytes.or_else(|| Some(content.dyn_ref::<Uint8Array>()?.to_vec()));
        let what = || text!("`{name}` is neither a Uint8Array nor a string", name);
        let bytes = bytes.ok_or_else(|| bad_argument("files", what(), REMEDY))?;
        files.insert(name, bytes);
    }
    Ok(files)
}
