//! Figures to HTML, Markdown and terminal tables. It computes no figure of its own.
//!
//! Each part of a report is built once, as blocks of plain text, and the three renderers escape it for their medium.

mod block;
mod changes;
mod chart;
mod html;
mod jobs;
mod markdown;
mod matchup;
mod numbers;
mod parts;
mod terminal;
mod turns;
mod words;

use sonmat_lab::analysis::Analysis;
use sonmat_lab::analysis::model::Character;
use sonmat_pack::Language;

pub use jobs::Summary;
pub use matchup::matchup;
pub use numbers::trimmed;
pub use terminal::printable;
pub use turns::TurnReport;

use self::words::{Words, say};

/// The balance report of one analysis, in that analysis's language.
pub struct Report<'a> {
    analysis: &'a Analysis,
    words: Words,
    focus: Option<&'a Character>,
}

impl<'a> Report<'a> {
    /// Prepares a report.
    pub fn new(analysis: &'a Analysis) -> Self {
        Self { analysis, words: Words::new(analysis.language), focus: None }
    }

    /// Adds a closer look at one of the analysis's characters.
    pub fn focus_on(&mut self, character: &'a Character) {
        self.focus = Some(character);
    }

    /// The rankings, for a terminal.
    pub fn terminal(&self) -> String {
        terminal::render(&self.brief())
    }

    /// One page that holds everything, and needs no network.
    pub fn html(&self) -> String {
        html::page(&self.title(), self.analysis.language, &self.overview(), &self.documents())
    }

    /// The five documents, each with its file's name.
    pub fn markdown(&self) -> Vec<(String, String)> {
        self.documents()
            .iter()
            .map(|document| {
                (
                    format!("{}.md", document.id),
                    markdown::document(&document.title, &document.blocks),
                )
            })
            .collect()
    }
}

/// The line that says where something was written: a `report`, a `patch`, or a file that was `edited`.
pub fn wrote(what: &str, path: &str, language: Language) -> String {
    say!(Words::new(language), &format!("wrote-{what}"), path = printable(path))
}
