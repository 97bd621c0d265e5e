//! Finding the character that a row belongs to.

use std::collections::BTreeMap;

use serde_json::Value;
use sonmat_mapping::{Record, Template};

use super::Roster;
use crate::export::{ObjectPath, value};
use crate::profile::OwnerIs;

/// An id has few words, and a text may have any number.
const MOST_WORDS: usize = 8;

impl Roster {
    pub(super) fn owner(&self, text: &str, rule: OwnerIs) -> Option<usize> {
        match rule {
            OwnerIs::Whole => self.character(text),
            OwnerIs::Part => find_within(text, |part| self.character(part)),
        }
    }
}

/// The skills that characters list, by id in lower case: who lists each, and whether a row has turned up for it.
pub(super) struct Lists(BTreeMap<String, (Vec<usize>, bool)>);

impl Lists {
    pub fn of(roster: &Roster) -> Self {
        let mut lists = BTreeMap::<_, (Vec<_>, _)>::new();
        for (owner, character) in roster.characters.iter().enumerate() {
            for id in &character.listed_skills {
                lists.entry(id.to_lowercase()).or_default().0.push(owner);
            }
        }
        Self(lists)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those who list a row, by its skill's id or by its name.
    pub fn owners(&mut self, record: &Record<'_>, id: &Template) -> Vec<usize> {
        let mut owners = Vec::new();
        let names = (!self.is_empty())
            .then(|| record.text(id).into_iter().chain([record.name().to_owned()]));
        for name in names.into_iter().flatten() {
            if let Some((listers, is_found)) = self.0.get_mut(&name.to_lowercase()) {
                owners.extend(listers.iter());
                *is_found = true;
            }
        }
        owners
    }

    pub fn lacks(&self, id: &str) -> bool {
        self.0.get(&id.to_lowercase()).is_some_and(|(_, is_found)| !is_found)
    }
}

/// What `find` gives for the longest run of whole words in a text, and of those the first.
pub(crate) fn find_within<T>(text: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
    let words = words(text);
    let mut runs: Vec<&str> = (0..words.len())
        .flat_map(|first| words[first..].iter().take(MOST_WORDS).map(move |last| (first, last.end)))
        .map(|(first, end)| &text[words[first].start..end])
        .collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    runs.into_iter().find_map(find)
}

/// The words of a name such as `GA_DarkKnight.Slash02` or `MaxHPBonus`.
pub(crate) fn words(text: &str) -> Vec<std::ops::Range<usize>> {
    let (mut words, mut previous) = (Vec::<std::ops::Range<usize>>::new(), ' ');
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let starts_word = !previous.is_alphanumeric()
            || previous.is_numeric() != c.is_numeric()
            || (c.is_uppercase()
                && (previous.is_lowercase() || text[end..].starts_with(char::is_lowercase)));
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if !starts_word => word.end = end,
            _ => words.push(at..end),
        }
        previous = c;
    }
    words
}

/// The ids in a field that has one or a list of them, as names, row handles or references to Blueprints.
pub(crate) fn names_in(field: &Value) -> Vec<String> {
    let name = |text: &str| match ObjectPath::parse(text)? {
        path if text.contains('/') => Some(path.without_class_suffix().name),
        _ => Some(text.trim().to_owned()),
    };
    let texts = value::items(field)
        .iter()
        .filter_map(|item| value::text(value::get(item, "RowName").unwrap_or(item)));
    texts
        .flat_map(|text| text.split([';', '|', ',']).filter_map(name).collect::<Vec<_>>())
        .collect()
}
