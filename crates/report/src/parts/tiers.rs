//! Scores and tiers.

use sonmat_lab::model::Character;
use sonmat_pack::RankBy;

use super::section;
use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{fixed, trimmed};
use crate::words::say;

impl Report<'_> {
    pub(super) fn tiers(&self) -> Vec<Block> {
        let (weights, tiers) = (self.analysis.settings.weights, self.analysis.settings.tiers);
        let ranks_by = self.words.get(if self.analysis.settings.rank_by == RankBy::Normalised {
            "col-normalised"
        } else {
            "col-score"
        });
        let rows = self.characters().map(|character| {
            let standing = &character.standing;
            vec![
                Cell::plain(standing.rank as f64),
                Cell::tier(standing.tier),
                self.character_cell(character),
                Cell::decimal(standing.score),
                Cell::or_none(
                    standing.over_median.map(|ratio| Cell::number(fixed(ratio, 2), ratio)),
                ),
                Cell::or_none(standing.gap_to_next.map(Cell::decimal)),
                Cell::estimate(character.simulated.rotation),
                Cell::estimate(character.simulated.burst),
                Cell::or_none(character.utility.map(Cell::plain)),
                Cell::decimal(standing.normalised_score),
                Cell::tier(standing.dps_tier),
                Cell::or_none(standing.utility_tier.map(Cell::tier)),
            ]
        });
        let mut blocks = vec![
            Block::Text(self.verdict()),
            self.heading("scores"),
            Block::Aside(say!(self.words, "method-score", rotation = trimmed(weights.rotation), burst = trimmed(weights.burst), utility = trimmed(weights.utility))),
            Block::Aside(say!(
                self.words,
                if self.is_by_dps() { "method-tiers" } else { "method-dps-tiers" },
                ranking = ranks_by,
                median = fixed(self.analysis.median_score, 1),
                op = fixed(tiers.op, 2),
                splus = fixed(tiers.s_plus, 2),
                s = fixed(tiers.s, 2),
                a = fixed(tiers.a, 2),
                b = fixed(tiers.b, 2),
            )),
            self.table("rank tier character score over-median gap rotation burst utility normalised dps-tier utility-tier", rows),
        ];
        blocks.extend(self.unrated().map(Block::Text));
        blocks.extend([self.outliers(), self.edits(), self.utility()].into_iter().flatten());
        blocks
    }

    pub(super) fn ranking_score(&self, character: &Character) -> f64 {
        character.standing.ranking_score(&self.analysis.settings)
    }

    pub(super) fn unrated(&self) -> Option<String> {
        let names: Vec<&str> = self
            .characters()
            .filter(|character| character.utility.is_none())
            .map(|character| character.name.as_str())
            .collect();
        match names.len() {
            0 => None,
            count if count == self.analysis.characters.len() => Some(self.words.get("unrated-all")),
            _ => Some(say!(self.words, "unrated", names = names.join(", "))),
        }
    }

    fn utility(&self) -> Vec<Block> {
        let rows = self.characters().filter_map(|character| {
            let parts = character.utility_parts?;
            let ratings = [parts.control, parts.survival, parts.mobility, parts.team]
                .map(|rating| Cell::or_none((parts.other == 0.0).then(|| Cell::plain(rating))));
            Some(
                [self.character_cell(character)]
                    .into_iter()
                    .chain(ratings)
                    .chain([Cell::plain(parts.total())])
                    .collect(),
            )
        });
        section(
            self.heading("col-utility"),
            [self.table("character control survival mobility team utility", rows)],
        )
    }
}
