//! One skill: its timing, whether it is an attack, and the profile's exceptions.

use sonmat_diagnostics::text;
use sonmat_mapping::RowFault;
use sonmat_pack::Label;

use super::montages::kept;
use super::motions::{in_sequence, on_average};
use super::skill_rows::SkillRow;
use super::{Character, Evidence, Figure, Hit, Importer, Motion, Rule, Skill, evidence};
use crate::export::Playback;
use crate::profile::{Amount, RateIs, SkillSettings, entry};

impl Importer<'_> {
    pub(super) fn skill(&mut self, row: SkillRow, characters: &[Character]) -> Skill {
        let config = &self.profile.config;
        let owner = &characters[row.owner];
        let by_id = entry(&config.skills, &row.id)
            .map(|(key, settings)| (format!("skills.{key}"), settings.clone()));
        let by_owner = || {
            Some((
                format!("{}.ultimate_skill", owner.settings_key),
                owner.settings.ultimate_skill.clone().filter(|_| row.is_ultimate)?,
            ))
        };
        let (key, settings) = by_id
            .or_else(by_owner)
            .unwrap_or_else(|| (format!("skills.{}", row.id), SkillSettings::default()));
        let subject = text!("the skill `{id}`", id = row.id);
        let replaced = |name: &str, given: Option<Amount>, own: &Figure| {
            given.map_or_else(
                || own.clone(),
                |given| self.setting(&format!("{key}.{name}"), given.0),
            )
        };
        let mut skill = Skill {
            id: row.id.clone(),
            name: replaced_label(&row.name, &settings.name, &settings.name_ko),
            description: replaced_label(
                &row.description,
                &settings.description,
                &settings.description_ko,
            ),
            source: row.source.clone(),
            rate: replaced("rate", settings.rate, &row.numbers.rate),
            rate_is_per_hit: settings.rate_is.unwrap_or(config.timing.rate_is) == RateIs::PerHit,
            cooldown: replaced("cooldown", settings.cooldown, &row.numbers.cooldown),
            mana: replaced("mana", settings.mana, &row.numbers.mana),
            cast_time: replaced("cast_time", settings.cast_time, &row.numbers.cast_time),
            charges: settings.charges.map(Into::into),
            is_ultimate: row.is_ultimate,
            buff: settings.buff.clone(),
            grants: row.grants.clone(),
            ..Skill::default()
        };

        skill.dot = self.dot(&format!("{key}.dot"), settings.dot.as_deref());

        let Some(montages) = self.play_skill(&row, &settings, &key, &subject) else {
            skill.is_broken = true;
            return skill;
        };
        skill.motion = self.skill_motion(&montages, &settings, &key, owner);
        row.numbers.duration.iter().for_each(|duration| skill.motion.stretch_to(duration.clone()));
        // Montages have been played at that rate already.
        skill.motion.play_at(row.play_rate.filter(|_| montages.is_empty()));
        if let Some(given) = settings.duration {
            skill.motion.stretch_to(self.setting(&format!("{key}.duration"), given.0));
        }
        self.hold(&mut skill, &row, &montages, &settings, &key);
        let is_summon = row.summon_class.is_some() || settings.summon.is_some();
        if is_summon {
            skill.summon = self.summon(&row, &skill, settings.summon.as_ref(), &key);
            skill.is_broken = skill.summon.is_none();
        }
        self.classify(&mut skill, &row, &settings, is_summon);
        if skill.motion.evidence.is_none() && skill.rate.value > 0.0 {
            self.warn_of_missing_sequences(&montages, &subject);
        }
        if let Some(hits) = settings.hits.as_ref().filter(|_| skill.is_attack && !is_summon) {
            self.list_hits(&mut skill, hits, &key);
        }
        (skill.motion.hits_every_enemy, skill.motion.extras) = (settings.area, row.extras.clone());
        self.check_takes_time(&mut skill, &row);
        skill
    }

    fn skill_motion(
        &mut self,
        montages: &[Playback<'_>],
        settings: &SkillSettings,
        key: &str,
        owner: &Character,
    ) -> Motion {
        let config = &self.profile.config;
        for choice in settings.leave_out.iter().flatten() {
            if !montages
                .iter()
                .enumerate()
                .any(|(index, played)| choice.is(index, &played.montage.name))
            {
                let names: Vec<String> = montages
                    .iter()
                    .enumerate()
                    .map(|(index, played)| format!("{index} `{}`", played.montage.name))
                    .collect();
                let place = self.profile.place(&format!("{key}.leave_out"));
                self.findings.warning(
                    "unknown-reference",
                    place,
                    text!("an entry matches none of the skill's montages"),
                    text!("choose among {list}", list = names.join(", ")),
                );
            }
        }
        let counted = kept(
            montages,
            |played| &played.montage.name,
            &config.timing.leave_out,
            settings.leave_out.as_deref(),
        );
        let motions =
            counted.iter().map(|montage| self.motion(montage, &owner.settings.cancel)).collect();
        let mut motion = if settings.average { on_average(motions) } else { in_sequence(motions) };
        // A montage that is left out of the timing still shows that the skill attacks.
        let found = montages
            .iter()
            .filter_map(|montage| Some(evidence::hits(&montage.notifies, &config.notifies)?.0));
        motion.evidence = found.min_by_key(|evidence| evidence.rule);
        motion
    }

    fn hold(
        &mut self,
        skill: &mut Skill,
        row: &SkillRow,
        montages: &[Playback<'_>],
        settings: &SkillSettings,
        key: &str,
    ) {
        let notifies = &self.profile.config.notifies;
        let time_in = |montages: &[&Playback<'_>], tag: &str| {
            montages
                .iter()
                .flat_map(|montage| &montage.notifies)
                .find(|notify| notify.has_tag(tag))
                .map(|notify| notify.time)
        };
        let all: Vec<_> = montages.iter().collect();
        let (id, cast_time) = (&row.id, skill.cast_time.value);
        if let Some(tag) = &settings.held {
            let keywords = &self.profile.config.timing.leave_out;
            let counted = kept(
                montages,
                |played| &played.montage.name,
                keywords,
                settings.leave_out.as_deref(),
            );
            match (time_in(&counted, tag), time_in(&all, tag)) {
                (Some(time), _) => (skill.hold, skill.cast_time) = (time, Figure::default()),
                // Its montage is not in the duration, so the simulation has to spend this time too.
                (None, Some(time)) => skill.cast_time = time.into(),
                (None, None) => {
                    let message = text!(
                        "no montage of `{id}` has a notify tagged `{tag}`, so its cast time stays {cast_time} s",
                        id,
                        tag,
                        cast_time
                    );
                    self.findings.warning(
                        "unknown-reference",
                        self.profile.place(&format!("{key}.held")),
                        message,
                        text!("correct the tag"),
                    );
                }
            }
            return;
        }
        let tagged = notifies
            .hold_tags
            .iter()
            .find_map(|tag| Some((tag, time_in(&all, tag).filter(|time| *time < cast_time)?)));
        let (sign, remedy) = match tagged {
            Some((tag, time)) => (
                text!("a notify tagged `{tag}` at {time} s", tag, time = format!("{time:.2}")),
                text!("if so, set `{key}.held = \"{tag}\"` in the profile", key, tag),
            ),
            None if cast_time >= notifies.long_cast.0 && settings.cast_time.is_none() => (
                text!("that is long for a cast"),
                text!("if so, set `{key}.held` or `{key}.cast_time` in the profile", key),
            ),
            None => return,
        };
        let message = text!(
            "`{id}` may be a held skill, whose cast time of {cast_time} s is the longest hold: {sign}",
            id,
            cast_time,
            sign
        );
        self.findings.warning("likely-held", row.place.clone(), message, remedy);
    }

    fn classify(
        &mut self,
        skill: &mut Skill,
        row: &SkillRow,
        settings: &SkillSettings,
        is_summon: bool,
    ) {
        let by = |rule| Some(Evidence { rule, notify: String::new() });
        let rate = skill.summon.as_ref().map_or(skill.rate.value, |summon| summon.rate.value);
        let goes_by_rate = is_summon || row.numbers.duration.is_some();
        let motion = &mut skill.motion;
        (skill.is_attack, motion.evidence) = match (settings.attack, motion.evidence.take()) {
            (Some(is_attack), _) => (is_attack, by(Rule::Profile)),
            _ if goes_by_rate && (rate > 0.0 || skill.dot.is_none()) => {
                (rate > 0.0, by(Rule::Rate))
            }
            (None, Some(evidence)) => (true, Some(evidence)),
            (None, None) if skill.dot.is_some() => (true, by(Rule::Dot)),
            (None, None) if settings.hits.is_some() => (true, by(Rule::Profile)),
            (None, None) => (false, None),
        };
        if is_summon || !skill.is_attack {
            // A summon's rate is that of its own attacks.
            return motion.hits.clear();
        }
        self.settle_visual_hit(motion, &text!("the skill `{id}`", id = row.id), &row.place);
        if motion.hits.is_empty() {
            motion.assume_hit();
            motion.cancel_at = None;
        }
    }

    /// Listed hits take the notifies' times where there are as many, and are spread evenly otherwise.
    fn list_hits(&mut self, skill: &mut Skill, rates: &[Amount], key: &str) {
        let motion = &mut skill.motion;
        let fits = motion.hits.len() == rates.len();
        let length = motion.cancel_at.unwrap_or(motion.duration.value);
        let hit = |(index, rate): (usize, &Amount)| {
            if fits {
                Hit { multiplier: rate.0, ..motion.hits[index] }
            } else {
                let time = length * (index + 1) as f64 / rates.len() as f64;
                Hit { time, multiplier: rate.0, chance: 1.0 }
            }
        };
        motion.hits = rates.iter().enumerate().map(hit).collect();
        motion.hits_assumed |= !fits;
        (skill.rate, skill.rate_is_per_hit) =
            (self.setting(&format!("{key}.hits"), motion.multiplier_sum()), false);
    }

    fn check_takes_time(&mut self, skill: &mut Skill, row: &SkillRow) {
        if skill.is_broken || skill.motion.duration.value > 0.0 {
            return;
        }
        let remedy =
            text!("give it a montage, or set `skills.{id}.duration` in the profile", id = row.id);
        if skill.is_attack && skill.cast_time.value + skill.cooldown.value <= 0.0 {
            skill.is_broken = true;
            let fault = RowFault::new(
                "zero-duration",
                text!("it takes no time and has no cooldown, so its DPS has no bound"),
                remedy,
            );
            fault.report(&text!("the skill `{id}`", id = row.id), row.place.clone(), self.findings);
        } else {
            let message = if !skill.is_attack && skill.rate.value > 0.0 {
                text!(
                    "the skill `{id}` has a duration of 0 and no hit, so it is a utility and its rate is not counted",
                    id = row.id
                )
            } else {
                text!("the skill `{id}` has a duration of 0", id = row.id)
            };
            self.findings.warning("zero-duration", row.place.clone(), message, remedy);
        }
    }
}

fn replaced_label(own: &Label, default: &Option<String>, korean: &Option<String>) -> Label {
    Label::new(
        default.clone().unwrap_or_else(|| own.default.clone()),
        korean.clone().or_else(|| own.korean.clone()),
    )
}
