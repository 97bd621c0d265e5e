//! The tables of a creature game: elements, and trainers by starter.

use crate::Report;
use crate::block::{Block, Cell, Style};
use crate::numbers::percent;
use crate::parts::table;
use crate::words::say;

impl Report<'_> {
    pub(super) fn elements(&self) -> Vec<Block> {
        let rows = self.analysis.elements.iter().map(|element| {
            let win_rate = element
                .win_rate
                .map(|rate| Cell { style: Style::Heat, ..Cell::number(percent(rate, 1), rate) });
            vec![
                Cell::text(&element.name),
                Cell::plain(element.members as f64),
                Cell::or_none(win_rate),
                Cell::times(element.offence),
                Cell::times(element.exposure),
            ]
        });
        let blocks = [
            self.table("element members win-rate offence exposure", rows),
            self.aside("elements-note"),
        ];
        if self.analysis.elements.is_empty() { Vec::new() } else { blocks.into() }
    }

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
