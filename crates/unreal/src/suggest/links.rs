//! How tables refer to each other, told from their values.

use std::collections::{BTreeMap, BTreeSet};

use super::survey::Survey;
use super::vocabulary::{self, braced, fit, mention};
use crate::words::{find_within, words};

/// How the rows of a table come to their characters.
pub(super) enum Ownership<'s> {
    /// Each of these templates gives a character's id.
    Named(Vec<String>),
    /// A row's name has the id among its words.
    InRowName,
    /// These fields of the characters list the rows.
    Listed(Vec<&'s str>),
    /// A third table pairs them: its field for the owner, its field for the row, and the field that this matches.
    Linked { table: &'s Survey<'s>, owner: &'s str, key: &'s str, on: Option<&'s str> },
}

/// Whether much of one set is in the other. Small numbers are in every table, so they prove little.
fn overlaps(values: &BTreeSet<String>, ids: &BTreeSet<String>) -> bool {
    let shared = values.intersection(ids).count();
    shared > 0 && shared * 2 >= values.len().min(ids.len())
}

/// The fields whose values are among `ids`. A number must also have a name that says what it refers to.
fn referring<'s>(table: &'s Survey<'_>, ids: &BTreeSet<String>, terms: &str) -> Vec<&'s str> {
    let refers = |(path, column): &(&String, &super::survey::Column)| {
        overlaps(&column.texts, ids)
            && (column.numbers.is_empty() || mention(path, terms).is_some())
    };
    table.columns.iter().filter(refers).map(|(path, _)| path.as_str()).collect()
}

fn owner_fields<'s>(table: &'s Survey<'_>, characters: &Survey<'_>) -> Vec<&'s str> {
    referring(table, &characters.ids, &format!("owner {}", vocabulary::CHARACTER_TABLES))
}

/// The ways that the rows' own names and fields offer.
pub(super) fn direct(table: &Survey<'_>, characters: &Survey<'_>) -> Option<Ownership<'static>> {
    let mut named: Vec<String> =
        owner_fields(table, characters).iter().map(|field| braced(field)).collect();
    let is_word = |id: &&String| id.parse::<f64>().is_err();
    if std::ptr::addr_eq(table, characters) {
        named = vec!["{row}".to_owned()];
    } else if table.ids.intersection(&characters.ids).any(|id| is_word(&id)) {
        named.insert(0, "{row}".to_owned());
    }
    let has_id = |row: &&&str| {
        find_within(row, |part| characters.ids.get(&part.to_lowercase()).filter(is_word)).is_some()
    };
    if named.is_empty() {
        (table.rows.iter().filter(has_id).count() * 4 >= table.rows.len())
            .then_some(Ownership::InRowName)
    } else {
        Some(Ownership::Named(named))
    }
}

pub(super) fn ownership<'s>(
    skills: &'s Survey<'s>,
    characters: &'s Survey<'s>,
    all: &'s [Survey<'s>],
) -> Option<Ownership<'s>> {
    let listed = || {
        let fields = referring(characters, &skills.ids, vocabulary::SKILL_TABLES);
        (!fields.is_empty()).then_some(Ownership::Listed(fields))
    };
    // Row names can mean nothing, and then a field that differs in every row stands for them.
    let is_unique = |column: &super::survey::Column| {
        column.numbers.is_empty() && column.texts.len() * 10 >= skills.rows.len() * 9
    };
    let own_keys =
        skills.paths(is_unique).into_iter().map(|path| (Some(path), &skills.columns[path].texts));
    let keys: Vec<_> = [(None, &skills.ids)].into_iter().chain(own_keys).collect();
    let linked = |table: &'s Survey<'s>| {
        let owner = *owner_fields(table, characters).first()?;
        keys.iter().find_map(|(on, ids)| {
            let key = referring(table, ids, vocabulary::SKILL_TABLES)
                .into_iter()
                .find(|key| *key != owner)?;
            Some(Ownership::Linked { table, owner, key, on: *on })
        })
    };
    let others = all.iter().filter(|table| ![skills.name, characters.name].contains(&table.name));
    direct(skills, characters).or_else(listed).or_else(|| others.into_iter().find_map(linked))
}

/// A table of texts whose rows are named `PREFIX_<id>`: the table, the prefix and its field.
pub(super) fn name_table<'s>(
    ids: &BTreeSet<String>,
    all: &'s [Survey<'s>],
) -> Option<(&'s str, &'s str, &'s str)> {
    let of_table = |table: &'s Survey<'s>| {
        let field = *table
            .paths(|column| column.numbers.is_empty())
            .first()
            .filter(|_| table.columns.len() <= 2)?;
        let mut prefixes = BTreeMap::<&str, usize>::new();
        for row in &table.rows {
            let start = words(row)
                .into_iter()
                .skip(1)
                .find(|word| ids.contains(&row[word.start..].to_lowercase()));
            start
                .into_iter()
                .for_each(|word| *prefixes.entry(&row[..word.start]).or_default() += 1);
        }
        let (prefix, count) = prefixes.into_iter().max_by_key(|(_, count)| *count)?;
        let is_names = fit(&format!("{}_{prefix}", table.name), vocabulary::NAME).is_some();
        (is_names && count * 4 >= ids.len()).then_some((
            (mention(prefix, vocabulary::NAME).is_some(), count),
            (table.name, prefix, field),
        ))
    };
    all.iter().filter_map(of_table).max_by_key(|(merit, _)| *merit).map(|(_, found)| found)
}
