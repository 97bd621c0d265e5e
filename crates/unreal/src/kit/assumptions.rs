//! The defaults that shaped the figures, so that the report can name the setting that replaces each.

use indexmap::IndexMap;
use sonmat_diagnostics::text;

use super::{Importer, Power, Roster};

impl Importer<'_> {
    pub(super) fn assumptions(&mut self, roster: &Roster) -> IndexMap<String, String> {
        let mut keys: Vec<String> = Vec::new();
        let mut by_stats = Vec::new();
        for character in &roster.characters {
            if let Power::Class(class) = &character.power {
                keys.extend(["damage.gear".to_owned(), format!("damage.classes.{class}.runes")]);
                if character.role.as_ref() == Some(class)
                    && !self.profile.config.roles.contains_key(class)
                {
                    by_stats.push(format!("{} = {class}", character.id));
                }
            }
        }
        if roster.has_mana {
            keys.push("damage.mana_regen_runes".to_owned());
        }
        if !self.export.montages.is_empty() {
            keys.extend(
                [
                    "notifies.attack_keywords",
                    "notifies.multiplier_is",
                    "timing.leave_out",
                    "timing.rate_is",
                ]
                .map(str::to_owned),
            );
        }
        let tables = ["characters", "basic", "skills"].map(|table| format!("tables.{table}.level"));
        if self.profile.has("levels.level") || tables.iter().any(|key| self.profile.has(key)) {
            keys.extend(["levels.first", "levels.interpolation"].map(str::to_owned));
        }
        let analysis = &self.profile.config.analysis;
        if analysis
            .scenarios
            .values()
            .map(|scenario| &scenario.dummy_stats)
            .chain([&analysis.dummy_stats])
            .any(|stats| stats.contains_key("defence"))
            || (self.profile.takes_hits() && self.profile.usual_hit().is_none())
        {
            keys.push("damage.mitigation".to_owned());
        }
        keys.push("timing.cooldown_starts".to_owned());
        let dots = roster.skills.iter().flat_map(|skill| {
            skill.dot.iter().chain(skill.summon.iter().flat_map(|summon| &summon.dot))
        });
        keys.extend(dots.map(|dot| format!("dots.{dot}")));
        keys.retain(|key| !self.profile.has(key));
        // A guess is still a guess when the profile makes it.
        if roster.durations_guessed {
            let key = "tables.skills.duration";
            let seconds = self.profile.value(key).map(show).unwrap_or_default();
            let message = text!(
                "the export has no timings, so a duration of {seconds} s is assumed for every skill",
                seconds
            );
            self.findings.note(
                "assumed-duration",
                self.profile.place(key),
                message,
                text!("export the montages, or compute `{key}` from a field", key),
            );
            keys.push(key.to_owned());
        }
        let roles = (!by_stats.is_empty()).then(|| ("roles".to_owned(), by_stats.join(", ")));
        roles
            .into_iter()
            .chain(
                keys.into_iter()
                    .filter_map(|key| self.profile.value(&key).map(|value| (key, show(value)))),
            )
            .collect()
    }
}

fn show(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(items) => items.iter().map(show).collect::<Vec<_>>().join(", "),
        toml::Value::Table(entries) => {
            let numbers = entries.iter().filter(|(_, value)| !value.is_str());
            numbers.map(|(key, value)| format!("{key} = {value}")).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}
