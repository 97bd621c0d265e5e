//! One cell of `set`: its template, checked against a table and then filled from each record.

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, suggest, text};
use sonmat_pack::import::Holds;
use sonmat_pack::{LIST_SEPARATOR, without_noise};
use sonmat_tables::{Scalar, plain_number};

use crate::template::without_point;
use crate::{Cell, Filled, Query, Record, RowFault, RowFormula, Stop, template};

const BY: &str = "by";
const ELSE: &str = "else";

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
                    match fill_pieces(pieces, record, holds) {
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

/// Fills a template's pieces and joins them. It gives nothing if all of the fields are empty.
///
/// If only some are empty, the result would be half a formula, so that is a fault.
fn fill_pieces(
    pieces: &[Piece],
    record: &Record<'_>,
    holds: Holds,
) -> Result<Option<Filled>, RowFault> {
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
    let data = record.view.context.data;
    let Some(value) = record.field(path) else {
        return record.lookup_fault(path).map_or(Ok(None), Err);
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
