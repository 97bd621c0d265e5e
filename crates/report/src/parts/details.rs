//! What else there is to know of one character: waste, weights, sources, and a closer look.

use sonmat_lab::model::{Character, Input, Timeline};

use super::scenarios::{BASIC, BURST, ROTATION};
use super::{anchor, section};
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{fixed, percent, trimmed};
use crate::words::say;

impl Report<'_> {
    pub(super) fn base_damage(&self, character: &Character) -> Option<Block> {
        let step = |step: &sonmat_lab::model::Derivation| match &step.formula {
            Some(formula) => format!("{} = {formula} = {}", step.stat, trimmed(step.value)),
            None => format!("{} = {}", step.stat, trimmed(step.value)),
        };
        let steps: Vec<String> = character.base_damage_steps.iter().rev().map(step).collect();
        (!steps.is_empty()).then(|| {
            Block::Text(format!("{}: {}.", self.words.get("col-base-damage"), steps.join("; ")))
        })
    }

    /// Uptimes, and what sat unused.
    pub(super) fn waste(&self, timeline: &Timeline) -> Vec<Block> {
        let line = |key: &str, items: Vec<String>| {
            (!items.is_empty()).then(|| say!(self.words, key, list = items.join(", ")))
        };
        let idle = timeline
            .lanes
            .iter()
            .filter_map(|lane| Some(format!("{} {}", lane.source.name, fixed(lane.idle?, 1))));
        let lines = [
            line(
                "uptimes",
                timeline
                    .statuses
                    .iter()
                    .map(|status| format!("{} {}", status.name, percent(status.uptime, 0)))
                    .collect(),
            ),
            line("wasted-cooldown", idle.collect()),
            line(
                "wasted-resource",
                timeline
                    .resources
                    .iter()
                    .map(|track| format!("{} {}", self.stat(&track.id), trimmed(track.wasted)))
                    .collect(),
            ),
        ];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        (!lines.is_empty()).then_some(Block::List(lines)).into_iter().collect()
    }

    /// A fold that lists the rows behind a figure. `id` is its anchor.
    pub(crate) fn sources(&self, id: String, inputs: &[Input]) -> Block {
        let rows = inputs.iter().map(|input| {
            let within = input.cell.clone().or_else(|| input.line.map(|line| line.to_string()));
            let file =
                within.map_or_else(|| input.file.clone(), |at| format!("{}:{at}", input.file));
            let row: Vec<&str> =
                [&input.table, &input.row].into_iter().flatten().map(String::as_str).collect();
            let fields: Vec<String> =
                input
                    .fields
                    .iter()
                    .map(|(column, field)| {
                        if column == field {
                            field.clone()
                        } else {
                            format!("{column} ← {field}")
                        }
                    })
                    .collect();
            vec![
                Cell::address(&input.address),
                Cell::code(file),
                Cell::code(row.join(" / ")),
                Cell::text(fields.join(", ")),
            ]
        });
        let blocks = vec![self.table("address file source-row fields", rows)];
        Block::Fold { id, title: self.words.get("source-rows"), summary: String::new(), blocks }
    }

    /// The character that the reader asked about, set against the roster.
    pub(super) fn closer_look(&self) -> Vec<Block> {
        let Some(character) = self.focus else { return Vec::new() };
        let rows = [("col-basic", BASIC), ("col-rotation", ROTATION), ("col-burst", BURST)].map(
            |(key, pick)| {
                let (sheet, simulated, _) = pick(character);
                let ranked = self.ranked(pick);
                let place = ranked.iter().position(|other| other.id == character.id).unwrap_or(0);
                let neighbour = |other: Option<&&Character>| {
                    Cell::or_none(other.map(|other| {
                        Cell::text(format!("{} {}", other.name, fixed(pick(other).1.mean, 1)))
                            .linked(anchor("dps", other))
                    }))
                };
                let rank = Cell::number(format!("{} / {}", place + 1, ranked.len()), place as f64);
                vec![
                    Cell::text(self.words.get(key)),
                    Cell::estimate(simulated),
                    Cell::decimal(sheet),
                    rank,
                    neighbour(place.checked_sub(1).and_then(|above| ranked.get(above))),
                    neighbour(ranked.get(place + 1)),
                ]
            },
        );
        let standing = &character.standing;
        let league = |member: &Character| (member.stage, member.standing.band);
        let summary = say!(
            self.words,
            "focus-summary",
            tier = standing.tier.to_string(),
            rank = standing.rank,
            count = self.characters().filter(|other| league(other) == league(character)).count(),
            score = fixed(self.ranking_score(character), 1)
        );
        let content = [
            Block::Text(summary),
            self.table("scenario simulated sheet rank above below", rows),
            self.table(
                "character mechanic strengths weaknesses style notes",
                [self.traits_row(character)],
            ),
        ];
        let mut blocks =
            section(Block::Heading(say!(self.words, "focus", name = &character.name)), content);
        blocks.extend(self.workings(character));
        blocks
    }

    pub(super) fn other_scenarios(&self) -> Vec<Block> {
        let Some(first) =
            self.characters().next().filter(|first| !first.other_scenarios.is_empty())
        else {
            return Vec::new();
        };
        let mut headers = self.headers("character rotation burst");
        headers.extend(first.other_scenarios.iter().flat_map(|other| {
            self.headers("rotation burst")
                .into_iter()
                .map(|header| format!("{}: {header}", other.id))
        }));
        let rows = self.characters().map(|character| {
            let others =
                character.other_scenarios.iter().flat_map(|other| [other.rotation, other.burst]);
            [self.character_cell(character)]
                .into_iter()
                .chain(
                    [character.simulated.rotation, character.simulated.burst]
                        .into_iter()
                        .chain(others)
                        .map(Cell::estimate),
                )
                .collect()
        });
        let meaning = |(id, scenario): (&String, &sonmat_pack::Scenario)| {
            format!(
                "{id}: {}",
                self.dummies(
                    scenario.targets.unwrap_or(self.analysis.settings.targets),
                    scenario.dummy_stats.iter()
                )
            )
        };
        section(
            self.heading("other-scenarios"),
            [
                Block::List(self.analysis.settings.scenarios.iter().map(meaning).collect()),
                super::table(headers, rows),
            ],
        )
    }

    pub(super) fn dummies<'s>(
        &self,
        targets: u16,
        stats: impl Iterator<Item = (&'s String, &'s f64)>,
    ) -> String {
        let stats = stats.map(|(stat, value)| format!("{} {}", self.stat(stat), trimmed(*value)));
        [say!(self.words, "targets", count = targets)]
            .into_iter()
            .chain(stats)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
