//! The imported pack's `sonmat.toml`.

use toml::{Table, Value};

use super::number;
use crate::Profile;
use crate::kit::{Power, Roster};
use crate::profile::{DOT, Edge, STRIKE};

fn table<K: Into<String>, V: Into<Value>>(entries: impl IntoIterator<Item = (K, V)>) -> Value {
    Value::Table(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
}

/// `sections` are those that name the tables. The profile's own keys outrank the importer's.
pub(crate) fn manifest(roster: Option<&Roster>, profile: &Profile, sections: Table) -> String {
    let mut manifest = Table::from_iter([("format".to_owned(), sonmat_pack::FORMAT.into())]);
    manifest.extend(roster.map(|roster| Kits { roster, profile }.manifest()).unwrap_or_default());
    manifest.extend(sections);
    manifest.entry("tables").or_insert(Table::new().into());
    for (key, own) in profile.manifest.clone() {
        match (manifest.get_mut(&key), own) {
            (Some(Value::Table(usual)), Value::Table(mut own)) => {
                // A hit rule or a stat is replaced whole, and a table's defaults one by one.
                if let Some((Value::Table(own), Value::Table(usual))) =
                    own.get_mut("skills").zip(usual.get("skills")).filter(|_| key == "defaults")
                {
                    usual
                        .iter()
                        .for_each(|(column, value)| _ = own.entry(column).or_insert(value.clone()));
                }
                usual.extend(own);
            }
            (_, own) => _ = manifest.insert(key, own),
        }
    }
    if let Value::Table(analysis) = manifest.entry("analysis").or_insert(Table::new().into())
        && profile.takes_hits()
    {
        analysis.entry("takes_hits").or_insert(true.into());
    }
    format!(
        "# Imported through a profile. `sources.csv` says where each value came from.\n{manifest}"
    )
}

/// The rules that the importer's characters and skills need.
struct Kits<'a> {
    roster: &'a Roster,
    profile: &'a Profile,
}

impl Kits<'_> {
    fn manifest(&self) -> Table {
        let config = &self.profile.config;
        let mut manifest = Table::new();
        let mut set = |key: &str, value: Value| manifest.insert(key.to_owned(), value);
        if let Some(name) = &config.name {
            set("name", name.as_str().into());
        }
        set("clock", "realtime".into());
        let starts = if config.timing.cooldown_starts == Edge::Start { "start" } else { "end" };
        set("defaults", table([("skills", table([("cooldown_starts", starts)]))]));
        set("stats", self.stats());
        let has_ammo =
            self.roster.characters.iter().any(|character| character.settings.magazine.is_some());
        let resources = [("mp", self.roster.has_mana), ("ammo", has_ammo)];
        set(
            "resources",
            table(
                resources.into_iter().filter(|(_, used)| *used).map(|(id, _)| (id, Table::new())),
            ),
        );
        let mitigation = config.damage.mitigation.to_string();
        let strike = table([
            ("mitigation", mitigation.as_str()),
            ("damage", "a.base_damage * a.damage_scale * amount * mitigation"),
        ]);
        let strike = self.profile.usual_hit().is_none().then_some((STRIKE, strike));
        set("hits", table(strike.into_iter().chain([(DOT, table([("damage", "amount")]))])));
        set("rules", table([("cooldown_scale", "cooldown_scale")]));
        set("analysis", self.analysis());
        manifest
    }

    fn stats(&self) -> Value {
        let (damage, characters) = (&self.profile.config.damage, &self.roster.characters);
        // Summons and the dummy have none of the characters' stats, so each needs a default.
        let mut stats: Vec<(&str, Value)> =
            self.roster.stats.iter().map(|name| (name.as_str(), 0.into())).collect();
        if characters.iter().any(|character| matches!(character.power, Power::Class(_))) {
            stats.extend([
                ("main_stat", 0.into()),
                ("gear", damage.gear.0.into()),
                ("runes", 1.into()),
            ]);
            stats.extend([
                ("attack", "main_stat + gear".into()),
                ("base_damage", "attack * runes".into()),
            ]);
        } else {
            stats.extend([("attack", 0.into()), ("base_damage", "attack".into())]);
        }
        stats.extend([("damage_scale", 1.into()), ("cooldown_scale", 1.into())]);
        if !stats.iter().any(|(name, _)| *name == "defence") {
            stats.push(("defence", 0.into()));
        }
        if self.roster.skills.iter().any(|skill| skill.summon.is_some()) {
            stats.push(("summon_rate", 0.into()));
        }
        if self.roster.has_mana {
            stats.extend([
                ("mana_regen", 0.into()),
                ("mp_regen", format!("mana_regen * {}", number(damage.mana_regen_runes.0)).into()),
            ]);
        }
        table(stats)
    }

    fn analysis(&self) -> Value {
        let mut analysis =
            self.profile.value("analysis").and_then(Value::as_table).cloned().unwrap_or_default();
        if self.roster.characters.iter().any(|character| !matches!(character.power, Power::Unused))
        {
            analysis.entry("base_damage").or_insert("base_damage".into());
        }
        let names = |role: &crate::profile::Role| {
            let given = [("name", &role.name), ("name_ko", &role.name_ko)];
            given
                .into_iter()
                .filter_map(|(key, name)| Some((key.to_owned(), name.clone()?.into())))
                .collect::<Table>()
        };
        let roles: Vec<_> = self
            .profile
            .config
            .roles
            .iter()
            .map(|(id, role)| (id, names(role)))
            .filter(|(_, names)| !names.is_empty())
            .collect();
        if !roles.is_empty() {
            analysis.insert("roles".to_owned(), table(roles));
        }
        analysis.insert("assumed".to_owned(), table(self.roster.assumed.clone()));
        analysis.into()
    }
}
