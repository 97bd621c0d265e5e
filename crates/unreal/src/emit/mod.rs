//! A roster as the files of an ordinary pack.

mod characters;
mod effects;
mod manifest;
mod skills;
mod sources;
mod statuses;

use std::collections::{BTreeMap, BTreeSet};

use sonmat_pack::import::Tables;
use sonmat_pack::{Label, Provenance};

pub(crate) use self::manifest::manifest;
use crate::Profile;
use crate::kit::{Character, Extras, Figure, Grant, Roster};

/// The stats that the written rules use.
const OWN_STATS: &str = "hp max_hp hp_regen mp max_mp mp_regen ammo max_ammo ammo_regen mana_regen main_stat gear runes \
    attack base_damage damage_scale cooldown_scale summon_rate";

/// Whether a profile's stat cannot have this name.
pub(crate) fn is_reserved(name: &str) -> bool {
    let is_word = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_');
    !is_word
        || OWN_STATS.split_whitespace().any(|own| own == name)
        || sonmat_pack::is_unit_column(name)
}

/// The tables being written.
struct Writer<'a> {
    roster: &'a Roster,
    profile: &'a Profile,
    tables: &'a mut Tables,
    dots: BTreeSet<String>,
    /// The first character whose magazine each skill reloads.
    reloaders: BTreeMap<&'a str, &'a Character>,
}

/// A row being put together.
struct Row {
    table: &'static str,
    id: String,
    cells: Vec<(String, String)>,
    /// By column; the empty column stands for the row.
    sources: Vec<(String, Provenance)>,
    /// For a skill, where each of its characters has it from.
    grants: Vec<Grant>,
}

pub(crate) fn tables() -> Tables {
    Tables::new(&["units", "skills", "actions", "statuses", "modifiers", "triggers", "policies"])
}

pub(crate) fn kits(roster: &Roster, profile: &Profile, tables: &mut Tables) {
    let mut writer = Writer {
        roster,
        profile,
        tables,
        dots: BTreeSet::new(),
        reloaders: (roster.characters.iter().rev())
            .filter_map(|owner| Some((owner.settings.magazine.as_ref()?.reload.as_deref()?, owner)))
            .collect(),
    };
    for character in &roster.characters {
        writer.character(character);
    }
    for skill in &roster.skills {
        writer.skill(skill);
    }
    writer.effect_statuses();
}

fn number(value: f64) -> String {
    sonmat_pack::without_noise(value).to_string()
}

/// Seconds, to the engine's microsecond.
fn seconds(value: f64) -> String {
    number(sonmat_formula::round(value * 1e6) / 1e6)
}

impl Row {
    fn new(table: &'static str, id: impl Into<String>) -> Self {
        let id = id.into();
        Self {
            table,
            cells: vec![("id".to_owned(), id.clone())],
            id,
            sources: Vec::new(),
            grants: Vec::new(),
        }
    }

    fn with(mut self, column: &str, text: impl ToString) -> Self {
        self.cells.push((column.to_owned(), text.to_string()));
        self
    }

    fn maybe(self, column: &str, text: Option<impl ToString>) -> Self {
        self.with(column, text.map(|text| text.to_string()).unwrap_or_default())
    }

    fn named(self, name: &Label) -> Self {
        self.with("name", &name.default).maybe("name_ko", name.korean.as_ref())
    }

    fn sourced(mut self, column: &str, source: Option<&Provenance>) -> Self {
        self.sources.extend(source.map(|source| (column.to_owned(), source.clone())));
        self
    }

    fn figure(self, column: &str, figure: &Figure) -> Self {
        self.with(column, number(figure.value)).sourced(column, figure.source.as_ref())
    }

    fn time(self, column: &str, figure: &Figure) -> Self {
        self.with(column, seconds(figure.value)).sourced(column, figure.source.as_ref())
    }

    /// The profile's own cells replace the importer's.
    fn with_extras(self, extras: &Extras) -> Self {
        extras.cells.iter().filter(|cell| cell.column != "id").fold(self, |mut row, cell| {
            row.sources.retain(|(column, _)| *column != cell.column);
            row.with(&cell.column, &cell.text).sourced(&cell.column, cell.source.as_ref())
        })
    }

    fn when(self, holds: bool, add: impl FnOnce(Self) -> Self) -> Self {
        if holds { add(self) } else { self }
    }
}

impl Writer<'_> {
    fn add(&mut self, row: Row) {
        self.tables.push(row.table, &row.cells);
        self.add_sources(&row);
    }
}
