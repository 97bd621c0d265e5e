//! Outliers: why each is one, and the change that fixes it.

use sonmat_lab::analysis::model::{
    Character, Direction, Proposal, ProposedChange, Quality, Snapshot,
};

use super::section;
use crate::Report;
use crate::block::{Block, Cell};
use crate::changes::{source_edit, value};
use crate::numbers::{estimate, fixed, signed};
use crate::words::{Words, say};

/// The answer in a sentence, from the names of those to nerf and of those to buff.
pub(crate) fn verdict<'n>(words: &Words, names: impl Fn(Direction) -> Vec<&'n str>) -> String {
    let named = |direction, key: &str| match names(direction)[..] {
        [] => None,
        ref few if few.len() <= 4 => Some(say!(words, key, names = few.join(", "))),
        ref many => Some(say!(
            words,
            &format!("{key}-many"),
            count = many.len(),
            names = many[..3].join(", ")
        )),
    };
    let found = [named(Direction::Nerf, "verdict-strong"), named(Direction::Buff, "verdict-weak")];
    let found: Vec<String> = found.into_iter().flatten().collect();
    if found.is_empty() { words.get("verdict-even") } else { found.join(" ") }
}

impl Report<'_> {
    fn with_characters(&self) -> impl Iterator<Item = (&Proposal, &Character)> {
        self.analysis.proposals.iter().filter_map(|proposal| {
            Some((
                proposal,
                self.characters().find(|character| character.id == proposal.character)?,
            ))
        })
    }

    pub(super) fn verdict(&self) -> String {
        verdict(&self.words, |direction| {
            let own =
                self.with_characters().filter(|(proposal, _)| proposal.direction == direction);
            own.map(|(_, character)| character.name.as_str()).collect()
        })
    }

    /// One row for each outlier, for the first screen.
    pub(super) fn outliers(&self) -> Vec<Block> {
        let rows = self.with_characters().map(|(proposal, character)| {
            vec![
                self.who(character),
                Cell::tier(proposal.before.tier),
                Cell::text(self.why(proposal, character)),
                Cell::text(self.changes(proposal).join("\n")),
                Cell::tier(proposal.after.tier),
                Cell::text(self.outcome(proposal)),
            ]
        });
        section(
            self.heading("outliers"),
            [
                self.table("character tier why proposal tier-after resimulated", rows),
                self.aside("proposals-note"),
            ],
        )
    }

    /// The same for a terminal, which has no room for a table of sentences.
    pub(super) fn outliers_in_brief(&self) -> Vec<Block> {
        let line = |(proposal, character): (&Proposal, &Character)| {
            let (before, after) = (&proposal.before, &proposal.after);
            format!(
                "{} ({} → {}, {} → {}): {}",
                self.name(character),
                before.tier,
                after.tier,
                fixed(before.score, 1),
                fixed(after.score, 1),
                self.changes(proposal).join("; ")
            )
        };
        section(self.heading("outliers"), [Block::List(self.with_characters().map(line).collect())])
    }

    /// Each change, with where to make it.
    pub(super) fn edits(&self) -> Vec<Block> {
        let rows = self.with_characters().flat_map(|(proposal, character)| {
            let direction =
                self.words.get(if proposal.direction == Direction::Nerf { "nerf" } else { "buff" });
            proposal.changes.iter().map(move |proposed| {
                let source = proposed.change.source.as_ref().map(source_edit).unwrap_or_default();
                vec![
                    self.who(character),
                    Cell::text(&direction),
                    Cell::text(self.change(proposed)),
                    Cell::code(&proposed.change.path),
                    Cell::code(source),
                ]
            })
        });
        section(
            self.heading("edits"),
            [
                self.table("character direction proposal address in-source", rows),
                self.aside("edits-note"),
            ],
        )
    }

    fn changes(&self, proposal: &Proposal) -> Vec<String> {
        let mut lines: Vec<String> =
            proposal.changes.iter().map(|proposed| self.change(proposed)).collect();
        if !proposal.verified {
            lines.push(self.words.get(if lines.is_empty() {
                "proposal-none"
            } else {
                "proposal-short"
            }));
        }
        lines
    }

    fn change(&self, proposed: &ProposedChange) -> String {
        let (from, to) = (value(proposed.change.from), value(proposed.change.to));
        let what = match proposed.column.as_str() {
            column @ ("rate" | "summon_rate" | "cooldown" | "duration" | "ammo") => {
                say!(self.words, &format!("knob-{column}"), from = from, to = to)
            }
            stat => format!("{} {from} → {to}", self.stat(stat)),
        };
        proposed
            .subject
            .as_ref()
            .map_or_else(|| what.clone(), |subject| format!("{subject}: {what}"))
    }

    fn outcome(&self, proposal: &Proposal) -> String {
        let (before, after) = (&proposal.before, &proposal.after);
        let pair = |key: &str, show: &dyn Fn(&Snapshot) -> String| {
            format!("{} {} → {}", self.words.get(key), show(before), show(after))
        };
        let lines = [
            pair("col-score", &|at| fixed(at.score, 1)),
            pair("col-rotation", &|at| estimate(at.rotation, 1)),
            pair("col-burst", &|at| estimate(at.burst, 1)),
        ];
        lines.join("\n")
    }

    fn why(&self, proposal: &Proposal, character: &Character) -> String {
        let mut lines = vec![say!(
            self.words,
            "why-score",
            ratio = fixed(proposal.before.over_median.unwrap_or_default(), 2)
        )];
        let is_nerf = proposal.direction == Direction::Nerf;
        let standouts =
            if is_nerf { &character.traits.strengths } else { &character.traits.weaknesses };
        let damage = standouts.iter().filter(|standout| {
            matches!(standout.quality, Quality::Basic | Quality::Rotation | Quality::Burst)
        });
        lines.extend(damage.take(1).map(|standout| {
            say!(
                self.words,
                "why-peers",
                what = self.quality(standout.quality),
                change = signed(standout.over_peers * 100.0, 0)
            )
        }));
        lines.extend(self.main_source(character));
        lines.extend((!is_nerf && character.traits.runs_dry).then(|| self.words.get("runs-dry")));
        lines.join("\n")
    }
}
