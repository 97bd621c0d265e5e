//! A sheet whose records go on over several rows, as Luban's do: each further row adds items to the record's lists.

use serde_json::{Map, Value};
use sonmat_tables::Row;

use super::fields::{of_cell, position};

/// A field: one column, or a struct of several.
#[derive(Default)]
pub(crate) struct Nesting {
    name: String,
    is_list: bool,
    column: Option<usize>,
    parts: Vec<Self>,
}

impl Nesting {
    /// The record as a whole. `lists` are the dotted paths of the fields that go on over several rows.
    pub fn of(headers: &[String], lists: &[String]) -> Self {
        let mut record = Self::default();
        for (column, header) in headers.iter().enumerate().filter(|(_, header)| !header.is_empty())
        {
            let (mut field, mut end) = (&mut record, 0);
            for name in header.split('.') {
                end += name.len() + usize::from(end > 0);
                let place = field
                    .parts
                    .iter()
                    .position(|part| part.name == name)
                    .unwrap_or(field.parts.len());
                if place == field.parts.len() {
                    let is_list = lists.iter().any(|list| Some(list.as_str()) == header.get(..end));
                    field.parts.push(Self { name: name.to_owned(), is_list, ..Self::default() });
                }
                field = &mut field.parts[place];
            }
            field.column = Some(column);
        }
        record
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.parts.iter().map(|part| part.name.as_str())
    }

    /// Whether a row fills a cell of this field that is in none of the lists within it.
    pub fn starts_in(&self, row: &Row) -> bool {
        self.column.is_some_and(|column| !row.cell(column).is_empty())
            || self.parts.iter().any(|part| !part.is_list && part.starts_in(row))
    }

    fn is_in(&self, row: &Row) -> bool {
        self.starts_in(row) || self.parts.iter().any(|part| part.is_in(row))
    }

    fn items<'r>(&self, rows: &'r [Row]) -> impl Iterator<Item = &'r [Row]> {
        rows.chunk_by(|_, next| !self.starts_in(next))
            .filter(|item| item.iter().any(|row| self.is_in(row)))
    }

    fn part(&self, name: &str) -> Option<&Self> {
        Some(&self.parts[position(self.names(), name)?])
    }

    pub fn get(&self, rows: &[Row], name: &str) -> Option<Value> {
        Some(self.part(name)?.value(rows))
    }

    pub fn members(&self, rows: &[Row]) -> Map<String, Value> {
        self.parts.iter().map(|part| (part.name.clone(), part.value(rows))).collect()
    }

    fn value(&self, rows: &[Row]) -> Value {
        let one = |rows: &[Row]| match self.column.filter(|_| self.parts.is_empty()) {
            Some(column) => rows.first().map_or(Value::Null, |row| of_cell(row.cell(column))),
            None => self.members(rows).into(),
        };
        if self.is_list { self.items(rows).map(one).collect() } else { one(rows) }
    }

    /// The line and the column of the cell that a path leads into, and the rest of the path.
    pub fn cell<'p>(
        &self,
        rows: &[Row],
        path: &'p [&'p str],
    ) -> Option<(u32, usize, &'p [&'p str])> {
        if let Some(column) = self.column.filter(|_| self.parts.is_empty()) {
            return Some((rows.first()?.line, column, path));
        }
        let (name, rest) = path.split_first()?;
        let part = self.part(name)?;
        if !part.is_list {
            return part.cell(rows, rest);
        }
        let (index, rest) = rest.split_first()?;
        part.cell(part.items(rows).nth(index.parse().ok()?)?, rest)
    }
}
