//! Messages about a user's data: where the fault is, what it is, and how to fix it.

mod catalogue;
mod diagnostic;
mod language;
mod particles;
mod place;
mod relayed;
mod suggest;
mod template;
mod text;

pub use diagnostic::{Diagnostic, Diagnostics, Excerpt, Severity};
pub use language::Language;
pub use place::Place;
pub use suggest::{nearest, suggest};
pub use text::{Argument, Text};
