//! The drawings of real fights.

use sonmat_lab::Estimate;
use sonmat_lab::model::{Character, Encounter, Member, Meter, MeterLine};
use sonmat_pack::Yardstick;

use super::encounter_anchor;
use crate::Report;
use crate::block::Block;
use crate::chart::{self, Bar, COLOURS, Line, Span, tier_class};
use crate::numbers::{count, fixed, points, rate};
use crate::parts::anchor;

/// More encounters than this have their times only in the table.
const MOST_TIMED: usize = 6;

type Amount = fn(&MeterLine) -> f64;

fn in_percent(value: Estimate) -> [f64; 3] {
    [-1.0, 0.0, 1.0].map(|end| 100.0 * (value.mean + end * value.ci95))
}

impl Report<'_> {
    /// Everyone's worth or win rate, role by role.
    pub(super) fn standing_chart(&self) -> Option<Block> {
        let is_worth = self.analysis.yardstick == Yardstick::Encounters;
        if is_worth && self.is_by_margin() {
            let least_lopsided = |x: &&Encounter, y: &&Encounter| {
                x.margin.mean.abs().total_cmp(&y.margin.mean.abs())
            };
            return self.member_chart(self.analysis.encounters.iter().min_by(least_lopsided)?);
        }
        let has_roles = self.analysis.roles.len() > 1
            && self.analysis.roles.iter().any(|role| role.members.len() > 1);
        let span = |character: &Character| {
            let figure =
                if is_worth { character.worth? } else { character.duels.as_ref()?.win_rate };
            Some(Span {
                label: self.name(character),
                link: Some(anchor("who", character)),
                group: has_roles.then(|| self.role(character.role.as_ref())),
                class: tier_class(Some(character.standing.tier)),
                range: in_percent(figure)
                    .map(|end| if is_worth { end } else { end.clamp(0.0, 100.0) }),
                text: if is_worth { points(figure) } else { rate(figure) },
            })
        };
        let mut rows: Vec<Span> = self.characters().filter_map(span).collect();
        let groups: Vec<Option<String>> = rows.iter().map(|row| row.group.clone()).collect();
        rows.sort_by_key(|row| groups.iter().position(|group| *group == row.group));
        let (caption, origin) =
            if is_worth { ("chart-worth", 0.0) } else { ("chart-win-rate", 50.0) };
        (!rows.is_empty()).then(|| {
            Block::drawing(chart::spans(
                &self.words.get(caption),
                &self.legend(["whisker"]),
                origin,
                &rows,
            ))
        })
    }

    pub(super) fn member_chart(&self, encounter: &Encounter) -> Option<Block> {
        let span = |member: &Member| {
            let figure = if encounter.by_margin { member.margin? } else { member.worth? };
            let cell = self.unit_cell(&member.id, &member.name);
            Some(Span {
                label: cell.text,
                link: cell.link,
                group: None,
                class: tier_class(member.tier),
                range: in_percent(figure),
                text: points(figure),
            })
        };
        let mut rows: Vec<Span> = encounter.members.iter().filter_map(span).collect();
        rows.sort_by(|x, y| y.range[1].total_cmp(&x.range[1]));
        let caption = format!(
            "{}: {}",
            encounter.name,
            self.words.get(if encounter.by_margin { "chart-margin" } else { "chart-worth" })
        );
        let text = rows
            .iter()
            .map(|row| format!("{} {}", row.label, row.text))
            .collect::<Vec<_>>()
            .join(", ");
        let markup = chart::spans(&caption, &self.legend(["whisker"]), 0.0, &rows);
        (!rows.is_empty())
            .then(|| Block::Chart { markup, text: vec![format!("{caption}: {text}")] })
    }

    pub(super) fn kill_times(&self) -> Vec<Block> {
        let spans = |(place, encounter): (usize, &Encounter)| {
            let both = [("kill", encounter.time_to_kill), ("wipe", encounter.time_to_wipe)]
                .into_iter()
                .filter_map(|(class, times)| Some((class, times?)));
            let span = |(class, times): (_, sonmat_lab::model::Percentiles)| Span {
                label: encounter.name.clone(),
                link: Some(encounter_anchor(place)),
                group: None,
                class,
                range: [times.p10, times.p50, times.p90],
                text: fixed(times.p50, 0),
            };
            both.map(span).collect::<Vec<_>>()
        };
        let rows: Vec<Span> = self.analysis.encounters.iter().enumerate().flat_map(spans).collect();
        let mut legend = self.legend(["kill", "wipe"]);
        legend.push(("whisker".to_owned(), self.words.get("key-percentiles")));
        let is_drawn = !rows.is_empty() && self.analysis.encounters.len() <= MOST_TIMED;
        Vec::from_iter(is_drawn.then(|| {
            Block::drawing(chart::spans(&self.with_time_unit("chart-times"), &legend, 0.0, &rows))
        }))
    }

    pub(super) fn health_chart(&self, encounter: &Encounter) -> Block {
        let line = |(side, label): (usize, String)| Line {
            label,
            points: encounter
                .health
                .iter()
                .map(|reading| [reading[0], 100.0 * reading[side], 0.0])
                .collect(),
        };
        let lines = [(2, encounter.name.clone()), (1, self.words.get("col-party"))].map(line);
        Block::drawing(chart::lines(
            &self.words.get("chart-health"),
            &self.with_time_unit("col-when"),
            &lines,
        ))
    }

    /// Damage, and healing with shields, each unit's bar split by skill.
    pub(super) fn meter_charts(&self, encounter: &Encounter) -> Vec<Block> {
        let chart = |(caption, amount): (&str, Amount)| {
            let mut sources: Vec<(&String, f64)> = Vec::new();
            for line in encounter
                .meters
                .iter()
                .flat_map(|meter| &meter.skills)
                .filter(|line| amount(line) > 0.0)
            {
                match sources.iter_mut().find(|(name, _)| **name == line.source.name) {
                    Some((_, sum)) => *sum += amount(line),
                    None => sources.push((&line.source.name, amount(line))),
                }
            }
            sources.sort_by(|x, y| y.1.total_cmp(&x.1));
            // The lesser ones share a colour, and their tooltips tell them apart.
            let named = &sources[..sources.len().min(COLOURS)];
            let class = |name: &String| {
                named
                    .iter()
                    .position(|(own, _)| *own == name)
                    .map_or("cooldown".to_owned(), |place| format!("c{place}"))
            };
            let bar = |meter: &Meter| {
                let part = |line: &MeterLine| {
                    (
                        class(&line.source.name),
                        amount(line),
                        format!("{}: {}", line.source.name, count(amount(line))),
                    )
                };
                let total: f64 = meter.skills.iter().map(amount).sum();
                let parts =
                    meter.skills.iter().filter(|line| amount(line) > 0.0).map(part).collect();
                (total > 0.0).then(|| {
                    (
                        total,
                        Bar {
                            label: meter.name.clone(),
                            parts,
                            text: count(total),
                            ..Bar::default()
                        },
                    )
                })
            };
            let mut bars: Vec<(f64, Bar)> = encounter.meters.iter().filter_map(bar).collect();
            bars.sort_by(|x, y| y.0.total_cmp(&x.0));
            let mut legend: Vec<(String, String)> =
                named.iter().map(|(name, _)| (class(name), (*name).clone())).collect();
            legend.extend(
                (sources.len() > named.len())
                    .then(|| ("cooldown".to_owned(), self.words.get("key-others"))),
            );
            let bars: Vec<Bar> = bars.into_iter().map(|(_, bar)| bar).collect();
            (!bars.is_empty())
                .then(|| Block::drawing(chart::bars(&self.words.get(caption), &legend, &bars)))
        };
        let charts: [(&str, Amount); 2] = [
            ("chart-damage", |line| line.damage),
            ("chart-healing", |line| line.healing + line.absorbed),
        ];
        charts.into_iter().filter_map(chart).collect()
    }
}
