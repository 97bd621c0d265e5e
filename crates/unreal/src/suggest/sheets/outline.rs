//! A plain sheet's columns, its key, and the links between sheets, all told from the values.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use sonmat_diagnostics::Diagnostics;
use sonmat_tables::plain_number;

use crate::export::{DataTable, Fields, value};
use crate::suggest::vocabulary::{self as terms, best_fits, folded_words, mention};

/// What stands in a column of references for "none".
pub(super) const NOTHING: [&str; 2] = ["0", "-1"];
/// Ids from here on are not in a column by chance.
const LEAST_TELLING_ID: f64 = 1000.0;
const KEY_WORDS: &str = "id key no idx index code 아이디 번호";

pub(super) struct Outline<'e> {
    pub name: &'e str,
    pub columns: IndexMap<String, Column>,
    /// The column that names each row once.
    pub key: Option<String>,
}

pub(super) struct Column {
    /// One for each row, in lower case.
    pub cells: Vec<String>,
    /// The different things in its cells and its lists.
    pub items: BTreeSet<String>,
    pub is_numeric: bool,
    pub has_lists: bool,
}

/// A column whose values are the keys of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Link<'o> {
    pub from: &'o Outline<'o>,
    pub column: &'o str,
    pub to: &'o Outline<'o>,
    /// Whether more than a match of numbers says so.
    pub is_sure: bool,
}

impl PartialEq for Outline<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Column {
    fn of(cells: Vec<String>) -> Self {
        let items: BTreeSet<String> = cells
            .iter()
            .flat_map(|cell| cell.split([';', '|', ',']))
            .map(|item| item.trim().to_owned())
            .filter(|item| !item.is_empty())
            .collect();
        let is_numeric = !items.is_empty() && items.iter().all(|item| plain_number(item).is_some());
        Self {
            has_lists: cells.iter().any(|cell| cell.contains([';', '|', ','])),
            cells,
            items,
            is_numeric,
        }
    }

    pub fn is_unique(&self) -> bool {
        !self.has_lists && self.items.len() == self.cells.len()
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.cells.iter().filter_map(|cell| plain_number(cell))
    }

    /// Whether most of its numbers are above a limit.
    pub fn is_mostly_over(&self, limit: f64) -> bool {
        self.numbers().filter(|number| *number > limit).count() * 2
            > self.numbers().filter(|number| *number > 0.0).count()
    }
}

impl<'e> Outline<'e> {
    /// Nothing for a table that is no plain sheet.
    pub fn of(table: &'e DataTable) -> Option<Self> {
        let (rows, _) = table.survey(false, &mut Diagnostics::default());
        rows.first().filter(|row| {
            matches!(row.fields, Fields::Cells(..) | Fields::Nested(..)) && !table.is_editors_csv
        })?;
        let mut cells = IndexMap::<String, Vec<String>>::new();
        for (name, field) in rows.iter().flat_map(|row| row.fields.written()) {
            cells
                .entry(name)
                .or_default()
                .push(value::text(&field).unwrap_or_default().to_lowercase());
        }
        let columns: IndexMap<String, Column> =
            cells.into_iter().map(|(name, cells)| (name, Column::of(cells))).collect();
        let could_be_key = |(place, (name, column)): &(usize, (&String, &Column))| {
            column.is_unique() && (*place == 0 || terms::is_exact(name, KEY_WORDS))
        };
        let key = columns.iter().enumerate().find(could_be_key).map(|(_, (name, _))| name.clone());
        Some(Self { name: &table.name, columns, key })
    }

    pub fn is_about(&self, terms: &str) -> bool {
        mention(self.name, terms).is_some()
    }

    pub fn names(&self, holds: impl Fn(&Column) -> bool) -> impl Iterator<Item = &str> {
        self.columns.iter().filter(move |(_, column)| holds(column)).map(|(name, _)| name.as_str())
    }

    pub fn numbers(&self, terms: &str) -> Vec<&str> {
        best_fits(self.names(|column| column.is_numeric && !column.has_lists), terms)
    }

    pub fn texts(&self, terms: &str) -> Vec<&str> {
        best_fits(self.names(|column| !column.is_numeric && !column.items.is_empty()), terms)
    }

