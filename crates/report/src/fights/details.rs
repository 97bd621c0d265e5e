//! One encounter in detail: who clears it, with whom, and why the others wipe.

use sonmat_lab::model::{Encounter, Meter, PartyRate};

use super::encounter_anchor;
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::count;
use crate::parts::{section, table};
use crate::words::{Words, say};

impl Report<'_> {
    pub(super) fn encounter_details(&self, place: usize, encounter: &Encounter) -> Vec<Block> {
        let key = if encounter.sampled { "encounter-sampled" } else { "encounter-all" };
        let mut lines = vec![say!(
            self.words,
            key,
            parties = count(encounter.parties),
            size = encounter.size,
            runs = count(encounter.runs as f64)
        )];
        lines.extend(
            encounter
                .policy
                .as_ref()
                .map(|policy| say!(self.words, "encounter-policy", policy = policy)),
        );
        lines.extend(encounter.by_margin.then(|| self.words.get("encounter-by-margin")));
        let mut blocks = vec![Block::Text(lines.join(" "))];
        blocks.extend(self.member_chart(encounter));
        let builds =
            encounter.members.iter().filter(|member| member.builds.len() > 1).flat_map(|member| {
                member.builds.iter().map(|build| {
                    vec![
                        self.unit_cell(&member.id, &member.name),
                        Cell::code(&build.id),
                        Cell::rate(build.clear_rate),
                    ]
                })
            });
        let pairs = encounter.pairs.iter().map(|pair| {
            vec![
                Cell::text(
                    pair.units.each_ref().map(|id| self.member_name(encounter, id)).join(" + "),
                ),
                Cell::points(pair.gain),
            ]
        });
        let falls = encounter.first_falls.iter().map(|fall| {
            let to = fall.source.as_ref().map_or(fall.names[1].clone(), |source| {
                format!("{}: {}", fall.names[1], source.name)
            });
            vec![
                Cell::share(fall.share),
                self.unit_cell(&fall.unit, &fall.names[0]),
                Cell::text(to),
                Cell::decimal(fall.seconds),
                self.command(&fall.replay),
            ]
        });
        let of_falls = [
            self.headers("share-of-wipes falls-first falls-to"),
            vec![self.with_time_unit("col-when")],
            self.headers("replay"),
        ]
        .concat();
        let parts = [
            section(
                self.subheading("best-parties"),
                [self.parties(encounter, &encounter.best), self.aside("best-parties-note")],
            ),
            section(self.subheading("own-teams"), [self.parties(encounter, &encounter.teams)]),
            section(self.subheading("builds"), [self.table("character build clear-rate", builds)]),
            section(self.subheading("pairs"), [self.table("pair together", pairs)]),
            section(self.subheading("wipes"), [table(of_falls, falls)]),
            vec![self.health_chart(encounter)],
            self.meter_charts(encounter),
            section(self.subheading("meters"), [meter_table(&self.words, &encounter.meters)]),
        ];
        blocks.extend(parts.into_iter().flatten());
        blocks.extend(encounter.replay.iter().flat_map(|replay| {
            [Block::Text(self.words.get("replay-a-clear")), Block::Command(self.command(replay))]
        }));
        blocks.push(self.sources(format!("{}-rows", encounter_anchor(place)), &encounter.inputs));
        blocks
    }

    fn member_name<'n>(&self, encounter: &'n Encounter, id: &'n str) -> &'n str {
        encounter.members.iter().find(|member| member.id == id).map_or(id, |member| &member.name)
    }

    fn parties(&self, encounter: &Encounter, parties: &[PartyRate]) -> Block {
        let row = |party: &PartyRate| {
            let name = |(id, build): (&String, &Option<String>)| {
                let name = self.member_name(encounter, id);
                build.as_ref().map_or(name.to_owned(), |build| format!("{name} ({build})"))
            };
            let names: Vec<String> = party.units.iter().zip(&party.builds).map(name).collect();
            vec![
                Cell::text(party.id.clone().unwrap_or_default()),
                Cell::text(names.join(", ")),
                Cell::rate(party.clear_rate),
                Cell::decimal(party.seconds.mean),
                self.command(&party.replay),
            ]
        };
        table(
            [
                self.headers("id party clear-rate"),
                vec![self.with_time_unit("col-length")],
                self.headers("replay"),
            ]
            .concat(),
            parties.iter().map(row),
        )
    }
}

pub(crate) fn meter_table(words: &Words, meters: &[Meter]) -> Block {
    let row = |meter: &Meter| {
        let amounts = [meter.damage, meter.healing, meter.absorbed, meter.taken];
        let amounts = amounts.map(|amount| {
            Cell::or_none((amount > 0.0).then(|| Cell::number(count(amount), amount)))
        });
        [Cell::text(meter.side.to_uppercase()), Cell::text(&meter.name)]
            .into_iter()
            .chain(amounts)
            .chain([Cell::plain(meter.falls)])
            .collect()
    };
    table(
        words.headers("side unit damage healing absorbed damage-taken falls"),
        meters.iter().map(row),
    )
}
