//! Diagnostics as `sonmat.Error`.

use pyo3::prelude::*;
use serde::Serialize;
use sonmat::{Diagnostics, Place, Text, text};

pyo3::import_exception!(sonmat._errors, Error);

pub type Done<T> = Result<T, Failure>;

pub enum Failure {
    Found(Diagnostics),
    /// Such as the `KeyboardInterrupt` of a signal handler.
    Raised(PyErr),
}

impl From<Diagnostics> for Failure {
    fn from(diagnostics: Diagnostics) -> Self {
        Self::Found(diagnostics)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Raised(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Raised(error) => error,
            Failure::Found(diagnostics) => Python::attach(|py| {
                let list = py.import("json")?.call_method1("loads", (to_json(&diagnostics),))?;
                Ok(Error::new_err((diagnostics.to_string(), list.unbind())))
            })
            .unwrap_or_else(|error| error),
        }
    }
}

pub fn bad_argument(message: Text, remedy: Text) -> Diagnostics {
    Diagnostics::of_error("bad-argument", Place::default(), message, remedy)
}

pub fn to_json(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("every key is a string")
}

/// Reads what a driver and its workers send each other.
pub fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Done<T> {
    let unreadable = |_| {
        bad_argument(
            text!("another node's message cannot be read"),
            text!("install the same Sonmat on every node"),
        )
    };
    Ok(serde_json::from_str(text).map_err(unreadable)?)
}
