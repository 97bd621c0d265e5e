//! What a reader of files offers the mapping: its tables, and the meaning of their values.

use std::collections::BTreeSet;

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, Text};
use sonmat_pack::Provenance;
use sonmat_tables::Settings;

use crate::orphans::Orphans;
use crate::{Levels, Reached, RowFault, Stop};

/// The tables of one folder.
pub trait Data {
    /// The table that the setting `key` names. With `by_name`, each row must have a name of its own.
    fn table(
        &self,
        name: &str,
        key: &str,
        by_name: bool,
        findings: &mut Diagnostics,
    ) -> Result<Box<dyn Table + '_>, Stop>;

    /// The value of a curve table's row at a level.
    fn curve(&self, table: &str, row: &str, level: f64) -> Result<(f64, Provenance), RowFault>;

    /// A member of a struct.
    fn member<'v>(&self, value: &'v Value, name: &str) -> Option<&'v Value>;

    /// A map's entries, in whichever form it is written.
    fn entries<'v>(&self, value: &'v Value) -> Option<Vec<(String, &'v Value)>>;

    /// For a list whose items have names and do not go by level: what they are called, and each one's name.
    fn named_items(&self, items: &[Value]) -> Option<(Text, Vec<Option<String>>)>;

    /// Refuses a member that holds a number which the game does not use. `path` leads to its owner.
    fn check_member(&self, owner: &Value, name: &str, path: &str) -> Result<(), RowFault>;

    /// Whether a value has a curve of its own.
    fn is_curve(&self, value: &Value) -> bool;

    /// A plain number.
    fn number(&self, value: &Value) -> Option<f64>;

    /// The texts that a value goes by, the one that a designer knows first.
    fn spellings(&self, value: &Value) -> Vec<String>;

    /// Whether a text is how the format writes "nothing".
    fn is_unset(&self, text: &str) -> bool;

    /// The name of the row that a reference leads to, if the text is one.
    fn referent(&self, text: &str) -> Option<String>;

    /// The ids in a value that has one or a list of them.
    fn ids(&self, value: &Value) -> Vec<String>;

    /// Why the rows have these texts and not those that a designer knows, if the format explains it.
    fn explain_texts(&self, seen: &BTreeSet<String>) -> Option<Text>;
}

/// One table. A row is known by its number.
pub trait Table {
    /// Its name.
    fn name(&self) -> &str;

    /// Whether it goes by this name.
    fn is_called(&self, name: &str) -> bool;

    /// Where it starts.
    fn place(&self) -> Place;

    /// How many of its rows can be used.
    fn row_count(&self) -> usize;

    /// The names of its fields.
    fn fields(&self) -> Vec<String>;

    /// Whether any row may have this field. It is quick.
    fn has_field(&self, name: &str) -> bool;

    /// Whether it is a spreadsheet, where people leave a cell empty for 0 or "no".
    fn is_sheet(&self) -> bool;

    /// A row's name.
    fn name_of(&self, row: usize) -> &str;

    /// Where a row is.
    fn place_of(&self, row: usize) -> Place;

    /// Nothing for a field that is missing or empty.
    fn get(&self, row: usize, field: &str) -> Option<Value>;

    /// Where a row is, or the value at a path in it.
    fn source(&self, row: usize, path: Option<String>) -> Provenance;

    /// The number that a value stands for, which the profile calls `path`. `level` is asked only of one that goes by level.
    fn number(
        &self,
        row: usize,
        value: (&str, &Reached),
        level: &dyn Fn() -> Result<f64, RowFault>,
        doubts: &mut Diagnostics,
    ) -> Result<f64, RowFault>;

    /// Where that number is written.
    fn source_of_number(&self, row: usize, value: &Reached, level: Option<f64>) -> Provenance;

    /// The row that this one takes its other values from, if the data lacks that.
    fn missing_parent(&self, row: usize) -> Option<&str>;
}

/// What all the queries of one profile share.
pub struct Context<'a> {
    pub(crate) data: &'a dyn Data,
    pub(crate) settings: &'a Settings,
    pub(crate) levels: &'a Levels,
    pub(crate) orphans: Orphans,
}

impl<'a> Context<'a> {
    /// `settings` are the profile's.
    pub fn new(data: &'a dyn Data, settings: &'a Settings, levels: &'a Levels) -> Self {
        Self { data, settings, levels, orphans: Orphans::default() }
    }

    /// What can be said only once every query has run.
    pub fn findings(&self) -> Diagnostics {
        self.orphans.findings()
    }

    /// Where the profile has a number.
    pub fn source_of_setting(settings: &Settings, key: &str) -> Provenance {
        let place = settings.place(key);
        Provenance {
            file: place.file.unwrap_or_else(|| crate::PROFILE.to_owned()),
            line: place.line,
            field: Some(key.to_owned()),
            scale: Some(1.0),
            ..Provenance::default()
        }
    }
}

/// A field's name without what people vary: `Play Rate`, `play_rate` and `PlayRate` are one.
pub fn folded(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|byte| !b" _".contains(byte)).map(|byte| byte.to_ascii_lowercase())
}
