//! Skills that belong to no ranked character.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::nearest;

use super::{Importer, Roster};
use crate::query::{Query, Record};

/// How many rows a message about several names.
const NAMED: usize = 5;

impl Importer<'_> {
    /// Tables hold monsters' skills too, so these are summed up. One whose owner looks misspelt gets its own warning.
    pub(super) fn report_unowned(
        &mut self,
        query: &Query<'_>,
        roster: &Roster,
        others: &BTreeSet<String>,
        unowned: BTreeMap<String, Vec<&Record<'_>>>,
    ) {
        let names = |records: &[&Record<'_>]| {
            let named: Vec<String> =
                records.iter().take(NAMED).map(|record| format!("`{}`", record.row.name)).collect();
            named.join(", ") + if records.len() > NAMED { ", ..." } else { "" }
        };
        let mut rest = Vec::new();
        for (owner, records) in unowned {
            if others.contains(&owner.to_lowercase()) {
                rest.extend(records);
                continue;
            }
            if owner.is_empty() {
                let remedy =
                    "fill the owner in, or filter such rows out with `tables.skills.where`";
                self.findings.warning(
                    "unknown-owner",
                    records[0].place(),
                    format!("skills with no owner are left out: {}", names(&records)),
                    remedy,
                );
                continue;
            }
            let near = nearest(&owner, roster.characters.iter().map(|character| &character.id));
            let remedy = near.map_or_else(
                || {
                    "add the character, or filter its skills out with `tables.skills.where`"
                        .to_owned()
                },
                |near| format!("did you mean `{near}`?"),
            );
            self.findings.warning(
                "unknown-owner",
                records[0].place(),
                format!(
                    "there is no character `{owner}`, so its skills are left out: {}",
                    names(&records)
                ),
                remedy,
            );
        }
        if !rest.is_empty() {
            let message = format!(
                "{} row(s) of `{}` belong to no ranked character, and are left out: {}",
                rest.len(),
                query.table.name,
                names(&rest)
            );
            self.findings.note(
                "unowned-skills",
                query.table.place(),
                message,
                "nothing to do, unless one of them should be ranked",
            );
        }
    }
}
