//! Several rows from one: a row for each item of a list, or for each group of repeated columns.

use std::rc::Rc;

use indexmap::IndexMap;
use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, text};
use sonmat_tables::limits;

use super::Query;
use crate::record::Added;
use crate::{Record, Selection, Stop, template};

const ITEM: &str = "item";
/// An item's number or key. In a pattern of columns, it stands for digits alone.
const NUMBER: &str = "n";

impl<'a> Query<'a> {
    /// Applies `default_row`, `split`, `repeat` and `each`. A default row may be named by a split's parts, so those come
    /// first; and a split of an item or of a repeated column must wait until that exists.
    pub(super) fn spread(
        &mut self,
        selection: &Selection<'a>,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let is_spread = |field: &String| {
            let head = field.split('.').next().unwrap_or(field);
            (selection.each.is_some() && head == ITEM) || selection.repeat.contains_key(head)
        };
        let (later, first): (Vec<_>, Vec<_>) =
            selection.split.iter().partition(|(field, _)| is_spread(field));
        let defaults = selection.default_row.map(|names| (names, names.fields().next().is_none()));
        if let Some((names, true)) = defaults {
            self.find_defaults(names, findings)?;
        }
        first.iter().try_for_each(|(field, patterns)| self.split(field, patterns, findings))?;
        if let Some((names, false)) = defaults {
            self.find_defaults(names, findings)?;
        }
        if !selection.repeat.is_empty() {
            self.repeat(selection.repeat, findings)?;
        }
        let parts_have_commas = later
            .iter()
            .flat_map(|(_, patterns)| patterns.choices())
            .any(|pattern| pattern.contains(','));
        for field in selection.each.iter().flat_map(|fields| fields.choices()) {
            self.each(field, parts_have_commas, findings)?;
        }
        later.iter().try_for_each(|(field, patterns)| self.split(field, patterns, findings))
    }

    fn replace_rows(
        &mut self,
        setting: &str,
        mut rows_of: impl FnMut(&Record<'a>) -> Vec<Record<'a>>,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        for record in std::mem::take(&mut self.records) {
            self.records.extend(rows_of(&record));
            if self.records.len() > limits::ROWS {
                findings.append(limits::exceeded(
                    self.place(setting),
                    text!("this makes over {rows} rows", rows = limits::ROWS),
                ));
                return Err(Stop);
            }
        }
        Ok(())
    }

    fn each(
        &mut self,
        field: &str,
        parts_have_commas: bool,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        self.check_field("each", field, true, findings)?;
        let data = self.context().data;
        let rows_of = |record: &Record<'a>| {
            let numbered = |number: Value| {
                let mut own = record.clone();
                own.add_value(NUMBER, Ok(number), None);
                own
            };
            let item = |number: Value, path: String, value: &Value| {
                let mut own = numbered(number);
                own.add(Added::Item(ITEM, Rc::new((path, value.clone()))));
                own
            };
            match record.field_and_path(field) {
                Some((list @ (Value::Array(_) | Value::Object(_)), Some(path))) => {
                    match data.entries(&list) {
                        Some(entries) => entries
                            .into_iter()
                            .map(|(key, value)| {
                                item(key.as_str().into(), format!("{path}.{key}"), value)
                            })
                            .collect(),
                        None => (list.as_array().into_iter().flatten().enumerate())
                            .filter(|(_, value)| !value.is_null())
                            .map(|(index, value)| {
                                item((index + 1).into(), format!("{path}.{index}"), value)
                            })
                            .collect(),
                    }
                }
                _ => {
                    let (text, source) = (
                        record.filled_text(field).unwrap_or_default(),
                        record.source_of_text(field),
                    );
                    let marks: &[char] = if parts_have_commas || text.contains([';', '|']) {
                        &[';', '|']
                    } else {
                        &[',']
                    };
                    let of_text = |(number, text): (u32, &str)| {
                        let mut own = numbered(number.into());
                        own.add_value(ITEM, Ok(text.into()), Some(source.clone()));
                        own
                    };
                    (1..)
                        .zip(text.split(marks).map(str::trim).filter(|text| !text.is_empty()))
                        .map(of_text)
                        .collect()
                }
            }
        };
        self.replace_rows("each", rows_of, findings)?;
        self.names.extend([ITEM, NUMBER].map(str::to_owned));
        Ok(())
    }

    /// A group whose first field is empty gives no row.
    fn repeat(
        &mut self,
        patterns: &'a IndexMap<String, String>,
        findings: &mut Diagnostics,
    ) -> Result<(), Stop> {
        let mut groups: Option<(&'a str, Vec<String>)> = None;
        for (name, pattern) in patterns {
            let own = self.groups(pattern).ok_or_else(|| {
                findings.error(
                    "bad-setting",
                    self.place(&format!("repeat.{name}")),
                    text!("no column of `{name}` fits `{pattern}`", name = self.table().name(), pattern),
                    text!("write one of the headers with `{{n}}` in place of its number, as in \"monster{{n}}_id\""),
                );
                Stop
            })?;
            let (_, labels) = groups.get_or_insert_with(|| own.clone());
            for label in labels.iter().filter(|label| !own.1.contains(label)) {
                findings.warning(
                    "missing-field",
                    self.place(&format!("repeat.{name}")),
                    text!(
                        "`{name}` has no column for `{pattern}` in the group `{label}`",
                        name = self.table().name(),
                        pattern,
                        label
                    ),
                    text!("add that column, even if it stays empty"),
                );
            }
        }
        let (Some((variable, labels)), Some((first, _))) = (groups, patterns.first()) else {
            return Ok(());
        };
        let aliases = |label: &String| -> Vec<Added<'a>> {
            let column = |pattern: &str| {
                template::pieces(pattern)
                    .flat_map(|(text, field)| [text, field.map_or("", |_| label)])
                    .collect::<String>()
            };
            patterns
                .iter()
                .map(|(name, pattern)| Added::Alias(name, column(pattern).into()))
                .collect()
        };
        let groups: Vec<_> = labels.iter().map(|label| (label, aliases(label))).collect();
        let rows_of = |record: &Record<'a>| {
            let of_group = |(label, aliases): &(&String, Vec<Added<'a>>)| {
                let mut own = record.clone();
                aliases.iter().for_each(|alias| own.add(alias.clone()));
                own.add_value(variable, Ok(label.as_str().into()), None);
                let is_text = own.field_text(first).is_some();
                (if is_text { own.filled_text(first).is_some() } else { own.has(first) })
                    .then_some(own)
            };
            groups.iter().filter_map(of_group).collect()
        };
        self.replace_rows("repeat", rows_of, findings)?;
        self.names.extend(patterns.keys().cloned().chain([variable.to_owned()]));
        Ok(())
    }

    /// The name in a pattern's braces, and what stands there in each column that fits, in order.
    fn groups(&self, pattern: &'a str) -> Option<(&'a str, Vec<String>)> {
        let label = |column: &String| match template::split(pattern, column)?[..] {
            [(variable, label)]
                if variable != NUMBER || label.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                Some(label.to_owned())
            }
            _ => None,
        };
        let mut labels: Vec<String> = self.table().fields().iter().filter_map(label).collect();
        labels.sort_by_key(|label| label.parse::<u64>().ok());
        template::fields(pattern).next().zip(Some(labels).filter(|labels| !labels.is_empty()))
    }
}
