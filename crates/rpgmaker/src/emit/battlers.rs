//! Actors, enemies and troops.

use sonmat_diagnostics::{Place, text};
use sonmat_pack::LIST_SEPARATOR;

use super::traits::ids_of;
use super::{BATTLER, Cells, Writer, list, number};
use crate::course::Course;
use crate::data::{self, Actor, Class, GUARD, Id, PARAMS, PARTY_SIZE, Row};

/// A formula has room for a curve of about this many levels, which is the editor's own limit.
const TOP_LEVEL: usize = 99;

/// A parameter by level, up to the actor's greatest.
fn curve(values: &[f64], top: u16) -> String {
    let values: Vec<String> = values
        .iter()
        .skip(1)
        .take(TOP_LEVEL.min(top.max(1).into()))
        .map(|own| number(*own))
        .collect();
    if values.iter().all(|own| *own == values[0]) {
        values[0].clone()
    } else {
        format!("choose(level, {})", values.join(", "))
    }
}

impl Writer<'_> {
    /// The actors who can fight. One with no usable class is reported and left out.
    pub(super) fn actors(&mut self) -> Vec<Id> {
        let game = self.game;
        for class in game.classes.values() {
            let learnings =
                class.data.learnings.iter().filter(|own| !game.skills.contains_key(&own.skill_id));
            learnings.for_each(|own| self.warn_of_missing(class, text!("skill"), own.skill_id));
        }
        let can_fight = |row: &&Row<Actor>| {
            let fault = match game.classes.get(&row.data.class_id) {
                None => text!("which is missing or cannot be read"),
                Some(class) if class.data.params.iter().any(|curve| curve.len() < 2) => {
                    text!("which has no parameter curves")
                }
                Some(_) => return true,
            };
            let message = text!(
                "`{label}` is of class {class_id}, {fault}",
                label = row.label(),
                class_id = row.data.class_id,
                fault
            );
            self.findings.error(
                "unknown-reference",
                row.place(),
                message,
                text!("choose another class; until then the actor is left out"),
            );
            false
        };
        game.actors.values().filter(can_fight).map(|row| row.id).collect()
    }

    /// Adds the id and base-parameter columns that a translated formula reads.
    fn with_formula_stats(&self, mut cells: Cells, ids: &[(&str, Id)], params: &[String]) -> Cells {
        let bases =
            PARAMS.iter().zip(params).map(|(stat, value)| (format!("base_{stat}"), value.clone()));
        let all = ids.iter().map(|(stat, id)| ((*stat).to_owned(), id.to_string())).chain(bases);
        cells.0.extend(all.filter(|(stat, _)| self.stats.contains_key(stat)));
        cells
    }

    pub(super) fn actor_rows(&mut self, actors: &[Id], course: &Course) {
        let game = self.game;
        for row in actors.iter().map(|id| &game.actors[id]) {
            let (actor, id, class) =
                (&row.data, format!("actor_{}", row.id), &game.classes[&row.data.class_id].data);
            let worn =
                game.worn_by(actor, |kind, missing| self.warn_of_missing(row, kind, missing));
            let mut statuses =
                vec![BATTLER.to_owned(), id.clone(), format!("class_{}", actor.class_id)];
            statuses.extend(ids_of(&worn));
            let skills = self.skills_of(actor, class);
            let policy = self.actor_policy(&id, &skills, &statuses);
            let params: Vec<String> =
                class.params.iter().map(|values| curve(values, actor.max_level)).collect();
            let cells = Cells::of(&id)
                .with("name", row.label())
                .with("ranked", if course.party.contains(&row.id) { "yes" } else { "no" })
                .with("is_actor", 1)
                .with("level", actor.initial_level.max(1))
                .with("skills", list("skill", skills))
                .with("statuses", statuses.join(LIST_SEPARATOR))
                .with("policy", policy);
            let cells = PARAMS
                .iter()
                .zip(&params)
                .fold(cells, |cells, (stat, curve)| cells.with(stat, curve));
            self.add(
                "units",
                self.with_formula_stats(
                    cells,
                    &[("actor_id", row.id), ("class_id", actor.class_id)],
                    &params,
                ),
            );
            self.tables.push_source(&format!("units.{id}"), row.source());
        }
    }

    fn skills_of(&self, actor: &Actor, class: &Class) -> Vec<Id> {
        let learnt = class
            .learnings
            .iter()
            .filter(|own| own.level <= actor.max_level)
            .map(|own| own.skill_id);
        [data::ATTACK, GUARD]
            .into_iter()
            .chain(learnt)
            .filter(|id| self.skills.contains_key(id))
            .collect()
    }

    pub(super) fn enemies(&mut self) {
        let game = self.game;
        let in_troops: std::collections::BTreeSet<Id> =
            game.troops.keys().flat_map(|id| game.enemies_of(*id)).collect();
        for row in game.enemies.values().filter(|row| row.is_named() || in_troops.contains(&row.id))
        {
            let (id, params) = (format!("enemy_{}", row.id), row.data.params.map(number));
            let skills = self.enemy_policy(&id, row);
            let mut cells = Cells::of(&id)
                .with("name", row.label())
                .with("ranked", "no")
                .with("policy", if skills.is_empty() { "" } else { &id })
                .with("skills", list("skill", skills))
                .with("statuses", [BATTLER, &id].join(LIST_SEPARATOR));
            self.tables.push_source(&format!("units.{id}"), row.source());
            for (place, (stat, value)) in PARAMS.iter().zip(&params).enumerate() {
                cells = cells.with(stat, value);
                self.tables.push_source(
                    &format!("units.{id}.{stat}"),
                    data::field(&row.source(), format!("params.{place}"), true),
                );
            }
            self.add("units", self.with_formula_stats(cells, &[("enemy_id", row.id)], &params));
        }
    }

    /// The troops, and the starting party.
    pub(super) fn teams(&mut self, actors: &[Id]) {
        let game = self.game;
        let members = |kind: &str, ids: Vec<Id>| {
            ids.iter().map(|id| format!("{kind}_{id}")).collect::<Vec<_>>().join(LIST_SEPARATOR)
        };
        for row in game.troops.values() {
            let missing =
                row.data.members.iter().filter(|own| !game.enemies.contains_key(&own.enemy_id));
            for member in missing {
                let message = text!(
                    "the troop `{label}` has enemy {enemy_id}, which is missing or cannot be read",
                    label = row.label(),
                    enemy_id = member.enemy_id
                );
                self.findings.error(
                    "unknown-reference",
                    row.place(),
                    message,
                    text!("choose another enemy; until then the troop fights without it"),
                );
            }
            let enemies = game.enemies_of(row.id);
            if !enemies.is_empty() {
                self.add(
                    "teams",
                    Cells::of(format!("troop_{}", row.id)).with("units", members("enemy", enemies)),
                );
                self.tables.push_source(&format!("teams.troop_{}", row.id), row.source());
            }
        }
        for id in game.system.party_members.iter().filter(|id| !game.actors.contains_key(id)) {
            let message =
                text!("the starting party has actor {id}, which is missing or cannot be read", id);
            self.findings.warning(
                "unknown-reference",
                Place::file(&game.system.file),
                message,
                text!("choose another actor"),
            );
        }
        let party: Vec<Id> = game
            .system
            .party_members
            .iter()
            .copied()
            .filter(|id| actors.contains(id))
            .take(PARTY_SIZE)
            .collect();
        if !party.is_empty() {
            self.add("teams", Cells::of("party").with("units", members("actor", party)));
        }
    }
}
