//! The `trainers`, `parties` and `npcs` tables.

use indexmap::IndexMap;
use sonmat_diagnostics::text;
use sonmat_engine::rules::Strategy;

use super::{Cells, Index, Rows};
use crate::{Label, Npc, Trainer, players, schema};

impl Cells<'_> {
    /// A speech, page by page. The two languages may differ in their number of pages.
    pub(super) fn lines(&self, column: &str) -> Vec<Label> {
        let pages = |text: &str| -> Vec<String> {
            text.split('|')
                .map(str::trim)
                .filter(|page| !page.is_empty())
                .map(str::to_owned)
                .collect()
        };
        let whole = self.label(column, "");
        let (own, korean) = (pages(&whole.default), whole.korean.as_deref().map(pages));
        let page =
            |pages: &Vec<String>, index: usize| pages.get(index).cloned().unwrap_or_default();
        (0..own.len().max(korean.as_ref().map_or(0, Vec::len)))
            .map(|index| Label {
                default: page(&own, index),
                korean: korean.as_ref().map(|pages| page(pages, index)),
            })
            .collect()
    }
}

pub(super) fn trainers(rows: &Rows<'_>, index: &Index<'_>) -> IndexMap<String, Trainer> {
    let mut parties = vec![(false, Vec::new()); rows[schema::TRAINERS].len()];
    for row in &rows[schema::PARTIES] {
        row.require("trainer", text!("the trainer that it belongs to"));
        row.require("species", text!("the creature's species"));
        row.require("level", text!("its level"));
        let (member, slot) = (
            row.reference("species", &index.names.units).zip(row.count("level")),
            row.number("slot"),
        );
        if let Some(trainer) = row.reference("trainer", &index.trainers) {
            parties[trainer.0].0 = true;
            parties[trainer.0].1.extend(member.map(|member| (slot.unwrap_or(f64::MAX), member)));
        }
    }
    let trainer = |(row, (has_rows, mut party)): (&Cells<'_>, (bool, Vec<(f64, _)>))| {
        if !has_rows {
            row.error(
                "missing-value",
                "id",
                text!("the trainer `{id}` has no party", id = row.id),
                text!("add a row for it to `parties`"),
            );
        }
        party.sort_by(|x, y| x.0.total_cmp(&y.0));
        let party: Vec<(_, u16)> = party.into_iter().map(|(_, member)| member).collect();
        let named = [
            ("random", Strategy::Random),
            ("greedy", Strategy::Greedy),
            ("search", Strategy::Search(0)),
        ];
        let strategy = row
            .text("policy")
            .as_deref()
            .and_then(players::strategy)
            .or_else(|| row.choice("policy", &named));
        let trainer = Trainer {
            name: row.name(),
            sprite: row.string("sprite"),
            before: row.lines("before"),
            after: row.lines("after"),
            policy: players::control_of(strategy.unwrap_or_default()),
            level: row.count("level").or(party.iter().map(|(_, level)| *level).max()).unwrap_or(1),
            party,
            gold: row.amount("gold"),
            items: row.ids_in("items", &index.items),
            exp_multiplier: row.within("exp_multiplier", 0.0..=1e6).unwrap_or(1.0),
        };
        (row.id.to_owned(), trainer)
    };
    rows[schema::TRAINERS].iter().zip(parties).map(trainer).collect()
}

pub(super) fn npcs(rows: &[Cells<'_>], index: &Index<'_>) -> IndexMap<String, Npc> {
    let npc = |row: &Cells<'_>| Npc {
        name: row.name(),
        sprite: row.string("sprite"),
        lines: row.lines("lines"),
        heals: row.flag("heals").unwrap_or(false),
        sells: row.ids_in("sells", &index.items),
    };
    rows.iter().map(|row| (row.id.to_owned(), npc(row))).collect()
}
