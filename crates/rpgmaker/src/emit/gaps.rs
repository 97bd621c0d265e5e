//! What the pack does not model, and the fights that each such thing touches.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use sonmat_diagnostics::{Language, Place, Text, text};
use toml::Value;

use super::Writer;
use super::manifest::table;
use crate::course::Course;
use crate::data::{ATTACK, Effect, GUARD, Id, Row, Trait, Troop};

const NAMED: usize = 6;
/// The commands that only show or play something: messages, comments, waits, the screen, pictures, sound and animations.
const SCENERY: [std::ops::RangeInclusive<u16>; 9] =
    [0..=0, 101..=101, 105..=105, 108..=108, 221..=251, 337..=337, 401..=401, 405..=405, 408..=408];

/// The first few of some names, if there are any.
pub(super) fn some_of(names: impl IntoIterator<Item = String>) -> Option<Text> {
    let names: IndexSet<String> = names.into_iter().collect();
    let first = names.iter().take(NAMED).cloned().collect::<Vec<_>>().join(", ");
    match names.len().saturating_sub(NAMED) {
        _ if first.is_empty() => None,
        0 => Some(Text::verbatim(first)),
        more => Some(text!("{first} and {more} more", first, more)),
    }
}

/// The names of a note's `<tags>`.
fn tags<T>(row: &Row<T>) -> impl Iterator<Item = String> {
    let inside = row.note.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let names = inside.filter_map(|tag| tag.split([':', '\n']).next()).map(str::trim);
    names
        .filter(|name| !name.is_empty() && !name.starts_with('/'))
        .map(|name| format!("<{}>", name.chars().take(30).collect::<String>()))
}

fn has_script(troop: &Troop) -> bool {
    let mut commands = troop.pages.iter().flat_map(|page| &page.list);
    troop.members.iter().any(|own| own.hidden)
        || commands.any(|own| SCENERY.iter().all(|range| !range.contains(&own.code)))
}

struct Gap {
    id: &'static str,
    words: Text,
    troops: Vec<Id>,
}

