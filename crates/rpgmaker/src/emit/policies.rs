//! Who is aimed at, enemies' action patterns, and the ways to play an actor.

use sonmat_diagnostics::text;

use super::states::FRENZY;
use super::{Cells, Writer, number};
use crate::data::{DEATH, Damage, Effect, Enemy, GUARD, Id, Pattern, Row, Scope, Skill, Trait};

/// A pattern is out of the draw when it is rated this far below the best that can be used.
const RATING_SPREAD: u8 = 3;
/// The floor lets a unit with a target rate of 0 be drawn when every candidate has 0.
const BY_TARGET_RATE: &str = "max(b.tgr, 0.000001)";

fn selector(id: &str, from: &str) -> Cells {
    Cells::of(id).with("from", from)
}

/// As the game aims a skill for which nobody has chosen a target.
fn drawn_target(skill: &Skill) -> &'static str {
    match skill.scope() {
        Scope::Foe => "drawn_foes_1",
        Scope::Friend | Scope::AnyFriend => "drawn_friend",
        _ => "",
    }
}

fn line(skill: Id) -> Cells {
    Cells::default().with("skill", format!("skill_{skill}"))
}

impl Writer<'_> {
    fn add_policy(&mut self, name: &str, lines: impl IntoIterator<Item = Cells>) {
        self.add_numbered("policies", name, &[("policy", name)], lines);
    }

    pub(super) fn shared_policies(&mut self) {
        let drawn = |id: &str, from: &str, count: u8| {
            selector(id, from).with("weight", BY_TARGET_RATE).with("take", count)
        };
        let neediest =
            |id: &str| selector(id, "allies").with("order", "1 - b.hp / b.max_hp").with("take", 1);
        let selectors = [
            selector("foe", "enemies").with("order", "0 - b.hp").with("take", 1),
            neediest("friend"),
            neediest("any_friend").with("life", "any"),
            neediest("hurt_friend").with("where", "b.hp < b.max_hp / 2"),
            selector("all_friends", "allies").with("life", "any"),
            selector("dying_friends", "allies").with("where", "b.hp < b.max_hp / 4"),
            selector("everyone", "all"),
            selector("own_victim", "target").with("life", "any").with("where", "is_self"),
            selector("drainer", "self").with("where", "not is_target"),
            selector("reflector", "watched").with("where", "count.own_victim"),
            drawn("drawn_friend", "allies", 1),
        ];
        let scattered = (1..=4).map(|count| {
            drawn(&format!("drawn_foes_{count}"), "enemies", count)
                .with("repeats", if count > 1 { "yes" } else { "" })
        });
        selectors.into_iter().chain(scattered).for_each(|row| self.add("selectors", row));

        let attacks = self.attacks();
        let blows = |target: &str| {
            let blow = |id: &Id| {
                let own = &self.game.skills[id].data;
                let target = if own.scope().is_for_foes()
                    && (own.damage.takes_hp() || target != "drawn_friend")
                {
                    target
                } else {
                    ""
                };
                line(*id).with("target", target).only_if([self.is_attack(*id)])
            };
            attacks.iter().map(blow).collect::<Vec<_>>()
        };
        // A line's own condition would be rolled for each candidate, so the coin is a weight.
        let coin = |lines: Vec<Cells>, weight: &str| {
            lines.into_iter().map(|own| own.with("weight", weight)).collect::<Vec<_>>()
        };
        let frenzy = [
            coin(blows("drawn_friend"), "a.confusion_3 or a.confusion_2"),
            coin(blows("drawn_foes_1"), "not a.confusion_3"),
        ];
        let attack = blows("enemy");
        let pick = |id: &Id| {
            let weight = match (attacks.contains(id), *id == GUARD) {
                (true, _) => format!(
                    "{} + {}",
                    self.is_attack(*id).map_or("1".to_owned(), |own| format!("({own})")),
                    self.knows(*id)
                ),
                (_, true) => self.knows(*id),
                _ => "1".to_owned(),
            };
            line(*id)
                .with("target", drawn_target(&self.game.skills[id].data))
                .with("weight", weight)
        };
        let random: Vec<Cells> = self.skills.keys().map(pick).collect();
        self.add_policy(FRENZY, frenzy.concat());
        self.add_policy("attack", attack);
        self.add_policy("random", random);
    }

    /// Writes a policy that revives, heals allies under half HP, and otherwise hits hardest. Gives its name.
    pub(super) fn actor_policy(&mut self, id: &str, own: &[Id], statuses: &[String]) -> String {
        let traits = self
            .holders
            .iter()
            .filter(|holder| statuses.contains(&holder.id))
            .flat_map(|holder| holder.traits);
        let added = traits
            .filter(|own| own.code == Trait::ADD_SKILL && self.skills.contains_key(&own.data_id));
        let ids: indexmap::IndexSet<Id> =
            own.iter().copied().chain(added.map(|own| own.data_id)).collect();
        let mut skills: Vec<(Id, &Skill)> =
            ids.into_iter().map(|id| (id, &self.game.skills[&id].data)).collect();
        skills.sort_by(|x, y| (y.1.mp_cost + y.1.tp_cost).total_cmp(&(x.1.mp_cost + x.1.tp_cost)));
        let heals = |skill: &Skill| {
            let gives =
                |own: &Effect| own.code == Effect::RECOVER_HP && own.value1 + own.value2 > 0.0;
            skill.damage.kind == Damage::HP_RECOVERY || skill.effects.iter().any(gives)
        };
        let raises = |skill: &Skill| {
            heals(skill)
                || skill
                    .effects
                    .iter()
                    .any(|own| (own.code, own.data_id) == (Effect::REMOVE_STATE, DEATH))
        };
        let raising = skills.iter().filter(|(_, own)| own.scope().reaches_fallen() && raises(own));
        let healing =
            skills.iter().filter(|(_, own)| heals(own)).filter_map(|(id, own)| match own.scope() {
                Scope::User => Some(line(*id).with("if", "a.hp < a.max_hp / 2")),
                Scope::Friend | Scope::Friends | Scope::AnyFriend | Scope::AllFriends => {
                    Some(line(*id).with("target", "hurt_friend"))
                }
                _ => None,
            });
        let mut lines: Vec<Cells> =
            raising.map(|(id, _)| line(*id).with("target", "fallen_ally")).chain(healing).collect();
        if lines.is_empty() {
            return "greedy".to_owned();
        }
        lines.push(Cells::default().with("skill", "greedy"));
        self.add_policy(id, lines);
        id.to_owned()
    }

    /// Writes an enemy's action patterns as a policy, and gives the skills that they use.
    pub(super) fn enemy_policy(&mut self, id: &str, row: &Row<Enemy>) -> Vec<Id> {
        let (game, mut lines, mut skills) = (self.game, Vec::new(), Vec::new());
        for pattern in &row.data.actions {
            match game.skills.get(&pattern.skill_id) {
                None => self.warn_of_missing(row, text!("skill"), pattern.skill_id),
                Some(skill) if self.skills.contains_key(&skill.id) => {
                    let own = line(skill.id)
                        .with("target", drawn_target(&skill.data))
                        .with("weight", number(pattern.rating));
                    lines.push(
                        own.with("spread", RATING_SPREAD).with("if", self.condition(row, pattern)),
                    );
                    skills.push(skill.id);
                }
                Some(_) => {}
            }
        }
        self.add_policy(id, lines);
        skills
    }

    fn condition(&mut self, row: &Row<Enemy>, pattern: &Pattern) -> String {
        let [first, second] = [pattern.condition_param1, pattern.condition_param2].map(number);
        // MV counts a turn once its actions have been chosen, and MZ before.
        let turn = if self.game.system.is_mz() { "(time + 1)" } else { "time" };
        let within = |share: &str| format!("{share} >= {first} and {share} <= {second}");
        let id = pattern.condition_param1 as Id;
        match pattern.condition_type {
            1 if pattern.condition_param2 == 0.0 => format!("{turn} == {first}"),
            1 => format!("{turn} >= max({first}, 1) and mod({turn} - {first}, {second}) == 0"),
            2 => within("a.hp / a.max_hp"),
            3 => within("a.mp / max(a.max_mp, 1)"),
            4 if self.is_state(id) => format!("a.stacks.state_{id}"),
            4 => {
                (id != DEATH).then(|| self.warn_of_missing(row, text!("state"), id));
                "false".to_owned()
            }
            5 => {
                let name = format!("foes_of_level_{id}");
                if self.selectors.insert(name.clone()) {
                    self.add(
                        "selectors",
                        selector(&name, "enemies")
                            .with("life", "any")
                            .with("where", format!("b.level >= {id}")),
                    );
                }
                format!("count.{name}")
            }
            6 => {
                self.stats.insert(format!("switch_{id}"), 0);
                format!("a.switch_{id}")
            }
            _ => String::new(),
        }
    }
}
