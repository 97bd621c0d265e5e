//! The `actions` table: what each row belongs to, and when and to whom it happens.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_engine::rules::{Action, Effect, Formula, Moment, Reach, Strike, Target};
use sonmat_engine::{Defs, ProjectileKind, SkillId, StatusId, StrikeId, Time, TriggerId, UnitKind};

use super::Rows;
use super::cells::Cells;
use super::effects::{self, KINDS, Kind, Setting};
use super::names::Names;
use super::scope::Usage;
use super::statuses::carrier;
use crate::schema;

const OWNERS: [&str; 5] = ["skill", "status", "trigger", "projectile", "after"];

const TARGETS: &[(&str, Target)] = &[
    ("self", Target::Actor),
    ("target", Target::Other),
    ("enemies", Target::Enemies),
    ("allies", Target::Allies),
    ("owner", Target::Owner),
];

/// When in the life of a status or a projectile an action happens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Apply,
    Tick,
    Impact,
    Expire,
}

/// Every action, waiting to be taken by what it belongs to.
#[derive(Default)]
pub(super) struct Actions {
    skills: BTreeMap<SkillId, Vec<(Moment, Action)>>,
    statuses: BTreeMap<(StatusId, Stage), Vec<Action>>,
    triggers: BTreeMap<TriggerId, Vec<Action>>,
    projectiles: BTreeMap<(ProjectileKind, Stage), Vec<Action>>,
    pub summoned: BTreeSet<UnitKind>,
    pub strikes: Defs<StrikeId, Strike>,
}

struct Reader<'r, 'a> {
    actions: Actions,
    setting: &'r Setting<'r>,
    carriers: BTreeMap<TriggerId, StatusId>,
    /// The rows that follow each hit, by its id in lower case.
    sequels: BTreeMap<String, Vec<&'r Cells<'a>>>,
}

impl Actions {
    pub fn of_skill(&mut self, skill: SkillId) -> Vec<(Moment, Action)> {
        self.skills.remove(&skill).unwrap_or_default()
    }

    pub fn of_status(&mut self, status: StatusId, stage: Stage) -> Vec<Action> {
        self.statuses.remove(&(status, stage)).unwrap_or_default()
    }

    pub fn of_trigger(&mut self, trigger: TriggerId) -> Vec<Action> {
        self.triggers.remove(&trigger).unwrap_or_default()
    }

    pub fn of_projectile(&mut self, projectile: ProjectileKind, stage: Stage) -> Vec<Action> {
        self.projectiles.remove(&(projectile, stage)).unwrap_or_default()
    }
}

pub(super) fn compile(rows: &Rows<'_>, setting: &Setting<'_>) -> Actions {
    let names = setting.names;
    let carrier =
        |row: &Cells<'_>| names.triggers.get(row.id).zip(names.statuses.get(&row.text("status")?));
    let carriers = rows[schema::TRIGGERS].iter().filter_map(carrier).collect();
    let mut reader =
        Reader { actions: Actions::default(), setting, carriers, sequels: BTreeMap::new() };
    let mut owned = Vec::new();
    for row in &rows[schema::ACTIONS] {
        match OWNERS.into_iter().filter(|column| row.has(column)).collect::<Vec<_>>()[..] {
            ["after"] => reader
                .sequels
                .entry(row.text("after").unwrap_or_default().to_lowercase())
                .or_default()
                .push(row),
            [owner] => owned.push((row, owner)),
            _ => {
                let message = format!("the action `{}` must belong to exactly one thing", row.id);
                let remedy =
                    "fill in one of `skill`, `status`, `trigger`, `projectile` and `after`";
                row.error("missing-value", "skill", message, remedy);
                // A trigger's formulas may read the most, so no name is refused for want of an owner.
                reader.action(row, "skill", Usage::Trigger);
            }
        }
    }
    for (row, owner) in owned {
        reader.add(row, owner, names);
    }
    for row in reader.sequels.values().flatten() {
        let message = format!(
            "`{}` is not a `hit` action that could come before this one",
            row.text("after").unwrap_or_default()
        );
        row.error(
            "unknown-reference",
            "after",
            message,
            "name a hit of a skill, a status, a trigger or a projectile",
        );
    }
    reader.actions
}

