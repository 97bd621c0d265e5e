//! A profile has three parts: the importer's own settings, the pack's tables that it draws, and keys of the pack's manifest.

use serde::Deserialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_mapping::Mappings;
use sonmat_pack::MANIFEST;
use sonmat_pack::import::table_named;
use sonmat_tables::Settings;
use toml::{Table, Value};

/// The sections that show a profile to be one of characters and their kits.
const KIT_TABLES: [&str; 3] = ["tables.characters", "tables.enemies", "tables.basic"];
/// The manifest's keys that such a profile can have.
pub(super) const RULES: [&str; 8] =
    ["name_ko", "stats", "resources", "hits", "rules", "space", "limits", "defaults"];
/// The importer's keys that any other can have.
const SHARED: [&str; 4] = ["format", "files", "levels", "tables"];
/// What enemies with a table of their own take from the characters.
const NUMBERS: [&str; 5] = ["base_damage", "hp", "mana", "mana_regen", "stats"];

/// Whether the importer builds characters and their kits, or else the profile describes a whole pack.
pub(super) fn has_kits(settings: &Settings) -> bool {
    let is_whole = ["tables.units", "tables.species", "clock"].iter().any(|key| settings.has(key));
    settings.file != MANIFEST && (!is_whole || KIT_TABLES.iter().any(|key| settings.has(key)))
}

/// Whether a manifest draws any of its tables from others, and so needs the importer.
pub fn draws_tables(manifest: &Settings) -> bool {
    let is_drawn = |part: &Value| {
        part.is_table() || part.as_array().is_some_and(|parts| parts.iter().any(Value::is_table))
    };
    manifest
        .values
        .get("tables")
        .and_then(Value::as_table)
        .is_some_and(|tables| tables.values().any(is_drawn))
}

pub(super) fn let_enemies_inherit(settings: &mut Settings) {
    let shares_table = !settings.has("tables.enemies.table");
    settings.inherit("tables.enemies", "tables.characters", |key| {
        if shares_table { key != "where" } else { NUMBERS.contains(&key) }
    });
}

/// Takes the manifest's keys out of the settings.
pub(super) fn take_manifest(settings: &mut Settings, has_kits: bool) -> Table {
    take(
        &mut settings.values,
        |key| if has_kits { RULES.contains(&key) } else { !SHARED.contains(&key) },
    )
}

/// Takes the pack's tables out of the settings.
pub(super) fn take_mappings(
    settings: &mut Settings,
    has_kits: bool,
    findings: &mut Diagnostics,
) -> Mappings {
    #[derive(Deserialize)]
    struct Section {
        tables: Mappings,
    }

    let is_drawn = |key: &str| {
        if has_kits { key != "skills" && table_named(key).is_ok() } else { key != "floats" }
    };
    let tables = settings.values.get_mut("tables").and_then(Value::as_table_mut);
    let mut drawn = tables.map(|tables| take(tables, is_drawn)).unwrap_or_default();
    // The import writes its own.
    drawn.remove("sources");
    let mut section = settings.clone();
    section.values = Table::from_iter([("tables".to_owned(), drawn.into())]);
    section.salvage::<Section>(findings).map(|section| section.tables).unwrap_or_default()
}

fn take(table: &mut Table, takes: impl Fn(&str) -> bool) -> Table {
    let (taken, kept) = std::mem::take(table).into_iter().partition(|(key, _)| takes(key));
    *table = kept;
    taken
}
