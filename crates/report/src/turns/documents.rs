//! The report's documents: rankings, elements and trainers.

use sonmat_lab::turns::model::Contender;

use crate::block::{Block, Cell, Document, Style, Table};
use crate::numbers::percent;
use crate::parts::findings;
use crate::words::say;

use super::{TurnReport, rate, times};

impl<'a> TurnReport<'a> {
    pub(super) fn documents(&self) -> Vec<Document> {
        let analysis = self.analysis;
        let mut note = say!(self.words, "turns-ranking-note", runs = analysis.runs.to_string());
        note.extend(
            analysis
                .level
                .map(|level| format!(" {}", say!(self.words, "turns-level", level = level))),
        );
        let stages =
            self.stages().flat_map(|members| [self.stage_heading(members), self.ranking(members)]);
        let problems = (!analysis.diagnostics.is_empty()).then(|| {
            self.table(findings::HEADERS, findings::rows(&self.words, &analysis.diagnostics))
        });
        let parts = [
            ("creatures", [Block::Aside(note)].into_iter().chain(stages).collect()),
            ("elements", self.elements()),
            ("trainers", self.trainers()),
            ("findings", Vec::from_iter(problems)),
        ];
        let document = |(id, blocks): (&'static str, Vec<Block>)| Document {
            id,
            title: self.words.get(&format!("turns-{id}")),
            blocks,
        };
        parts.into_iter().filter(|(_, blocks)| !blocks.is_empty()).map(document).collect()
    }

    pub(super) fn ranking(&self, members: &'a [Contender]) -> Block {
        let mut stats: Vec<&String> = Vec::new();
        members
            .iter()
            .flat_map(|member| &member.stats)
            .for_each(|stat| stats.extend((!stats.contains(&&stat.id)).then_some(&stat.id)));
        let element = |id: &'a String| {
            self.analysis
                .elements
                .iter()
                .find(|element| element.id == *id)
                .map_or(id.as_str(), |element| &element.name)
        };
        let row = |member: &'a Contender| {
            let head = [
                Cell::plain(member.rank as f64),
                Cell::tier(member.tier),
                Cell::text(&member.name),
                Cell::text(member.elements.iter().map(element).collect::<Vec<_>>().join(", ")),
                rate(member.win_rate),
                times(member.offence),
                times(member.exposure),
                Cell::text(self.name(&member.best_against)),
                Cell::text(self.name(&member.worst_against)),
            ];
            let value = |id: &&String| {
                Cell::or_none(
                    member
                        .stats
                        .iter()
                        .find(|stat| stat.id == **id)
                        .map(|stat| Cell::plain(stat.value)),
                )
            };
            head.into_iter().chain(stats.iter().map(value)).collect()
        };
        let mut headers = self.words.headers(
            "rank tier character elements win-rate offence exposure best-against worst-against",
        );
        headers.extend(stats.iter().map(|id| (*id).clone()));
        Block::Table(
            Table { headers, rows: members.iter().map(row).collect() }.without_empty_columns(),
        )
    }

    pub(super) fn elements(&self) -> Vec<Block> {
        let rows = self.analysis.elements.iter().map(|element| {
            let win_rate = element
                .win_rate
                .map(|rate| Cell { style: Style::Heat, ..Cell::number(percent(rate, 1), rate) });
            vec![
                Cell::text(&element.name),
                Cell::plain(element.members as f64),
                Cell::or_none(win_rate),
                times(element.offence),
                times(element.exposure),
            ]
        });
        let blocks = [
            self.table("element members win-rate offence exposure", rows),
            Block::Aside(self.words.get("turns-elements-note")),
        ];
        if self.analysis.elements.is_empty() { Vec::new() } else { blocks.into() }
    }

    pub(super) fn trainers(&self) -> Vec<Block> {
        let Some(first) = self.analysis.trainers.first() else { return Vec::new() };
        let rows = self.analysis.trainers.iter().map(|trainer| {
            let head = [
                Cell::text(&trainer.name),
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
        let mut headers = self.words.headers("trainer id expected-level party rounds player-wins");
        headers.extend(
            first
                .starters
                .iter()
                .map(|starter| say!(self.words, "turns-with-starter", name = &starter.name)),
        );
        vec![
            Block::Table(Table { headers, rows: rows.collect() }),
            Block::Aside(self.words.get("turns-trainers-note")),
        ]
    }
}
