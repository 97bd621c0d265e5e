//! The keys of a profile that choose rows and give them fields.
//!
//! A `Scalar` is a formula on a row, a `Template` is text with `{field}` in it, and a `String` names a field.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_tables::Scalar;

use crate::{Cell, Template};

/// How values that go by level are read, from lists and curves.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    /// The level to analyse.
    pub level: Option<f64>,
    /// The level of a list's first item.
    pub first: f64,
    /// What a curve table does between its keys, where its file does not say.
    pub interpolation: Interpolation,
}

/// What a curve does between its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Interpolation {
    /// It runs straight.
    Linear,
    /// It keeps the last key's value.
    Constant,
}

/// A row of a curve table, read at the level.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CurveRow {
    /// Template: the curve table.
    pub table: Template,
    /// Template: its row.
    pub row: Template,
}

/// Turns rows of a name and a value into fields.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wide {
    /// Template: the name of the field that a row gives.
    pub name: Template,
    /// The field with its value.
    pub value: String,
}

/// The keys that every section which reads a table has.
#[allow(missing_docs, reason = "`selects_rows!` describes each field")]
pub struct Selection<'p> {
    /// The section's dotted key.
    pub key: String,
    pub table: &'p str,
    pub filter: Option<&'p Scalar>,
    pub unset: Option<f64>,
    pub default_row: Option<&'p Template>,
    pub empty: &'p IndexMap<String, Scalar>,
    pub split: &'p IndexMap<String, Template>,
    pub each: Option<&'p Template>,
    pub repeat: &'p IndexMap<String, String>,
    pub joins: &'p [Join],
    pub level: Option<&'p Scalar>,
    pub curves: &'p IndexMap<String, CurveRow>,
    pub columns: &'p IndexMap<String, Scalar>,
    pub distinct: Option<&'p Template>,
}

impl Selection<'_> {
    /// Whether each of the table's rows stands for one thing, so that their names must differ.
    pub(crate) fn is_row_by_row(&self) -> bool {
        self.each.is_none() && self.repeat.is_empty() && self.distinct.is_none()
    }
}

/// The keys of `selects_rows!` that work on a table's rows, as a profile spells them.
pub(crate) const ROW_KEYS: &str =
    "where unset default_row empty split each repeat join level curves columns distinct";

/// Declares a section that reads a table. Serde cannot both flatten and refuse unknown keys, so the keys are written out in each.
#[macro_export]
macro_rules! selects_rows {
    ($(#[$about:meta])* $visibility:vis struct $name:ident {
        $(#[$of_table:meta])* table,
        $($(#[$doc:meta])* $reach:vis $field:ident: $kind:ty,)*
    }) => {
        $(#[$about])*
        #[derive(Debug, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        $visibility struct $name {
            /// The sheet or DataTable, or `Blueprints`.
            $(#[$of_table])*
            table: String,
            /// Formula: the rows to keep.
            #[serde(rename = "where")]
            filter: Option<sonmat_tables::Scalar>,
            /// The number that means "not set", such as -1.
            unset: Option<f64>,
            /// Template: the row, or a list of rows, that gives each field that is not set.
            default_row: Option<$crate::Template>,
            /// By field, what it holds where it is empty.
            #[serde(default)]
            empty: indexmap::IndexMap<String, sonmat_tables::Scalar>,
            /// By field, a pattern such as `GA_{Hero}_{Move}`, whose parts become fields.
            #[serde(default)]
            split: indexmap::IndexMap<String, $crate::Template>,
            /// A field that holds a list. Each item gets a row, as the field `item`.
            each: Option<$crate::Template>,
            /// By new field, a pattern such as `monster{n}_id`. Each group of such columns gets a row.
            #[serde(default)]
            repeat: indexmap::IndexMap<String, String>,
            #[serde(default)]
            join: Vec<$crate::Join>,
            /// Formula: replaces `levels.level` for this table.
            level: Option<sonmat_tables::Scalar>,
            /// Fields that are read from curve tables.
            #[serde(default)]
            curves: indexmap::IndexMap<String, $crate::CurveRow>,
            /// Formulas: computed fields, for other formulas and later columns.
            #[serde(default)]
            columns: indexmap::IndexMap<String, sonmat_tables::Scalar>,
            /// Template: of the rows that give the same text, only the first is kept.
            distinct: Option<$crate::Template>,
            $($(#[$doc])* $reach $field: $kind,)*
        }

        impl $name {
            /// `key` is the section's.
            pub fn selection(&self, key: &str) -> $crate::Selection<'_> {
                $crate::Selection {
                    key: key.to_owned(),
                    table: &self.table,
                    filter: self.filter.as_ref(),
                    unset: self.unset,
                    default_row: self.default_row.as_ref(),
                    empty: &self.empty,
                    split: &self.split,
                    each: self.each.as_ref(),
                    repeat: &self.repeat,
                    joins: &self.join,
                    level: self.level.as_ref(),
                    curves: &self.curves,
                    columns: &self.columns,
                    distinct: self.distinct.as_ref(),
                }
            }
        }
    };
}

selects_rows! {
    /// Adds fields from another table: those of its one matching row, or with `list` or `wide`, some from all that match.
    pub struct Join {
        table,
        /// Template: what to look for.
        pub(crate) key: Template,
        /// Template: where to look for it in the other table; its row names if not given.
        pub(crate) on: Option<Template>,
        /// A prefix for the other table's fields, besides its name.
        #[serde(rename = "as")]
        pub(crate) alias: Option<String>,
        /// Keeps a row that has no match. With `list` or `wide`, passes over the other table's rows that nothing matches.
        #[serde(default)]
        pub(crate) optional: bool,
        /// By new field, what each matching row adds to a list.
        #[serde(default)]
        pub(crate) list: IndexMap<String, Cell>,
        /// Formula: the order of a list, the least first.
        pub(crate) order: Option<Scalar>,
        /// What stands between a list's items: `;` by default.
        pub(crate) separator: Option<String>,
        pub(crate) wide: Option<Wide>,
    }
}
