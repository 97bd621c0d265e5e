//! Skills and items, each with the hit rule for its damage.

use std::collections::BTreeSet;

use sonmat_diagnostics::{Diagnostic, Severity, text};

use super::battle_rules::COUNTERING;
use super::traits::Kind;
use super::{Cells, Writer, all, any, number, product};
use crate::data::{self, ATTACK, Damage, Effect, GUARD, Id, Row, Scope, Skill, Trait};
use crate::formula::{self, FIELD, Problem, Setting, Translation};

impl Writer<'_> {
    /// Decides which skills and items the pack has.
    pub(super) fn translate_formulas(&mut self) {
        let game = self.game;
        let of_enemies: BTreeSet<Id> = game
            .enemies
            .values()
            .flat_map(|row| &row.data.actions)
            .map(|own| own.skill_id)
            .collect();
        let learnt =
            game.classes.values().flat_map(|row| &row.data.learnings).map(|own| own.skill_id);
        let added = [Trait::ADD_SKILL, Trait::ATTACK_SKILL]
            .into_iter()
            .flat_map(|code| self.touched_ids(code));
        let of_actors: BTreeSet<Id> = learnt.chain(added).chain([ATTACK, GUARD]).collect();
        for row in game.skills.values().filter(|row| row.data.is_for_battle()) {
            let (by_enemy, by_actor) = (of_enemies.contains(&row.id), of_actors.contains(&row.id));
            if by_enemy || by_actor || row.is_named() {
                let on_enemy =
                    if row.data.scope().is_for_foes() { by_actor || !by_enemy } else { by_enemy };
                match self.translate(row, [by_enemy, on_enemy]) {
                    Some(translation) => _ = self.skills.insert(row.id, translation),
                    None => self.lost_skills.push(row.id),
                }
            }
        }
        let mut translated = self.skills.keys().map(|id| &game.skills[id].data);
        self.uses_tp = translated.any(|own| own.tp_cost > 0.0 || own.damage.formula.contains("tp"));
        for row in game.items.values().filter(|row| row.data.is_for_battle() && row.is_named()) {
            let translation = self.translate(row, [false, row.data.scope().is_for_foes()]);
            self.items.extend(translation.map(|own| (row.id, own)));
        }
    }

    fn translate(&mut self, row: &Row<Skill>, may_be_enemy: [bool; 2]) -> Option<Translation> {
        let Damage { kind, formula: script, .. } = &row.data.damage;
        if *kind == Damage::NONE {
            return Some(Translation::default());
        }
        let translated =
            formula::translate(script, Setting { may_be_enemy, is_state: &|id| self.is_state(id) });
        let mut report = |severity, code, message, Problem { span, .. }: &Problem, remedy| {
            self.findings
                .push(Diagnostic::new(severity, code, row.place(), message, remedy))
                .point_at(script, span.clone());
        };
        let remedy = text!(
            "write it without that part, or edit the imported pack; until then nobody uses it"
        );
        let translation = translated
            .map_err(|own| {
                let message = text!(
                    "the formula of `{label}` cannot be translated: {reason}",
                    label = row.label(),
                    reason = own.reason
                );
                report(Severity::Error, "untranslatable-formula", message, &own, remedy)
            })
            .ok()?;
        for bug in &translation.bugs {
            let remedy = text!(
                "correct it; the game hides the fault, and unless a plugin steps in it gives 0 there too"
            );
            let message = text!(
                "the formula of `{label}` gives 0: {reason}",
                label = row.label(),
                reason = bug.reason
            );
            report(Severity::Warning, "formula-gives-zero", message, bug, remedy);
        }
        self.stats.extend(translation.stats.iter().cloned());
        Some(translation)
    }

    pub(super) fn write_skills(&mut self) {
        let game = self.game;
        for (id, translation) in self.skills.clone() {
            self.skill(&game.skills[&id], &translation, false);
        }
        for (id, translation) in self.items.clone() {
            self.skill(&game.items[&id], &translation, true);
        }
    }

    /// The condition that an actor has learnt a skill, or been given it.
    pub(super) fn knows(&self, id: Id) -> String {
        let learners = self.game.classes.values().filter_map(|class| {
            let level = class
                .data
                .learnings
                .iter()
                .filter(|own| own.skill_id == id)
                .map(|own| own.level)
                .min()?;
            Some(format!("a.stacks.class_{} and a.level >= {level}", class.id))
        });
        let givers = self.holders.iter().filter(|own| {
            !matches!(own.kind, Kind::Enemy)
                && own.traits.iter().any(|own| own.is(Trait::ADD_SKILL, id))
        });
        let ways = learners
            .chain(givers.map(|own| format!("a.stacks.{}", own.id)))
            .chain([format!("a.stacks.skill_{id}")]);
        any(&ways.collect::<Vec<_>>())
    }

    fn requirement(&mut self, row: &Row<Skill>, is_item: bool) -> String {
        let mut learnings = self.game.classes.values().flat_map(|class| &class.data.learnings);
        let is_learnt = !is_item && row.id != GUARD && learnings.any(|own| own.skill_id == row.id);
        let is_known = match !is_item && self.attacks().contains(&row.id) {
            true => self.is_attack(row.id).map(|own| format!("({own} or {})", self.knows(row.id))),
            false => is_learnt.then(|| self.knows(row.id)),
        };
        let weapons: Vec<String> =
            row.data.weapon_types().map(|id| format!("weapon_type_{id}")).collect();
        self.stats.extend(weapons.iter().map(|stat| (stat.clone(), 0)));
        let of_actors = all([is_known, (!weapons.is_empty()).then(|| any(&weapons))]);
        match row.data.effects.iter().any(|own| own.code == Effect::ESCAPE) {
            // The party never runs.
            true => "not a.is_actor".to_owned(),
            false if of_actors.is_empty() => of_actors,
            false => format!("not a.is_actor or {of_actors}"),
        }
    }

    fn skill(&mut self, row: &Row<Skill>, translation: &Translation, is_item: bool) {
        let (skill, id) =
            (&row.data, format!("{}_{}", if is_item { "item" } else { "skill" }, row.id));
        let is_attack = !is_item && self.attacks().contains(&row.id);
        let mut cells = Cells::of(&id)
            .with("name", row.label())
            .with("description", skill.description.split_whitespace().collect::<Vec<_>>().join(" "))
            .with("use", if is_attack { "basic" } else { "skill" })
            .with("requires", self.requirement(row, is_item))
            .with("legal_targets", legal_targets(skill))
            .with("speed", number(skill.speed));
        if self.reads_hit_types() {
            cells = cells.with("hit_type", skill.hit_type);
        }
        if is_attack && self.is_touched(Trait::ATTACK_SPEED, 0) {
            cells = cells.with("attack_skill", row.id);
        }
        let mut numbers: Vec<(&str, f64, String, bool)> = translation
            .numbers
            .iter()
            .map(|own| (own.name.as_str(), own.value, format!("{FIELD}.{}", own.name), false))
            .collect();
        let mp_column = match self.param("a", "mcr").filter(|_| skill.mp_cost > 0.0) {
            Some(rate) => {
                cells = cells.with("cost_mp", format!("floor(skill.mp_cost * {rate})"));
                "mp_cost"
            }
            None => "cost_mp",
        };
        let costs = [(mp_column, skill.mp_cost, "mpCost"), ("cost_tp", skill.tp_cost, "tpCost")];
        numbers.extend(
            costs
                .into_iter()
                .filter(|own| own.1 > 0.0)
                .map(|(column, cost, field)| (column, cost, field.to_owned(), true)),
        );
        self.tables.push_source(&format!("skills.{id}"), row.source());
        for (column, value, field, is_whole) in numbers {
            cells = cells.with(column, number(value));
            self.tables.push_source(
                &format!("skills.{id}.{column}"),
                data::field(&row.source(), field, is_whole),
            );
        }
        // An item is used up.
        self.add(
            "skills",
            if is_item { cells.with("cooldown", super::manifest::MOST_ROUNDS) } else { cells },
        );
        self.add(
            "statuses",
            Cells::of(&id).with("name", row.label()).with("persists", "yes").with("grants", &id),
        );
        let Some(targets) = targets(skill.scope()) else { return };
        let (rule, sequels) = (
            self.hit_rule(&id, skill, translation),
            self.sequels(row, &translation.side_effects, is_item),
        );
        let action =
            Cells::action(if skill.damage.takes_hp() { "hit" } else { "try" }, rule, &targets);
        let is_alive = (!skill.damage.takes_hp() && !skill.scope().reaches_fallen())
            .then(|| "not b.fallen".to_owned());
        let action = action
            .only_if([is_alive, skill.scope().is_for_fallen().then(|| "b.fallen".to_owned())]);
        let times = self.times(row.id, skill, is_attack);
        self.add_numbered(
            "actions",
            &id,
            &[("skill", &id)],
            [action.with("times", if times == "1" { "" } else { &times })],
        );
        self.add_numbered(
            "actions",
            &format!("{id}_effect"),
            &[("after", &format!("{id}_1"))],
            sequels,
        );
    }

    fn times(&self, id: Id, skill: &Skill, is_attack: bool) -> String {
        let mut times = number(skill.repeats);
        if let Some(more) = self.read("a", Trait::ATTACK_TIMES, 0).filter(|_| is_attack) {
            times += &format!(
                " + {}",
                product([
                    self.is_attack(id).map(|own| format!("({own})")),
                    Some(format!("max({more}, 0)"))
                ])
            );
        }
        if is_attack && self.can_counter() && times != "1" {
            format!("if(a.stacks.{COUNTERING}, 1, {times})")
        } else {
            times
        }
    }
}

/// The selector for the action of a skill with this scope.
fn targets(scope: Scope) -> Option<String> {
    let name = match scope {
        Scope::Nobody => return None,
        Scope::RandomFoes(count) => return Some(format!("drawn_foes_{count}")),
        Scope::Foe | Scope::Friend | Scope::FallenFriend | Scope::AnyFriend => "target",
        Scope::Foes => "enemies",
        Scope::Friends => "allies",
        Scope::FallenFriends | Scope::AllFriends => "all_friends",
        Scope::User => "self",
        Scope::Everyone => "everyone",
    };
    Some(name.to_owned())
}

/// Whom a skill may be aimed at. An attack has no such limit, since a confused unit turns it on its friends.
fn legal_targets(skill: &Skill) -> &'static str {
    match skill.scope() {
        scope if scope.is_for_foes() && skill.damage.takes_hp() => "",
        scope if scope.is_for_foes() => "foe",
        scope if scope.reaches_fallen() => "any_friend",
        Scope::Friend | Scope::Friends => "friend",
        _ => "self",
    }
}
