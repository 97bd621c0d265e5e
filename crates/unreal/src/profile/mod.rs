//! Everything that is particular to one game.

mod conventions;
mod exceptions;
mod needs;
mod quantity;
mod tables;

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::AnalysisSettings;
use sonmat_tables::{Files, Folder, Layouts, Settings, Source};

use conventions::{Damage, Dot, Timing};
pub(crate) use conventions::{Edge, Interpolation, Levels, MultiplierIs, Notifies, RateIs, Role};
pub(crate) use exceptions::{
    Buff, CharacterSettings, MontageChoice, SkillSettings, Stacking, SummonSettings, Ultimate,
    UtilityRating,
};
pub use needs::expect_fields;
pub(crate) use quantity::{Amount, Positive};
use tables::Tables;
pub(crate) use tables::{CurveRow, Join, OwnerIs, Selection, Template};

const FORMAT: i64 = 1;
const DEFAULTS: &str = include_str!("../defaults.toml");

/// How to read one game's export.
#[derive(Debug)]
pub struct Profile {
    pub(crate) config: Config,
    pub(crate) settings: Settings,
    /// Its file's, and none for the defaults alone.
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
        let written = settings.clone();
        settings.merge_under(&Settings::parse("defaults.toml", DEFAULTS)?.values);
        let mut findings = Diagnostics::default();
        let config: Option<Config> = settings.salvage(&mut findings);
        config.iter().for_each(|config| config.analysis.check(&settings, &mut findings));
        match config.filter(|_| !findings.has_errors()) {
            Some(mut config) => {
                expect_fields(&written, &mut config.files);
                Ok(Self { config, settings, bytes: source.bytes(file)? })
            }
            None => Err(findings),
        }
    }

    /// The defaults alone.
    pub fn defaults() -> Result<Self, Diagnostics> {
        let file = Files::from_iter([(crate::PROFILE, format!("format = {FORMAT}"))]);
        Ok(Self { bytes: Vec::new(), ..Self::read(&file, crate::PROFILE)? })
    }

    /// The JSON Schema of a profile.
    pub fn schema() -> Result<serde_json::Value, Diagnostics> {
        let defaults = Settings::parse("defaults.toml", DEFAULTS)?;
        let mut schema =
            sonmat_tables::schema_of::<Config>("Sonmat import profile", &defaults.values);
        schema["required"] = ["format"].into();
        Ok(schema)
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
        if self.is_written() { self.settings.place(key) } else { Place::default().address(key) }
    }

    /// The value in force for a dotted key.
    pub(crate) fn value(&self, key: &str) -> Option<&toml::Value> {
        let mut parts = key.split('.');
        let first = self.settings.values.get(parts.next()?)?;
        parts.try_fold(first, |value, part| value.get(part))
    }
}

/// An entry of a profile's table, with its key as written. Unreal's names ignore case, so these do too.
pub(crate) fn entry<'p, T>(entries: &'p IndexMap<String, T>, id: &str) -> Option<(&'p str, &'p T)> {
    entries
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(id))
        .map(|(key, value)| (key.as_str(), value))
}
