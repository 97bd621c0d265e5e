//! The `actions` table: what skills, statuses and triggers do.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_engine::rules::{Action, Effect, Formula, Moment, Target};
use sonmat_engine::{ResourceId, SkillId, StatusId, Time, TriggerId, UnitKind};

use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;
use super::statuses::carrier;

/// Tags are bits of one word.
pub(super) const MAX_TAGS: usize = 64;

/// When in a status's life an action happens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Apply,
    Tick,
    Expire,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Hit,
    Heal,
    Gain,
    Apply,
    Remove,
    RemoveTagged,
    Extend,
    CutCooldown,
    Summon,
    HitStop,
    Interrupt,
}

const KINDS: &[(&str, Kind)] = &[
    ("hit", Kind::Hit),
    ("heal", Kind::Heal),
    ("gain", Kind::Gain),
    ("apply", Kind::Apply),
    ("remove", Kind::Remove),
    ("remove_tagged", Kind::RemoveTagged),
    ("extend", Kind::Extend),
    ("cut_cooldown", Kind::CutCooldown),
    ("summon", Kind::Summon),
    ("hit_stop", Kind::HitStop),
    ("interrupt", Kind::Interrupt),
];

const TARGETS: &[(&str, Target)] = &[
    ("self", Target::Actor),
    ("target", Target::Other),
    ("enemies", Target::Enemies),
    ("allies", Target::Allies),
    ("owner", Target::Owner),
];

/// Every action, waiting to be taken by what it belongs to.
#[derive(Default)]
pub(super) struct Actions {
    skills: BTreeMap<SkillId, Vec<(Moment, Action)>>,
    statuses: BTreeMap<(StatusId, Stage), Vec<Action>>,
    triggers: BTreeMap<TriggerId, Vec<Action>>,
    pub summoned: BTreeSet<UnitKind>,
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

    /// Every cell is read before a bad owner drops the row, so that one fault hides no other.
    fn add(
        &mut self,
        row: &Cells<'_>,
        carriers: &BTreeMap<TriggerId, StatusId>,
        names: &Names,
    ) -> Option<()> {
        match ["skill", "status", "trigger"].map(|column| row.has(column)) {
            [true, false, false] => {
                let skill = row.reference("skill", &names.skills);
                if let Some(skill) = skill {
                    row.belongs_to(format!("skills.{}", names.skills.name(skill)));
                }
                let at_end = row.text("at").is_some_and(|at| at.eq_ignore_ascii_case("end"));
                let moment = if at_end {
                    Moment::End
                } else {
                    Moment::At(row.seconds("at").unwrap_or(Time::ZERO))
                };
                let action = self.action(row, names, Usage::Timing)?;
                self.skills.entry(skill?).or_default().push((moment, action));
            }
            [false, true, false] => {
                let status = carrier(row, names);
                row.require("at", "`apply`, `tick` or `expire`");
                let stage = row.choice(
                    "at",
                    &[("apply", Stage::Apply), ("tick", Stage::Tick), ("expire", Stage::Expire)],
                );
                let action = self.action(row, names, Usage::Status)?;
                self.statuses.entry((status?, stage?)).or_default().push(action);
            }
            [false, false, true] => {
                let trigger = row.reference("trigger", &names.triggers);
                if let Some(status) = trigger.and_then(|trigger| carriers.get(&trigger)) {
                    row.belongs_to(format!("statuses.{}", names.statuses.name(*status)));
                }
                row.unused("at", "a trigger's actions happen at once");
                let action = self.action(row, names, Usage::Trigger)?;
                self.triggers.entry(trigger?).or_default().push(action);
            }
            _ => {
                let message = format!("the action `{}` must belong to exactly one thing", row.id);
                row.error(
                    "missing-value",
                    "skill",
                    message,
                    "fill in one of `skill`, `status` and `trigger`",
                );
                // A trigger's formulas may read the most, so no name is refused for want of an owner.
                self.action(row, names, Usage::Trigger);
            }
        }
        Some(())
    }

    fn action(&mut self, row: &Cells<'_>, names: &Names, usage: Usage) -> Option<Action> {
        row.require("do", "a kind of action, such as `hit`");
        let (amount, condition) =
            (row.formula("amount", names, usage), row.formula("if", names, usage));
        let target = row.choice("target", TARGETS);
        let kind = row.choice("do", KINDS)?;
        if matches!(
            kind,
            Kind::Heal | Kind::Gain | Kind::Extend | Kind::CutCooldown | Kind::HitStop
        ) {
            row.require("amount", "an amount");
        }
        let effect = effect(row, kind, names, usage)?;
        if let Effect::Summon { kind, .. } = effect {
            self.summoned.insert(kind);
        }
        // A status acts on its holder. Elsewhere, what helps goes to the actor.
        let helps =
            matches!(kind, Kind::Heal | Kind::Gain | Kind::CutCooldown) && usage != Usage::Status;
        let usual = if helps || kind == Kind::Summon { Target::Actor } else { Target::Other };
        Some(Action {
            effect,
            target: target.unwrap_or(usual),
            amount: amount.unwrap_or_else(|| Formula::constant(1.0)),
            condition,
        })
    }
}

pub(super) fn compile(rows: &[Cells<'_>], triggers: &[Cells<'_>], names: &Names) -> Actions {
    let mut actions = Actions::default();
    let carrier =
        |row: &Cells<'_>| names.triggers.get(row.id).zip(names.statuses.get(&row.text("status")?));
    let carriers = triggers.iter().filter_map(carrier).collect();
    for row in rows {
        actions.add(row, &carriers, names);
    }
    actions
}

fn effect(row: &Cells<'_>, kind: Kind, names: &Names, usage: Usage) -> Option<Effect> {
    fn what<I: sonmat_engine::Id>(
        row: &Cells<'_>,
        known: &super::names::Dictionary<I>,
    ) -> Option<I> {
        row.require("what", &format!("the id of a {}", known.noun));
        row.reference("what", known)
    }
    if !matches!(kind, Kind::Apply | Kind::Summon) {
        row.unused("duration", "only `apply` and `summon` have one");
    }
    if kind != Kind::Summon {
        row.unused("limit", "only `summon` has one");
    }
    if matches!(kind, Kind::Heal | Kind::HitStop | Kind::Interrupt) {
        row.unused("what", "`heal`, `hit_stop` and `interrupt` name nothing");
    }
    if matches!(kind, Kind::Remove | Kind::RemoveTagged | Kind::Interrupt) {
        row.unused("amount", "`remove`, `remove_tagged` and `interrupt` are all or nothing");
    }
    Some(match kind {
        Kind::Hit => Effect::Hit(what(row, &names.hit_rules)?),
        Kind::Heal => Effect::Gain(ResourceId::HEALTH),
        Kind::Gain => Effect::Gain(what(row, &names.resources)?),
        Kind::Apply => Effect::Apply {
            duration: row.time_formula("duration", names, usage),
            status: what(row, &names.statuses)?,
        },
        Kind::Remove => Effect::Remove(what(row, &names.statuses)?),
        Kind::RemoveTagged => Effect::RemoveTagged((what(row, &names.tags)?.0 % MAX_TAGS) as u8),
        Kind::Extend => Effect::Extend(what(row, &names.statuses)?),
        Kind::CutCooldown => Effect::CutCooldown(what(row, &names.skills)?),
        Kind::Summon => Effect::Summon {
            duration: row.time_formula("duration", names, usage),
            limit: row.count("limit"),
            kind: what(row, &names.units)?,
        },
        Kind::HitStop => Effect::HitStop,
        Kind::Interrupt => Effect::Interrupt,
    })
}
