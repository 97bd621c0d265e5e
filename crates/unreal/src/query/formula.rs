//! Formulas on a row's fields.

use sonmat_formula::{Binding, Compiler, Error, Host, Program, Registers, Scope, Uses};
use sonmat_pack::Provenance;

use super::{Query, Record, RowFault};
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
    pub(super) fn compile(text: &str, query: &Query<'_>) -> Result<Self, Error> {
        let mut scope = RowScope { formula: text, query, fields: Vec::new(), texts: Vec::new() };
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
        let [field] = self.fields.as_slice() else { return record.source() };
        let mut provenance = record.source_of(&field.path);
        let unit = self.apply(&[1.0]);
        let in_proportion = [0.0, 0.01, 7.0, 1000.0]
            .iter()
            .all(|x| (self.apply(&[*x]) - x * unit).abs() <= 1e-9 * (x * unit).abs());
        provenance.scale =
            provenance.scale.filter(|_| in_proportion && unit != 0.0).map(|scale| scale / unit);
        provenance
    }

    fn apply(&self, values: &[f64]) -> f64 {
        self.program.evaluate(&mut Values(values), &mut Registers::default())
    }

    fn read(&self, field: &Field, record: &Record<'_>) -> Result<f64, RowFault> {
        if !field.uses.as_text {
            return record.number(&field.path);
        }
        let text = record.field_text(&field.path).unwrap_or_default().to_lowercase();
        let quoted = self
            .texts
            .iter()
            .position(|known| *known == text)
            .map(|index| FIRST_TEXT + index as f64);
        match quoted {
            Some(number) => Ok(number),
            // As in `if(Rate == 'none', 0, Rate)`, where any other text must be a number.
            None if field.uses.as_number => record.number(&field.path),
            None => Ok(FIRST_TEXT - 1.0),
        }
    }
}

impl Scope for RowScope<'_, '_> {
    type Key = usize;

    fn bind(&mut self, name: &str) -> Option<Binding<usize>> {
        if !self.fields.iter().any(|field| field.path == name) {
            if !self.query.has(name) {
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
