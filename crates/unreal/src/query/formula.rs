//! Formulas on a row's fields.

use sonmat_formula::{Binding, Compiler, Error, Host, Program, Registers, Scope};
use sonmat_pack::Provenance;

use super::record::{ROW_NAME, field_names};
use super::{Record, RowFault};
use crate::export::value;

/// Quoted texts are numbered from here, far from any value that a row could be compared with.
const FIRST_TEXT: f64 = 1e15;

pub(crate) struct RowFormula {
    text: String,
    program: Program<usize>,
    fields: Vec<Field>,
    /// The quoted texts, in lower case.
    texts: Vec<String>,
}

struct Field {
    path: String,
    /// Whether no row has a number in it, so that it can only be compared with texts.
    is_text: bool,
}

struct RowScope<'r, 'a> {
    records: &'r [Record<'a>],
    fields: Vec<Field>,
    texts: Vec<String>,
}

struct Values<'v>(&'v [f64]);

impl RowFormula {
    pub(super) fn compile(text: &str, records: &[Record<'_>]) -> Result<Self, Error> {
        let mut scope = RowScope { records, fields: Vec::new(), texts: Vec::new() };
        let program = Compiler::new(&mut scope).single(text)?;
        Ok(Self { text: text.to_owned(), program, fields: scope.fields, texts: scope.texts })
    }

    pub fn is_constant(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn evaluate(&self, record: &Record<'_>) -> Result<f64, RowFault> {
        let values = self
            .fields
            .iter()
            .map(|field| self.read(field, record))
            .collect::<Result<Vec<_>, _>>()?;
        Some(self.apply(&values)).filter(|value| value.is_finite()).ok_or_else(|| {
            RowFault::new(
                "undefined-value",
                format!("`{}` has no defined value for it", self.text),
                "look for a division by zero",
            )
        })
    }

    /// Where a value came from. It names a field when it comes from just one.
    pub fn provenance(&self, record: &Record<'_>) -> Provenance {
        let [field] = self.fields.as_slice() else { return record.provenance(None) };
        let mut provenance = record.provenance(Some(&field.path));
        let unit = self.apply(&[1.0]);
        let in_proportion = [0.0, 0.01, 7.0, 1000.0]
            .iter()
            .all(|x| (self.apply(&[*x]) - x * unit).abs() <= 1e-9 * (x * unit).abs());
        provenance.scale =
            (in_proportion && unit != 0.0 && provenance.field.is_some()).then(|| 1.0 / unit);
        provenance
    }

    fn apply(&self, values: &[f64]) -> f64 {
        self.program.evaluate(&mut Values(values), &mut Registers::default())
    }

    fn read(&self, field: &Field, record: &Record<'_>) -> Result<f64, RowFault> {
        let path = &field.path;
        if let Some(computed) = record.computed(path) {
            return computed.clone();
        }
        if field.is_text && !self.texts.is_empty() {
            let text = record.field_text(path).unwrap_or_default().to_lowercase();
            return Ok(FIRST_TEXT
                + self
                    .texts
                    .iter()
                    .position(|known| *known == text)
                    .map_or(-1.0, |index| index as f64));
        }
        let Some(written) = record.field(path) else {
            record.check_joins()?;
            return Err(RowFault::new(
                RowFault::MISSING,
                format!("it has no `{path}`"),
                "add the field to the row",
            ));
        };
        value::number(written).ok_or_else(|| {
            RowFault::new(
                "not-a-number",
                format!("its `{path}` is {written}, which is not a number"),
                "correct the field",
            )
        })
    }
}

impl Scope for RowScope<'_, '_> {
    type Key = usize;

    fn bind(&mut self, name: &str) -> Option<Binding<usize>> {
        if !self.fields.iter().any(|field| field.path == name) {
            if !self.records.is_empty() && !self.records.iter().any(|record| record.has(name)) {
                return None;
            }
            let has_number =
                |record: &Record<'_>| record.field(name).and_then(value::number).is_some();
            self.fields.push(Field {
                path: name.to_owned(),
                is_text: name == ROW_NAME || !self.records.iter().any(has_number),
            });
        }
        self.fields.iter().position(|field| field.path == name).map(Binding::Input)
    }

    fn names(&self) -> Vec<String> {
        field_names(self.records).into_iter().collect()
    }

    fn text(&mut self, text: &str) -> Option<f64> {
        let text = value::text(&text.into())?.to_lowercase();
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
