//! `set`: the cells of a pack's row, filled from the fields of a game's.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, suggest, text};
use sonmat_pack::import::{Holds, Items, holds};
use sonmat_pack::{LIST_SEPARATOR, Provenance, without_noise};
use sonmat_tables::{Scalar, plain_number};

use crate::template::without_point;
use crate::{Query, Record, RowFault, RowFormula, Stop, template};

/// Among a row's cells, the formula that says whether there is such a row.
pub(crate) const WHEN: &str = "when";
const BY: &str = "by";
const ELSE: &str = "else";
/// The columns that hold one of the pack's own words, which a field may be called too.
const WORD_COLUMNS: &str = "do what at on kind target hit from life clock stacking per use cooldown_clock cooldown_starts stat policy skill status trigger statuses";

/// What a cell holds. In a text, `{...}` is a field, or a formula on the fields.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a number, a text such as \"{Field}\", a list of those, or a table with `by`"
)]
pub enum Cell {
    /// A number, a flag or a text.
    One(Scalar),
    /// The first whose fields all have a value.
    First(Vec<Scalar>),
    /// The one under the text that `by` gives, or else under `else`.
    By(IndexMap<String, Cell>),
}

/// A cell, checked against a table.
pub(crate) enum Recipe {
    First(Vec<Vec<Piece>>),
    By(Box<Recipe>, Vec<(String, Recipe)>),
}

pub(crate) enum Piece {
    Text(String),
    Field(String),
    Formula(String, Box<RowFormula>),
}

/// A cell of one row.
#[derive(Clone, Default)]
pub struct Filled {
    /// Its column.
    pub column: String,
    /// What it holds.
    pub text: String,
    /// Nothing for a text that is the same in every row.
    pub source: Option<Provenance>,
    /// For a list that a join has gathered, the rows behind it.
    pub items: Option<Items>,
}

/// The cells of one kind of row.
pub struct Cells {
    when: Option<RowFormula>,
    cells: Vec<(String, Holds, Recipe)>,
    /// Where the profile has each.
    pub(crate) places: Vec<(String, Place)>,
}

impl Cells {
    /// `setting` is their key within the query's section, and `table` is the pack's.
    pub fn compile(
        query: &Query<'_>,
        (setting, table): (&str, &str),
        set: &IndexMap<String, Cell>,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        let (mut own, mut outcome) =
            (Self { when: None, cells: Vec::new(), places: Vec::new() }, Ok(()));
        for (column, cell) in set {
            let key = format!("{setting}.{column}");
            if let (WHEN, Cell::One(text)) = (column.as_str(), cell) {
                let bare = Scalar::Text(text.to_string().replace(['{', '}'], ""));
                own.when = Some(query.condition(&key, &bare, findings)?);
                continue;
            }
            if let Cell::One(Scalar::Text(text)) = cell {
                warn_of_missing_braces(query, (&key, column, text), set, findings);
            }
            match Recipe::compile(query, &key, cell, findings) {
                Ok(recipe) => own.cells.push((column.clone(), holds(table, column), recipe)),
                Err(stop) => outcome = Err(stop),
            }
            own.places.push((column.clone(), query.place(&key)));
        }
        outcome.map(|()| own)
    }

    /// The cells that are not empty, or nothing if this record gives no such row.
    pub fn fill(&self, record: &Record<'_>) -> Result<Option<Vec<Filled>>, RowFault> {
        if self.when.as_ref().map(|when| when.evaluate(record)).transpose()? == Some(0.0) {
            return Ok(None);
        }
        let fill = |(column, holds, recipe): &(String, Holds, Recipe)| {
            recipe
                .fill(record, *holds)
                .map(|cell| cell.map(|cell| Filled { column: column.clone(), ..cell }))
                .transpose()
        };
        self.cells.iter().filter_map(fill).collect::<Result<_, _>>().map(Some)
    }
}

