//! What the report says of real fights: encounters and duels.

mod characters;
mod charts;
mod curve;
mod details;
mod elements;
mod encounters;
mod findings;
mod notes;
mod overview;
mod play;
mod trainers;

use sonmat_lab::model::{Encounter, Replay};

pub(crate) use self::details::meter_table;
pub use self::findings::sentence;
use crate::Report;
use crate::block::{Block, Cell, Document, Opens};

impl Report<'_> {
    /// The documents about real fights, without the empty ones.
    pub(crate) fn fight_documents(&self) -> Vec<Document> {
        let parts = [
            ("findings", self.findings()),
            ("encounters", self.encounters()),
            ("characters", self.standings()),
            ("play", self.play()),
            ("elements", self.elements()),
            ("trainers", self.trainers()),
        ];
        let document = |(id, blocks): (&'static str, Vec<Block>)| Document {
            id,
            title: self.words.get(&format!("doc-{id}")),
            blocks,
        };
        parts.into_iter().filter(|(_, blocks)| !blocks.is_empty()).map(document).collect()
    }

    /// Whether no encounter is in doubt, so that members are told apart by their margins.
    pub(crate) fn is_by_margin(&self) -> bool {
        self.analysis.encounters.iter().all(|encounter| encounter.by_margin)
    }

    fn encounter(&self, id: &str) -> Option<(usize, &Encounter)> {
        self.analysis.encounters.iter().enumerate().find(|(_, encounter)| encounter.id == id)
    }

    /// An encounter's name, which opens its fights.
    pub(crate) fn encounter_cell(&self, id: &str) -> Cell {
        self.encounter(id).map_or_else(
            || Cell::text(id),
            |(place, own)| Cell::text(&own.name).linked(encounter_anchor(place)),
        )
    }

    fn name_of<'n>(&'n self, id: &'n str) -> &'n str {
        self.by_id.get(id).map_or(id, |character| &character.name)
    }

    /// A unit's name, as a link if it is a character.
    fn unit_cell(&self, id: &str, name: &str) -> Cell {
        self.by_id
            .get(id)
            .map_or_else(|| Cell::text(name), |character| self.character_cell(character))
    }

    fn command(&self, replay: &Replay) -> Cell {
        Cell::code(crate::command(&self.data, replay)).opening(Opens::Fight(replay.clone().into()))
    }
}

fn encounter_anchor(place: usize) -> String {
    format!("encounter-{}", place + 1)
}
