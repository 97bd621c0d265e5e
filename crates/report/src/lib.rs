//! Figures to HTML, Markdown and terminal tables. It computes no figure of its own.
//!
//! Each part of a report is built once, as blocks of plain text, and the three renderers escape it for their medium.

mod block;
mod changes;
mod chart;
mod fights;
mod html;
mod jobs;
mod markdown;
mod matchup;
mod narration;
mod numbers;
mod parts;
mod preview;
mod replay;
mod sections;
mod terminal;
mod words;

use std::collections::BTreeMap;

use sonmat_lab::model::{Analysis, Character};
use sonmat_pack::{Language, Yardstick};

pub use fights::sentence;
pub use jobs::Summary;
pub use matchup::matchup;
pub use narration::Narrator;
pub use numbers::trimmed;
pub use preview::preview;
pub use replay::command;
pub use sections::Section;
pub use terminal::printable;

use self::block::{Block, Document};
use self::words::{Words, say};

/// The balance report of one analysis, in that analysis's language.
pub struct Report<'a> {
    analysis: &'a Analysis,
    words: Words,
    focus: Option<&'a Character>,
    by_id: BTreeMap<&'a str, &'a Character>,
    /// How many characters have each name.
    namesakes: BTreeMap<&'a str, usize>,
    /// The arguments that load the data.
    data: Vec<String>,
    /// The key of the text to show where no proposals were looked for.
    why_no_proposals: &'static str,
}

impl<'a> Report<'a> {
    /// Prepares a report. `data` is the arguments with which a command loads what was analysed.
    pub fn new(analysis: &'a Analysis, data: Vec<String>) -> Self {
        let mut namesakes = BTreeMap::new();
        analysis
            .characters
            .iter()
            .for_each(|character| *namesakes.entry(character.name.as_str()).or_default() += 1);
        let by_id = analysis
            .characters
            .iter()
            .map(|character| (character.id.as_str(), character))
            .collect();
        Self {
            analysis,
            words: Words::new(analysis.language),
            focus: None,
            by_id,
            namesakes,
            data,
            why_no_proposals: "proposals-skipped",
        }
    }

    /// Adds a closer look at one of the analysis's characters.
    pub fn focus_on(&mut self, character: &'a Character) {
        self.focus = Some(character);
    }

    /// The rankings, for a terminal.
    pub fn terminal(&self) -> String {
        terminal::render(&if self.is_by_dps() { self.brief() } else { self.fights_in_brief() })
    }

    /// One page that holds everything, and needs no network.
    pub fn html(&self) -> String {
        let documents: Vec<Document> =
            self.fight_documents().into_iter().chain(self.documents()).collect();
        html::page(&self.title(), self.analysis.language, &self.first_screen(), &documents)
    }

    /// The five documents, and `report.md` if real fights were played, each with its file's name.
    pub fn markdown(&self) -> Vec<(String, String)> {
        let file = |own: &Document| {
            (format!("{}.md", own.id), markdown::document(&own.title, &own.blocks))
        };
        let (mut files, of_fights) =
            (self.documents().iter().map(file).collect::<Vec<_>>(), self.fight_documents());
        if !of_fights.is_empty() {
            let parts = of_fights
                .into_iter()
                .flat_map(|part| [Block::Heading(part.title)].into_iter().chain(part.blocks));
            let blocks = self.first_screen().into_iter().chain(parts).collect();
            files.push(file(&Document { id: "report", title: self.title(), blocks }));
        }
        files
    }

    fn first_screen(&self) -> Vec<Block> {
        if self.is_by_dps() { self.overview() } else { self.fights_overview() }
    }

    fn is_by_dps(&self) -> bool {
        self.analysis.yardstick == Yardstick::Dps
    }
}

/// The line that says where something was written: a `report`, a `patch`, or a file that was `edited`.
pub fn wrote(what: &str, path: &str, language: Language) -> String {
    say!(Words::new(language), &format!("wrote-{what}"), path = printable(path))
}