impl Writer<'_> {
    pub(super) fn notes(&mut self, course: &Course) -> Value {
        let note = |heading: Text, text: Text, troops: &[Id]| {
            let encounters: Vec<String> = troops.iter().map(|id| format!("troop_{id}")).collect();
            let words = [
                ("heading", heading.english().into()),
                ("heading_ko", heading.render(Language::Korean).into()),
                ("text", text.english().into()),
                ("text_ko", text.render(Language::Korean).into()),
            ];
            table(words.into_iter().chain([("encounters", encounters.into())]))
        };
        let mut notes = Vec::new();
        for Gap { id, words, troops } in self.gaps(course) {
            self.findings.note(
                "not-modelled",
                Place::default(),
                text!("not modelled: {words}", words),
                text!("the figures are those of the stock rules without it"),
            );
            notes.push((id.to_owned(), note(text!("Not modelled"), words, &troops)));
        }
        for (id, words) in self.guesses(course) {
            notes.push((id.to_owned(), note(text!("How the levels were estimated"), words, &[])));
        }
        for (id, words) in self.idle_gear(course) {
            notes.push((id.to_owned(), note(text!("Gear that is never worth using"), words, &[])));
        }
        table(notes)
    }

    fn guesses(&self, course: &Course) -> Vec<(&'static str, Text)> {
        let method = text!(
            "The party crosses each map once, wins every fight, and starts each one rested, with its starting equipment and no items."
        );
        let (lost, unreached, unknown) = (self.game.lost_maps, course.unreached, course.unknown);
        let unmet = self.game.troops.values().filter(|own| {
            !course.meetings.contains_key(&own.id) && !self.game.enemies_of(own.id).is_empty()
        });
        let unmet = some_of(unmet.map(Row::label));
        let counted = [
            (
                "unmet",
                usize::from(unmet.is_some()),
                text!(
                    "Troops that no map or event calls, and which are left out: {unmet}.",
                    unmet = unmet.unwrap_or_default()
                ),
            ),
            (
                "lost_maps",
                lost,
                text!(
                    "Maps that could not be read: {lost}. Their EXP is missing, every actor is in the party from the start, and troops that are met nowhere come last.",
                    lost
                ),
            ),
            (
                "unreached",
                unreached,
                text!(
                    "Maps with fights that no transfer leads to: {unreached}. They come last, in the editor's order.",
                    unreached
                ),
            ),
            (
                "unknown_troops",
                unknown,
                text!(
                    "Battles whose troop a variable names, and which are left out: {unknown}.",
                    unknown
                ),
            ),
        ];
        let others = counted
            .into_iter()
            .filter(|(_, count, _)| *count > 0)
            .map(|(id, _, words)| (id, words));
        [("course", method)].into_iter().chain(others).collect()
    }

    fn gaps(&self, course: &Course) -> Vec<Gap> {
        let (game, all) = (self.game, course.meetings.keys().copied().collect::<Vec<_>>());
        let actors = || course.party.iter().map(|id| &game.actors[id]);
        let classes = || actors().map(|own| &game.classes[&own.data.class_id]);
        let worn = || actors().flat_map(|own| game.worn_by(&own.data, |_, _| {}));
        let of_gear = worn().flat_map(|own| own.row.data.traits.iter().copied());
        let traits: Vec<Trait> =
            actors().flat_map(|own| game.own_traits(&own.data)).chain(of_gear).collect();
        let added = traits.iter().filter(|own| own.code == Trait::ADD_SKILL).map(|own| own.data_id);
        let learnt = classes().flat_map(|own| &own.data.learnings).map(|own| own.skill_id);
        let of_party: BTreeSet<Id> = learnt.chain(added).chain([ATTACK, GUARD]).collect();
        let with_enemy = |holds: &dyn Fn(Id) -> bool| {
            all.iter()
                .copied()
                .filter(|id| game.enemies_of(*id).into_iter().any(holds))
                .collect::<Vec<_>>()
        };
        let with_skills = |skills: &[Id]| match skills.iter().any(|id| of_party.contains(id)) {
            true => all.clone(),
            false => with_enemy(&|id| {
                game.enemies[&id].data.actions.iter().any(|own| skills.contains(&own.skill_id))
            }),
        };
        let skills_where = |holds: &dyn Fn(&Row<crate::data::Skill>) -> bool| {
            game.skills.values().filter(|own| holds(own)).map(|own| own.id).collect::<Vec<_>>()
        };
        let named = |skills: &[Id]| some_of(skills.iter().map(|id| game.skills[id].label()));
        let mut gaps = Vec::new();
        let mut add = |id, what: Text, names: Option<Text>, troops: Vec<Id>| {
            let words = names.map_or_else(
                || text!("{what}.", what),
                |names| text!("{what}: {names}.", what, names),
            );
            gaps.extend((!troops.is_empty()).then_some(Gap { id, words, troops }));
        };
        let all_if = |holds: bool| if holds { all.clone() } else { Vec::new() };

        let is_timed = game.system.battle_system.is_some_and(|kind| kind > 0);
        add(
            "time_battle",
            text!("Time-based battle, which is played in turns here"),
            None,
            all_if(is_timed),
        );
        add(
            "plugins",
            text!("Active plugins"),
            some_of(game.plugins.iter().cloned()),
            all_if(!game.plugins.is_empty()),
        );
        let of_rows = actors()
            .flat_map(tags)
            .chain(classes().flat_map(tags))
            .chain(worn().flat_map(|own| tags(own.row)));
        let shared: Vec<String> = of_rows.chain(game.states.values().flat_map(tags)).collect();
        add(
            "party_tags",
            text!("Note tags on actors, classes, equipment or states"),
            some_of(shared.clone()),
            all_if(!shared.is_empty()),
        );
        let tagged = with_skills(&skills_where(&|own| tags(own).next().is_some()));
        add(
            "skill_tags",
            text!("Note tags on skills"),
            some_of(game.skills.values().flat_map(tags)),
            tagged,
        );
        let tagged = with_enemy(&|id| tags(&game.enemies[&id]).next().is_some());
        add(
            "enemy_tags",
            text!("Note tags on enemies"),
            some_of(game.enemies.values().flat_map(tags)),
            tagged,
        );
        let scripted = all.iter().copied().filter(|id| has_script(&game.troops[id].data)).collect();
        add("troop_pages", text!("Troop pages, and enemies that appear later"), None, scripted);
        let calling = skills_where(&|own| {
            own.data.is_for_battle()
                && own.data.effects.iter().any(|own| own.code == Effect::COMMON_EVENT)
        });
        add(
            "common_events",
            text!("The common events that skills call"),
            named(&calling),
            with_skills(&calling),
        );
        let lost = &self.lost_skills;
        add(
            "lost_skills",
            text!("Skills whose formulas cannot be translated"),
            named(lost),
            with_skills(lost),
        );
        let is_unset = |stat: &String| stat.starts_with("variable_") || stat.starts_with("switch_");
        let reading = skills_where(&|own| {
            self.skills
                .get(&own.id)
                .is_some_and(|own| own.stats.iter().any(|(stat, _)| is_unset(stat)))
        });
        let mut troops = with_skills(&reading);
        troops.extend(with_enemy(&|id| {
            game.enemies[&id].data.actions.iter().any(|own| own.condition_type == 6)
        }));
        let (troops, unset) = (
            IndexSet::<Id>::from_iter(troops).into_iter().collect(),
            self.stats.keys().filter(|stat| is_unset(stat)),
        );
        add(
            "switches",
            text!("Switches and variables, which stay as in a new game"),
            some_of(unset.cloned()),
            troops,
        );
        let unlisted = actors().flat_map(|actor| {
            let learnt = game.classes[&actor.data.class_id].data.learnings.iter();
            let of_gear = game
                .worn_by(&actor.data, |_, _| {})
                .into_iter()
                .flat_map(|own| own.row.data.traits.clone());
            let traits: Vec<Trait> =
                game.own_traits(&actor.data).into_iter().chain(of_gear).collect();
            let skills = learnt
                .map(|own| own.skill_id)
                .filter(|id| *id > GUARD && self.skills.contains_key(id));
            skills.filter(move |id| {
                let skill = &game.skills[id].data;
                let has = |code| traits.iter().any(|own| own.is(code, skill.stype_id));
                let escapes = skill.effects.iter().any(|own| own.code == Effect::ESCAPE);
                !(has(Trait::ADD_SKILL_TYPE) || has(Trait::SEAL_SKILL_TYPE) || escapes)
            })
        });
        let unlisted: Vec<Id> = unlisted.collect();
        add(
            "unlisted",
            text!("The menu: these are used though their learner lacks their skill type"),
            named(&unlisted),
            with_skills(&unlisted),
        );
        let is_automatic = traits.iter().any(|own| own.is(Trait::FLAG, Trait::AUTO_BATTLE));
        add(
            "auto_battle",
            text!("Auto battle: such an actor is played as any other"),
            None,
            all_if(is_automatic),
        );
        gaps
    }
}
