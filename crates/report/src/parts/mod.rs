//! The five DPS documents, and the parts that the documents in `fights` share with them.

mod charts;
mod details;
pub(crate) mod diagnostics;
mod mechanics;
mod overview;
mod proposals;
mod roles;
mod roster;
mod scenarios;
mod tiers;
mod validation;
mod verdict;
mod workings;

use sonmat_lab::model::{Character, Source, SourceKind};

use crate::Report;
use crate::block::{Block, Cell, Document, Table};
use crate::numbers::NONE;
use crate::words::say;

impl Report<'_> {
    pub(crate) fn title(&self) -> String {
        self.analysis.name.as_ref().filter(|name| !name.is_empty()).map_or_else(
            || self.words.get("title"),
            |name| say!(self.words, "title-of", name = name),
        )
    }

    pub(crate) fn documents(&self) -> Vec<Document> {
        let document = |id, key, blocks| Document { id, title: self.words.get(key), blocks };
        vec![
            document("1-roster", "doc-roster", self.roster()),
            document("2-scenarios", "doc-scenarios", self.scenarios()),
            document("3-roles", "doc-roles", self.roles()),
            document("4-tiers", "doc-tiers", self.tiers()),
            document("5-validation", "doc-validation", self.validation()),
        ]
    }

    pub(crate) fn characters(&self) -> std::slice::Iter<'_, Character> {
        self.analysis.characters.iter()
    }

    pub(crate) fn heading(&self, key: &str) -> Block {
        Block::Heading(self.words.get(key))
    }

    pub(crate) fn subheading(&self, key: &str) -> Block {
        Block::Subheading(self.words.get(key))
    }

    pub(crate) fn aside(&self, key: &str) -> Block {
        Block::Aside(self.words.get(key))
    }

    pub(crate) fn headers(&self, keys: &str) -> Vec<String> {
        self.words.headers(keys)
    }

    pub(crate) fn table(&self, keys: &str, rows: impl IntoIterator<Item = Vec<Cell>>) -> Block {
        table(self.headers(keys), rows)
    }

    /// A character's name, with its id where another has the same name.
    pub(crate) fn name(&self, character: &Character) -> String {
        if self.namesakes[character.name.as_str()] > 1 {
            format!("{} ({})", character.name, character.id)
        } else {
            character.name.clone()
        }
    }

    /// A character's name, which opens what its tier rests on.
    pub(crate) fn character_cell(&self, character: &Character) -> Cell {
        Cell::text(self.name(character))
            .linked(anchor(if self.is_by_dps() { "dps" } else { "who" }, character))
    }

    pub(crate) fn some_of(&self, names: &[String]) -> String {
        self.words.some_of(names)
    }

    pub(crate) fn role(&self, role: Option<&String>) -> String {
        let Some(id) = role else { return NONE.to_owned() };
        let own = self.analysis.settings.roles.get(id).and_then(|names| {
            names
                .name_ko
                .clone()
                .filter(|_| self.analysis.language == sonmat_pack::Language::Korean)
                .or_else(|| names.name.clone())
        });
        own.or_else(|| self.words.find(&format!("role-{id}"))).unwrap_or_else(|| id.clone())
    }

    pub(crate) fn source(&self, source: &Source) -> String {
        match source.kind {
            SourceKind::Basic => self.words.get("source-basic"),
            SourceKind::Dot => say!(self.words, "source-dot", name = &source.name),
            SourceKind::Summon => say!(self.words, "source-summon", name = &source.name),
            _ => source.name.clone(),
        }
    }
}

pub(crate) fn table(headers: Vec<String>, rows: impl IntoIterator<Item = Vec<Cell>>) -> Block {
    Block::Table(Table { headers, rows: rows.into_iter().collect() }.without_empty_columns())
}

/// An anchor from a character's place in the list, so that no text of the user's ends up in a URL.
pub(crate) fn anchor(part: &str, character: &Character) -> String {
    format!("{part}-{}", character.standing.place)
}

/// A heading with its content, or nothing where the table among that content has no rows.
pub(crate) fn section(heading: Block, content: impl IntoIterator<Item = Block>) -> Vec<Block> {
    let blocks: Vec<Block> = [heading].into_iter().chain(content).collect();
    let is_empty = |block: &Block| match block {
        Block::Table(table) => table.rows.is_empty(),
        Block::List(items) => items.is_empty(),
        _ => false,
    };
    if blocks.iter().any(is_empty) { Vec::new() } else { blocks }
}
