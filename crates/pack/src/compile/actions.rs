//! The `actions` table: what each row belongs to, and when and to whom it happens.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::text;
use sonmat_engine::rules::{
    Action, Cue, Effect, Ending, Formula, Group, Moment, Occasion, Selector, Strike,
};
use sonmat_engine::{
    CueId, Defs, Id, ProjectileKind, SelectorId, SkillId, StatusId, StrikeId, Time, TriggerId,
    UnitKind,
};

use super::Rows;
use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;
use super::statuses::owning_status;
use super::verb::{Needs, Owner, Reading, switch_of};
use super::verbs::VERBS;
use crate::schema;

const OWNERS: [&str; 5] = ["skill", "status", "trigger", "projectile", "after"];

/// The values of `at` for a status's action. Each way of ending has one, and `end` matches them all.
const STATUS_STAGES: &[(&str, (Stage, Option<Ending>))] = &[
    ("apply", (Stage::Apply, None)),
    ("tick", (Stage::Tick, None)),
    ("expire", (Stage::End, Some(Ending::Expired))),
    ("remove", (Stage::End, Some(Ending::Removed))),
    ("break", (Stage::End, Some(Ending::Broken))),
    ("fall", (Stage::End, Some(Ending::HolderGone))),
    ("end", (Stage::End, None)),
];

/// When in the life of a status or a projectile an action happens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Apply,
    Tick,
    Impact,
    End,
}

/// An action, and the one ending that it is limited to, if any.
type StatusAction = (Option<Ending>, Action);

/// The compiled actions by owner. Each skill, status, trigger and projectile takes its actions out as it is compiled.
#[derive(Default)]
pub(super) struct Actions {
    skills: BTreeMap<SkillId, Vec<(Moment, Action)>>,
    statuses: BTreeMap<(StatusId, Stage), Vec<StatusAction>>,
    triggers: BTreeMap<TriggerId, Vec<Action>>,
    projectiles: BTreeMap<(ProjectileKind, Stage), Vec<Action>>,
    pub summoned: BTreeSet<UnitKind>,
    pub strikes: Defs<StrikeId, Strike>,
}

struct Reader<'r, 'a> {
    actions: Actions,
    names: &'r Names,
    cues: &'r Defs<CueId, Cue>,
    selectors: &'r mut Defs<SelectorId, Selector>,
    triggers: BTreeMap<TriggerId, &'r Cells<'a>>,
    /// The rows that follow each hit, by its id in lower case.
    sequels: BTreeMap<String, Vec<&'r Cells<'a>>>,
}

impl Actions {
    pub fn of_skill(&mut self, skill: SkillId) -> Vec<(Moment, Action)> {
        self.skills.remove(&skill).unwrap_or_default()
    }

    pub fn of_status(&mut self, status: StatusId, stage: Stage) -> Vec<StatusAction> {
        self.statuses.remove(&(status, stage)).unwrap_or_default()
    }

    pub fn of_trigger(&mut self, trigger: TriggerId) -> Vec<Action> {
        self.triggers.remove(&trigger).unwrap_or_default()
    }

    pub fn of_projectile(&mut self, projectile: ProjectileKind, stage: Stage) -> Vec<Action> {
        self.projectiles.remove(&(projectile, stage)).unwrap_or_default()
    }
}

