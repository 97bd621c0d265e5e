//! DoTs, buffs and passives as statuses.

use super::{Row, Writer, number, seconds};
use crate::kit::{Character, Skill};
use crate::profile::{Buff, DOT, Stacking};

/// The seconds between a DoT's ticks where the profile gives none.
const USUAL_PERIOD: f64 = 1.0;

impl Writer<'_> {
    /// Writes a DoT, the first time that it is used.
    pub(super) fn dot(&mut self, id: &str) {
        if !self.dots.insert(id.to_owned()) {
            return;
        }
        let (dot, source) = (
            &self.profile.config.dots[id],
            self.profile.provenance(&format!("dots.{id}")).whole_row(),
        );
        let period = dot.period.map_or(USUAL_PERIOD, |period| period.0);
        let row = Row::new("statuses", id)
            .sourced("", Some(&source))
            .maybe("name", dot.name.as_ref())
            .maybe("name_ko", dot.name_ko.as_ref());
        self.add(
            row.with("duration", seconds(dot.duration.0))
                .with("period", seconds(period))
                .with("partial_tick", true),
        );
        let total = format!("b.max_hp * {} + {}", number(dot.max_hp_share.0), number(dot.flat.0));
        let amount = format!("({total}) * {} / {}", seconds(period), seconds(dot.duration.0));
        self.add(
            Row::new("actions", format!("{id}_tick"))
                .with("status", id)
                .with("at", "tick")
                .with("do", "hit")
                .with("what", DOT)
                .with("amount", amount),
        );
    }

    pub(super) fn buff(&mut self, skill: &Skill, buff: &Buff) -> String {
        let id = format!("{}_buff", skill.id);
        self.add(
            Row::new("statuses", &id).named(&skill.name).with("duration", seconds(buff.duration.0)),
        );
        let changes = [
            ("attack", "flat", buff.attack),
            ("damage_scale", "multiply", buff.damage.map(|factor| factor.0)),
            ("cooldown_scale", "multiply", buff.cooldowns.map(|factor| factor.0)),
        ];
        for (stat, kind, value) in changes {
            if let Some(value) = value {
                self.modifier(&id, stat, kind, &number(value));
            }
        }
        if let Some(share) = buff.lifesteal {
            let trigger = format!("{id}_lifesteal");
            self.add(Row::new("triggers", &trigger).with("status", &id).with("on", "hit_dealt"));
            self.add(
                Row::new("actions", &trigger)
                    .with("trigger", &trigger)
                    .with("do", "heal")
                    .with("amount", format!("damage * {}", number(share.0))),
            );
        }
        id
    }

    /// The statuses that a character enters with.
    pub(super) fn passives(&mut self, character: &Character) -> Vec<String> {
        let stacking = character
            .settings
            .stacking
            .as_ref()
            .map(|stacking| self.stacking(&character.id, stacking));
        let parry = (!character.settings.parry.is_empty()).then(|| self.parry(character));
        let effects = character
            .extras
            .effects
            .iter()
            .filter_map(|name| self.roster.effect(name))
            .filter(|effect| effect.lasting.is_some());
        let effects: indexmap::IndexSet<String> = effects.map(|effect| effect.id.clone()).collect();
        stacking.into_iter().chain(parry).chain(effects).collect()
    }

    fn stacking(&mut self, owner: &str, stacking: &Stacking) -> String {
        let (passive, stacks) = (format!("{owner}_passive"), format!("{owner}_stacks"));
        let named = |id: &str| {
            Row::new("statuses", id)
                .maybe("name", stacking.name.as_ref())
                .maybe("name_ko", stacking.name_ko.as_ref())
        };
        self.add(named(&passive));
        self.add(
            named(&stacks)
                .maybe("duration", stacking.duration.map(|life| seconds(life.0)))
                .with("stacking", "add")
                .with("max_stacks", stacking.max),
        );
        self.modifier(&stacks, "damage_scale", "multiply", &stacking.damage.to_string());
        self.add(Row::new("triggers", &passive).with("status", &passive).with("on", "hit_dealt"));
        self.add(
            Row::new("actions", &passive)
                .with("trigger", &passive)
                .with("do", "apply")
                .with("what", &stacks)
                .with("target", "self"),
        );
        passive
    }

    fn parry(&mut self, character: &Character) -> String {
        let id = format!("{}_parry", character.id);
        self.add(Row::new("statuses", &id).with("name", "Parry").with("name_ko", "패링"));
        self.add(
            Row::new("triggers", &id)
                .with("status", &id)
                .with("on", "signal")
                .with("signal", &self.profile.config.analysis.parry_signal),
        );
        for (skill, cut) in &character.settings.parry {
            let row = Row::new("actions", format!("{id}_{skill}")).with("trigger", &id);
            self.add(
                row.with("do", "cut_cooldown").with("what", skill).with("amount", seconds(cut.0)),
            );
        }
        id
    }

    fn modifier(&mut self, status: &str, stat: &str, kind: &str, value: &str) {
        self.add(
            Row::new("modifiers", format!("{status}_{stat}"))
                .with("status", status)
                .with("stat", stat)
                .with("kind", kind)
                .with("value", value),
        );
    }
}
