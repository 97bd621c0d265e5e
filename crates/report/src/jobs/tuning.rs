//! The result of `sonmat tune`.

use sonmat_lab::Tuning;
use sonmat_pack::Language;

use super::{Summary, bare, diff, draws_note, figure, undecided};
use crate::block::{Block, Cell};
use crate::changes::{source_edit, value};
use crate::parts::{section, table};
use crate::words::{Words, say};

impl Summary {
    /// What the tuner found.
    pub fn of_tuning(tuning: &Tuning, language: Language) -> Self {
        let words = Words::new(language);
        let key = match (tuning.reached, tuning.verified, tuning.changes.is_empty()) {
            (false, ..) if tuning.targets.iter().any(|target| target.undecided.timeouts > 0.5) => {
                "tune-timed-out"
            }
            (false, ..) if tuning.targets.iter().any(|target| target.jump.is_some()) => {
                "tune-jumped"
            }
            (false, ..) => "tune-unreachable",
            (true, false, _) => "tune-unverified",
            (true, true, true) => "tune-unchanged",
            (true, true, false) => "tune-verified",
        };
        let changes = tuning.changes.iter().map(|change| {
            let [from, to] =
                [change.from, change.to].map(|number| Cell::number(value(number), number));
            vec![
                Cell::address(&change.path),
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
        for (measure, jump) in tuning
            .targets
            .iter()
            .filter_map(|target| Some((&target.measure, target.jump.as_ref()?)))
        {
            let ([from, to], [before, after]) =
                (jump.values.map(value), jump.figures.map(|figure| bare(measure, figure).text));
            blocks.push(Block::Text(say!(
                words,
                "tune-jump",
                measure = measure,
                path = &jump.path,
                from = from,
                to = to,
                before = before,
                after = after
            )));
        }
        let drawn = tuning
            .targets
            .iter()
            .filter_map(|target| undecided(&words, &target.measure, target.undecided));
        blocks.extend(draws_note(&words, drawn.collect()));
        blocks.extend(diff::effects(
            &words,
            "tune-side-effects",
            &tuning.side_effects,
            &tuning.tiers,
        ));
        Self { title: say!(words, key, count = tuning.candidates), blocks, language }
    }
}
