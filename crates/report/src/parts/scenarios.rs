//! DPS scenarios: the rankings by basic attacks, rotation and burst.

use sonmat_lab::Estimate;
use sonmat_lab::model::{Character, Fight};

use super::anchor;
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
                self.character_cell(character),
                Cell::estimate(simulated).linked(anchor("dps", character)),
                Cell::decimal(sheet).linked(anchor("dps", character)),
                Cell::change(difference),
                Cell::or_none((fight.orders_tried > 0).then(|| Cell::change(fight.search_gain))),
                Cell::text(main_cause.map(|cause| self.cause(cause)).unwrap_or_default()),
            ]
        });
        self.table("rank character simulated sheet difference search-gain main-cause", rows)
    }
}
