//! A report in pieces, so that the studio draws only what is being read.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::block::{Block, Document};
use crate::html::{Html, text_of};
use crate::words::Words;
use crate::{Report, Summary};

/// One of a report's parts, as HTML with buttons.
#[derive(Clone, Debug, Serialize)]
pub struct Section {
    /// Its anchor.
    pub id: &'static str,
    /// Its title.
    pub title: String,
    /// Its blocks, in which the folds are empty.
    pub blocks: Vec<String>,
    /// The blocks of each fold, by its anchor.
    pub folds: BTreeMap<String, Vec<String>>,
}

impl Section {
    fn of(Document { id, title, blocks }: &Document, words: &Words) -> Self {
        let (html, mut folds) = (Html { buttons: Some(words) }, BTreeMap::new());
        Self { id, title: title.clone(), blocks: draw(&html, blocks, &mut folds), folds }
    }
}

fn draw(
    html: &Html<'_>,
    blocks: &[Block],
    folds: &mut BTreeMap<String, Vec<String>>,
) -> Vec<String> {
    for block in blocks {
        match block {
            Block::Fold { id, blocks, .. } => {
                let content = draw(html, blocks, folds);
                folds.insert(id.clone(), content);
            }
            Block::Columns(parts) => parts.iter().for_each(|part| _ = draw(html, part, folds)),
            _ => {}
        }
    }
    blocks.chunks(1).map(|block| text_of(html.blocks(block))).collect()
}

impl Report<'_> {
    /// The parts of [`Self::html`], the first screen first. If it has no proposals, it says that they are to come.
    pub fn sections(mut self) -> Vec<Section> {
        self.why_no_proposals = "proposals-awaited";
        let title = self.words.get("doc-overview");
        let first = Document { id: "top", title, blocks: self.first_screen() };
        let all = [first].into_iter().chain(self.fight_documents()).chain(self.documents());
        all.map(|document| Section::of(&document, &self.words)).collect()
    }
}

impl Summary {
    /// For the studio.
    pub fn section(self) -> Section {
        let document = Document { id: "top", title: self.title, blocks: self.blocks };
        Section::of(&document, &Words::new(self.language))
    }
}
