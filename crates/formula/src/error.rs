use std::ops::Range;

/// A fault in a formula's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}; {remedy}")]
pub struct Error {
    /// A stable name for this kind of fault.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// How to fix it.
    pub remedy: String,
    /// The bytes of the formula at fault.
    pub span: Range<usize>,
}

impl Error {
    pub(crate) fn new(
        code: &'static str,
        span: Range<usize>,
        message: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self { code, message: message.into(), remedy: remedy.into(), span }
    }

    pub(crate) fn syntax(
        span: Range<usize>,
        message: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self::new("formula-syntax", span, message, remedy)
    }

    pub(crate) fn too_large(span: Range<usize>, message: impl Into<String>) -> Self {
        Self::new("formula-too-large", span, message, "move a part of it into a stat of its own")
    }
}
