//! The result of `sonmat diff`.

use sonmat_lab::{Diff, Effect, TierChange};
use sonmat_pack::Language;

use super::{Summary, bare, change, is_share};
use crate::block::{Block, Cell};
use crate::numbers::{NONE, percent, signed};
use crate::parts::{section, table};
use crate::words::{Words, say};

/// A pull request's comment has a size limit, and nobody reads more rows than this.
const MOST_ROWS: usize = 50;

impl Summary {
    /// What a change to the data did. `limit` is the share beyond which it fails.
    pub fn of_diff(diff: &Diff, limit: Option<f64>, language: Language) -> Self {
        let words = Words::new(language);
        let mut blocks = vec![Block::Text(say!(
            words,
            "diff-summary",
            values = diff.values.len(),
            moved = diff.effects.len(),
            compared = diff.compared,
            noise = diff.within_noise
        ))];
        let key = |limit| match (diff.exceeds(limit), diff.not_measured.is_empty()) {
            (true, _) => "diff-failed",
            (false, true) => "diff-passed",
            (false, false) => "diff-unseen",
        };
        let limit = limit.filter(|limit| diff.findings.is_empty() || diff.exceeds(*limit));
        blocks.extend(
            limit.map(|limit| Block::Text(say!(words, key(limit), limit = percent(limit, 1)))),
        );
        if !diff.findings.is_empty() {
            blocks.push(Block::Text(words.get("diff-findings")));
        }
        for finding in diff.findings.iter().take(MOST_ROWS) {
            let rows: Vec<&str> = finding.rows.iter().map(|row| row.address.as_str()).collect();
            let message = finding.message.as_deref().unwrap_or(finding.code.code());
            blocks.push(Block::List(vec![format!("{message} ({})", rows.join(", "))]));
            blocks.extend(finding.command.clone().map(Cell::code).map(Block::Command));
        }
        for (key, ids) in [("diff-added", &diff.added), ("diff-removed", &diff.removed)] {
            blocks.extend(
                (!ids.is_empty()).then(|| Block::Text(say!(words, key, ids = ids.join(", ")))),
            );
        }
        blocks.extend(effects(&words, "diff-effects", &diff.effects, &diff.tiers));
        let unseen = diff.not_measured.iter().map(|path| vec![Cell::code(path)]);
        blocks.extend(capped(&words, "diff-not-measured", "address", unseen.collect()));
        let written = |text: &Option<String>| Cell::text(text.as_deref().unwrap_or(NONE));
        let rows = diff
            .values
            .iter()
            .map(|value| vec![Cell::code(&value.path), written(&value.from), written(&value.to)]);
        blocks.extend(capped(&words, "diff-values", "address before after", rows.collect()));
        Self { title: words.get("diff-title"), blocks, language }
    }
}

pub(super) fn effects(
    words: &Words,
    heading: &str,
    effects: &[Effect],
    tiers: &[TierChange],
) -> Vec<Block> {
    let rows = effects.iter().map(|effect| {
        let (measure, name) = (effect.measure, words.get(&format!("measure-{}", effect.measure)));
        let who = effect
            .against
            .as_ref()
            .map_or_else(|| effect.id.clone(), |b| say!(words, "versus", a = &effect.id, b = b));
        let size = Cell::or_none(
            (!is_share(measure))
                .then(|| Cell::number(signed(effect.size * 100.0, 1) + "%", effect.size)),
        );
        vec![
            Cell::text(who),
            Cell::text(name),
            bare(measure, effect.before),
            bare(measure, effect.after),
            change(words, measure, effect.change),
            size,
        ]
    });
    let moved = tiers
        .iter()
        .map(|tier| vec![Cell::text(&tier.id), Cell::tier(tier.from), Cell::tier(tier.to)]);
    let mut blocks =
        capped(words, heading, "character measure before after change relative", rows.collect());
    blocks.extend(capped(words, "diff-tiers", "character before after", moved.collect()));
    blocks
}

fn capped(words: &Words, heading: &str, columns: &str, mut rows: Vec<Vec<Cell>>) -> Vec<Block> {
    let more = (rows.len() > MOST_ROWS)
        .then(|| Block::Aside(say!(words, "more-rows", count = rows.len() - MOST_ROWS)));
    rows.truncate(MOST_ROWS);
    section(
        Block::Heading(words.get(heading)),
        [table(words.headers(columns), rows)].into_iter().chain(more),
    )
}
