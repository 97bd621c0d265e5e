use std::collections::BTreeSet;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::Provenance;

use super::template;
use crate::export::{DataRow, DataTable, value};
use crate::profile::{Join, Template};

/// In a template or formula, the row's name.
pub(super) const ROW_NAME: &str = "row";

/// One row, with the rows joined to it and its computed columns.
pub(crate) struct Record<'a> {
    pub table: &'a DataTable,
    pub row: &'a DataRow,
    joined: Vec<(&'a Join, &'a DataTable, &'a DataRow)>,
    /// The first join that should have found one row, and did not.
    join_fault: Option<RowFault>,
    computed: Vec<(&'a str, Result<f64, RowFault>)>,
}

/// Why a row, or one of its values, cannot be used.
#[derive(Clone, Debug)]
pub(crate) struct RowFault {
    pub code: &'static str,
    pub what: String,
    pub remedy: String,
}

impl RowFault {
    pub const MISSING: &'static str = "missing-value";

    pub fn new(code: &'static str, what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { code, what: what.into(), remedy: remedy.into() }
    }

    /// Reports that `subject` is left out for this reason.
    pub fn report(self, subject: &str, place: Place, findings: &mut Diagnostics) {
        findings.error(
            self.code,
            place,
            format!("{subject} is left out: {}", self.what),
            self.remedy,
        );
    }
}

impl<'a> Record<'a> {
    pub(super) fn new(table: &'a DataTable, row: &'a DataRow) -> Self {
        Self { table, row, joined: Vec::new(), join_fault: None, computed: Vec::new() }
    }

    pub(super) fn add_join(
        &mut self,
        join: &'a Join,
        table: &'a DataTable,
        matches: &[&'a DataRow],
        key: &str,
    ) {
        let fault = match matches {
            [row] => return self.joined.push((join, table, row)),
            [] if join.optional => return,
            [] => RowFault::new(
                "unmatched-join",
                format!("`{}` has no row for `{key}`", table.name),
                "add that row, or make the join `optional`",
            ),
            [first, second, ..] => RowFault::new(
                "duplicate-id",
                format!(
                    "`{key}` matches both `{}` and `{}` of `{}`",
                    first.name, second.name, table.name
                ),
                "remove one of them, or join on a field that tells them apart",
            ),
        };
        self.join_fault.get_or_insert(fault);
    }

    pub(super) fn add_column(&mut self, name: &'a str, value: Result<f64, RowFault>) {
        self.computed.push((name, value));
    }

    pub fn check_joins(&self) -> Result<(), RowFault> {
        self.join_fault.clone().map_or(Ok(()), Err)
    }

    pub(super) fn computed(&self, name: &str) -> Option<&Result<f64, RowFault>> {
        self.computed
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// A field by its dotted path: the row's own first, then the joined rows', which may have their table's name in front.
    pub fn field(&self, path: &str) -> Option<&'a Value> {
        self.locate(path).map(|(value, ..)| value)
    }

    fn locate<'p>(
        &self,
        path: &'p str,
    ) -> Option<(&'a Value, &'a DataTable, &'a DataRow, &'p str)> {
        let within = |table: &'a DataTable, row: &'a DataRow, path: &'p str| {
            let mut parts = path.split('.');
            let first = value::field(row.fields.as_ref().ok()?, parts.next()?)?;
            Some((parts.try_fold(first, value::get)?, table, row, path))
        };
        let of_joined = |&(join, table, row): &(&Join, &'a DataTable, &'a DataRow)| {
            let is_prefix = |name: &str| {
                join.alias.iter().chain([&table.name]).any(|known| known.eq_ignore_ascii_case(name))
            };
            within(
                table,
                row,
                path.split_once('.')
                    .filter(|(prefix, _)| is_prefix(prefix))
                    .map_or(path, |(_, rest)| rest),
            )
        };
        within(self.table, self.row, path).or_else(|| self.joined.iter().find_map(of_joined))
    }

    pub(super) fn has(&self, path: &str) -> bool {
        path == ROW_NAME || self.computed(path).is_some() || self.field(path).is_some()
    }

    pub(super) fn field_text(&self, path: &str) -> Option<String> {
        match self.computed(path) {
            _ if path == ROW_NAME => Some(self.row.name.clone()),
            Some(number) => number.as_ref().ok().map(f64::to_string),
            None => value::text(self.field(path)?),
        }
    }

    /// The first of a template's choices whose fields are all there and which is not empty.
    pub fn text(&self, template: &Template) -> Option<String> {
        template.choices().iter().find_map(|text| template::fill(text, self))
    }

    pub fn place(&self) -> Place {
        self.table.place_of(self.row)
    }

    /// Where the row is, or where one of its fields is, which may be in a joined row.
    pub fn provenance(&self, path: Option<&str>) -> Provenance {
        let located = path
            .and_then(|path| self.locate(path))
            .map(|(_, table, row, field)| (table, row, Some(field.to_owned())));
        let (table, row, field) = located.unwrap_or((self.table, self.row, None));
        Provenance {
            file: table.file_of(row).to_owned(),
            line: Some(row.line),
            table: Some(table.name.clone()),
            row: Some(row.name.clone()),
            field,
            scale: None,
        }
    }
}

/// The names that these rows offer, for suggestions.
pub(super) fn field_names(records: &[Record<'_>]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for record in records {
        let rows = std::iter::once(record.row).chain(record.joined.iter().map(|(_, _, row)| *row));
        names.extend(
            rows.flat_map(|row| row.fields.iter().flat_map(|fields| fields.keys()))
                .map(String::as_str),
        );
        names.extend(record.computed.iter().map(|(name, _)| *name));
    }
    names.into_iter().map(str::to_owned).collect()
}
