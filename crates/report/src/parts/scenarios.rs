//! DPS scenarios: the three rankings, and the tables of single mechanics.

use sonmat_lab::Estimate;
use sonmat_lab::model::{Character, Cycle, Fight};
use sonmat_pack::UltimateUse;

use super::{anchor, section, table};
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{fixed, trimmed};
use crate::words::say;

/// A difference in DPS below this shows as 0.0, and needs no cause. Nor does one within noise.
pub(super) const VISIBLE: f64 = 0.05;

/// One scenario of a character: on the sheet, simulated, and as it was fought.
pub(super) type Pick = fn(&Character) -> (f64, Estimate, &Fight);

pub(super) const BASIC: Pick =
    |character| (character.sheet.basic, character.simulated.basic, &character.fights.basic);
pub(super) const ROTATION: Pick = |character| {
    (character.sheet.rotation, character.simulated.rotation, &character.fights.rotation)
};
pub(super) const BURST: Pick =
    |character| (character.sheet.burst, character.simulated.burst, &character.fights.burst);

impl Report<'_> {
    pub(super) fn scenarios(&self) -> Vec<Block> {
        let settings = &self.analysis.settings;
        let dummy = settings.dummy.as_ref().map_or_else(
            || say!(self.words, "dummy", hp = trimmed(settings.dummy_hp)),
            |id| say!(self.words, "dummy-unit", id = id),
        );
        let mut blocks = vec![Block::Text(say!(
            self.words,
            "scenarios-note",
            dummy = dummy,
            targets = self.dummies(
                settings.targets,
                settings.dummy_stats.iter().chain(&self.analysis.dummy_defences)
            )
        ))];
        blocks.extend(self.analysis.has_turns.then(|| self.aside("scenarios-turns")));
        blocks.extend(self.closer_look());
        for (key, pick, seconds) in [
            ("basic", BASIC, settings.basic_seconds),
            ("rotation", ROTATION, settings.rotation_seconds),
            ("burst", BURST, settings.burst_seconds),
        ] {
            if self.characters().any(|character| pick(character).1.mean > 0.0) {
                blocks.push(Block::Heading(say!(
                    self.words,
                    &format!("scenario-{key}"),
                    seconds = trimmed(seconds)
                )));
                blocks.push(Block::Aside(say!(
                    self.words,
                    &format!("method-{key}"),
                    seconds = trimmed(seconds)
                )));
                let ranked = self.ranked(pick);
                blocks.extend([
                    self.ranking_chart(&ranked, pick),
                    self.scenario_ranking(&ranked, pick),
                ]);
                blocks.extend((key != "basic").then(|| self.cumulative_chart(&ranked, pick)));
            }
        }
        blocks.extend(
            [
                self.dot_table(),
                self.summon_table(),
                self.parry_table(),
                self.cancel_table(),
                self.ultimate_table(),
                self.other_scenarios(),
            ]
            .into_iter()
            .flatten(),
        );
        blocks.extend([self.heading("workings"), self.aside("workings-note")]);
        blocks.extend(self.characters().map(|character| {
            Block::Fold {
                id: anchor("dps", character),
                title: self.name(character),
                summary: say!(
                    self.words,
                    "workings-summary",
                    rotation = fixed(character.simulated.rotation.mean, 1),
                    burst = fixed(character.simulated.burst.mean, 1)
                ),
                blocks: self
                    .workings(character)
                    .into_iter()
                    .chain([self.sources(anchor("rows", character), &character.inputs)])
                    .collect(),
            }
        }));
        blocks
    }

    pub(super) fn ranked(&self, pick: Pick) -> Vec<&Character> {
        let mut ranked: Vec<&Character> = self.characters().collect();
        ranked.sort_by(|x, y| pick(y).1.mean.total_cmp(&pick(x).1.mean));
        ranked
    }

    fn scenario_ranking(&self, ranked: &[&Character], pick: Pick) -> Block {
        let rows = ranked.iter().zip(1..).map(|(character, rank)| {
            let (sheet, simulated, fight) = pick(character);
            let difference = simulated.mean - sheet;
            let main_cause = fight.causes.iter().find(|cause| {
                cause.dps * difference > 0.0 && difference.abs() >= VISIBLE.max(simulated.ci95)
            });
            vec![
                Cell::plain(f64::from(rank)),
                self.who(character),
                Cell::estimate(simulated).linked(anchor("dps", character)),
                Cell::decimal(sheet).linked(anchor("dps", character)),
                Cell::change(difference),
                Cell::or_none((fight.orders_tried > 0).then(|| Cell::change(fight.search_gain))),
                Cell::text(main_cause.map(|cause| self.cause(cause)).unwrap_or_default()),
            ]
        });
        self.table("rank character simulated sheet difference search-gain main-cause", rows)
    }

    fn dot_table(&self) -> Vec<Block> {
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
                [Cell::text(&dot.name), self.who(character)]
                    .into_iter()
                    .chain(dot.dps_by_target_hp.iter().copied().map(Cell::plain))
                    .collect()
            })
        });
        section(self.heading("dot-by-hp"), [self.aside("method-dot"), table(headers, rows)])
    }

    fn summon_table(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.summons.iter().map(|summon| {
                let in_life = Cell::or_none(summon.attacks_in_life.map(Cell::decimal));
                vec![
                    self.who(character),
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

    fn parry_table(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.parry.iter().map(|rate| {
                let (dps, none) = (rate.dps, character.parry[0].dps);

                vec![
                    self.who(character),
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

    fn cancel_table(&self) -> Vec<Block> {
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
                    [self.who(character), weapon].into_iter().chain(times).chain(end).collect()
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

    fn ultimate_table(&self) -> Vec<Block> {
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
                self.who(character),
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
