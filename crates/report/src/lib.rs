//! Figures to HTML, Markdown and terminal tables. It computes no figure of its own.
//!
//! Each part of a report is built once, as blocks of plain text, and the three renderers escape it for their medium.

mod block;
mod html;
mod matchup;
mod numbers;
mod parts;
mod terminal;
mod words;

use sonmat_lab::analysis::Analysis;

pub use matchup::matchup;
pub use numbers::trimmed;
pub use terminal::printable;

use self::words::{Words, say};

/// The balance report of one analysis, in that analysis's language.
pub struct Report<'a> {
    analysis: &'a Analysis,
    words: Words,
}

impl<'a> Report<'a> {
    /// Prepares a report.
    pub fn new(analysis: &'a Analysis) -> Self {
        Self { analysis, words: Words::new(analysis.language) }
    }

    /// The rankings, for a terminal.
    pub fn terminal(&self) -> String {
        terminal::render(&self.brief())
    }

    /// One page that holds everything, and needs no network.
    pub fn html(&self) -> String {
        html::page(&self.title(), self.analysis.language, &self.overview(), &self.documents())
    }

    /// The line that says where the page was written.
    pub fn location(&self, path: &str) -> String {
        say!(self.words, "report-location", path = printable(path))
    }
}
