//! What the pack does not model, and the fights that each such thing touches.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use sonmat_diagnostics::{Text, text};

use super::Writer;
use super::notes::name_list;
use crate::course::Course;
use crate::data::{ATTACK, Actor, Class, Effect, Enemy, GUARD, Game, Id, Row, Skill, Trait, Troop};

/// The `condition_type` of an enemy's action pattern that reads a switch.
const ON_SWITCH: u8 = 6;
/// The commands that only show or play something: messages, comments, waits, the screen, pictures, sound and animations.
const SCENERY: [std::ops::RangeInclusive<u16>; 9] =
    [0..=0, 101..=101, 105..=105, 108..=108, 221..=251, 337..=337, 401..=401, 405..=405, 408..=408];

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

/// An actor's own traits, its class's, and those of its starting equipment.
fn equipped_traits(game: &Game, actor: &Actor) -> Vec<Trait> {
    let worn = game.worn_by(actor, |_, _| {});
    let of_gear = worn.iter().flat_map(|own| own.row.data.traits.iter().copied());
    game.own_traits(actor).into_iter().chain(of_gear).collect()
}

/// Something that is not modelled.
pub(super) struct Gap {
    pub id: &'static str,
    pub words: Text,
    /// The fights that it touches.
    pub troops: Vec<Id>,
}

impl Gap {
    fn new(id: &'static str, what: Text, names: Option<Text>, troops: Vec<Id>) -> Self {
        let words = match names {
            Some(names) => text!("{what}: {names}.", what, names),
            None => text!("{what}.", what),
        };
        Self { id, words, troops }
    }
}

/// Looks for each kind of gap in the party and the troops of the course.
struct Survey<'a> {
    writer: &'a Writer<'a>,
    game: &'a Game,
    party: Vec<&'a Row<Actor>>,
    troops: Vec<Id>,
}

impl Writer<'_> {
    /// The gaps that touch at least one fight.
    pub(super) fn gaps(&self, course: &Course) -> Vec<Gap> {
        let survey = Survey {
            writer: self,
            game: self.game,
            party: course.party.iter().map(|id| &self.game.actors[id]).collect(),
            troops: course.meetings.keys().copied().collect(),
        };
        let gaps = [
            survey.time_battle(),
            survey.plugins(),
            survey.party_tags(),
            survey.skill_tags(),
            survey.enemy_tags(),
            survey.troop_pages(),
            survey.common_events(),
            survey.lost_skills(),
            survey.switches(),
            survey.unlisted_skills(),
            survey.auto_battle(),
        ];
        gaps.into_iter().filter(|gap| !gap.troops.is_empty()).collect()
    }
}

