//! Skills as timelines, and their summons as units.

use super::{Row, Writer, number, seconds};
use crate::kit::{Figure, Hit, Motion, Skill, Summon};
use crate::profile::STRIKE;

impl Row {
    /// Makes an action roll the chance of a hit's notify.
    fn rolled(self, hit: Option<&Hit>) -> Self {
        match hit.filter(|hit| hit.chance < 1.0) {
            Some(hit) => self.with("if", format!("chance({})", number(hit.chance))),
            None => self,
        }
    }

    pub(super) fn motion(self, motion: &Motion) -> Self {
        let evidence = motion.evidence.as_ref();
        self.time("duration", &motion.duration)
            .maybe(
                if motion.cancels { "cancel_at" } else { "unused_cancel_at" },
                motion.cancel_at.map(seconds),
            )
            .maybe("evidence", evidence.map(|evidence| evidence.rule.code()))
            .maybe("evidence_notify", evidence.map(|evidence| &evidence.notify))
            .maybe("hits_assumed", motion.hits_assumed.then_some(true))
    }
}

impl Writer<'_> {
    pub(super) fn skill(&mut self, skill: &Skill) {
        let row = Row::new("skills", &skill.id)
            .sourced("", Some(&skill.source))
            .granted(&skill.grants)
            .named(&skill.name)
            .with("description", &skill.description.default)
            .maybe("description_ko", skill.description.korean.as_ref())
            .figure("rate", &skill.rate)
            .time("cooldown", &skill.cooldown)
            .maybe("charges", skill.charges)
            .when(self.roster.has_mana, |row| row.figure("cost_mp", &skill.mana));
        let owner = self.reloaders.get(skill.id.as_str()).copied();
        if let Some((owner, magazine)) =
            owner.and_then(|owner| Some((owner, owner.settings.magazine.as_ref()?)))
        {
            let row = row
                .with("attack", false)
                .when(skill.motion.evidence.is_some() && skill.is_attack, |row| {
                    row.with("evidence", "profile")
                });
            return self.reload(match magazine.reload_time {
                Some(time) => {
                    let source = Some(
                        self.profile
                            .provenance(&format!("{}.magazine.reload_time", owner.settings_key)),
                    );
                    row.time("duration", &Figure { value: time.0, source })
                }
                None => {
                    row.time("cast_time", &skill.cast_time).time("duration", &skill.motion.duration)
                }
            });
        }
        let usage = if skill.is_broken {
            "unused"
        } else if skill.is_ultimate {
            "ultimate"
        } else {
            "skill"
        };
        let row = row
            .with("use", usage)
            .with("attack", skill.is_attack || self.harms(&skill.motion))
            .time("cast_time", &skill.cast_time)
            .motion(&skill.motion);
        self.add(
            row.maybe("hold", (skill.hold > 0.0).then(|| seconds(skill.hold)))
                .maybe("requires", skill.is_broken.then_some(false))
                .with_extras(&skill.motion.extras),
        );
        if !skill.is_broken {
            self.effects(skill);
        }
    }

    fn effects(&mut self, skill: &Skill) {
        let id = &skill.id;
        self.hits(id, &skill.motion, "skill.rate", !skill.rate_is_per_hit);
        self.apply_effects(id, &skill.motion);
        if skill.is_attack {
            self.apply_dot(id, &skill.motion, skill.dot.as_deref());
        }
        // What a skill leaves behind comes as it ends, or as soon as it may be cancelled.
        let end = skill.motion.counted_cancel().map_or_else(|| "end".to_owned(), seconds);
        if let Some(buff) = &skill.buff {
            let status = self.buff(skill, buff);
            self.add(
                Row::new("actions", &status)
                    .with("skill", id)
                    .with("at", &end)
                    .with("do", "apply")
                    .with("what", &status)
                    .with("target", "self"),
            );
        }
        if let Some(summon) =
            skill.summon.as_ref().filter(|summon| skill.is_attack && !summon.cycle.is_empty())
        {
            let unit = self.summon(id, summon);
            let row = Row::new("actions", &unit)
                .with("skill", id)
                .with("at", &end)
                .with("do", "summon")
                .with("what", &unit);
            self.add(row.time("duration", &summon.life).with("limit", summon.limit));
        }
    }

    /// One action for each hit. With `shared`, the rate is split among them by their multipliers.
    pub(super) fn hits(&mut self, skill: &str, motion: &Motion, rate: &str, shared: bool) {
        let sum = motion.multiplier_sum();
        let rule =
            motion.extras.hit.as_ref().or(self.profile.usual_hit()).map_or(STRIKE, String::as_str);
        for (index, hit) in motion.hits.iter().enumerate() {
            let amount = match (shared, motion.hits.len()) {
                (true, 1) => rate.to_owned(),
                (true, count) if sum <= 0.0 => format!("{rate} / {count}"),
                (true, _) => format!("{rate} * {} / {}", number(hit.multiplier), number(sum)),
                (false, _) => format!("{rate} * {}", number(hit.multiplier)),
            };
            let row = Row::new("actions", format!("{skill}_hit{}", index + 1))
                .with("skill", skill)
                .with("at", moment(motion, hit.time));
            self.add(
                row.with("do", "hit")
                    .with("what", rule)
                    .maybe("target", motion.hits_every_enemy.then_some("enemies"))
                    .with("amount", amount)
                    .rolled(Some(hit)),
            );
        }
    }

    fn apply_dot(&mut self, skill: &str, motion: &Motion, dot: Option<&str>) {
        let Some(dot) = dot else { return };
        self.dot(dot);
        let hit = motion.hits.iter().find(|hit| hit.chance >= 1.0).or(motion.hits.first());
        let at = moment(motion, hit.map_or(motion.duration.value, |hit| hit.time));
        self.add(
            Row::new("actions", format!("{skill}_dot"))
                .with("skill", skill)
                .with("at", at)
                .with("do", "apply")
                .with("what", dot)
                .rolled(hit)
                .maybe("target", motion.hits_every_enemy.then_some("enemies")),
        );
    }

    /// A summon is a unit whose one combo is its cycle of montages.
    fn summon(&mut self, skill: &str, summon: &Summon) -> String {
        let unit = format!("{skill}_summon");
        let attack_id = |index: usize| format!("{unit}_{}", index + 1);
        for (index, motion) in summon.cycle.iter().enumerate() {
            let id = attack_id(index);
            let row = Row::new("skills", &id)
                .sourced("", motion.duration.source.as_ref())
                .with("name", &motion.name)
                .with("use", "basic");
            self.add(row.motion(motion).maybe(
                "follow_up",
                (index + 1 < summon.cycle.len()).then(|| attack_id(index + 1)),
            ));
            self.hits(&id, motion, "summon_rate", true);
            self.apply_dot(&id, motion, summon.dot.as_deref());
        }
        let row = Row::new("units", &unit).named(&summon.name).figure("summon_rate", &summon.rate);
        // The profile's own hit rules may read any of its owner's stats.
        let stats = self
            .roster
            .stats
            .iter()
            .filter(|_| self.profile.usual_hit().is_some())
            .map(String::as_str);
        let inherits: Vec<&str> = ["base_damage"].into_iter().chain(stats).collect();
        self.add(
            row.with("skills", attack_id(0))
                .with("inherits", inherits.join(sonmat_pack::LIST_SEPARATOR)),
        );
        unit
    }
}

/// A hit at the very end stays there when the duration is changed.
pub(super) fn moment(motion: &Motion, time: f64) -> String {
    if seconds(time) == seconds(motion.duration.value) { "end".to_owned() } else { seconds(time) }
}
