//! The tables that compare encounters: clear rates, times and levels.

use std::collections::BTreeSet;

use sonmat_lab::model::{Encounter, Member};

use super::curve::level_needed_by;
use super::encounter_anchor;
use crate::Report;
use crate::block::{Block, Cell, Style};
use crate::numbers::{percent, rate};
use crate::parts::{section, table};
use crate::words::say;

/// The encounters that a first screen has room for.
const MOST_SHOWN: usize = 50;

impl Report<'_> {
    pub(super) fn encounters(&self) -> Vec<Block> {
        if self.analysis.encounters.is_empty() {
            return Vec::new();
        }
        let folds =
            self.analysis.encounters.iter().enumerate().map(|(place, encounter)| Block::Fold {
                id: encounter_anchor(place),
                title: encounter.name.clone(),
                summary: format!(
                    "{} {}",
                    self.words.get("col-clear-rate"),
                    rate(encounter.clear_rate)
                ),
                blocks: self.encounter_details(place, encounter),
            });
        [self.encounter_table(&self.all_encounters()), self.aside("encounters-note")]
            .into_iter()
            .chain(folds)
            .collect()
    }

    fn all_encounters(&self) -> Vec<(usize, &Encounter)> {
        self.analysis.encounters.iter().enumerate().collect()
    }

    /// For a first screen: of a long campaign, the wall and some at even steps, with a line that says so.
    pub(super) fn some_encounters(&self) -> (Vec<(usize, &Encounter)>, Option<Block>) {
        let (mut shown, count) = (self.all_encounters(), self.analysis.encounters.len());
        let step = count.div_ceil(MOST_SHOWN).max(1);
        shown.retain(|(place, own)| {
            *place == 0 || (place + 1) % step == 0 || self.analysis.wall.as_ref() == Some(&own.id)
        });
        let note = (step > 1).then(|| {
            Block::Text(say!(self.words, "some-encounters", shown = shown.len(), count = count))
        });
        (shown, note)
    }

    fn soloist_cells(encounter: &Encounter, soloists: &[&Member]) -> Vec<Cell> {
        soloists
            .iter()
            .map(|member| {
                Cell::or_none(
                    level_needed_by(encounter, member).map(|level| Cell::plain(level.into())),
                )
            })
            .collect()
    }

    pub(super) fn encounter_table(&self, encounters: &[(usize, &Encounter)]) -> Block {
        let soloists = self.soloists();
        let rows = encounters.iter().map(|&(place, encounter)| {
            let is_wall = self.analysis.wall.as_ref() == Some(&encounter.id);
            let remarks = [is_wall.then_some("card-wall"), encounter.spike.then_some("spike")]
                .into_iter()
                .flatten();
            let cells = [
                Some(self.encounter_cell(&encounter.id)),
                encounter.level.map(|level| Cell::plain(level.into())),
                Some(Cell::rate(encounter.clear_rate).linked(encounter_anchor(place))),
                encounter.wanted.map(|[low, high]| {
                    Cell::number(format!("{}–{}", percent(low, 0), percent(high, 0)), low)
                }),
                Some(Cell::share(encounter.wipes)),
                (encounter.undecided.timeouts > 0.0)
                    .then(|| Cell::share(encounter.undecided.timeouts)),
                encounter.time_to_kill.map(|times| Cell::decimal(times.p50)),
                encounter.time_to_wipe.map(|times| Cell::decimal(times.p50)),
                encounter.level_needed.map(|level| Cell::plain(level.into())),
            ];
            let remarks = Cell {
                style: Style::Failed,
                ..Cell::text(remarks.map(|key| self.words.get(key)).collect::<Vec<_>>().join(", "))
            };
            cells
                .map(Cell::or_none)
                .into_iter()
                .chain(Self::soloist_cells(encounter, &soloists))
                .chain([remarks])
                .collect()
        });
        let mut headers = self.headers("encounter level clear-rate wanted wipes timeouts");
        headers
            .extend(["col-time-to-kill", "col-time-to-wipe"].map(|key| self.with_time_unit(key)));
        headers.extend(self.headers("level-needed"));
        headers.extend(
            soloists.iter().map(|member| self.need_of(member)).chain(self.headers("notes")),
        );
        table(headers, rows)
    }

    /// A heading with its unit of time.
    pub(super) fn with_time_unit(&self, key: &str) -> String {
        format!(
            "{} ({})",
            self.words.get(key),
            self.words.get(if self.analysis.has_turns { "unit-rounds" } else { "unit-seconds" })
        )
    }

    /// The heat map of clear rates by level. A pack with no levels has only the one rate.
    pub(super) fn difficulty(&self) -> Vec<Block> {
        let ((encounters, note), soloists) = (self.some_encounters(), self.soloists());
        let levels: BTreeSet<u16> = encounters
            .iter()
            .flat_map(|(_, encounter)| &encounter.levels)
            .map(|rung| rung.level)
            .collect();
        let heat =
            |rate: f64, is_expected| Cell { style: Style::Clear(is_expected), ..Cell::share(rate) };
        let rows = encounters.iter().map(|(_, encounter)| {
            let at = |level: &u16| {
                let rung = encounter.levels.iter().find(|rung| rung.level == *level);
                Cell::or_none(
                    rung.map(|rung| heat(rung.clear_rate.mean, encounter.level == Some(*level))),
                )
            };
            let is_shown = encounter.levels.iter().any(|rung| encounter.level == Some(rung.level));
            let ends = [
                (!is_shown).then(|| heat(encounter.clear_rate.mean, true)),
                encounter.level_needed.map(|level| Cell::plain(level.into())),
            ];
            [self.encounter_cell(&encounter.id)]
                .into_iter()
                .chain(levels.iter().map(at))
                .chain(ends.map(Cell::or_none))
                .chain(Self::soloist_cells(encounter, &soloists))
                .collect()
        });
        let of_levels =
            levels.iter().map(|level| say!(self.words, "at-level", level = *level)).collect();
        let headers = [
            self.headers("encounter"),
            of_levels,
            self.headers("as-expected level-needed"),
            soloists.iter().map(|member| self.need_of(member)).collect(),
        ]
        .concat();
        let heading =
            self.subheading(if levels.is_empty() { "col-clear-rate" } else { "difficulty" });
        section(heading, [table(headers, rows)]).into_iter().chain(note).collect()
    }
}
