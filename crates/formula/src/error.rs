use std::ops::Range;

use sonmat_diagnostics::{Text, text};

/// A fault in a formula's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}; {}", message.english(), remedy.english())]
pub struct Error {
    /// A stable name for this kind of fault.
    pub code: &'static str,
    /// What is wrong.
    pub message: Text,
    /// How to fix it.
    pub remedy: Text,
    /// The bytes of the formula at fault.
    pub span: Range<usize>,
}

impl Error {
    pub(crate) fn new(code: &'static str, span: Range<usize>, message: Text, remedy: Text) -> Self {
        Self { code, message, remedy, span }
    }

    pub(crate) fn syntax(span: Range<usize>, message: Text, remedy: Text) -> Self {
        Self::new("formula-syntax", span, message, remedy)
    }

    pub(crate) fn too_large(span: Range<usize>, message: Text) -> Self {
        Self::new(
            "formula-too-large",
            span,
            message,
            text!("move a part of it into a stat of its own"),
        )
    }
}
