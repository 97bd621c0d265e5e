//! Characters as units, with their basic combos and magazines.

use sonmat_pack::LIST_SEPARATOR;

use super::{Row, Writer, number, seconds};
use crate::kit::{Character, Combo, Figure, Power, Skill};
use crate::profile::{Ultimate, UtilityRating};

fn swing_id(character: &Character, combo: &Combo, index: usize) -> String {
    format!("{}_{}_{}", character.id, combo.weapon.replace(LIST_SEPARATOR, "_"), index + 1)
}

impl Writer<'_> {
    pub(super) fn character(&mut self, character: &Character) {
        let settings = &character.settings;
        for combo in &character.combos {
            self.combo(character, combo);
        }
        let mut skills: Vec<String> =
            character.combos.iter().map(|combo| swing_id(character, combo, 0)).collect();
        skills.extend(character.skills.iter().map(|index| self.roster.skills[*index].id.clone()));
        skills.extend(self.unnamed_reload(character));
        let picked =
            character.combos.iter().find(|combo| Some(&combo.weapon) == settings.weapon.as_ref());
        let row = Row::new("units", &character.id)
            .sourced("", Some(&character.source))
            .named(&character.name)
            .maybe("role", character.role.as_ref())
            .maybe("ranked", character.is_enemy.then_some(false));
        let row = character.stats.iter().fold(row, |row, (name, figure)| row.figure(name, figure));
        let row = match &character.power {
            Power::Given(figure) => row.figure("attack", figure),
            Power::Class(id) => {
                let class = &self.profile.config.damage.classes[id];
                row.with("main_stat", &class.main_stat).with("runes", number(class.runes.0))
            }
            Power::Unused => row,
        };
        let shots = settings.magazine.as_ref().and_then(|magazine| magazine.shots);
        let shots_source = shots.map(|_| {
            self.profile.provenance(&format!("{}.magazine.shots", character.settings_key))
        });
        let row = row
            .figure("hp", &character.hp)
            .when(self.roster.has_mana, |row| {
                row.figure("mp", &character.mana).figure("mana_regen", &character.mana_regen)
            })
            .maybe("ammo", shots)
            .sourced("ammo", shots_source.as_ref())
            .with("skills", skills.join(LIST_SEPARATOR))
            .with("statuses", self.passives(character).join(LIST_SEPARATOR))
            .maybe("policy", self.policy(character, picked.or(character.combos.first()), &skills))
            .maybe("basic", picked.map(|combo| swing_id(character, combo, 0)))
            .maybe(
                "ultimate",
                settings
                    .ultimate
                    .map(|usage| if matches!(usage, Ultimate::Drop) { "drop" } else { "force" }),
            )
            .with("ultimate_after", settings.ultimate_after.join(LIST_SEPARATOR));
        let row = match settings.utility {
            None => row,
            Some(UtilityRating::Total(total)) => row.with("utility", number(total.0)),
            Some(UtilityRating::Parts(parts)) => row
                .with("utility_control", number(parts.control.0))
                .with("utility_survival", number(parts.survival.0))
                .with("utility_mobility", number(parts.mobility.0))
                .with("utility_team", number(parts.team.0)),
        };
        self.add(
            row.maybe("notes", settings.notes.as_ref())
                .maybe("notes_ko", settings.notes_ko.as_ref())
                .with_extras(&character.extras),
        );
    }

    /// How it fights other units: attacks by shortest cooldown, then its combo. The analysis searches for its own order.
    fn policy(
        &mut self,
        character: &Character,
        combo: Option<&Combo>,
        all: &[String],
    ) -> Option<String> {
        let reload = character
            .settings
            .magazine
            .as_ref()
            .and_then(|magazine| magazine.reload.as_ref().or(all.last()));
        let kit = character.skills.iter().map(|index| &self.roster.skills[*index]);
        let mut attacks: Vec<_> = kit
            .filter(|skill| {
                let is_attack = skill.is_attack || self.harms(&skill.motion);
                // An ultimate or a buff with no cooldown is left out, or the unit would cast nothing else.
                let can_wait = self.profile.takes_hits() && skill.cooldown.value > 0.0;
                let has_effects = !skill.motion.extras.effects.is_empty()
                    || !skill.motion.extras.self_effects.is_empty();
                let is_used = if can_wait {
                    is_attack || has_effects || skill.buff.is_some()
                } else {
                    is_attack && !skill.is_ultimate
                };
                is_used && !skill.is_broken && Some(&skill.id) != reload
            })
            .collect();
        // A skill that is always ready would shut out all that come after it.
        let wait = |skill: &Skill| {
            if skill.cooldown.value == 0.0 && self.profile.takes_hits() {
                f64::MAX
            } else {
                skill.cooldown.value
            }
        };
        attacks.sort_by(|x, y| wait(x).total_cmp(&wait(y)));
        let order: Vec<String> = attacks
            .iter()
            .map(|skill| skill.id.clone())
            .chain(combo.map(|combo| swing_id(character, combo, 0)))
            .chain(reload.cloned())
            .collect();
        for (line, skill) in (1..).zip(&order) {
            self.add(
                Row::new("policies", format!("{}_{line}", character.id))
                    .with("policy", &character.id)
                    .with("skill", skill),
            );
        }
        (!order.is_empty()).then(|| character.id.clone())
    }

    /// Each swing is a skill, and the next is its follow-up.
    fn combo(&mut self, character: &Character, combo: &Combo) {
        let (settings, key) = (&character.settings, &character.settings_key);
        for (index, swing) in combo.swings.iter().enumerate() {
            let id = swing_id(character, combo, index);
            let charge =
                settings.charged.as_ref().filter(|charged| charged.time.0 > 0.0).map(|charged| {
                    Figure {
                        value: charged.time.0,
                        source: Some(self.profile.provenance(&format!("{key}.charged.time"))),
                    }
                });
            let row = Row::new("skills", &id)
                .sourced("", swing.duration.source.as_ref())
                .with("name", &swing.name)
                .with("use", "basic")
                .with("weapon", &combo.weapon)
                .when(!swing.hits.is_empty(), |row| row.figure("rate", &swing.whole_rate()))
                .time("cast_time", &charge.unwrap_or_default())
                .motion(swing)
                .maybe("cost_ammo", settings.magazine.as_ref().map(|_| 1))
                .maybe(
                    "follow_up",
                    (index + 1 < combo.swings.len()).then(|| swing_id(character, combo, index + 1)),
                );
            self.add(row.with_extras(&swing.extras));
            let rate = settings.charged.as_ref().map_or_else(
                || "skill.rate".to_owned(),
                |charged| format!("skill.rate * {}", number(charged.multiplier.0)),
            );
            self.hits(&id, swing, &rate, true);
            self.apply_effects(&id, swing);
        }
    }

    /// A magazine whose reload is no skill of the table gets one of its own.
    fn unnamed_reload(&mut self, character: &Character) -> Option<String> {
        let time = character
            .settings
            .magazine
            .as_ref()
            .filter(|magazine| magazine.reload.is_none())?
            .reload_time?;
        let (id, source) = (
            format!("{}_reload", character.id),
            self.profile.provenance(&format!("{}.magazine.reload_time", character.settings_key)),
        );
        let row = Row::new("skills", &id)
            .with("name", "Reload")
            .with("name_ko", "재장전")
            .with("duration", seconds(time.0))
            .sourced("duration", Some(&source));
        self.reload(row);
        Some(id)
    }

    pub(super) fn reload(&mut self, row: Row) {
        let refill = Row::new("actions", format!("{}_refill", row.id))
            .with("skill", &row.id)
            .with("at", "end");
        self.add(refill.with("do", "gain").with("what", "ammo").with("amount", "max_ammo - ammo"));
        self.add(row.with("use", "reload").with("requires", "ammo < 1"));
    }
}
