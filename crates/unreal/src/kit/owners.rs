//! Finding the character that a row belongs to.

use std::collections::BTreeMap;

use sonmat_mapping::{Record, Template};

use super::Roster;

use crate::profile::OwnerIs;
use crate::words::find_within;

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
