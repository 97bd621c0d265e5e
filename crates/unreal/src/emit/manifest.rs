//! The imported pack's `sonmat.toml`.

use toml::{Table, Value};

use super::{Writer, number};
use crate::kit::Power;
use crate::profile::Edge;

fn table<K: Into<String>, V: Into<Value>>(entries: impl IntoIterator<Item = (K, V)>) -> Value {
    Value::Table(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
}

impl Writer<'_> {
    /// `sections` are those that name the tables.
    pub(super) fn manifest(&self, sections: Table) -> String {
        let config = &self.profile.config;
        let mut manifest = Table::new();
        let mut set = |key: &str, value: Value| manifest.insert(key.to_owned(), value);
        set("format", sonmat_pack::FORMAT.into());
        if let Some(name) = &config.name {
            set("name", name.as_str().into());
        }
        set("clock", "realtime".into());
        for (key, section) in sections {
            set(&key, section);
        }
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
        set("hits", table([("strike", strike), ("dot", table([("damage", "amount")]))]));
        set("rules", table([("cooldown_scale", "cooldown_scale")]));
        set("analysis", self.analysis());
        format!(
            "# Imported from an Unreal export. `sources.csv` says where each value came from.\n{manifest}"
        )
    }

    fn stats(&self) -> Value {
        let (damage, characters) = (&self.profile.config.damage, &self.roster.characters);
        // Summons and the dummy have none of the characters' stats, so each needs a default.
        let own = characters.iter().take(1).flat_map(|character| &character.stats);
        let mut stats: Vec<(&str, Value)> =
            own.map(|(name, _)| (name.as_str(), 0.into())).collect();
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
        analysis.entry("base_damage").or_insert("base_damage".into());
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
