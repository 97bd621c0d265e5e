//! Where an import's rows and values are written, so that a message points at the user's own file.

use std::collections::HashMap;
use std::sync::Arc;

use sonmat_diagnostics::Place;
use sonmat_tables::Settings;

use crate::schema::normalise;

/// A list's items, each with the place of the row that gave it.
pub type Items = Arc<[(String, Place)]>;

/// The places of an import's rows and values, by address.
#[derive(Clone, Debug, Default)]
pub struct Places {
    /// The file that the manifest was made from.
    pub settings: Option<Settings>,
    places: HashMap<String, Place>,
    items: HashMap<String, Items>,
    /// For each group of rows that are made alike, the setting behind each column.
    patterns: Vec<HashMap<String, Place>>,
    /// The pattern of each row that has one.
    rows: HashMap<String, usize>,
    /// The first setting behind each `table.column`.
    columns: HashMap<String, Place>,
}

impl Places {
    pub(super) fn add(&mut self, address: &str, place: Place) {
        self.places.insert(address.to_owned(), place);
    }

    /// Says which row gave each item of the list at an address.
    pub fn add_items(&mut self, address: String, items: Items) {
        self.items.insert(address, items);
    }

    /// Records which setting fills each column for a group of rows. Gives the number to pass to [`Self::follow_pattern`].
    pub fn add_pattern(
        &mut self,
        table: &str,
        columns: impl IntoIterator<Item = (String, Place)>,
    ) -> usize {
        let columns: Vec<_> =
            columns.into_iter().map(|(column, place)| (normalise(&column), place)).collect();
        for (column, place) in &columns {
            self.columns.entry(format!("{table}.{column}")).or_insert_with(|| place.clone());
        }
        self.patterns.push(columns.into_iter().collect());
        self.patterns.len() - 1
    }

    /// Says that the row at an address is made by a pattern.
    pub fn follow_pattern(&mut self, row: String, pattern: usize) {
        self.rows.insert(row, pattern);
    }

    /// Where the row at an address came from.
    pub fn of_row(&self, address: &str) -> Option<Place> {
        self.places.get(address).cloned()
    }

    /// A cell that no field gives is placed at its setting, or else at its row.
    pub(crate) fn of_cell(&self, (table, id): (&str, &str), column: &str) -> Option<Place> {
        let (row, column) = (format!("{table}.{id}"), normalise(column));
        let setting =
            || self.patterns[*self.rows.get(&row)?].get(&column).filter(|_| column != "id");
        self.places
            .get(&format!("{row}.{column}"))
            .or_else(setting)
            .or_else(|| self.places.get(&row))
            .cloned()
    }

    pub(crate) fn of_item(&self, address: &str, item: &str) -> Vec<&Place> {
        let items = self.items.get(address).into_iter().flat_map(|items| items.iter());
        items.filter(|(own, _)| own.eq_ignore_ascii_case(item)).map(|(_, place)| place).collect()
    }

    pub(crate) fn of_column(&self, table: &str, column: &str) -> Option<Place> {
        self.columns.get(&format!("{table}.{}", normalise(column))).cloned()
    }
}
