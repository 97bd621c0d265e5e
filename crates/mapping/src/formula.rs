//! Formulas on a row's fields.

use std::collections::BTreeSet;

use sonmat_diagnostics::text;
use sonmat_formula::{Binding, Compiler, Error, Host, Program, Registers, Scope, Uses};
use sonmat_pack::Provenance;

use crate::{Context, Query, Record, RowFault};

/// Quoted texts are numbered from here, far from any value that a row could be compared with.
const FIRST_TEXT: f64 = 1e15;

/// A formula on a row's fields.
pub struct RowFormula {
    text: String,
    program: Program<usize>,
    fields: Vec<Field>,
    /// The quoted texts, in lower case.
    texts: Vec<String>,
    /// Where the profile has it.
    setting: Provenance,
    /// Whether a spreadsheet's empty cell counts as 0.
    is_condition: bool,
}

struct Field {
    path: String,
    uses: Uses,
}

struct RowScope<'r, 'a> {
    formula: &'r str,
    query: &'r Query<'a>,
    fields: Vec<Field>,
    texts: Vec<String>,
}

struct Values<'v>(&'v [f64]);

impl RowFormula {
    pub(crate) fn compile(key: &str, text: &str, query: &Query<'_>) -> Result<Self, Error> {
        let mut scope = RowScope { formula: text, query, fields: Vec::new(), texts: Vec::new() };
        let program = Compiler::new(&mut scope).single(text)?;
        // A constant here applies to every row, so one row's tuned value cannot be written back to it.
        let setting =
            Provenance { scale: None, ..Context::source_of_setting(query.context().settings, key) };
        let RowScope { fields, texts, .. } = scope;
        Ok(Self { text: text.to_owned(), program, fields, texts, setting, is_condition: false })
    }

    /// People leave a cell empty for "no", so a formula that only chooses rows reads it as 0.
    pub(crate) fn into_condition(self) -> Self {
        Self { is_condition: true, ..self }
    }

    /// Whether it reads only numbers, and the row has none of them.
    pub(crate) fn is_blank(&self, record: &Record<'_>) -> bool {
        let is_empty = |field: &Field| {
            !field.uses.as_text
                && !record.has(&field.path)
                && record.lookup_fault(&field.path).is_none()
        };
        !self.is_constant() && self.fields.iter().all(is_empty)
    }

    /// The quoted texts that no row has in a field that is compared with one, and what the rows do have there.
    pub(crate) fn unmatched_texts(&self, records: &[Record<'_>]) -> (Vec<&str>, BTreeSet<String>) {
        let mut unmatched: Vec<&str> =
            self.texts.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        let mut seen = BTreeSet::new();
        for record in records {
            if unmatched.is_empty() {
                break;
            }
            let compared = self.fields.iter().filter(|field| field.uses.as_text);
            for field in compared {
                let spellings: Vec<String> = record.spellings(&field.path);
                unmatched.retain(|text| spellings.iter().all(|own| *text != own.to_lowercase()));
                seen.extend(spellings.into_iter().next());
            }
        }
        (unmatched, seen)
    }

    /// Whether it reads no field.
    pub fn is_constant(&self) -> bool {
        self.fields.is_empty()
    }

    /// Its value for a row.
    pub fn evaluate(&self, record: &Record<'_>) -> Result<f64, RowFault> {
        let values = self
            .fields
            .iter()
            .map(|field| self.read(field, record).map_err(|fault| at_cell(fault, field, record)))
            .collect::<Result<Vec<_>, _>>()?;
        Some(self.apply(&values)).filter(|value| value.is_finite()).ok_or_else(|| {
            RowFault::new(
                "undefined-value",
                text!("`{text}` has no defined value for it", text = self.text),
                text!("look for a division by zero"),
            )
        })
    }

    /// Where a value came from. It names a field when it comes from just one.
    pub fn provenance(&self, record: &Record<'_>) -> Provenance {
        let field = match self.fields.as_slice() {
            [] => return self.setting.clone(),
            [field] => field,
            _ => return record.source(),
        };
        let addend = self.apply(&[0.0]);
        let factor = self.apply(&[1.0]) - addend;
        let is_straight = [0.01, 7.0, 1000.0].iter().all(|x| {
            (self.apply(&[*x]) - addend - x * factor).abs()
                <= 1e-9 * ((x * factor).abs() + addend.abs())
        });
        record.source_of(&field.path).through(if is_straight { factor } else { 0.0 }, addend)
    }

    fn apply(&self, values: &[f64]) -> f64 {
        self.program.evaluate(&mut Values(values), &mut Registers::default())
    }

    fn read(&self, field: &Field, record: &Record<'_>) -> Result<f64, RowFault> {
        if !field.uses.as_text {
            return match record.number(&field.path) {
                Err(fault)
                    if fault.code == RowFault::MISSING
                        && self.is_condition
                        && record.table().is_sheet() =>
                {
                    Ok(0.0)
                }
                number => number,
            };
        }
        let mut spellings: Vec<String> =
            record.spellings(&field.path).iter().map(|text| text.to_lowercase()).collect();
        if spellings.is_empty() {
            record.lookup_fault(&field.path).map_or(Ok(()), Err)?;
            // The field may be missing because a join has failed, which is then the fault to report.
            if !record.table().has_field(&field.path) {
                record.check()?;
            }
            spellings.push(String::new());
        }
        let quoted = (self.texts.iter().position(|known| spellings.contains(known)))
            .map(|index| FIRST_TEXT + index as f64);
        match quoted {
            Some(number) => Ok(number),
            // As in `if(Rate == 'none', 0, Rate)`, where any other text must be a number.
            None if field.uses.as_number => record.number(&field.path),
            None => Ok(FIRST_TEXT - 1.0),
        }
    }
}

fn at_cell(mut fault: RowFault, field: &Field, record: &Record<'_>) -> RowFault {
    fault.at.get_or_insert_with(|| record.source_of(&field.path).place().into());
    fault
}

impl Scope for RowScope<'_, '_> {
    type Key = usize;

    fn bind(&mut self, name: &str) -> Option<Binding<usize>> {
        if !self.fields.iter().any(|field| field.path == name) {
            let is_blocked = |record: &Record<'_>| record.lookup_fault(name).is_some();
            if !self.query.offers(name) && !self.query.records.iter().any(is_blocked) {
                return None;
            }
            self.fields.push(Field { path: name.to_owned(), uses: Uses::of(name, self.formula) });
        }
        self.fields.iter().position(|field| field.path == name).map(Binding::Input)
    }

    fn names(&self) -> Vec<String> {
        self.query.names.clone()
    }

    fn text(&mut self, text: &str) -> Option<f64> {
        let text = self.query.context().data.spellings(&text.into()).pop()?.to_lowercase();
        if !self.texts.contains(&text) {
            self.texts.push(text.clone());
        }
        self.texts.iter().position(|known| *known == text).map(|index| FIRST_TEXT + index as f64)
    }
}

impl Host<usize> for Values<'_> {
    fn read(&self, key: usize) -> f64 {
        self.0[key]
    }
}
