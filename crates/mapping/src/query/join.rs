//! Adding fields from another table: those of one row, or lists and named values from all that match.

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexMap;
use sonmat_diagnostics::{Diagnostic, Diagnostics, Severity, text};
use sonmat_pack::LIST_SEPARATOR;
use sonmat_pack::import::Holds;

use super::{Purpose, Query};
use crate::recipe::Recipe;
use crate::record::{Added, Computed, Wide};
use crate::{Join, Record, RowFault, Stop, folded, template};

/// The other table's rows, by their key in lower case.
type Groups<'a> = IndexMap<String, Vec<Rc<Record<'a>>>>;

impl<'a> Query<'a> {
    pub(super) fn join(
        &mut self,
        join: &'a Join,
        setting: &str,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let (selection, gathers) =
            (join.selection(&self.key_of(setting)), !join.list.is_empty() || join.wide.is_some());
        let by_name = !gathers
            && join.on.is_none()
            && selection.filter.is_none()
            && selection.is_row_by_row();
        let purpose = Purpose {
            by_name,
            allows_empty_fields: self.allows_empty_fields,
            alias: join.alias.as_deref(),
        };
        let other = Self::run_for(purpose, self.context(), &selection, findings)?;
        self.check_template(&format!("{setting}.key"), &join.key, true, findings)?;
        join.on.iter().try_for_each(|on| other.check_template("on", on, true, findings))?;
        self.joined.extend(other.joined.iter().cloned());
        if gathers {
            self.gather(other, join, findings)
        } else {
            self.match_one(other, join, findings)
        }
    }

    /// The rows that its filter keeps. Those with no key are under the empty one, which nothing looks for.
    fn take_groups(&mut self, join: &Join, findings: &mut Diagnostics) -> Groups<'a> {
        let mut groups = Groups::new();
        for record in std::mem::take(&mut self.records) {
            match self.keeps(&record) {
                Ok(true) => {
                    let key = join
                        .on
                        .as_ref()
                        .map_or_else(|| Some(record.name().to_owned()), |on| record.text(on));
                    groups
                        .entry(folded_key(&key.unwrap_or_default()))
                        .or_default()
                        .push(Rc::new(record));
                }
                Ok(false) => {}
                Err(fault) => self.report(&record, fault, findings),
            }
        }
        groups
    }

    fn match_one(
        &mut self,
        mut other: Self,
        join: &Join,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let (groups, table) = (other.take_groups(join, findings), other.table());
        for record in &mut self.records {
            let (key, group) = group_of(record, join, &groups);
            let fault = match group.map(|group| &groups[group][..]).unwrap_or_default() {
                [only] => {
                    record.joined.reserve_exact(1);
                    record.joined.push(Rc::clone(only));
                    continue;
                }
                [] if join.optional => continue,
                [] => RowFault::new(
                    "unmatched-join",
                    text!(
                        "`{name}` has no row for `{key}`; it starts at {place}",
                        name = table.name(),
                        key,
                        place = table.place()
                    ),
                    text!("add that row, or make the join `optional`"),
                ),
                [first, second, ..] => RowFault::new(
                    "duplicate-id",
                    text!(
                        "`{key}` matches both {place} and {other}",
                        key,
                        place = first.place(),
                        other = second.place()
                    ),
                    text!(
                        "remove one of them, or join on a field that tells them apart; to take all, give the join a `list`"
                    ),
                ),
            };
            record.fail(fault);
        }
        self.names.append(&mut other.names);
        Ok(())
    }

    /// What a group gives is worked out once, however many rows have its key.
    fn gather(
        &mut self,
        mut other: Self,
        join: &'a Join,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let compile = |(name, cell): (&'a String, _)| {
            Ok((name.as_str(), Recipe::compile(&other, &format!("list.{name}"), cell, findings)?))
        };
        let lists: Vec<(&str, Recipe)> =
            join.list.iter().map(compile).collect::<Result<_, Stop>>()?;
        let order = other.given("order", join.order.as_ref(), findings)?;
        if let Some(wide) = &join.wide {
            other.check_template("wide.name", &wide.name, true, findings)?;
            other.check_field("wide.value", &wide.value, true, findings)?;
        }
        let (groups, mut names) = (other.take_groups(join, findings), BTreeSet::new());
        let mut gathered: Vec<Option<Result<Vec<Added<'a>>, RowFault>>> = vec![None; groups.len()];
        for record in &mut self.records {
            let (_, Some(group)) = group_of(record, join, &groups) else { continue };
            let added = gathered[group].get_or_insert_with(|| {
                let mut rows = Vec::new();
                for row in &groups[group] {
                    match row
                        .check()
                        .and_then(|()| order.as_ref().map_or(Ok(0.0), |order| order.evaluate(row)))
                    {
                        Ok(rank) => rows.push((rank, row)),
                        Err(fault) => other.report(row, fault, findings),
                    }
                }
                rows.sort_by(|x, y| x.0.total_cmp(&y.0));
                let rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
                let mut added: Vec<_> = lists
                    .iter()
                    .map(|(name, recipe)| {
                        Added::Computed(name, other.list(recipe, join, &rows, findings).into())
                    })
                    .collect();
                added.extend(
                    join.wide.as_ref().map(|wide| widened(wide, &rows, &mut names)).transpose()?,
                );
                rows.iter().for_each(|row| findings.append(row.take_doubts()));
                Ok(added)
            });
            match added {
                Ok(added) => added.iter().for_each(|own| record.add(own.clone())),
                Err(fault) => record.fail(fault.clone()),
            }
        }
        for ((key, rows), gathered) in groups.iter().zip(&gathered) {
            let warning =
                (gathered.is_none() && !join.optional).then(|| self.orphan(&rows[0], key, join));
            self.context().orphans.note([other.table().name().to_owned(), key.clone()], warning);
        }
        self.names.extend(join.list.keys().cloned().chain(names));
        Ok(())
    }

    fn list(
        &self,
        recipe: &Recipe,
        join: &Join,
        rows: &[&Rc<Record<'a>>],
        findings: &mut Diagnostics,
    ) -> Computed {
        let (mut items, mut source) = (Vec::new(), None);
        for row in rows {
            match recipe.fill(row, Holds::Value) {
                Ok(Some(item)) => {
                    let own = item.source.unwrap_or_else(|| row.source());
                    items.push((item.text, own.place()));
                    source.get_or_insert(own);
                }
                Ok(None) => {}
                Err(fault) => self.report(row, fault, findings),
            }
        }
        let texts: Vec<&str> = items.iter().map(|(text, _)| text.as_str()).collect();
        let text = texts.join(join.separator.as_deref().unwrap_or(LIST_SEPARATOR));
        // A list of several items cannot be written back to one field.
        let source = source.map(|own| if items.len() > 1 { own.through(0.0, 0.0) } else { own });
        Computed { value: Ok(text.into()), source, items: Some(items.into()) }
    }

    fn orphan(&self, row: &Record<'_>, key: &str, join: &Join) -> Diagnostic {
        let (table, written) = (self.table(), join.on.as_ref().and_then(|on| row.text(on)));
        let message = text!(
            "this row is for `{written}`, which `{name}` does not have; it starts at {place}",
            written = written.as_deref().unwrap_or(key),
            name = table.name(),
            place = table.place()
        );
        let remedy = text!("correct the row or remove it, or make the join `optional`");
        Diagnostic::new(Severity::Warning, "unmatched-join", row.place(), message, remedy)
    }
}

