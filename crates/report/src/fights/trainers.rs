//! The player's win rate against each trainer, by starter.

use crate::Report;
use crate::block::{Block, Cell, Style};
use crate::parts::table;
use crate::words::say;

impl Report<'_> {
    pub(super) fn trainers(&self) -> Vec<Block> {
        let Some(first) = self.analysis.trainers.first() else { return Vec::new() };
        let rate = |rate| Cell { style: Style::Clear(false), ..Cell::rate(rate) };
        let rows = self.analysis.trainers.iter().map(|trainer| {
            let head = [
                self.encounter_cell(&trainer.id),
                Cell::code(&trainer.id),
                Cell::plain(trainer.level.into()),
                Cell::plain(trainer.party as f64),
                Cell::estimate(trainer.rounds),
                rate(trainer.win_rate),
            ];
            head.into_iter()
                .chain(trainer.starters.iter().map(|starter| rate(starter.win_rate)))
                .collect()
        });
        let mut headers = self.headers("trainer id expected-level party rounds player-wins");
        headers.extend(
            first
                .starters
                .iter()
                .map(|starter| say!(self.words, "with-starter", name = &starter.name)),
        );
        vec![table(headers, rows), self.aside("trainers-note")]
    }
}
