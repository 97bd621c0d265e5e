//! The `skills` table.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Action, CooldownStart, Effect, Formula, Moment, Skill};
use sonmat_engine::{Defs, Id, ResourceId, SelectorId, SkillId, Time};

use super::actions::Actions;
use super::cells::Cells;
use super::names::{Names, Ordinal};
use super::scope::Usage;
use crate::{SkillInfo, SkillUse, schema};

const USES: &[(&str, SkillUse)] = &[
    ("basic", SkillUse::Basic),
    ("skill", SkillUse::Skill),
    ("ultimate", SkillUse::Ultimate),
    ("reload", SkillUse::Reload),
    ("unused", SkillUse::Unused),
];

pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    actions: &mut Actions,
) -> (Defs<SkillId, Skill>, Defs<SkillId, SkillInfo>) {
    let skills: Defs<SkillId, Skill> = rows
        .iter()
        .enumerate()
        .map(|(index, row)| skill(row, names, actions.of_skill(SkillId::at(index))))
        .collect();
    let infos = rows.iter().zip(skills.iter()).map(|(row, skill)| info(row, skill)).collect();
    (skills, infos)
}

/// Fills in the designer's own columns, once it is known which of them are read. The others may hold anything.
pub(super) fn read_values(rows: &[Cells<'_>], names: &Names, skills: &mut Defs<SkillId, Skill>) {
    let read = names.skill_values_read.borrow();
    for (id, row) in skills.ids().zip(rows) {
        let value = |(index, column): (usize, &String)| {
            read.contains(&Ordinal(index)).then(|| row.number(column)).flatten()
        };
        skills[id].values = names
            .skill_values
            .iter()
            .enumerate()
            .map(|entry| value(entry).unwrap_or(0.0))
            .collect();
    }
}

fn skill(row: &Cells<'_>, names: &Names, mut timeline: Vec<(Moment, Action)>) -> Skill {
    if let Some(rule) = row.reference("hit", &names.hit_rules) {
        timeline.insert(0, (Moment::End, Action::new(Effect::Hit(rule), SelectorId::TARGET)));
    }
    timeline.sort_by_key(|(moment, _)| *moment);
    // A window that is set to outlast its skill ends with it.
    let timed = timeline
        .iter()
        .filter(|(_, action)| {
            !matches!(action.effect, Effect::SwitchOff(_)) || !row.has("duration")
        })
        .filter_map(|(moment, _)| if let Moment::At(time) = moment { Some(*time) } else { None });
    let last_timed_action = timed.max().unwrap_or(Time::ZERO);
    let time = |column| {
        row.time_formula(column, names, Usage::Timing).unwrap_or_else(|| Formula::constant(0.0))
    };
    let duration = time("duration");
    if row.has("duration")
        && duration
            .as_constant()
            .is_some_and(|seconds| Time::from_seconds(seconds) < last_timed_action)
    {
        let message = text!(
            "`{id}` has an action at {last_timed_action}, after its duration, and so lasts that long",
            id = row.id,
            last_timed_action
        );
        row.warning(
            "action-after-end",
            "duration",
            message,
            text!("lengthen the skill, or move the action"),
        );
    }
    if row.has("range") && !names.has_space {
        row.needs_space("range");
    }
    if !names.has_turns {
        row.unused("priority", text!("the pack has no turns"));
        row.unused("takes_turn", text!("the pack has no turns"));
    }
    if !names.has_space {
        row.unused("walk_share", text!("the pack has no plane"));
    }
    let cooldown_counts_turns =
        row.choice("cooldown_clock", &[("unit", false), ("turns", true)]).unwrap_or(false);
    if cooldown_counts_turns && !names.has_turns {
        row.needs_turns("cooldown_clock");
    }
    let first_on_target = timeline.iter().find(|(_, action)| {
        action.target == SelectorId::TARGET && !matches!(action.effect, Effect::Play(_))
    });
    let revives =
        first_on_target.is_some_and(|(_, action)| matches!(action.effect, Effect::Revive));
    if !row.has("follow_up") {
        row.unused("follow_up_window", text!("the skill has no `follow_up`"));
    }
    let cost = |(index, resource): (usize, &String)| {
        let cost =
            row.formula(&format!("{}{resource}", schema::COST_PREFIX), names, Usage::Check)?;
        (cost.as_constant() != Some(0.0)).then(|| (ResourceId::at(index), cost))
    };
    let needs_wild = (timeline.iter().flat_map(|(_, action)| action.with_sequels()))
        .any(|action| matches!(action.effect, Effect::Capture | Effect::Flee));
    Skill {
        id: row.id.to_owned(),
        costs: names.resources.iter().enumerate().filter_map(cost).collect(),
        requires: row.formula("requires", names, Usage::Check),
        legal_targets: row
            .selector("legal_targets", names)
            .or(revives.then_some(SelectorId::FALLEN_ALLY)),
        range: row.formula("range", names, Usage::Check),
        cooldown: time("cooldown"),
        cooldown_starts: row
            .choice(
                "cooldown_starts",
                &[("end", CooldownStart::End), ("start", CooldownStart::Start)],
            )
            .unwrap_or(CooldownStart::End),
        cooldown_counts_turns,
        charges: row.count("charges").unwrap_or(1),
        cast_time: time("cast_time"),
        duration,
        cancel_at: row.seconds("cancel_at"),
        element: names.elements.one(row, "element"),
        priority: row.number("priority").unwrap_or(0.0),
        needs_wild,
        timeline,
        last_timed_action,
        follow_up: row.reference("follow_up", &names.skills),
        follow_up_window: time("follow_up_window"),
        values: Vec::new(),
        takes_turn: row.flag("takes_turn").unwrap_or(true),
        walk_share: row.within("walk_share", 0.0..=10.0).unwrap_or(0.0),
    }
}

fn info(row: &Cells<'_>, skill: &Skill) -> SkillInfo {
    let is_free = skill.cooldown.as_constant() == Some(0.0)
        && skill.costs.is_empty()
        && skill.requires.is_none();
    let hits = skill
        .timeline
        .iter()
        .any(|(_, action)| matches!(action.effect, Effect::Hit(_) | Effect::Launch(_)));
    SkillInfo {
        name: row.name(),
        description: row.label("description", ""),
        usage: row.choice("use", USES).unwrap_or(if is_free && hits {
            SkillUse::Basic
        } else {
            SkillUse::Skill
        }),
        tier: row.count("tier").unwrap_or(1),
        attack: row.flag("attack"),
        weapon: row.string("weapon"),
        evidence: row.string("evidence"),
        evidence_notify: row.string("evidence_notify"),
        hits_assumed: row.flag("hits_assumed").unwrap_or(false),
        hold: row.seconds("hold").map_or(0.0, Time::seconds),
        unused_cancel_at: row.seconds("unused_cancel_at").map(Time::seconds),
    }
}
