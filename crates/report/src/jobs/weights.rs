//! The result of `sonmat weights`.

use sonmat_lab::{STAT_STEP, Weights, Worth};
use sonmat_pack::Language;

use super::{Summary, bare, change, draws_note, figure, undecided};
use crate::block::{Block, Cell};
use crate::numbers::percent;
use crate::parts::{section, table};
use crate::words::{Words, say};

impl Summary {
    /// What the stats and skills of `who` are worth.
    pub fn of_weights(who: &str, weights: &Weights, language: Language) -> Self {
        let words = Words::new(language);
        let (measure, base) = (
            words.get(&format!("measure-{}", weights.measure)),
            figure(weights.measure, weights.base).text,
        );
        Self {
            title: format!("{who}: {measure} {base}"),
            blocks: blocks(&words, weights),
            language,
        }
    }
}

pub(crate) fn blocks(words: &Words, weights: &Weights) -> Vec<Block> {
    let row = |name: String, worth: &Worth| {
        vec![
            Cell::text(name),
            bare(weights.measure, worth.result),
            change(words, weights.measure, worth.change),
        ]
    };
    let headers = |first: &str| {
        [
            words.headers(first),
            vec![words.get(&format!("measure-{}", weights.measure))],
            words.headers("change"),
        ]
        .concat()
    };
    let (idle, moving): (Vec<&Worth>, Vec<&Worth>) =
        weights.stats.iter().partition(|stat| stat.change.mean == 0.0 && stat.change.ci95 == 0.0);
    let idle: Vec<String> = idle.iter().map(|stat| words.stat(&stat.id)).collect();
    let stats = table(headers("stat"), moving.iter().map(|stat| row(words.stat(&stat.id), stat)));
    let idle = (!idle.is_empty())
        .then(|| Block::Aside(say!(words, "weights-idle", stats = idle.join(", "))));
    let mut blocks = section(
        Block::Subheading(say!(words, "weights-stats", step = percent(STAT_STEP, 0))),
        [stats].into_iter().chain(idle),
    );
    blocks.extend(section(
        Block::Subheading(words.get("weights-skills")),
        [table(
            headers("skill"),
            weights.skills.iter().map(|skill| row(skill.name.clone(), skill)),
        )],
    ));
    let changed = weights
        .skills
        .iter()
        .chain(&weights.stats)
        .filter(|worth| worth.undecided != weights.undecided);
    let all = [(words.get("weights-unchanged"), weights.undecided)]
        .into_iter()
        .chain(changed.map(|worth| (worth.name.clone(), worth.undecided)));
    blocks.extend(draws_note(
        words,
        all.filter_map(|(who, share)| undecided(words, &who, share)).collect(),
    ));
    blocks
}
