//! Adding the fields of one row of another table to each row.

use std::collections::BTreeMap;
use std::rc::Rc;

use sonmat_diagnostics::Diagnostics;

use super::shelf::Choice;
use super::{Query, RowFault, Stop, template};
use crate::export::{DataRow, Export, ObjectPath};
use crate::profile::Join;

impl<'a> Query<'a> {
    pub(super) fn join(
        &mut self,
        export: &'a Export,
        join: &'a Join,
        setting: &str,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let choice = Choice {
            key: self.key_of(setting),
            table: &join.table,
            alias: join.alias.as_deref(),
            unset: join.unset,
            default_row: join.default_row.as_deref(),
        };
        let (other, shelf) = Self::open(export, self.profile, self.key, &choice, findings)?;
        self.check_template(&format!("{setting}.key"), &join.key, true, findings)?;
        if let Some(on) = &join.on {
            other.check_template(&format!("{setting}.on"), on, true, findings)?;
        }
        // The first row for each key, and a second if there is one.
        let mut index: BTreeMap<String, (&'a DataRow, Option<&'a DataRow>)> = BTreeMap::new();
        for record in other.records {
            let key = join
                .on
                .as_ref()
                .map_or_else(|| Some(record.row.name.clone()), |on| record.text(on));
            if let Some(key) = key {
                let entry = index.entry(key.to_lowercase());
                entry
                    .and_modify(|(_, second)| *second = second.or(Some(record.row)))
                    .or_insert((record.row, None));
            }
        }
        // A reference to a Blueprint finds it by name.
        let find = |key: &String| {
            let asset = || ObjectPath::parse(key).filter(|_| key.contains('/'));
            index
                .get(&key.to_lowercase())
                .or_else(|| index.get(&asset()?.without_class_suffix().name.to_lowercase()))
        };
        for record in &mut self.records {
            let keys: Vec<String> =
                join.key.choices().iter().filter_map(|text| template::fill(text, record)).collect();
            let (key, name) = (keys.last().map_or("", String::as_str), &shelf.table.name);
            let fault = match keys.iter().find_map(find) {
                Some((row, None)) => {
                    record.joined.reserve_exact(1);
                    record.joined.push((Rc::clone(&shelf), row));
                    continue;
                }
                None if join.optional => continue,
                None => RowFault::new(
                    "unmatched-join",
                    format!("`{name}` has no row for `{key}`"),
                    "add that row, or make the join `optional`",
                ),
                Some((first, Some(second))) => RowFault::new(
                    "duplicate-id",
                    format!(
                        "`{key}` matches both `{}` and `{}` of `{name}`",
                        first.name, second.name
                    ),
                    "remove one of them, or join on a field that tells them apart",
                ),
            };
            record.fault.get_or_insert(Box::new(fault));
        }
        self.names.extend(other.names);
        self.joined.push(shelf);
        Ok(())
    }
}
