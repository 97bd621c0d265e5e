//! Checking the names in a profile against the data. One that matches nothing is reported and has no effect.

use sonmat_diagnostics::{Diagnostics, Text, nearest, suggest, text};
use sonmat_formula::Compiler;
use sonmat_pack::Utility;

use super::damage::Names;
use super::{Character, Importer, Roster, Skill};
use crate::export::value::mentions;
use crate::profile::UtilityRating;

/// A remedy that offers the name which was probably meant, or else `otherwise`.
pub(super) fn nearest_or<'n>(
    findings: &Diagnostics,
    typed: &str,
    names: impl Iterator<Item = &'n str>,
    otherwise: Text,
) -> Text {
    let near = (!findings.is_crowded()).then(|| nearest(typed, names)).flatten();
    near.map_or(otherwise, |near| text!("did you mean `{near}`?", near))
}

impl Importer<'_> {
    /// The place of `name` among `names`, without regard to case.
    pub(super) fn known<'n>(
        &mut self,
        key: &str,
        noun: &Text,
        name: &str,
        names: impl Iterator<Item = &'n str> + Clone,
    ) -> Option<usize> {
        let found = names.clone().position(|known| known.eq_ignore_ascii_case(name));
        if found.is_none() && !self.left_out.contains(&name.to_lowercase()) {
            let message =
                text!("there is no {noun} `{name}`, so this setting has no effect", noun, name);
            self.findings.warning(
                "unknown-reference",
                self.profile.place(key),
                message,
                suggest(name, names),
            );
        }
        found
    }

    pub(super) fn dot(&mut self, key: &str, name: Option<&str>) -> Option<String> {
        let dots = &self.profile.config.dots;
        let index = self.known(key, &text!("DoT"), name?, dots.keys().map(String::as_str))?;
        dots.get_index(index).map(|(id, _)| id.clone())
    }

    pub(super) fn resolve_references(&mut self, roster: &mut Roster) {
        let config = &self.profile.config;
        let members = config.roles.iter().flat_map(|(id, role)| {
            role.members.iter().map(move |member| (format!("roles.{id}.members"), member))
        });
        for (key, id) in
            config.characters.keys().map(|id| (format!("characters.{id}"), id)).chain(members)
        {
            self.known(
                &key,
                &text!("character"),
                id,
                roster.characters.iter().map(|character| character.id.as_str()),
            );
        }
        for (id, _) in config.skills.iter().filter(|(_, settings)| settings.owner.is_none()) {
            self.known(
                &format!("skills.{id}"),
                &text!("skill"),
                id,
                roster.skills.iter().map(|skill| skill.id.as_str()),
            );
        }
        for character in &mut roster.characters {
            self.resolve_skills(character, &roster.skills);
            self.check_combos(character, &roster.skills);
            self.check_ratings(character);
        }
    }

    fn resolve_skills(&mut self, character: &mut Character, skills: &[Skill]) {
        let (key, settings) = (&character.settings_key, &mut character.settings);
        let own: Vec<&str> =
            character.skills.iter().map(|index| skills[*index].id.as_str()).collect();
        let noun = text!("skill of `{id}` called", id = character.id);
        let by_name = |name: &str| {
            character.skills.iter().map(|index| &skills[*index]).find(|skill| {
                skill.name.default == name || skill.name.korean.as_deref() == Some(name)
            })
        };
        let mut spelled = |setting: &str, id: &str| {
            let id = by_name(id).filter(|_| !own.contains(&id)).map_or(id, |skill| &skill.id);
            self.known(&format!("{key}.{setting}"), &noun, id, own.iter().copied())
                .map(|index| own[index].to_owned())
        };
        settings.ultimate_after =
            settings.ultimate_after.iter().filter_map(|id| spelled("ultimate_after", id)).collect();
        settings.parry = settings
            .parry
            .iter()
            .filter_map(|(id, cut)| Some((spelled("parry", id)?, *cut)))
            .collect();
        let Some(magazine) = &mut settings.magazine else { return };
        magazine.reload = magazine.reload.as_ref().and_then(|id| spelled("magazine.reload", id));
        let timed_by_skill = skills.iter().any(|skill| {
            Some(&skill.id) == magazine.reload.as_ref()
                && !skill.is_broken
                && skill.motion.duration.value > 0.0
        });
        let lacking = if magazine.shots.is_none() {
            Some("shots")
        } else {
            (magazine.reload_time.is_none() && !timed_by_skill).then_some("reload_time")
        };
        if let Some(setting) = lacking {
            let message = text!(
                "the magazine of `{id}` has no `{setting}`, so it never reloads here",
                id = character.id,
                setting
            );
            self.findings.warning(
                "missing-setting",
                self.profile.place(&format!("{key}.magazine")),
                message,
                text!("set `{key}.magazine.{setting}`", key, setting),
            );
            settings.magazine = None;
        }
    }

    fn check_combos(&mut self, character: &mut Character, skills: &[Skill]) {
        let key = &character.settings_key;
        let weapons = character.combos.iter().map(|combo| combo.weapon.as_str());
        let noun = text!("combo of `{id}` called", id = character.id);
        let picked = character
            .settings
            .weapon
            .as_ref()
            .and_then(|weapon| self.known(&format!("{key}.weapon"), &noun, weapon, weapons));
        character.settings.weapon = picked.map(|index| character.combos[index].weapon.clone());
        let swings = character.combos.iter().flat_map(|combo| &combo.swings);
        let sections = swings.clone().filter_map(|swing| swing.section.as_deref());
        for name in &character.settings.sections {
            if !sections.clone().any(|own| own.eq_ignore_ascii_case(name.trim())) {
                self.findings.warning(
                    "unknown-reference",
                    self.profile.place(&format!("{key}.sections")),
                    text!(
                        "no basic attack of `{id}` has a section `{name}`",
                        id = character.id,
                        name
                    ),
                    suggest(name, sections.clone().filter(|own| !own.is_empty())),
                );
            }
        }
        let motions = swings.chain(character.skills.iter().map(|index| &skills[*index].motion));
        let with_windows = motions.filter(|motion| motion.cancel_at.is_some());
        for pattern in &character.settings.cancel {
            if !with_windows.clone().any(|motion| mentions(&motion.name, pattern)) {
                let message = text!(
                    "`{pattern}` matches no montage of `{id}` that has a cancel window",
                    pattern,
                    id = character.id
                );
                let remedy = text!("correct the pattern, or `notifies.cancel_window`");
                self.findings.warning(
                    "unknown-reference",
                    self.profile.place(&format!("{key}.cancel")),
                    message,
                    remedy,
                );
            }
        }
        let unused: Vec<String> = with_windows
            .filter(|motion| !motion.cancels)
            .map(|motion| format!("`{}`", motion.name))
            .collect();
        if !unused.is_empty() {
            let message = text!(
                "`{id}` has cancel windows that are not counted, on {list}",
                id = character.id,
                list = unused.join(", ")
            );
            self.findings.note(
                "unused-cancel",
                character.place.clone(),
                message,
                text!("if players can cancel there, add the montages to `{key}.cancel` in the profile", key),
            );
        }
    }

    fn check_ratings(&mut self, character: &mut Character) {
        let (key, settings) = (&character.settings_key, &mut character.settings);
        let total = settings.utility.map_or(0.0, |rating| match rating {
            UtilityRating::Total(total) => total.0,
            UtilityRating::Parts(parts) => {
                parts.control.0 + parts.survival.0 + parts.mobility.0 + parts.team.0
            }
        });
        if total > Utility::MAX {
            let message = text!(
                "the utility of `{id}` is {total}, and is left out",
                id = character.id,
                total
            );
            self.findings.error(
                "out-of-range",
                self.profile.place(&format!("{key}.utility")),
                message,
                text!("give at most {max} in all", max = Utility::MAX),
            );
            settings.utility = None;
        }
        let Some(text) = settings.stacking.as_ref().map(|stacking| stacking.damage.to_string())
        else {
            return;
        };
        if let Err(error) = Compiler::new(&mut Names(&["stacks"])).single(&text) {
            let (place, message) = (
                self.profile.place(&format!("{key}.stacking.damage")),
                text!("{message}, so the passive is left out", message = error.message),
            );
            self.findings
                .error(error.code, place, message, error.remedy)
                .point_at(&text, error.span);
            settings.stacking = None;
        }
    }
}
