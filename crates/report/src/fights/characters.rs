//! Each character's standing, with the fights and the rows behind it.

use sonmat_lab::model::{Character, Duels};
use sonmat_pack::Yardstick;

use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{points, rate};
use crate::parts::{anchor, section};
use crate::words::say;

impl<'a> Report<'a> {
    /// Each league's members, with a heading if there are several leagues.
    fn leagues(&self) -> impl Iterator<Item = (Option<Block>, &'a [Character])> {
        let all = &self.analysis.characters;
        let has_stages = all.iter().any(|own| own.stage != all[0].stage);
        all.chunk_by(|x, y| (x.stage, x.standing.band) == (y.stage, y.standing.band)).map(
            move |members| {
                let stage =
                    has_stages.then(|| say!(self.words, "league-stage", stage = members[0].stage));
                let band = members[0]
                    .standing
                    .band
                    .map(|[low, high]| say!(self.words, "league-levels", low = low, high = high));
                let title: Vec<String> = stage.into_iter().chain(band).collect();
                ((!title.is_empty()).then(|| Block::Subheading(title.join(", "))), members)
            },
        )
    }

    pub(super) fn boards(&self) -> Vec<Block> {
        self.leagues()
            .flat_map(|(heading, members)| heading.into_iter().chain([self.board(members)]))
            .collect()
    }

    pub(super) fn standings(&self) -> Vec<Block> {
        if self.is_by_dps() {
            return Vec::new();
        }
        let mut blocks = vec![self.aside(if self.analysis.yardstick == Yardstick::Duels {
            "standings-duels"
        } else {
            "standings-encounters"
        })];
        blocks.extend(
            self.analysis
                .level
                .map(|level| Block::Aside(say!(self.words, "standings-level", level = level))),
        );
        for (heading, members) in self.leagues() {
            blocks.extend(heading.into_iter().chain([self.standing_table(members)]));
        }
        blocks.extend(self.edits());
        blocks.push(self.heading("workings"));
        blocks.extend(self.characters().map(|character| self.fights_of(character)));
        blocks
    }

    pub(super) fn standing_table<'c>(
        &self,
        members: impl IntoIterator<Item = &'c Character>,
    ) -> Block {
        let element = |id: &String| {
            self.analysis
                .elements
                .iter()
                .find(|own| own.id == *id)
                .map_or(id, |own| &own.name)
                .clone()
        };
        let row = |character: &Character| {
            let (duels, is_judged) =
                (character.duels.as_ref(), character.standing.over_peers.is_some());
            let chart = duels.filter(|_| !self.analysis.elements.is_empty());
            let cells = [
                Some(Cell::plain(character.standing.rank as f64)),
                is_judged.then(|| Cell::tier(character.standing.tier)),
                Some(self.character_cell(character)),
                Some(Cell::text(self.role(character.role.as_ref()))),
                Some(Cell::text(
                    character.elements.iter().map(element).collect::<Vec<_>>().join(", "),
                )),
                character.worth.map(|worth| Cell::points(worth).linked(anchor("who", character))),
                duels.map(|duels| Cell::rate(duels.win_rate).linked(anchor("who", character))),
                chart.map(|duels| Cell::times(duels.offence)),
                chart.map(|duels| Cell::times(duels.exposure)),
                Some(
                    Cell::decimal(character.simulated.rotation.mean)
                        .linked(anchor("dps", character)),
                ),
            ];
            cells.map(Cell::or_none).into()
        };
        self.table(
            "rank tier character role elements member-worth win-rate offence exposure dps",
            members.into_iter().map(row),
        )
    }

    fn fights_of(&self, character: &Character) -> Block {
        let peers: Vec<String> =
            character.standing.peers.iter().map(|id| self.name_of(id).to_owned()).collect();
        let mut blocks = vec![Block::Text(match peers.is_empty() {
            true => self.words.get("peers-none"),
            false => say!(self.words, "peers", names = self.some_of(&peers)),
        })];
        blocks.extend(
            (!character.odd.is_empty())
                .then(|| Block::List(character.odd.iter().map(|odd| self.oddity(odd)).collect())),
        );
        let rows = self.analysis.encounters.iter().filter_map(|encounter| {
            let member = encounter.members.iter().find(|member| member.id == character.id)?;
            Some(vec![
                self.encounter_cell(&encounter.id),
                Cell::or_none(member.tier.map(Cell::tier)),
                Cell::or_none(member.worth.map(Cell::points)),
                Cell::or_none(member.margin.map(Cell::points)),
                Cell::rate(member.clear_rate),
                self.command(&member.replay),
            ])
        });
        blocks.extend(section(
            self.subheading("doc-encounters"),
            [self.table("encounter tier member-worth margin with-it replay", rows)],
        ));
        blocks.extend(character.duels.iter().flat_map(|duels| self.duels(duels)));
        blocks.push(self.sources(anchor("who-rows", character), &character.inputs));
        let figures = [
            character.standing.over_peers.map(|_| character.standing.tier.to_string()),
            character
                .worth
                .map(|worth| format!("{} {}", self.words.get("col-member-worth"), points(worth))),
            character.duels.as_ref().map(|duels| {
                format!("{} {}", self.words.get("col-win-rate"), rate(duels.win_rate))
            }),
        ];
        let summary = figures.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Block::Fold { id: anchor("who", character), title: self.name(character), summary, blocks }
    }

    fn duels(&self, duels: &Duels) -> Vec<Block> {
        let rows = duels
            .opponents
            .iter()
            .map(|own| vec![self.unit_cell(&own.id, &own.id), Cell::rate(own.win_rate)]);
        let [best, worst] = [&duels.best_against, &duels.worst_against].map(|id| self.name_of(id));
        let replays = duels.replays.iter().map(|replay| Block::Command(self.command(replay)));
        [
            self.subheading("duels"),
            self.table("opponent win-rate", rows),
            Block::Text(say!(self.words, "duels-replays", best = best, worst = worst)),
        ]
        .into_iter()
        .chain(replays)
        .collect()
    }
}
