//! Everything that is particular to one game.

mod conventions;
mod exceptions;
mod quantity;
mod tables;

use indexmap::IndexMap;
use serde::Deserialize;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::AnalysisSettings;
use sonmat_tables::Settings;

use conventions::{Damage, Dot, Timing};
pub(crate) use conventions::{Edge, MultiplierIs, Notifies, RateIs, Role};
pub(crate) use exceptions::{
    Buff, CharacterSettings, MontageChoice, SkillSettings, Stacking, SummonSettings, Ultimate,
    UtilityRating,
};
pub(crate) use quantity::{Amount, Positive};
use tables::Tables;
pub(crate) use tables::{Join, Selection, Template};

const FORMAT: i64 = 1;
const DEFAULTS: &str = include_str!("../defaults.toml");

/// How to read one game's export.
#[derive(Debug)]
pub struct Profile {
    pub(crate) config: Config,
    settings: Settings,
    /// Whether there is a file behind it.
    is_written: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(rename = "format")]
    _format: i64,
    pub name: Option<String>,
    pub tables: Tables,
    pub damage: Damage,
    pub roles: IndexMap<String, Role>,
    pub notifies: Notifies,
    pub timing: Timing,
    pub dots: IndexMap<String, Dot>,
    #[serde(default)]
    pub characters: IndexMap<String, CharacterSettings>,
    #[serde(default)]
    pub skills: IndexMap<String, SkillSettings>,
    #[serde(default)]
    pub analysis: AnalysisSettings,
}

impl Profile {
    /// Reads a profile's text. `file` names it in messages.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        let mut settings = Settings::parse(file, text)?;
        settings.check_format(FORMAT)?;
        settings.merge_under(&Settings::parse("defaults.toml", DEFAULTS)?.values);
        let config: Config = settings.deserialize()?;
        let mut findings = Diagnostics::default();
        config.analysis.check(&settings, &mut findings);
        if findings.has_errors() {
            Err(findings)
        } else {
            Ok(Self { config, settings, is_written: true })
        }
    }

    /// The defaults alone.
    pub fn defaults() -> Result<Self, Diagnostics> {
        Ok(Self {
            is_written: false,
            ..Self::parse(crate::PROFILE, &format!("format = {FORMAT}"))?
        })
    }

    /// Whether the user set this dotted key.
    pub(crate) fn has(&self, key: &str) -> bool {
        self.settings.has(key)
    }

    pub(crate) fn place(&self, key: &str) -> Place {
        if self.is_written { self.settings.place(key) } else { Place::default().address(key) }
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
