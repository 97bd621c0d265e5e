//! The pack's own notes for the first screen.

use sonmat_pack::{Label, Note};

use crate::Report;
use crate::block::Block;
use crate::words::say;

impl Report<'_> {
    pub(crate) fn notes(&self) -> Vec<Block> {
        let notes: Vec<&Note> = self.analysis.settings.notes.values().collect();
        let worded = |usual: &String, korean: &Option<String>| {
            Label::new(usual.clone(), korean.clone()).get(self.analysis.language).to_owned()
        };
        let line = |note: &&Note| {
            let known = note.encounters.iter().filter_map(|id| self.encounter(id));
            let names: Vec<String> = known.map(|(_, own)| own.name.clone()).collect();
            let text = worded(&note.text, &note.text_ko);
            match names.len() {
                0 => text,
                count if count == self.analysis.encounters.len() => {
                    say!(self.words, "note-all-fights", text = text)
                }
                _ => say!(self.words, "note-fights", text = text, names = self.some_of(&names)),
            }
        };
        let group = |notes: &[&Note]| {
            let heading = worded(&notes[0].heading, &notes[0].heading_ko);
            [Block::Subheading(heading), Block::List(notes.iter().map(line).collect())]
        };
        notes.chunk_by(|x, y| x.heading == y.heading).flat_map(group).collect()
    }
}