/// Elsewhere in a profile a field's name stands bare, so this slip is easy to make.
fn warn_of_missing_braces(
    query: &Query<'_>,
    (key, column, text): (&str, &str, &str),
    set: &IndexMap<String, Cell>,
    findings: &mut Diagnostics,
) {
    let is_stat = text != column
        && (set.contains_key(text) || query.context().settings.has(&format!("stats.{text}")));
    if query.has_column(text)
        && !is_stat
        && !WORD_COLUMNS.split_whitespace().any(|own| own == column)
    {
        let message = text!(
            "every `{column}` is the word `{text}`, and not the field of that name",
            column,
            text
        );
        findings.warning(
            "missing-braces",
            query.place(key),
            message,
            text!("for the field, write \"{{{text}}}\"", text),
        );
    }
}

impl Recipe {
    pub fn compile(
        query: &Query<'_>,
        key: &str,
        cell: &Cell,
        findings: &mut Diagnostics,
    ) -> Result<Self, Stop> {
        let texts = match cell {
            Cell::One(text) => std::slice::from_ref(text),
            Cell::First(texts) => texts,
            Cell::By(cases) => {
                let mut compile = |(name, cell): (&String, _)| {
                    Ok((
                        name.clone(),
                        Self::compile(query, &format!("{key}.{name}"), cell, findings)?,
                    ))
                };
                let mut cases: Vec<(String, Self)> =
                    cases.iter().map(&mut compile).collect::<Result<_, Stop>>()?;
                let Some(by) = cases.iter().position(|(name, _)| name == BY) else {
                    let remedy = text!(
                        "add the field to choose by, as in `{{ by = \"{{type}}\", melee = 1, ranged = 2 }}`"
                    );
                    findings.error(
                        "missing-setting",
                        query.place(key),
                        text!("this table of choices has no `by`"),
                        remedy,
                    );
                    return Err(Stop);
                };
                return Ok(Self::By(cases.remove(by).1.into(), cases));
            }
        };
        texts
            .iter()
            .map(|text| pieces(query, key, &text.to_string(), findings))
            .collect::<Result<_, _>>()
            .map(Self::First)
    }

    /// Nothing for an empty cell.
    pub fn fill(&self, record: &Record<'_>, holds: Holds) -> Result<Option<Filled>, RowFault> {
        match self {
            Self::First(choices) => {
                let mut outcome = Ok(None);
                for pieces in choices {
                    match joined(pieces, record, holds) {
                        Ok(None) => {}
                        Err(fault) if fault.code == RowFault::MISSING => outcome = Err(fault),
                        filled => return filled,
                    }
                }
                outcome
            }
            Self::By(by, cases) => {
                let found = by.fill(record, Holds::Prose)?.unwrap_or_default();
                let case = |name: &str| {
                    cases.iter().find(|(own, _)| own.to_lowercase() == name.to_lowercase())
                };
                match [&found.text, without_point(&found.text), ELSE].into_iter().find_map(case) {
                    Some((_, recipe)) => recipe.fill(record, holds),
                    None if found.text.is_empty() => Ok(None),
                    None => Err(RowFault {
                        at: found.source.map(|source| source.place().into()),
                        ..RowFault::new(
                            "unknown-choice",
                            text!(
                                "the profile does not say what `{found}` means",
                                found = found.text
                            ),
                            text!(
                                "add it beside `by`, or add `else`; or {choices}",
                                choices = suggest(&found.text, cases.iter().map(|(own, _)| own))
                            ),
                        )
                    }),
                }
            }
        }
    }
}

