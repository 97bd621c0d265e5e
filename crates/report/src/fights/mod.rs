//! What the report says of real fights: encounters and duels.

mod characters;
mod charts;
mod encounters;
mod overview;
mod trainers;

use sonmat_lab::model::{Encounter, Replay};

pub(crate) use self::encounters::meter_table;
use crate::Report;
use crate::block::{Block, Cell, Document};

impl Report<'_> {
    /// Those that there is anything to put in.
    pub(crate) fn fight_documents(&self) -> Vec<Document> {
        let parts = [
            ("encounters", self.encounters()),
            ("characters", self.standings()),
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
        self.analysis.encounters.iter().all(|own| own.by_margin)
    }

    fn encounter(&self, id: &str) -> Option<(usize, &Encounter)> {
        self.analysis.encounters.iter().enumerate().find(|(_, own)| own.id == id)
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
        self.by_id.get(id).map_or_else(|| Cell::text(name), |character| self.who(character))
    }

    /// The command that plays a fight again, or all the fights of a party.
    fn command(&self, replay: &Replay) -> String {
        let Replay { a, b, seed, index, .. } = replay;
        let flags = [
            ("a", Some(a.units.clone())),
            ("b", Some(b.units.clone())),
            ("level", a.level.map(|level| level.to_string())),
            ("level-b", b.level.map(|level| level.to_string())),
            ("policy", a.policy.clone()),
            ("seed", Some(seed.clone())),
            ("index", index.map(|index| index.to_string())),
        ];
        let mut words =
            vec!["sonmat".to_owned(), if index.is_some() { "fight" } else { "sim" }.to_owned()];
        words.extend(self.data.iter().cloned());
        for (flag, value) in flags.into_iter().filter_map(|(flag, value)| Some((flag, value?))) {
            // On its own, such an id would be taken for a flag.
            words.extend(if value.starts_with('-') {
                vec![format!("--{flag}={value}")]
            } else {
                vec![format!("--{flag}"), value]
            });
        }
        shell_words::join(words)
    }
}

fn encounter_anchor(place: usize) -> String {
    format!("encounter-{}", place + 1)
}
