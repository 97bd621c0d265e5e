//! The first screen under `encounters` and `duels`, and the terminal's summary.

use sonmat_lab::model::{Character, Direction, Encounter, Tier};
use sonmat_pack::Yardstick;

use super::encounter_anchor;
use crate::Report;
use crate::block::{Block, Card, Cell, Opens};
use crate::jobs::{draws_note, undecided};
use crate::numbers::percent;
use crate::parts::section;
use crate::words::say;

/// The answers that a card has room for.
const MOST_ANSWERS: usize = 3;
/// A larger roster is shown by its tiers, and not by a row each.
const MOST_ROWS: usize = 30;
/// Of more encounters than this, only those that a patch moves are listed.
const MOST_UNMOVED: usize = 8;
/// A double knock-out now and then moves no tier, and is no news.
const NOTABLE_DRAWS: f64 = 0.05;

impl Report<'_> {
    pub(crate) fn fights_overview(&self) -> Vec<Block> {
        let mut blocks = self.answers();
        let chart = self.standing_chart().filter(|_| self.analysis.characters.len() <= MOST_ROWS);
        let tiers = chart.map_or_else(|| self.boards(), |chart| vec![chart]);
        match (self.analysis.yardstick, self.curve()) {
            // Its table of levels needs the whole width.
            (Yardstick::Encounters, Some(curve)) => {
                let tiers = if self.is_anyone_judged() { tiers } else { Vec::new() };
                blocks.extend(
                    [vec![curve], self.difficulty(), tiers, self.outliers(), self.kill_times()]
                        .into_iter()
                        .flatten(),
                );
            }
            (Yardstick::Encounters, None) => {
                blocks.extend([Block::Columns(vec![
                    tiers,
                    [self.difficulty(), self.kill_times()].into_iter().flatten().collect(),
                ])]);
                blocks.extend(self.outliers());
            }
            _ => blocks.extend([tiers, self.outliers(), self.difficulty()].into_iter().flatten()),
        }
        blocks.extend(self.shifts());
        blocks
    }

    pub(crate) fn fights_in_brief(&self) -> Vec<Block> {
        let is_shown = |character: &&Character| {
            self.analysis.characters.len() <= MOST_ROWS
                || self.focus.is_some_and(|focus| focus.id == character.id)
        };
        let mut blocks = vec![Block::Heading(self.title())];
        blocks.extend(self.answers());
        let shown: Vec<&Character> = self.characters().filter(is_shown).collect();
        blocks.extend((!shown.is_empty()).then(|| self.standing_table(shown)));
        let (encounters, note) = self.some_encounters();
        blocks.extend(
            (!encounters.is_empty())
                .then(|| self.encounter_table(&encounters))
                .into_iter()
                .chain(note),
        );
        blocks.extend(self.outliers_in_brief());
        blocks
    }

    /// The verdict, and what a reader must know before trusting it.
    fn answers(&self) -> Vec<Block> {
        let verdict = match self.analysis.yardstick {
            Yardstick::Encounters => Block::Cards(vec![
                self.outlier_card("must-pick", Tier::Op, Direction::Nerf),
                self.outlier_card("dead-weight", Tier::C, Direction::Buff),
                self.wall_card(),
                self.change_card(),
            ]),
            _ => Block::Lead(self.verdict()),
        };
        let of_duels = self
            .characters()
            .filter_map(|character| Some((&character.name, character.duels.as_ref()?.undecided)));
        let mut drawn: Vec<_> = of_duels
            .filter(|(_, share)| share.timeouts > 0.0 || share.draws >= NOTABLE_DRAWS)
            .collect();
        drawn.retain(|_| self.analysis.yardstick == Yardstick::Duels);
        drawn.sort_by(|x, y| y.1.draws.total_cmp(&x.1.draws));
        let drawn = drawn.into_iter().filter_map(|(who, share)| undecided(&self.words, who, share));
        [verdict, self.method()]
            .into_iter()
            .chain(self.caveats())
            .chain(draws_note(&self.words, drawn.collect()))
            .chain(self.findings_in_brief())
            .chain(self.notes())
            .collect()
    }

    fn card(
        &self,
        kind: &'static str,
        mut answers: Vec<(Cell, Vec<String>)>,
        otherwise: &str,
    ) -> Card {
        let remark = match answers.len() {
            0 => Some(self.words.get(otherwise)),
            count => self.words.and_more(count, MOST_ANSWERS),
        };
        answers.truncate(MOST_ANSWERS);
        Card { kind, question: self.words.get(&format!("card-{kind}")), answers, remark }
    }

    fn outlier_card(&self, kind: &'static str, tier: Tier, direction: Direction) -> Card {
        let answer = |character: &Character| {
            (
                self.character_cell(character),
                self.why(character, direction).into_iter().take(2).collect(),
            )
        };
        let otherwise = if self.is_anyone_judged() { "card-nobody" } else { "card-too-few" };
        self.card(kind, self.in_tier(tier).into_iter().map(answer).collect(), otherwise)
    }

    fn wall_card(&self) -> Card {
        let answer = |(place, wall): (usize, &Encounter)| {
            let before = place
                .checked_sub(1)
                .map(|place| &self.analysis.encounters[place])
                .filter(|_| wall.spike);
            let cleared = match before {
                Some(before) => say!(
                    self.words,
                    "wall-spike",
                    rate = percent(wall.clear_rate.mean, 0),
                    before = percent(before.clear_rate.mean, 0),
                    name = &before.name
                ),
                None => say!(self.words, "wall-rate", rate = percent(wall.clear_rate.mean, 0)),
            };
            let level = wall.level.map(|level| match wall.level_needed {
                Some(needed) => say!(self.words, "wall-level", needed = needed, level = level),
                None => self.words.get("wall-no-level"),
            });
            (
                Cell::text(&wall.name).linked(encounter_anchor(place)),
                [cleared].into_iter().chain(level).collect(),
            )
        };
        let wall = self.analysis.wall.as_ref().and_then(|id| self.encounter(id));
        self.card("wall", wall.into_iter().map(answer).collect(), "card-no-wall")
    }

    fn change_card(&self) -> Card {
        let verified =
            self.analysis.proposals.iter().enumerate().filter(|(_, proposal)| proposal.verified);
        let is_needed = self.characters().any(|character| character.standing.tier.is_outlier());
        let otherwise = match (self.analysis.proposed, is_needed) {
            (false, _) => self.why_no_proposals,
            (true, true) => "card-no-safe-change",
            (true, false) => "card-no-change",
        };
        self.card(
            "change",
            verified
                .map(|(place, own)| {
                    (self.subject(own).opening(Opens::Proposal(place)), self.changes(own))
                })
                .collect(),
            otherwise,
        )
    }

    /// What the patch does to each clear rate.
    fn shifts(&self) -> Vec<Block> {
        let shows_all = self.analysis.yardstick == Yardstick::Encounters
            && self.analysis.encounters.len() <= MOST_UNMOVED;
        let moved = self.analysis.shifts.iter().filter(|shift| {
            (shift.team.is_none() && shows_all) || shift.before.mean != shift.after.mean
        });
        let rows = moved.map(|shift| {
            let who = shift
                .team
                .as_ref()
                .map_or_else(|| Cell::text(self.words.get("all-parties")), Cell::code);
            let [before, after] = [shift.before, shift.after].map(Cell::rate);
            vec![self.encounter_cell(&shift.encounter), who, before, after]
        });
        section(self.heading("shifts"), [self.table("encounter party before after", rows)])
    }
}