fn pieces(
    query: &Query<'_>,
    key: &str,
    text: &str,
    findings: &mut Diagnostics,
) -> Result<Vec<Piece>, Stop> {
    let mut pieces = Vec::new();
    for (literal, inner) in template::pieces(text) {
        pieces.extend((!literal.is_empty()).then(|| Piece::Text(literal.to_owned())));
        let Some(inner) = inner else { continue };
        let has_operator = inner.contains(['+', '-', '*', '/', '^', '(', '<', '>', '=', '!', '`'])
            || inner.split(' ').any(|word| ["and", "or", "not"].contains(&word));
        pieces.push(if has_operator && !query.has_column(inner) {
            Piece::Formula(
                inner.to_owned(),
                Box::new(query.required(key, &Scalar::Text(inner.to_owned()), findings)?),
            )
        } else {
            query.check_field(key, inner, true, findings)?;
            Piece::Field(inner.to_owned())
        });
    }
    Ok(pieces)
}

/// Nothing if all of its fields are empty. With only some of them it would be half a formula, which is a fault.
fn joined(pieces: &[Piece], record: &Record<'_>, holds: Holds) -> Result<Option<Filled>, RowFault> {
    let (mut cell, mut empty, mut has_field) = (Filled::default(), None, false);
    for piece in pieces {
        let (name, own) = match piece {
            Piece::Text(text) => {
                cell.text += text;
                continue;
            }
            Piece::Field(path) => (path, field(record, path, holds)?),
            Piece::Formula(text, formula) if formula.is_blank(record) => (text, None),
            Piece::Formula(text, formula) => {
                let source = Some(formula.provenance(record)).filter(|_| !formula.is_constant());
                (
                    text,
                    Some(Filled {
                        text: without_noise(formula.evaluate(record)?).to_string(),
                        source,
                        ..Filled::default()
                    }),
                )
            }
        };
        let Some(own) = own else {
            empty.get_or_insert(name);
            continue;
        };
        has_field = true;
        cell.text += &own.text;
        (cell.source, cell.items) = (cell.source.or(own.source), cell.items.or(own.items));
    }
    if pieces.len() > 1 {
        cell.source = cell.source.map(|source| source.through(0.0, 0.0));
    }
    match empty {
        // A list is as good without one of its items.
        Some(name) if has_field && holds != Holds::List => {
            let remedy = text!(
                "fill it in, or say what it means when empty, as in `empty.{name} = 0`",
                name
            );
            Err(RowFault::new(RowFault::MISSING, text!("its `{name}` is empty", name), remedy))
        }
        Some(_) if holds != Holds::List => Ok(None),
        _ => Ok(Some(cell).filter(|cell| !cell.text.trim_matches([';', ' ']).is_empty())),
    }
}

fn field(record: &Record<'_>, path: &str, holds: Holds) -> Result<Option<Filled>, RowFault> {
    let data = record.shelf.context.data;
    let Some(value) = record.field(path) else {
        return record.obstacle(path).map_or(Ok(None), Err);
    };
    let (text, items) = (record.filled_text(path), record.items(path));
    let is_plain = !matches!(value, Value::Array(_) | Value::Object(_));
    let is_number = match holds {
        Holds::Value if is_plain => {
            data.number(&value).is_some() && text.as_deref().and_then(plain_number).is_some()
        }
        Holds::Value => text.is_none() || value.is_array() || data.is_curve(&value),
        _ => false,
    };
    let (text, source) = match holds {
        Holds::List if items.is_none() => {
            let ids = data.ids(&value);
            let ids: Vec<&str> = ids.iter().map(|id| without_point(id)).collect();
            (Some(ids.join(LIST_SEPARATOR)), record.source_of_text(path))
        }
        Holds::Value if is_number => {
            // An id such as `007` stays as it is written.
            let number = record.number(path)?;
            let written = text
                .as_deref()
                .map(without_point)
                .filter(|text| plain_number(text) == Some(number));
            (
                Some(written.map_or_else(|| without_noise(number).to_string(), str::to_owned)),
                record.source_of(path),
            )
        }
        Holds::Value => {
            (text.map(|text| data.referent(&text).unwrap_or(text)), record.source_of_text(path))
        }
        _ => (text, record.source_of_text(path)),
    };
    Ok(text.filter(|text| !text.is_empty()).map(|text| Filled {
        text,
        source: Some(source),
        items,
        ..Filled::default()
    }))
}
