//! Each element's win rate and multipliers.

use crate::Report;
use crate::block::{Block, Cell, Style};
use crate::numbers::percent;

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
}
