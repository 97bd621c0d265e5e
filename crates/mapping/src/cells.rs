//! `set`: the cells of a pack's row, filled from the fields of a game's.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::Provenance;
use sonmat_pack::import::{Holds, Items, holds};
use sonmat_tables::Scalar;

use crate::recipe::Recipe;
use crate::{Query, Record, RowFault, RowFormula, Stop};

/// Among a row's cells, the formula that says whether there is such a row.
pub(crate) const WHEN: &str = "when";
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

/// Warns of `atk` where `{atk}` was meant. Elsewhere in a profile a field's name has no braces, so the slip is easy to make.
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
