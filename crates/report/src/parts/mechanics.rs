//! The DPS tables of single mechanics: DoTs, summons, parries, cancels and ultimates.

use sonmat_lab::model::Cycle;
use sonmat_pack::UltimateUse;

use super::{section, table};
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::trimmed;
use crate::words::say;

impl Report<'_> {
    pub(super) fn dot_table(&self) -> Vec<Block> {
        let mut headers = self.headers("dot character");
        headers.extend(
            self.analysis
                .settings
                .dot_target_hp
                .iter()
                .map(|hp| say!(self.words, "col-at-hp", hp = trimmed(*hp))),
        );
        let rows = self.characters().flat_map(|character| {
            character.dots.iter().map(|dot| {
                [Cell::text(&dot.name), self.character_cell(character)]
                    .into_iter()
                    .chain(dot.dps_by_target_hp.iter().copied().map(Cell::plain))
                    .collect()
            })
        });
        section(self.heading("dot-by-hp"), [self.aside("method-dot"), table(headers, rows)])
    }

    pub(super) fn summon_table(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.summons.iter().map(|summon| {
                let in_life = Cell::or_none(summon.attacks_in_life.map(Cell::decimal));
                vec![
                    self.character_cell(character),
                    Cell::text(&summon.name),
                    Cell::decimal(summon.attacks_in_window),
                    in_life,
                    Cell::plain(summon.rate),
                    Cell::decimal(summon.dps),
                    Cell::decimal(summon.window_dps),
                ]
            })
        });
        let table = self.table(
            "character summon attacks-in-window attacks-in-life rate dps-while-out dps-in-window",
            rows,
        );
        section(self.heading("summon-dps"), [self.aside("method-summon"), table])
    }

    pub(super) fn parry_table(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.parry.iter().map(|rate| {
                let (dps, none) = (rate.dps, character.parry[0].dps);

                vec![
                    self.character_cell(character),
                    Cell::share(rate.success),
                    Cell::estimate(dps.simulated),
                    Cell::change(dps.simulated.mean - none.simulated.mean),
                    Cell::decimal(dps.sheet),
                    Cell::change(dps.sheet - none.sheet),
                ]
            })
        });
        let method =
            Block::Aside(say!(self.words, "method-parry", count = self.analysis.settings.parries));
        section(
            self.heading("parry"),
            [method, self.table("character success simulated gain sheet gain", rows)],
        )
    }

    pub(super) fn cancel_table(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.combos.iter().flat_map(move |combo| {
                let used = (combo.cycle.saving > 0.0).then_some((combo.cycle, "yes"));
                let row = move |(cycle, counted): (Cycle, &str)| {
                    let (full, weapon) = (
                        combo.without_cancels,
                        Cell::text(combo.weapon.clone().unwrap_or_default()),
                    );
                    let times = [full.time, cycle.time, cycle.saving].map(Cell::plain);
                    let end = [
                        Cell::decimal(full.dps),
                        Cell::decimal(cycle.dps),
                        Cell::text(self.words.get(counted)),
                    ];
                    [self.character_cell(character), weapon]
                        .into_iter()
                        .chain(times)
                        .chain(end)
                        .collect()
                };
                used.into_iter()
                    .chain(combo.with_unused_cancels.map(|cycle| (cycle, "cancel-not-opted-in")))
                    .map(row)
            })
        });
        let table = self.table(
            "character weapon full-time cancelled-time saving full-dps cancelled-dps counted",
            rows,
        );
        section(self.heading("cancels"), [self.aside("method-cancel"), table])
    }

    pub(super) fn ultimate_table(&self) -> Vec<Block> {
        let rows = self.characters().filter_map(|character| {
            let ultimate = character.ultimate.as_ref()?;
            let usage = match (ultimate.setting, ultimate.used) {
                (UltimateUse::Force, _) => "ultimate-forced",
                (UltimateUse::Drop, _) => "ultimate-dropped",
                (UltimateUse::Auto, true) => "yes",
                (UltimateUse::Auto, false) => "ultimate-idle",
            };
            let (with, without) = (ultimate.with, ultimate.without);
            Some(vec![
                self.character_cell(character),
                Cell::text(&ultimate.source.name),
                Cell::text(self.words.get(usage)),
                Cell::estimate(with.simulated),
                Cell::estimate(without.simulated),
                Cell::change(with.simulated.mean - without.simulated.mean),
                Cell::change(with.sheet - without.sheet),
            ])
        });
        section(
            self.heading("ultimates"),
            [self.table("character ultimate in-burst with without worth worth-on-sheet", rows)],
        )
    }
}
