//! Everything that is particular to one game.

mod conventions;
mod exceptions;
mod parts;
mod quantity;
mod schema;
mod tables;

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_mapping::{Context, Levels, Mappings, expect_fields};
use sonmat_pack::{AnalysisSettings, Provenance};
use sonmat_tables::{Files, Folder, Layouts, Settings, Source};

use conventions::{Damage, Dot, Timing};
pub(crate) use conventions::{Edge, MultiplierIs, Notifies, RateIs, Role};
pub(crate) use exceptions::{
    Buff, CharacterSettings, MontageChoice, SkillSettings, Stacking, SummonSettings, Ultimate,
    UtilityRating,
};
pub use parts::draws_tables;
pub(crate) use quantity::{Amount, Positive};
pub use schema::{manifest_schema, profile_schema};
use tables::Tables;
pub(crate) use tables::{CharacterTable, OwnerIs};

const FORMAT: i64 = 1;
/// The hit rules that an import writes, unless the profile has its own of those names.
pub(crate) const STRIKE: &str = "strike";
pub(crate) const DOT: &str = "dot";
const DEFAULTS: &str = include_str!("../defaults.toml");

/// How to read one game's export.
#[derive(Debug)]
pub struct Profile {
    pub(crate) config: Config,
    /// Whether the importer builds characters and their kits. If not, `mappings` and `manifest` are the whole pack.
    pub(crate) has_kits: bool,
    pub(crate) mappings: Mappings,
    /// Its keys of the pack's manifest.
    pub(crate) manifest: toml::Table,
    pub(crate) settings: Settings,
    /// Its file's bytes. They are empty for the defaults alone.
    pub(crate) bytes: Vec<u8>,
}

/// How to read one game's export. Times are in seconds.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Config {
    /// The version of this file's format: 1.
    #[serde(rename = "format")]
    _format: i64,
    /// The game's name.
    pub name: Option<String>,
    #[serde(default)]
    pub files: Layouts,
    pub tables: Tables,
    pub levels: Levels,
    pub damage: Damage,
    /// Roles, by id.
    pub roles: IndexMap<String, Role>,
    pub notifies: Notifies,
    pub timing: Timing,
    /// Damage over time, by id.
    pub dots: IndexMap<String, Dot>,
    /// What the data does not say about single characters, by id.
    #[serde(default)]
    pub characters: IndexMap<String, CharacterSettings>,
    /// What the data does not say about single skills, by id.
    #[serde(default)]
    pub skills: IndexMap<String, SkillSettings>,
    #[serde(default)]
    pub analysis: AnalysisSettings,
}

impl Profile {
    /// The profile that is named, or else the folder's own, if it has one.
    pub fn detect(source: &dyn Source, named: Option<&Path>) -> Result<Option<Self>, Diagnostics> {
        match named.map(Path::to_string_lossy) {
            Some(name) => Self::read(&Folder::new(""), &name).map(Some),
            None if source.has(crate::PROFILE) => Self::read(source, crate::PROFILE).map(Some),
            None => Ok(None),
        }
    }

    /// Reads a profile's file.
    pub fn read(source: &dyn Source, file: &str) -> Result<Self, Diagnostics> {
        let mut settings = Settings::read(source, file)?;
        settings.check_format(FORMAT)?;
        parts::let_enemies_inherit(&mut settings);
        let (written, has_kits, mut findings) =
            (settings.clone(), parts::has_kits(&settings), Diagnostics::default());
        let manifest = parts::take_manifest(&mut settings, has_kits);
        let mappings = parts::take_mappings(&mut settings, has_kits, &mut findings);
        settings.merge_under(&defaults(settings.has("tables.enemies"))?);
        let config: Option<Config> = settings.salvage(&mut findings);
        config.iter().for_each(|config| config.analysis.check(&settings, &mut findings));
        let Some(mut config) = config.filter(|_| !findings.has_errors()) else {
            return Err(findings);
        };
        expect_fields(&written, &mut config.files);
        sonmat_pack::expect_columns(&written, &mut config.files);
        Ok(Self { config, has_kits, mappings, manifest, settings, bytes: source.bytes(file)? })
    }

    /// The defaults alone.
    pub fn defaults() -> Result<Self, Diagnostics> {
        let file = Files::from_iter([(crate::PROFILE, format!("format = {FORMAT}"))]);
        let mut profile = Self { bytes: Vec::new(), ..Self::read(&file, crate::PROFILE)? };
        profile.settings.file.clear();
        Ok(profile)
    }

    /// The name that it was read by.
    pub fn file(&self) -> &str {
        &self.settings.file
    }

    pub(crate) fn is_written(&self) -> bool {
        !self.bytes.is_empty()
    }

    /// Whether the user set this dotted key.
    pub(crate) fn has(&self, key: &str) -> bool {
        self.settings.has(key)
    }

    pub(crate) fn place(&self, key: &str) -> Place {
        self.settings.place(key)
    }

    /// The value in force for a dotted key.
    pub(crate) fn value(&self, key: &str) -> Option<&toml::Value> {
        self.settings.get(key)
    }

    pub(crate) fn provenance(&self, key: &str) -> Provenance {
        Context::source_of_setting(&self.settings, key)
    }

    /// The keys of one of its sections of the manifest.
    pub(crate) fn keys_of(&self, section: &str) -> impl Iterator<Item = &String> {
        self.manifest
            .get(section)
            .and_then(toml::Value::as_table)
            .into_iter()
            .flat_map(toml::Table::keys)
    }

    /// Its own hit rule for a row that names none: `strike`, or else its first.
    pub(crate) fn usual_hit(&self) -> Option<&String> {
        self.keys_of("hits").filter(|name| *name != DOT).min_by_key(|name| *name != STRIKE)
    }

    /// Whether it says what being hit does, so that real fights can judge its characters.
    pub(crate) fn takes_hits(&self) -> bool {
        !self.has_kits
            || self.usual_hit().is_some()
            || self.config.tables.enemies.is_some()
            || self.config.analysis.takes_hits
    }
}

fn defaults(has_enemies: bool) -> Result<toml::Table, Diagnostics> {
    let mut values = Settings::parse("defaults.toml", DEFAULTS)?.values;
    if let Some(toml::Value::Table(tables)) = values.get_mut("tables").filter(|_| has_enemies) {
        tables.insert("enemies".to_owned(), tables["characters"].clone());
    }
    Ok(values)
}

/// An entry of a profile's table, with its key as written. Unreal's names ignore case, so these do too.
pub(crate) fn entry<'p, T>(entries: &'p IndexMap<String, T>, id: &str) -> Option<(&'p str, &'p T)> {
    entries
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(id))
        .map(|(key, value)| (key.as_str(), value))
}