fn folded_key(key: &str) -> String {
    template::without_point(key).to_lowercase()
}

/// The last key that a row has tried, and the place of the group that it has found.
fn group_of(record: &Record<'_>, join: &Join, groups: &Groups<'_>) -> (String, Option<usize>) {
    let mut keys: Vec<String> =
        join.key.choices().iter().filter_map(|text| template::fill(text, record)).collect();
    let find = |key: &str| groups.get_index_of(&folded_key(key));
    let group = keys
        .iter()
        .find_map(|key| find(key).or_else(|| find(&record.view.context.data.referent(key)?)));
    (keys.pop().unwrap_or_default(), group)
}

fn widened<'a>(
    settings: &'a crate::selection::Wide,
    rows: &[&Rc<Record<'a>>],
    names: &mut BTreeSet<String>,
) -> Result<Added<'a>, RowFault> {
    let mut wide = Wide { rows: Default::default(), value: &settings.value };
    // The names are noted first. Otherwise a fault below would be reported as a field that no row has.
    names.extend(rows.iter().filter_map(|row| row.text(&settings.name)));
    for row in rows {
        let name = row.text(&settings.name).ok_or_else(|| {
            RowFault::new(
                RowFault::MISSING,
                text!("its value at {place} has no name", place = row.place()),
                text!("fill the name in, or remove that row"),
            )
        })?;
        if let Some(first) = wide.rows.insert(folded(&name).collect(), Rc::clone(row)) {
            let what = text!(
                "its `{name}` is given both at {place} and at {other}",
                name,
                place = first.place(),
                other = row.place()
            );
            return Err(RowFault::new(
                "duplicate-id",
                what,
                text!("remove one of them, or choose among them with the join's `where`"),
            ));
        }
    }
    Ok(Added::Wide(wide.into()))
}
