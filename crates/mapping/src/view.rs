//! A table as one section of a profile reads it.

use indexmap::IndexMap;
use sonmat_tables::Scalar;

use crate::{Context, Table};

pub(crate) struct TableView<'a> {
    pub context: &'a Context<'a>,
    pub table: Box<dyn Table + 'a>,
    /// A prefix for its fields, besides its name.
    pub alias: Option<&'a str>,
    pub unset: Option<f64>,
    pub empty: &'a IndexMap<String, Scalar>,
}

impl TableView<'_> {
    /// The rest of a path that starts with its name.
    pub fn unprefixed<'p>(&self, path: &'p str) -> Option<&'p str> {
        let (prefix, rest) = path.split_once('.')?;
        let is_alias = self.alias.is_some_and(|alias| alias.eq_ignore_ascii_case(prefix));
        (is_alias || self.table.is_called(prefix)).then_some(rest)
    }
}
