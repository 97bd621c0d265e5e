//! Rows of a link table that belong to no row. Several tables can share one link table, so this is known only at the end.

use std::cell::RefCell;

use indexmap::IndexMap;
use sonmat_diagnostics::{Diagnostic, Diagnostics};

/// A warning for each link table and key, or nothing once any row has matched that key.
#[derive(Default)]
pub(crate) struct Orphans(RefCell<IndexMap<[String; 2], Option<Diagnostic>>>);

impl Orphans {
    pub fn note(&self, table_and_key: [String; 2], warning: Option<Diagnostic>) {
        let mut all = self.0.borrow_mut();
        match warning {
            Some(warning) => _ = all.entry(table_and_key).or_insert(Some(warning)),
            None => _ = all.insert(table_and_key, None),
        }
    }

    pub fn findings(&self) -> Diagnostics {
        let mut findings = Diagnostics::default();
        self.0.take().into_values().flatten().for_each(|warning| _ = findings.push(warning));
        findings
    }
}
