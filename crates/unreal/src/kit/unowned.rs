//! Skills that belong to no ranked character.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::text;
use sonmat_mapping::{Query, Record};

use super::owners::Lists;
use super::references::nearest_or;
use super::{Importer, Roster};

/// How many rows a message about several names.
const NAMED: usize = 5;

/// Rows by the owner that they name, where they name one.
pub(super) type Unowned<'r, 'a> = BTreeMap<Option<String>, Vec<&'r Record<'a>>>;

impl Importer<'_> {
    pub(super) fn report_unmatched(&mut self, query: &Query<'_>, roster: &Roster, lists: &Lists) {
        for character in &roster.characters {
            for id in character.listed_skills.iter().filter(|id| lists.lacks(id)) {
                let names = query.records.iter().map(Record::name);
                let otherwise = text!("add the skill, or correct the list");
                let remedy = nearest_or(self.findings, id, names, otherwise);
                self.findings.error(
                    "unknown-reference",
                    character.place.clone(),
                    text!(
                        "`{unit}` lists the skill `{id}`, which `{name}` does not have",
                        unit = character.id,
                        id,
                        name = query.table().name()
                    ),
                    remedy,
                );
            }
        }
    }

    /// Tables hold monsters' skills too, so these are summed up. One whose owner looks misspelt gets its own warning.
    pub(super) fn report_unowned(
        &mut self,
        query: &Query<'_>,
        roster: &Roster,
        others: &BTreeSet<String>,
        unowned: Unowned<'_, '_>,
    ) {
        let names = |records: &[&Record<'_>]| {
            let named: Vec<String> =
                records.iter().take(NAMED).map(|record| format!("`{}`", record.name())).collect();
            named.join(", ") + if records.len() > NAMED { ", ..." } else { "" }
        };
        let mut rest = Vec::new();
        for (owner, records) in unowned {
            let Some(owner) = owner.filter(|owner| !others.contains(&owner.to_lowercase())) else {
                rest.extend(records);
                continue;
            };
            if owner.is_empty() {
                let remedy =
                    text!("fill the owner in, or filter such rows out with `tables.skills.where`");
                self.findings.warning(
                    "unknown-owner",
                    records[0].place(),
                    text!("skills with no owner are left out: {names}", names = names(&records)),
                    remedy,
                );
                continue;
            }
            let ids = roster.characters.iter().map(|character| character.id.as_str());
            let otherwise =
                text!("add the character, or filter its skills out with `tables.skills.where`");
            let remedy = nearest_or(self.findings, &owner, ids, otherwise);
            self.findings.warning(
                "unknown-owner",
                records[0].place(),
                text!(
                    "there is no character `{owner}`, so its skills are left out: {names}",
                    owner,
                    names = names(&records)
                ),
                remedy,
            );
        }
        if !rest.is_empty() {
            let message = text!(
                "{count} row(s) of `{name}` belong to no ranked character, and are left out: {names}",
                count = rest.len(),
                name = query.table().name(),
                names = names(&rest)
            );
            self.findings.note(
                "unowned-skills",
                query.table().place(),
                message,
                text!("nothing to do, unless one of them should be ranked"),
            );
        }
    }
}