/// Adds a selector to `selectors` for each action that has a shape.
pub(super) fn compile(
    rows: &Rows<'_>,
    names: &Names,
    cues: &Defs<CueId, Cue>,
    selectors: &mut Defs<SelectorId, Selector>,
) -> Actions {
    let triggers = rows[schema::TRIGGERS]
        .iter()
        .filter_map(|row| Some((names.triggers.get(row.id)?, row)))
        .collect();
    let mut reader = Reader {
        actions: Actions::default(),
        names,
        cues,
        selectors,
        triggers,
        sequels: BTreeMap::new(),
    };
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
                let message =
                    text!("the action `{id}` must belong to exactly one thing", id = row.id);
                let remedy =
                    text!("fill in one of `skill`, `status`, `trigger`, `projectile` and `after`");
                row.error("missing-value", "skill", message, remedy);
                // Its other cells are still checked, as a trigger's: those may read the most names.
                reader.action(row, Owner::Skill, Usage::Trigger);
            }
        }
    }
    for (row, owner) in owned {
        reader.add(row, owner, names);
    }
    for row in reader.sequels.values().flatten() {
        let message = text!(
            "`{row}` is not a `hit` or `try` action that could come before this one",
            row = row.text("after").unwrap_or_default()
        );
        row.error(
            "unknown-reference",
            "after",
            message,
            text!("name a hit of a skill, a status, a trigger or a projectile"),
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
                let action = self.action(row, Owner::Skill, Usage::Timing)?;
                let switch = switch_of(&action.effect, self.cues);
                let length = switch.and_then(|_| row.seconds("duration"));
                let timeline = self.actions.skills.entry(skill?).or_default();
                timeline.push((at.map_or(Moment::End, Moment::At), action));
                if let Some((switch, (at, length))) = switch.zip(at.zip(length)) {
                    let off = (
                        Moment::At(at + length),
                        Action::new(Effect::SwitchOff(switch), SelectorId::ACTOR),
                    );
                    // First among the actions of its time, so that one window can open as another closes.
                    timeline.insert(if length == Time::ZERO { timeline.len() } else { 0 }, off);
                }
            }
            "status" => {
                let status = owning_status(row, names);
                row.require(
                    "at",
                    text!("`apply`, `tick`, `expire`, `remove`, `break`, `fall` or `end`"),
                );
                let stage = row.choice("at", STATUS_STAGES);
                let action = self.action(row, Owner::Status, Usage::Status)?;
                let (stage, ending) = stage?;
                self.actions.statuses.entry((status?, stage)).or_default().push((ending, action));
            }
            "trigger" => {
                let trigger = row.reference("trigger", &names.triggers);
                let cell = |column| self.triggers.get(&trigger?)?.text(column);
                if let Some(status) = cell("status").and_then(|status| names.statuses.get(&status))
                {
                    row.belongs_to(format!("statuses.{}", names.statuses.name(status)));
                }
                let on = cell("on").and_then(|on| {
                    Occasion::ALL.iter().find(|(name, _)| sonmat_tables::same_column(name, &on))
                });
                row.unused("at", text!("a trigger's actions happen at once"));
                let action =
                    self.action(row, Owner::Trigger(on.map(|(_, on)| *on)), Usage::Trigger)?;
                self.actions.triggers.entry(trigger?).or_default().push(action);
            }
            _ => {
                let projectile = row.reference("projectile", &names.projectiles);
                projectile.into_iter().for_each(|id| {
                    row.belongs_to(format!("projectiles.{}", names.projectiles.name(id)))
                });
                let stage = row
                    .choice("at", &[("impact", Stage::Impact), ("expire", Stage::End)])
                    .unwrap_or(Stage::Impact);
                let action = self.action(row, Owner::Projectile, Usage::Timing)?;
                let needs_nobody = matches!(action.effect, Effect::Play(_) | Effect::Launch(_));
                if stage == Stage::End && action.target == SelectorId::TARGET && !needs_nobody {
                    let message = text!(
                        "`{id}` has no target, since a projectile that expires has met nobody",
                        id = row.id
                    );
                    row.error(
                        "missing-value",
                        "shape",
                        message,
                        text!("give it a `shape`, or another `target`"),
                    );
                }
                self.actions.projectiles.entry((projectile?, stage)).or_default().push(action);
            }
        }
        Some(())
    }

    fn action(&mut self, row: &Cells<'_>, owner: Owner, usage: Usage) -> Option<Action> {
        let names = self.names;
        row.require("do", text!("a kind of action, such as `hit`"));
        let (amount, condition) =
            (row.formula("amount", names, usage), row.formula("if", names, usage));
        let (target, shape) =
            (row.selector("target", names), row.reference("shape", &names.shapes));
        let verb =
            row.choice("do", &VERBS.iter().map(|verb| (verb.name, verb)).collect::<Vec<_>>())?;
        if verb.amount_is_time {
            row.check_time("amount", amount.as_ref().and_then(Formula::as_constant).unwrap_or(0.0));
        }
        let mut sequels = Vec::new();
        if ["hit", "try"].contains(&verb.name) && owner != Owner::Hit {
            let usage = if owner == Owner::Skill { Usage::Sequel } else { usage };
            for sequel in self.sequels.remove(&row.id.to_lowercase()).unwrap_or_default() {
                row.owner().into_iter().for_each(|owner| sequel.belongs_to(owner));
                sequel.unused("at", text!("it happens as the hit lands"));
                sequels.extend(self.action(sequel, Owner::Hit, usage));
            }
        }
        if row.has("shape") && !names.has_space {
            row.needs_space("shape");
        }
        let effect = verb.effect(&Reading { row, names, cues: self.cues, usage }, owner)?;
        if let Effect::Summon { kind, .. } = effect {
            self.actions.summoned.insert(kind);
        }
        let target = target.unwrap_or(if row.has("shape") {
            SelectorId::ENEMIES
        } else {
            verb.default_target(row, owner)
        });
        if verb.needs == Needs::Timeline && target != SelectorId::ACTOR {
            let message = text!("`{id}` can only be done to the skill's user", id = row.id);
            row.error("unknown-choice", "target", message, text!("empty `target` and `shape`"));
        }
        let amount = amount.unwrap_or_else(|| Formula::constant(verb.default_amount));
        let times = row.formula("times", names, usage);
        let mut action = Action { effect, target, amount, condition, times, strike: None, sequels };
        if shape.is_some() {
            let selector = &self.selectors[target];
            if selector.shape.is_some()
                || !matches!(selector.from, Group::Enemies | Group::Allies | Group::All)
            {
                let message =
                    text!("`{id}` has a shape, which picks among enemies or allies", id = row.id);
                row.error(
                    "unknown-choice",
                    "target",
                    message,
                    text!("empty the cell, or name a group that has no shape of its own"),
                );
            }
            // A host reports hits one by one, so it cannot apply a `take`: the engine finds those targets.
            action.strike =
                selector.take.is_none().then(|| StrikeId::at(self.actions.strikes.len()));
            action.target = self.selectors.push(Selector { shape, ..selector.clone() });
        }
        if action.strike.is_some() {
            self.actions.strikes.push(Strike { id: row.id.to_owned(), action: action.clone() });
        }
        Some(action)
    }
}
