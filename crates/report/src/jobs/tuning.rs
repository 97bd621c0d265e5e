use sonmat_lab::Tuning;
use sonmat_pack::Language;

use super::{Summary, bare, diff, figure};
use crate::block::{Block, Cell};
use crate::changes::{source_edit, value};
use crate::parts::{section, table};
use crate::words::{Words, say};

impl Summary {
    /// What the tuner found.
    pub fn of_tuning(tuning: &Tuning, language: Language) -> Self {
        let words = Words::new(language);
        let key = match (tuning.reached, tuning.verified, tuning.changes.is_empty()) {
            (false, ..) => "tune-unreachable",
            (true, false, _) => "tune-unverified",
            (true, true, true) => "tune-unchanged",
            (true, true, false) => "tune-verified",
        };
        let changes = tuning.changes.iter().map(|change| {
            let [from, to] =
                [change.from, change.to].map(|number| Cell::number(value(number), number));
            vec![
                Cell::code(&change.path),
                from,
                to,
                Cell::code(change.source.as_ref().map(source_edit).unwrap_or_default()),
            ]
        });
        let targets = tuning.targets.iter().map(|target| {
            let [low, high] = [target.low, target.high].map(|end| bare(&target.measure, end).text);
            let wanted = Cell::text(if low == high { low } else { format!("{low} – {high}") });
            vec![
                Cell::code(&target.measure),
                wanted,
                figure(&target.measure, target.before),
                figure(&target.measure, target.after),
            ]
        });
        let mut blocks = section(
            Block::Heading(words.get("tune-changes")),
            [table(words.headers("address before after in-source"), changes)],
        );
        blocks.push(table(words.headers("measure target before after-fresh"), targets));
        blocks.extend(diff::effects(
            &words,
            "tune-side-effects",
            &tuning.side_effects,
            &tuning.tiers,
        ));
        Self { title: say!(words, key, count = tuning.candidates), blocks, language }
    }
}
