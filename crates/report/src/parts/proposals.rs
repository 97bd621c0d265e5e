//! The changes that are proposed for outliers, and what they do.

use sonmat_lab::model::{Direction, Proposal, ProposedChange, Snapshot, Tier};

use super::section;
use crate::Report;
use crate::block::{Block, Cell, Opens};
use crate::changes::{source_edit, value};
use crate::numbers::{estimate, fixed, points, rate};

/// The proposals that a terminal shows.
const MOST_LINES: usize = 15;

impl Report<'_> {
    /// The character of a proposal, or its encounter.
    pub(crate) fn subject(&self, proposal: &Proposal) -> Cell {
        match (&proposal.encounter, self.by_id.get(proposal.character.as_str())) {
            (Some(id), _) => self.encounter_cell(id),
            (None, Some(character)) => self.character_cell(character),
            (None, None) => Cell::text(&proposal.character),
        }
    }

    /// One row for each proposal, and for each outlier that has none.
    pub(crate) fn outliers(&self) -> Vec<Block> {
        let proposals = &self.analysis.proposals;
        let of_proposal = |(place, proposal): (usize, &Proposal)| {
            let character = self
                .by_id
                .get(proposal.character.as_str())
                .filter(|_| proposal.encounter.is_none());
            let tier = |at: &Snapshot| Cell::or_none(character.map(|_| Cell::tier(at.tier)));
            let why = character.map_or_else(
                || vec![self.words.get("why-clear-rate")],
                |own| self.why(own, proposal.direction),
            );
            let (changes, outcome) =
                (self.changes(proposal).join("\n"), self.outcome(proposal).join("\n"));
            vec![
                self.subject(proposal),
                tier(&proposal.before),
                Cell::text(why.join("\n")),
                Cell {
                    opens: (!proposal.changes.is_empty()).then_some(Opens::Proposal(place)),
                    ..Cell::text(changes)
                },
                tier(&proposal.after),
                Cell::text(outcome),
            ]
        };
        let mut rows: Vec<Vec<Cell>> = proposals.iter().enumerate().map(of_proposal).collect();
        let proposed: std::collections::BTreeSet<&String> =
            proposals.iter().map(|proposal| &proposal.character).collect();
        for (tier, direction) in [(Tier::Op, Direction::Nerf), (Tier::C, Direction::Buff)] {
            for own in self.in_tier(tier).into_iter().filter(|own| !proposed.contains(&own.id)) {
                let remark = if self.analysis.proposed {
                    self.words.get("proposal-by-others")
                } else {
                    String::new()
                };
                let texts =
                    [self.why(own, direction).join("\n"), remark, String::new(), String::new()];
                rows.push(
                    [self.character_cell(own), Cell::tier(tier)]
                        .into_iter()
                        .chain(texts.map(Cell::text))
                        .collect(),
                );
            }
        }
        let note = self.aside(if self.analysis.proposed {
            "proposals-note"
        } else {
            self.why_no_proposals
        });
        section(
            self.heading("outliers"),
            [self.table("character tier why proposal tier-after resimulated", rows), note],
        )
    }

    /// As [`Self::outliers`], for a terminal, which has no room for a table of sentences.
    pub(crate) fn outliers_in_brief(&self) -> Vec<Block> {
        let line = |proposal: &Proposal| {
            let tiers = proposal
                .encounter
                .is_none()
                .then(|| format!("{} → {}", proposal.before.tier, proposal.after.tier));
            let outcome: Vec<String> =
                tiers.into_iter().chain(self.outcome(proposal).into_iter().take(1)).collect();
            format!(
                "{} ({}): {}",
                self.subject(proposal).text,
                outcome.join(", "),
                self.changes(proposal).join("; ")
            )
        };
        let lines = self.words.at_most(MOST_LINES, self.analysis.proposals.iter().map(line));
        section(self.heading("outliers"), [Block::List(lines)])
    }

    /// Each change of the patch, with where to make it.
    pub(crate) fn edits(&self) -> Vec<Block> {
        let rows = self.analysis.proposals.iter().filter(|proposal| proposal.verified).flat_map(
            |proposal| {
                let direction = self.words.get(if proposal.direction == Direction::Nerf {
                    "nerf"
                } else {
                    "buff"
                });
                proposal.changes.iter().map(move |proposed| {
                    let mut place = proposed.place.clone();
                    place.address = None;
                    let source = proposed
                        .change
                        .source
                        .as_ref()
                        .map_or_else(|| place.to_string(), source_edit);
                    vec![
                        self.subject(proposal),
                        Cell::text(&direction),
                        Cell::text(self.change(proposed)),
                        Cell::address(&proposed.change.path),
                        Cell::code(source),
                    ]
                })
            },
        );
        section(
            self.heading("edits"),
            [
                self.table("character direction proposal address in-source", rows),
                self.aside("edits-note"),
            ],
        )
    }

    pub(crate) fn changes(&self, proposal: &Proposal) -> Vec<String> {
        let remark = match (proposal.verified, proposal.limited, proposal.changes.is_empty()) {
            (true, false, _) => None,
            (true, true, _) => Some("proposal-limited"),
            (false, true, true) => Some("proposal-blocked"),
            (false, false, true) => Some("proposal-none"),
            (false, _, false) => Some("proposal-short"),
        };
        proposal
            .changes
            .iter()
            .map(|proposed| self.change(proposed))
            .chain(remark.map(|key| self.words.get(key)))
            .collect()
    }

    pub(super) fn number_name(&self, subject: Option<&String>, column: &str) -> String {
        let name =
            self.words.find(&format!("number-{column}")).unwrap_or_else(|| self.stat(column));
        subject.map_or_else(|| name.clone(), |subject| format!("{subject}: {name}"))
    }

    fn change(&self, proposed: &ProposedChange) -> String {
        let name = self.number_name(proposed.subject.as_ref(), &proposed.column);
        format!("{name} {} → {}", value(proposed.change.from), value(proposed.change.to))
    }

    /// The figures before and after a proposal, starting with the one that ranks.
    pub(crate) fn outcome(&self, proposal: &Proposal) -> Vec<String> {
        let pair = |key: &str, show: &dyn Fn(&Snapshot) -> Option<String>| {
            Some(format!(
                "{} {} → {}",
                self.words.get(key),
                show(&proposal.before)?,
                show(&proposal.after)?
            ))
        };
        let lines = match self.is_by_dps() {
            true => [
                pair("col-score", &|at| Some(fixed(at.score, 1))),
                pair("col-rotation", &|at| Some(estimate(at.rotation, 1))),
                pair("col-burst", &|at| Some(estimate(at.burst, 1))),
            ],
            false => [
                pair("col-member-worth", &|at| at.worth.map(points)),
                pair("col-win-rate", &|at| at.win_rate.map(rate)),
                pair("col-clear-rate", &|at| at.clear_rate.map(rate)),
            ],
        };
        lines.into_iter().flatten().collect()
    }
}
