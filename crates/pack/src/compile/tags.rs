//! The tags of statuses, and the `tags` table with the rule for whether one lands.

use sonmat_diagnostics::text;
use sonmat_engine::rules::Tag;
use sonmat_engine::{Defs, TagId, Time};

use super::Rows;
use super::cells::Cells;
use super::names::{Dictionary, Names};
use super::scope::Usage;
use crate::schema;

/// Tags are bits of one word.
const MOST_TAGS: usize = 64;

/// The tags that statuses have, and then any that are only in the `tags` table.
pub(super) fn dictionary(rows: &Rows<'_>) -> Dictionary<TagId> {
    let mut seen = std::collections::BTreeSet::new();
    let mut tags = Vec::new();
    for (table, column) in [(schema::STATUSES, "tags"), (schema::TAGS, "id")] {
        for row in &rows[table] {
            for tag in row.list(column).into_iter().filter(|tag| seen.insert(tag.to_lowercase())) {
                if table == schema::TAGS {
                    row.warning(
                        "unused-cell",
                        "id",
                        text!("no status has the tag `{tag}`", tag),
                        text!("add it to a status's `tags`, or remove the row"),
                    );
                }
                match tags.len() {
                    MOST_TAGS => row.error(
                        "out-of-range",
                        column,
                        text!("the pack has over {MOST_TAGS} tags", MOST_TAGS),
                        text!("merge or remove some"),
                    ),
                    _ => tags.push(tag),
                }
            }
        }
    }
    Dictionary::new(text!("tag"), false, tags)
}

pub(super) fn compile(rows: &[Cells<'_>], names: &Names) -> Defs<TagId, Tag> {
    let mut tags: Defs<TagId, Tag> =
        names.tags.iter().map(|id| Tag { id: id.clone(), ..Tag::default() }).collect();
    for row in rows {
        let Some(id) = names.tags.get(row.id) else { continue };
        tags[id].lands = row.formula("lands", names, Usage::Landing);
        tags[id].duration = row.time_formula("duration", names, Usage::Landing);
        tags[id].memory = row.seconds("memory").unwrap_or(Time::ZERO);
        let counts = |formula: &sonmat_engine::rules::Formula| {
            formula.variables().contains(&sonmat_engine::rules::Variable::OwnStacks)
        };
        if tags[id].lands.iter().chain(&tags[id].duration).any(counts) {
            row.require("memory", text!("the seconds for which a unit counts `repeats`"));
        }
    }
    tags
}

/// A bit for each of a status's tags.
pub(super) fn bits(row: &Cells<'_>, names: &Names) -> u64 {
    let mut bits = 0;
    for name in row.list("tags") {
        let bit = names.tags.get(&name).map_or(0, TagId::bit);
        if bits & bit != 0 {
            row.error(
                "duplicate-id",
                "tags",
                text!("`tags` lists `{name}` twice", name),
                text!("list it once"),
            );
        }
        bits |= bit;
    }
    bits
}
