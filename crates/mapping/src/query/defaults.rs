//! The rows that give a row what it does not set.

use std::collections::HashMap;

use sonmat_diagnostics::{Diagnostics, suggest, text};

use super::Query;
use crate::{Stop, Template, template};

/// The longest chain of default rows that is followed.
const MOST_DEFAULTS: usize = 64;

impl Query<'_> {
    /// Gives each record its chain of default rows, the nearest first. A row that is its own default only serves others, and is dropped.
    pub(super) fn find_defaults(
        &mut self,
        names: &Template,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        self.check_template("default_row", names, true, findings)?;
        let by_name: HashMap<String, usize> = self
            .records
            .iter()
            .enumerate()
            .rev()
            .map(|(index, record)| (record.name().to_lowercase(), index))
            .collect();
        let find = |name: &String| {
            let name = self.context().data.referent(name).unwrap_or_else(|| name.clone());
            by_name.get(&name.to_lowercase()).copied()
        };
        if let Some(name) = names
            .choices()
            .iter()
            .find(|name| template::fields(name).next().is_none() && find(name).is_none())
        {
            let message = text!("`{table}` has no row `{name}`", table = self.table().name(), name);
            let remedy = suggest(name, self.records.iter().map(|record| record.name()));
            findings.error("unknown-reference", self.place("default_row"), message, remedy);
            return Err(Stop);
        }
        let (mut direct, mut lost) = (Vec::new(), Vec::new());
        for record in &self.records {
            let named: Vec<String> =
                names.choices().iter().filter_map(|text| template::fill(text, record)).collect();
            let found: Vec<usize> = named.iter().filter_map(find).collect();
            lost.push(named.into_iter().next().filter(|_| found.is_empty()));
            direct.push(found);
        }
        let rows: Vec<usize> = self.records.iter().map(|record| record.row).collect();
        for (index, record) in self.records.iter_mut().enumerate() {
            let (mut chain, mut next) = (vec![index], 0);
            while let Some(own) = chain.get(next).filter(|_| chain.len() <= MOST_DEFAULTS) {
                for parent in &direct[*own] {
                    chain.extend((!chain.contains(parent)).then_some(parent));
                }
                next += 1;
            }
            record.defaults = chain[1..].iter().map(|own| rows[*own]).collect();
            record.lost_default = chain.iter().find_map(|own| lost[*own].as_deref()).map(Box::from);
        }
        let mut is_own_default = direct.iter().enumerate().map(|(index, own)| own.contains(&index));
        self.records.retain(|_| is_own_default.next() != Some(true));
        Ok(())
    }
}
