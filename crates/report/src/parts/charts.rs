//! The report's drawings.

use sonmat_lab::model::{Character, Fight, SourceKind, Timeline};

use super::anchor;
use super::scenarios::Pick;
use crate::Report;
use crate::block::Block;
use crate::chart::{self, Bar, COLOURS, Line, Row};
use crate::numbers::{estimate, fixed, percent, trimmed};
use crate::words::say;

const KINDS: [(SourceKind, &str); 5] = [
    (SourceKind::Basic, "basic"),
    (SourceKind::Skill, "skill"),
    (SourceKind::Dot, "dot"),
    (SourceKind::Summon, "summon"),
    (SourceKind::Trigger, "trigger"),
];

fn class(kind: SourceKind) -> &'static str {
    KINDS.iter().find(|(known, _)| *known == kind).map_or("skill", |(_, class)| class)
}

impl Report<'_> {
    pub(crate) fn legend<'k>(
        &self,
        classes: impl IntoIterator<Item = &'k str>,
    ) -> Vec<(String, String)> {
        classes
            .into_iter()
            .map(|class| (class.to_owned(), self.words.get(&format!("key-{class}"))))
            .collect()
    }

    /// A scenario's ranking: each bar split by source, with its interval and the sheet's figure.
    pub(super) fn ranking_chart(&self, ranked: &[&Character], pick: Pick) -> Block {
        let bar = |character: &&Character| {
            let (sheet, simulated, fight) = pick(character);
            let mut shares: Vec<_> = fight.sources.iter().collect();
            shares
                .sort_by_key(|share| KINDS.iter().position(|(kind, _)| *kind == share.source.kind));
            let parts = shares
                .iter()
                .map(|share| {
                    (
                        class(share.source.kind).to_owned(),
                        share.dps,
                        format!("{}: {}", self.source(&share.source), fixed(share.dps, 1)),
                    )
                })
                .collect();
            Bar {
                label: self.name(character),
                link: Some(anchor("dps", character)),
                parts,
                error: simulated.ci95,
                mark: Some(sheet),
                text: estimate(simulated, 1),
            }
        };
        let is_there = |kind: SourceKind| {
            ranked.iter().any(|character| {
                pick(character).2.sources.iter().any(|share| share.source.kind == kind)
            })
        };
        let has_error = ranked.iter().any(|character| pick(character).1.ci95 > 0.0);
        let classes = KINDS
            .iter()
            .filter(|(kind, _)| is_there(*kind))
            .map(|(_, class)| *class)
            .chain(["mark"])
            .chain(has_error.then_some("whisker"));
        Block::drawing(chart::bars(
            &self.words.get("chart-ranking"),
            &self.legend(classes),
            &ranked.iter().map(bar).collect::<Vec<_>>(),
        ))
    }

    pub(super) fn sources_chart(&self, fight: &Fight, total: f64) -> Option<Block> {
        let bar = |share: &sonmat_lab::model::Share| {
            let text = format!("{} ({})", fixed(share.dps, 1), percent(share.dps / total, 0));
            Bar {
                label: self.source(&share.source),
                parts: vec![(class(share.source.kind).to_owned(), share.dps, text.clone())],
                text,
                ..Bar::default()
            }
        };
        (total > 0.0).then(|| {
            Block::drawing(chart::bars(
                &self.words.get("chart-sources"),
                &[],
                &fight.sources.iter().map(bar).collect::<Vec<_>>(),
            ))
        })
    }

    /// Damage over time, for as many characters as there are colours, spread evenly from the
    /// strongest to the weakest.
    pub(super) fn cumulative_chart(&self, ranked: &[&Character], pick: Pick) -> Block {
        let shown = ranked.len().min(COLOURS);
        let line = |place: usize| {
            let character = ranked[place * (ranked.len() - 1) / (shown - 1).max(1)];
            let timeline = &pick(character).2.timeline;
            let mut hits: Vec<[f64; 2]> =
                timeline.lanes.iter().flat_map(|lane| lane.hits.iter().copied()).collect();
            hits.sort_by(|x, y| x[0].total_cmp(&y[0]));
            let (mut points, mut sum) = (vec![[0.0; 3]], 0.0);
            for [time, damage] in hits.into_iter().chain([[timeline.seconds, 0.0]]) {
                points.extend([[time, sum, 0.0], [time, sum + damage, 0.0]]);
                sum += damage;
            }
            Line { label: self.name(character), points }
        };
        let caption = if shown < ranked.len() {
            say!(self.words, "chart-cumulative-some", count = shown)
        } else {
            self.words.get("chart-cumulative")
        };
        Block::drawing(chart::lines(
            &caption,
            &self.words.get("col-time"),
            &(0..shown).map(line).collect::<Vec<_>>(),
        ))
    }

    pub(super) fn timeline_chart(&self, timeline: &Timeline) -> Block {
        let lanes = timeline.lanes.iter().map(|lane| Row {
            label: self.source(&lane.source),
            class: class(lane.source.kind),
            spans: &lane.casts,
            cooldowns: &lane.cooldowns,
            hits: &lane.hits,
            level: None,
        });
        let mut rows: Vec<Row<'_>> = lanes.collect();
        for status in &timeline.statuses {
            let is_its_dot = |lane: &sonmat_lab::model::Lane| {
                lane.source.kind == SourceKind::Dot && lane.source.id == status.id
            };
            match timeline.lanes.iter().position(is_its_dot).filter(|_| status.on_enemy) {
                Some(lane) => rows[lane].spans = &status.spans,
                None => rows.push(Row {
                    label: status.name.clone(),
                    class: "buff",
                    spans: &status.spans,
                    ..Row::default()
                }),
            }
        }
        let level = |track: &'_ sonmat_lab::model::ResourceTrack| {
            format!("{} (0–{})", self.stat(&track.id), trimmed(track.max))
        };
        rows.extend(timeline.resources.iter().map(|track| Row {
            label: level(track),
            class: "resource",
            level: Some((&track.points, track.max)),
            ..Row::default()
        }));
        let has = |class: &&str| match *class {
            "hit" => true,
            "cooldown" => rows.iter().any(|row| !row.cooldowns.is_empty()),
            class => rows.iter().any(|row| row.class == class),
        };
        let legend = self.legend(
            ["skill", "basic", "hit", "cooldown", "dot", "buff", "resource"]
                .into_iter()
                .filter(has),
        );
        let markup =
            chart::timeline(&self.words.get("chart-timeline"), &legend, timeline.seconds, &rows);
        Block::Chart { markup, text: vec![self.casts_in_words(timeline)] }
    }

    /// The casts in order, with runs of the same one counted.
    fn casts_in_words(&self, timeline: &Timeline) -> String {
        let mut casts: Vec<(f64, String)> = timeline
            .lanes
            .iter()
            .flat_map(|lane| lane.casts.iter().map(|span| (span[0], self.source(&lane.source))))
            .collect();
        casts.sort_by(|x, y| x.0.total_cmp(&y.0));
        let run = |run: &[(f64, String)]| {
            format!(
                "{} {}{}",
                trimmed(run[0].0),
                run[0].1,
                if run.len() > 1 { format!(" ×{}", run.len()) } else { String::new() }
            )
        };
        format!(
            "{}: {}",
            self.words.get("chart-timeline"),
            casts.chunk_by(|x, y| x.1 == y.1).map(run).collect::<Vec<_>>().join(" → ")
        )
    }
}
