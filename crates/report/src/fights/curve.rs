//! The difficulty curve of a game whose party grows from fight to fight.

use sonmat_lab::model::Encounter;

use crate::Report;
use crate::block::Block;
use crate::chart::{Line, lines};

impl Report<'_> {
    /// Nothing where all encounters are met at one level.
    pub(super) fn curve(&self) -> Option<Block> {
        let encounters = &self.analysis.encounters;
        encounters.iter().find(|own| own.level != encounters[0].level)?;
        let line = |key: &str, level: fn(&Encounter) -> Option<u16>| {
            let point = |(place, own): (u32, _)| Some([place.into(), level(own)?.into(), 0.0]);
            Line {
                label: self.words.get(key),
                points: (1..).zip(encounters).filter_map(point).collect(),
            }
        };
        let series = [
            line("curve-given", |own| own.level),
            line("col-level-needed", |own| own.level_needed),
        ];
        let markup = lines(&self.words.get("curve"), &self.words.get("curve-order"), &series);
        // The table of encounters has the same levels.
        Some(Block::Chart { markup, text: Vec::new() })
    }
}