impl Reader<'_, '_> {
    /// Every cell is read before a bad owner drops the row, so that one fault hides no other.
    fn add(&mut self, row: &Cells<'_>, owner: &str, names: &Names) -> Option<()> {
        match owner {
            "skill" => {
                let skill = row.reference("skill", &names.skills);
                skill.into_iter().for_each(|skill| {
                    row.belongs_to(format!("skills.{}", names.skills.name(skill)))
                });
                let at_end = row.text("at").is_some_and(|at| at.eq_ignore_ascii_case("end"));
                let at = (!at_end).then(|| row.seconds("at").unwrap_or(Time::ZERO));
                let action = self.action(row, owner, Usage::Timing)?;
                let switch = effects::switch_of(&action.effect, self.setting);
                let length = switch.and_then(|_| row.seconds("duration"));
                let timeline = self.actions.skills.entry(skill?).or_default();
                timeline.push((at.map_or(Moment::End, Moment::At), action));
                if let Some((switch, (at, length))) = switch.zip(at.zip(length)) {
                    let off = (
                        Moment::At(at + length),
                        Action::new(Effect::SwitchOff(switch), Target::Actor),
                    );
                    // First among the actions of its time, so that one window can open as another closes.
                    timeline.insert(if length == Time::ZERO { timeline.len() } else { 0 }, off);
                }
            }
            "status" => {
                let status = carrier(row, names);
                row.require("at", "`apply`, `tick` or `expire`");
                let stage = row.choice(
                    "at",
                    &[("apply", Stage::Apply), ("tick", Stage::Tick), ("expire", Stage::Expire)],
                );
                let action = self.action(row, owner, Usage::Status)?;
                self.actions.statuses.entry((status?, stage?)).or_default().push(action);
            }
            "trigger" => {
                let trigger = row.reference("trigger", &names.triggers);
                if let Some(status) = trigger.and_then(|trigger| self.carriers.get(&trigger)) {
                    row.belongs_to(format!("statuses.{}", names.statuses.name(*status)));
                }
                row.unused("at", "a trigger's actions happen at once");
                let action = self.action(row, owner, Usage::Trigger)?;
                self.actions.triggers.entry(trigger?).or_default().push(action);
            }
            _ => {
                let projectile = row.reference("projectile", &names.projectiles);
                projectile.into_iter().for_each(|id| {
                    row.belongs_to(format!("projectiles.{}", names.projectiles.name(id)))
                });
                let stage = row
                    .choice("at", &[("impact", Stage::Impact), ("expire", Stage::Expire)])
                    .unwrap_or(Stage::Impact);
                let action = self.action(row, owner, Usage::Timing)?;
                let needs_nobody = matches!(action.effect, Effect::Play(_) | Effect::Launch(_));
                if stage == Stage::Expire && action.target == Target::Other && !needs_nobody {
                    let message = format!(
                        "`{}` has no target, since a projectile that expires has met nobody",
                        row.id
                    );
                    row.error(
                        "missing-value",
                        "shape",
                        message,
                        "give it a `shape`, or another `target`",
                    );
                }
                self.actions.projectiles.entry((projectile?, stage)).or_default().push(action);
            }
        }
        Some(())
    }

    fn action(&mut self, row: &Cells<'_>, owner: &str, usage: Usage) -> Option<Action> {
        let names = self.setting.names;
        row.require("do", "a kind of action, such as `hit`");
        let (amount, condition) =
            (row.formula("amount", names, usage), row.formula("if", names, usage));
        let (target, shape) =
            (row.choice("target", TARGETS), row.reference("shape", &names.shapes));
        let kind = row.choice("do", KINDS)?;
        if matches!(kind, Kind::Extend | Kind::CutCooldown | Kind::HitStop) {
            row.check_time("amount", amount.as_ref().and_then(Formula::as_constant).unwrap_or(0.0));
        }
        let mut sequels = Vec::new();
        if kind == Kind::Hit && owner != "after" {
            for sequel in self.sequels.remove(&row.id.to_lowercase()).unwrap_or_default() {
                row.owner().into_iter().for_each(|owner| sequel.belongs_to(owner));
                sequel.unused("at", "it happens as the hit lands");
                sequels.extend(self.action(sequel, "after", usage));
            }
        }
        let effect = effects::effect(row, kind, owner, usage, self.setting)?;
        if let Effect::Summon { kind, .. } = effect {
            self.actions.summoned.insert(kind);
        }
        let usual = if row.has("shape") {
            Target::Enemies
        } else {
            effects::usual_target(&effect, kind, owner)
        };
        let target = target.unwrap_or(usual);
        if row.has("shape") && !matches!(target, Target::Enemies | Target::Allies) {
            let message = format!("`{}` has a shape, which picks among enemies or allies", row.id);
            row.error(
                "unknown-choice",
                "target",
                message,
                "empty the cell, or make it `enemies` or `allies`",
            );
        }
        if kind.is_part_of_its_skill() && target != Target::Actor {
            let message = format!("`{}` can only be done to the skill's user", row.id);
            row.error("unknown-choice", "target", message, "empty `target` and `shape`");
        }
        let reach = shape.map(|shape| Reach {
            shape,
            strike: sonmat_engine::Id::at(self.actions.strikes.len()),
        });
        let action = Action {
            effect,
            target,
            amount: amount.unwrap_or_else(|| kind.usual_amount()),
            condition,
            reach,
            sequels,
        };
        if reach.is_some() {
            self.actions.strikes.push(Strike { id: row.id.to_owned(), action: action.clone() });
        }
        Some(action)
    }
}