    /// The first column that has one of these terms in its name.
    pub fn column_about(&self, terms: &str) -> Option<&str> {
        self.names(|column| !column.items.is_empty()).find(|name| mention(name, terms).is_some())
    }

    pub fn ids(&self) -> Option<&Column> {
        self.columns.get(self.key.as_ref()?)
    }
}

/// Each column is linked to the sheets that it fits best.
pub(super) fn links<'o>(all: &'o [Outline<'o>]) -> Vec<Link<'o>> {
    let mut links = Vec::new();
    for (from, name) in
        all.iter().flat_map(|from| from.columns.keys().map(move |name| (from, name)))
    {
        let scored: Vec<_> = all
            .iter()
            .filter(|to| *to != from)
            .filter_map(|to| Some((evidence(from, name, to, all)?, to)))
            .collect();
        let best = scored.iter().map(|(score, _)| *score).max();
        let fits = scored.into_iter().filter(|(score, _)| Some(*score) == best);
        links.extend(fits.map(|((score, _), to)| Link {
            from,
            column: name,
            to,
            is_sure: score > 1,
        }));
    }
    links
}

/// How much says that a column holds a sheet's keys: by its kind and its name, and then by how many of them it has.
fn evidence(
    from: &Outline<'_>,
    name: &str,
    to: &Outline<'_>,
    all: &[Outline<'_>],
) -> Option<(u8, usize)> {
    let (column, ids) = (&from.columns[name], &to.ids()?.items);
    let items = || {
        column.items.iter().filter(|item| ids.contains(*item) || !NOTHING.contains(&item.as_str()))
    };
    let shared = items().filter(|item| ids.contains(*item)).count();
    // A column that is called only `id` is about what its sheet is about.
    let subject = if terms::is_exact(name, KEY_WORDS) { from.name } else { name };
    let is_about_an_amount =
        [terms::LEVEL, terms::COUNT, terms::VALUE].iter().any(|own| mention(name, own).is_some());
    let is_word_of = |word: &String, own: &String| {
        word.chars().count() > 2 && own.starts_with(word.trim_end_matches(['s', 'y']))
    };
    let is_named = folded_words(subject)
        .iter()
        .filter(|word| !["sheet", "table", "data"].contains(&word.as_str()))
        .any(|word| folded_words(to.name).first().is_some_and(|own| is_word_of(word, own)));
    let families = [
        format!("{} {} {}", terms::CHARACTER_TABLES, terms::PLAYERS, terms::ENEMIES),
        terms::SKILL_TABLES.to_owned(),
        terms::STAGES.to_owned(),
    ];
    let family =
        families.iter().find(|family| mention(subject, family).is_some() && to.is_about(family));
    let score = match (column.is_numeric, is_named, family.is_some()) {
        (true, ..) if is_about_an_amount => return None,
        (false, is_named, _) => 4 + u8::from(is_named),
        (_, true, _) => 3,
        (_, _, true) => 2,
        _ => items()
            .all(|item| plain_number(item).is_some_and(|own| own >= LEAST_TELLING_ID))
            .then_some(1)?,
    };
    // One link table can serve heroes and monsters alike.
    let kin: Vec<&Column> = all
        .iter()
        .filter(|own| *own != from && family.is_some_and(|family| own.is_about(family)))
        .filter_map(Outline::ids)
        .collect();
    let known = items()
        .filter(|item| ids.contains(*item) || kin.iter().any(|ids| ids.items.contains(*item)))
        .count();
    (shared > 0 && known * 10 >= items().count() * 8)
        .then_some((score, usize::from(shared == items().count())))
}

/// A header with `{n}` in place of its number, if it has one and others share the rest.
pub(super) fn repeated(table: &Outline<'_>, header: &str) -> Option<String> {
    let pattern = |header: &str| {
        let start = header.find(|c: char| c.is_ascii_digit())?;
        Some(format!(
            "{}{{n}}{}",
            &header[..start],
            header[start..].trim_start_matches(|c: char| c.is_ascii_digit())
        ))
    };
    let own = pattern(header)?;
    (table.columns.keys().filter(|other| pattern(other).as_ref() == Some(&own)).count() > 1)
        .then_some(own)
}
