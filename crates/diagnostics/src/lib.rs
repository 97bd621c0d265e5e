//! Messages about a user's data: where the fault is, what it is, and how to fix it.

mod diagnostic;
mod place;
mod suggest;

pub use diagnostic::{Diagnostic, Diagnostics, Excerpt, Severity};
pub use place::Place;
pub use suggest::{nearest, suggest};
