//! The `elements` and `chart` tables.

use sonmat_diagnostics::{nearest, text};
use sonmat_engine::rules::Chart;
use sonmat_engine::{Defs, ElementId, Id};

use super::Rows;
use super::cells::Cells;
use super::names::{Dictionary, Ordinal};
use crate::{Label, schema};

/// The chart's size grows with the square of this.
const MOST_ELEMENTS: usize = 1024;

/// Every spelling of every element.
pub(super) struct Elements {
    ids: Dictionary<ElementId>,
    spellings: Dictionary<Ordinal>,
    meanings: Vec<ElementId>,
}

fn mentions(row: &Cells<'_>, column: &str) -> Vec<String> {
    let list = row.list(column);
    list.iter()
        .flat_map(|item| item.split('/'))
        .map(|name| name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .collect()
}

impl Elements {
    /// The elements are those of the `elements` table, or else of `chart`, or else all that units and skills mention.
    pub fn collect(rows: &Rows<'_>) -> Self {
        let of = |table: &str, column: &str| {
            rows[table].iter().flat_map(|row| mentions(row, column)).collect::<Vec<_>>()
        };
        let declared = &rows[schema::ELEMENTS];
        let meaning = |row: &Cells<'_>| row.string("same_as").unwrap_or_else(|| row.id.to_owned());
        let ids = if !declared.is_empty() {
            declared.iter().map(meaning).collect()
        } else if !rows[schema::CHART].is_empty() {
            [of(schema::CHART, "attack"), of(schema::CHART, "defence")].concat()
        } else {
            [of(schema::UNITS, "elements"), of(schema::SKILLS, "element")].concat()
        };
        let ids: Dictionary<ElementId> = Dictionary::of_mentions(text!("element"), ids);
        let spellings =
            Dictionary::of_mentions(text!("element"), declared.iter().map(|row| row.id.to_owned()));
        let mut meanings = vec![ElementId::default(); spellings.iter().len()];
        for row in declared {
            if let Some((Ordinal(spelling), id)) = spellings.get(row.id).zip(ids.get(&meaning(row)))
            {
                meanings[spelling] = id;
            }
        }
        Self { ids, spellings, meanings }
    }

    pub fn is_empty(&self) -> bool {
        self.ids.iter().len() == 0
    }

    pub fn list(&self, row: &Cells<'_>, column: &str) -> Vec<ElementId> {
        let mut found = Vec::new();
        for name in mentions(row, column) {
            let spelt = self.spellings.get(&name).map(|spelling| self.meanings[spelling.0]);
            match spelt.or_else(|| self.ids.get(&name)) {
                Some(id) if found.contains(&id) => {
                    row.error(
                        "duplicate-id",
                        column,
                        text!("`{column}` lists `{name}` twice", column, name),
                        text!("list it once"),
                    );
                }
                Some(id) => found.push(id),
                None => {
                    let remedy = nearest(&name, self.ids.iter().chain(self.spellings.iter()))
                        .map_or_else(
                            || {
                                text!("add it to `chart`, and to `elements` if the pack has that table")
                            },
                            |near| text!("did you mean `{near}`?", near),
                        );
                    row.error(
                        "unknown-element",
                        column,
                        text!(
                            "the element `{name}` of `{id}` is missing from the chart",
                            name,
                            id = row.id
                        ),
                        remedy,
                    );
                }
            }
        }
        found
    }

    pub fn one(&self, row: &Cells<'_>, column: &str) -> Option<ElementId> {
        let list = self.list(row, column);
        if list.len() > 1 {
            row.error(
                "unknown-choice",
                column,
                text!("`{column}` takes one element", column),
                text!("keep one of them"),
            );
        }
        list.first().copied()
    }

    pub fn compile(&self, rows: &Rows<'_>) -> (Chart, Defs<ElementId, Label>) {
        let count = self.ids.iter().len();
        let mut chart = Chart {
            elements: self.ids.iter().cloned().collect(),
            multipliers: self.ids.iter().map(|_| Vec::new()).collect(),
        };
        let mut given = std::collections::BTreeMap::new();
        for row in &rows[schema::CHART] {
            row.require("attack", text!("the attack's element"));
            row.require("defence", text!("the defender's element"));
            row.require("multiplier", text!("a number of 0 or more"));
            let (pair, multiplier) = (
                self.one(row, "attack").zip(self.one(row, "defence")),
                row.within("multiplier", 0.0..=1e6),
            );
            let Some(((attack, defence), multiplier)) = pair.zip(multiplier) else { continue };
            if count > MOST_ELEMENTS {
                row.error(
                    "out-of-range",
                    "attack",
                    text!("the pack has over {MOST_ELEMENTS} elements", MOST_ELEMENTS),
                    text!("merge or remove some"),
                );
                break;
            }
            if let Some(first) = given.insert((attack, defence), row.row_place()) {
                row.error(
                    "duplicate-id",
                    "attack",
                    text!("this pair is in the chart twice: here and at {first}", first),
                    text!("keep one of them"),
                );
            }
            chart.multipliers[attack].resize(count, 1.0);
            chart.multipliers[attack][defence.index()] = multiplier;
        }
        let mut labels: Defs<ElementId, Label> =
            self.ids.iter().map(|id| Label { default: id.clone(), korean: None }).collect();
        for row in &rows[schema::ELEMENTS] {
            self.ids.get(row.id).into_iter().for_each(|id| labels[id] = row.name());
        }
        (chart, labels)
    }
}
