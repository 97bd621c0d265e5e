use std::fmt;
use std::ops::{Deref, Range};

use serde::Serialize;

use crate::{Language, Place, Text, text};

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// The data cannot be used as it is.
    Error,
    /// The data was used, but is probably not what was meant.
    Warning,
    /// Worth knowing.
    Note,
}

/// A piece of the user's text, with the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The text.
    pub text: String,
    /// The bytes of `text` to point at.
    pub span: Range<usize>,
}

/// One finding about a user's data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for this kind of finding, such as `unknown-name`.
    pub code: &'static str,
    /// What is wrong: in English, until [`Self::translate`].
    pub message: String,
    /// How to fix it, in the same language.
    pub remedy: String,
    /// Where it is.
    #[serde(flatten)]
    pub place: Place,
    /// The text at fault, where pointing into it helps.
    #[serde(skip)]
    pub excerpt: Option<Excerpt>,
    /// What `message` and `remedy` are rendered from.
    #[serde(skip)]
    texts: [Text; 2],
}

impl Diagnostic {
    /// A finding of any severity.
    pub fn new(
        severity: Severity,
        code: &'static str,
        place: Place,
        message: Text,
        remedy: Text,
    ) -> Self {
        Self {
            severity,
            code,
            message: message.english(),
            remedy: remedy.english(),
            place,
            excerpt: None,
            texts: [message, remedy],
        }
    }

    /// The message, for use within another.
    pub fn message_text(&self) -> &Text {
        &self.texts[0]
    }

    /// The remedy, for use within another.
    pub fn remedy_text(&self) -> &Text {
        &self.texts[1]
    }

    /// Replaces the message and the remedy. Writing to their fields would not outlast [`Self::translate`].
    pub fn reword(&mut self, message: Text, remedy: Text) {
        (self.message, self.remedy) = (message.english(), remedy.english());
        self.texts = [message, remedy];
    }

    /// Rewrites the message and the remedy in a language, from whichever they are in.
    pub fn translate(&mut self, language: Language) {
        [self.message, self.remedy] = self.texts.each_ref().map(|text| text.render(language));
    }

    /// Points at a part of `text`.
    pub fn point_at(&mut self, text: &str, span: Range<usize>) {
        self.excerpt = Some(Excerpt { text: text.to_owned(), span });
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.place != Place::default() {
            write!(f, "{}: ", self.place)?;
        }
        write!(f, "{}; {}", self.message, self.remedy)
    }
}

/// Every finding of one run, in the order found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Diagnostics {
    list: Vec<Diagnostic>,
    /// How many of each severity have been recorded.
    #[serde(skip)]
    recorded: [usize; 3],
    /// The last finding over the limit, kept only so that `push` has something to return.
    #[serde(skip)]
    dropped: Option<Box<Diagnostic>>,
}

/// The most findings of one severity that are kept. A huge broken file could otherwise fill memory with them.
const MOST_KEPT: usize = 10_000;

impl Diagnostics {
    /// A list of one error.
    pub fn of_error(code: &'static str, place: Place, message: Text, remedy: Text) -> Self {
        Diagnostic::new(Severity::Error, code, place, message, remedy).into()
    }

    /// Records a finding, and returns it for further detail.
    pub fn push(&mut self, diagnostic: Diagnostic) -> &mut Diagnostic {
        let recorded = &mut self.recorded[diagnostic.severity as usize];
        *recorded += 1;
        if *recorded == MOST_KEPT + 1 {
            self.list.push(Diagnostic::new(
                diagnostic.severity,
                "too-many-messages",
                Place::default(),
                text!("there are more than {MOST_KEPT} messages like these, and the rest are not listed", MOST_KEPT),
                text!("fix these, and run again"),
            ));
        }
        if *recorded > MOST_KEPT {
            return self.dropped.insert(Box::new(diagnostic));
        }
        let index = self.list.len();
        self.list.push(diagnostic);
        &mut self.list[index]
    }

    /// Whether there are so many findings that a search for the name that was meant is not worth its time.
    pub fn is_crowded(&self) -> bool {
        self.list.len() > MOST_KEPT / 20
    }

    /// Keeps the findings that pass a test.
    pub fn retain(&mut self, keeps: impl FnMut(&Diagnostic) -> bool) {
        self.list.retain(keeps);
    }

    /// Records an error.
    pub fn error(
        &mut self,
        code: &'static str,
        place: Place,
        message: Text,
        remedy: Text,
    ) -> &mut Diagnostic {
        self.push(Diagnostic::new(Severity::Error, code, place, message, remedy))
    }

    /// Records a warning.
    pub fn warning(
        &mut self,
        code: &'static str,
        place: Place,
        message: Text,
        remedy: Text,
    ) -> &mut Diagnostic {
        self.push(Diagnostic::new(Severity::Warning, code, place, message, remedy))
    }

    /// Records a note.
    pub fn note(
        &mut self,
        code: &'static str,
        place: Place,
        message: Text,
        remedy: Text,
    ) -> &mut Diagnostic {
        self.push(Diagnostic::new(Severity::Note, code, place, message, remedy))
    }

    /// Adds the findings of another list.
    pub fn append(&mut self, other: Self) {
        for diagnostic in other.list {
            self.push(diagnostic);
        }
    }

    /// Rewrites every message and remedy in a language, from whichever they are in.
    pub fn translate(&mut self, language: Language) {
        self.list.iter_mut().for_each(|found| found.translate(language));
    }

    /// The same findings, in a language.
    #[must_use]
    pub fn translated(mut self, language: Language) -> Self {
        self.translate(language);
        self
    }

    /// How many findings have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.list.iter().filter(|found| found.severity == severity).count()
    }

    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.count(Severity::Error) > 0
    }

    /// Puts errors first, and keeps one of each finding that was made more than once.
    pub fn tidy(&mut self) {
        let mut seen = std::collections::BTreeSet::new();
        self.list.retain(|found| seen.insert(found.to_string()));
        self.list.sort_by_key(|found| found.severity);
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut findings = Self::default();
        findings.push(diagnostic);
        findings
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.list
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.list.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Diagnostics {}