impl Survey<'_> {
    fn time_battle(&self) -> Gap {
        let is_timed = self.game.system.battle_system.is_some_and(|kind| kind > 0);
        let what = text!("Time-based battle, which is played in turns here");
        Gap::new("time_battle", what, None, self.all_troops_if(is_timed))
    }

    fn plugins(&self) -> Gap {
        let names = name_list(self.game.plugins.iter().cloned());
        let troops = self.all_troops_if(!self.game.plugins.is_empty());
        Gap::new("plugins", text!("Active plugins"), names, troops)
    }

    fn party_tags(&self) -> Gap {
        let worn = self.party.iter().flat_map(|own| self.game.worn_by(&own.data, |_, _| {}));
        let found: Vec<String> = (self.party.iter().copied().flat_map(tags))
            .chain(self.classes().flat_map(tags))
            .chain(worn.flat_map(|own| tags(own.row)))
            .chain(self.game.states.values().flat_map(tags))
            .collect();
        let troops = self.all_troops_if(!found.is_empty());
        let what = text!("Note tags on actors, classes, equipment or states");
        Gap::new("party_tags", what, name_list(found), troops)
    }

    fn skill_tags(&self) -> Gap {
        let names = name_list(self.game.skills.values().flat_map(tags));
        let troops = self.troops_with_skills(&self.skills_where(|own| tags(own).next().is_some()));
        Gap::new("skill_tags", text!("Note tags on skills"), names, troops)
    }

    fn enemy_tags(&self) -> Gap {
        let names = name_list(self.game.enemies.values().flat_map(tags));
        let troops = self.troops_with_enemy(|own| tags(own).next().is_some());
        Gap::new("enemy_tags", text!("Note tags on enemies"), names, troops)
    }

    fn troop_pages(&self) -> Gap {
        let troops =
            self.troops.iter().copied().filter(|id| has_script(&self.game.troops[id].data));
        let what = text!("Troop pages, and enemies that appear later");
        Gap::new("troop_pages", what, None, troops.collect())
    }

    fn common_events(&self) -> Gap {
        let calling = self.skills_where(|own| {
            own.data.is_for_battle()
                && own.data.effects.iter().any(|own| own.code == Effect::COMMON_EVENT)
        });
        self.gap_in_skills("common_events", text!("The common events that skills call"), &calling)
    }

    fn lost_skills(&self) -> Gap {
        let what = text!("Skills whose formulas cannot be translated");
        self.gap_in_skills("lost_skills", what, &self.writer.lost_skills)
    }

    fn switches(&self) -> Gap {
        let is_unset = |stat: &String| stat.starts_with("variable_") || stat.starts_with("switch_");
        let reading = self.skills_where(|own| {
            let translation = self.writer.skills.get(&own.id);
            translation.is_some_and(|own| own.stats.iter().any(|(stat, _)| is_unset(stat)))
        });
        let mut troops = IndexSet::<Id>::from_iter(self.troops_with_skills(&reading));
        troops.extend(self.troops_with_enemy(|enemy| {
            enemy.data.actions.iter().any(|own| own.condition_type == ON_SWITCH)
        }));
        let names = name_list(self.writer.stats.keys().filter(|stat| is_unset(stat)).cloned());
        let what = text!("Switches and variables, which stay as in a new game");
        Gap::new("switches", what, names, troops.into_iter().collect())
    }

    /// The game's menu shows a learnt skill only to an actor who has its skill type.
    fn unlisted_skills(&self) -> Gap {
        let mut unlisted = Vec::new();
        for (actor, class) in self.party.iter().zip(self.classes()) {
            let traits = equipped_traits(self.game, &actor.data);
            let is_unlisted = |skill: &Skill| {
                let has = |code| traits.iter().any(|own| own.is(code, skill.stype_id));
                let escapes = skill.effects.iter().any(|own| own.code == Effect::ESCAPE);
                !(has(Trait::ADD_SKILL_TYPE) || has(Trait::SEAL_SKILL_TYPE) || escapes)
            };
            unlisted.extend(class.data.learnings.iter().map(|own| own.skill_id).filter(|id| {
                *id > GUARD
                    && self.writer.skills.contains_key(id)
                    && is_unlisted(&self.game.skills[id].data)
            }));
        }
        let what = text!("The menu: these are used though their learner lacks their skill type");
        self.gap_in_skills("unlisted", what, &unlisted)
    }

    fn auto_battle(&self) -> Gap {
        let is_automatic = self.party_traits().any(|own| own.is(Trait::FLAG, Trait::AUTO_BATTLE));
        let what = text!("Auto battle: such an actor is played as any other");
        Gap::new("auto_battle", what, None, self.all_troops_if(is_automatic))
    }

    fn gap_in_skills(&self, id: &'static str, what: Text, skills: &[Id]) -> Gap {
        let names = name_list(skills.iter().map(|id| self.game.skills[id].label()));
        Gap::new(id, what, names, self.troops_with_skills(skills))
    }

    /// One for each member of the party, in its order.
    fn classes(&self) -> impl Iterator<Item = &Row<Class>> {
        self.party.iter().map(|own| &self.game.classes[&own.data.class_id])
    }

    fn party_traits(&self) -> impl Iterator<Item = Trait> {
        self.party.iter().flat_map(|own| equipped_traits(self.game, &own.data))
    }

    fn skills_where(&self, holds: impl Fn(&Row<Skill>) -> bool) -> Vec<Id> {
        self.game.skills.values().filter(|own| holds(own)).map(|own| own.id).collect()
    }

    fn all_troops_if(&self, holds: bool) -> Vec<Id> {
        if holds { self.troops.clone() } else { Vec::new() }
    }

    fn troops_with_enemy(&self, holds: impl Fn(&Row<Enemy>) -> bool) -> Vec<Id> {
        let has_one = |troop: &Id| {
            self.game.enemies_of(*troop).iter().any(|id| holds(&self.game.enemies[id]))
        };
        self.troops.iter().copied().filter(has_one).collect()
    }

    /// A skill that the party has is in every fight.
    fn troops_with_skills(&self, skills: &[Id]) -> Vec<Id> {
        let learnt = self.classes().flat_map(|own| &own.data.learnings).map(|own| own.skill_id);
        let added =
            self.party_traits().filter(|own| own.code == Trait::ADD_SKILL).map(|own| own.data_id);
        let of_party: BTreeSet<Id> = learnt.chain(added).chain([ATTACK, GUARD]).collect();
        match skills.iter().any(|id| of_party.contains(id)) {
            true => self.troops.clone(),
            false => self.troops_with_enemy(|enemy| {
                enemy.data.actions.iter().any(|own| skills.contains(&own.skill_id))
            }),
        }
    }
}
