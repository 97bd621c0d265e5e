//! The `policies` table.

use sonmat_engine::rules::{Aim, Choice, Formula, Move, Policy, Skill, Steer};
use sonmat_engine::{Defs, PolicyId, SkillId};

use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;

const AIMS: &[(&str, Aim)] = &[
    ("enemy", Aim::Enemy),
    ("nearest_enemy", Aim::NearestEnemy),
    ("weakest_enemy", Aim::WeakestEnemy),
    ("random_enemy", Aim::RandomEnemy),
    ("weakest_ally", Aim::WeakestAlly),
    ("self", Aim::Actor),
];

const STEERS: &[(&str, Steer)] =
    &[("approach", Steer::Approach), ("keep_range", Steer::KeepRange), ("dodge", Steer::Dodge)];

fn usual_aim(has_space: bool) -> Aim {
    if has_space { Aim::NearestEnemy } else { Aim::Enemy }
}

pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    has_space: bool,
) -> Defs<PolicyId, Policy> {
    let mut policies: Defs<PolicyId, Policy> =
        names.policies.iter().map(|_| Policy::default()).collect();
    for row in rows {
        row.require("policy", "the name of the list that it is a line of");
        let condition = row.formula("if", names, Usage::Timing);
        let (aim, policy) = (
            row.choice("target", AIMS).unwrap_or(usual_aim(has_space)),
            row.reference("policy", &names.policies),
        );
        if row.has("move") {
            if let Some((policy, (steer, range))) = policy.zip(steering(row, names, has_space)) {
                let place = policies[policy].choices.len();
                policies[policy].moves.push(Move { place, steer, range, condition, aim });
            }
            continue;
        }
        row.require("skill", "the skill to use, or else a `move`");
        row.unused("range", "a skill has its own `range`");
        let once = row.flag("once").unwrap_or(false);
        if let Some((policy, skill)) = policy.zip(row.reference("skill", &names.skills)) {
            policies[policy].choices.push(Choice {
                address: row.address(),
                skill,
                condition,
                once,
                aim,
            });
        }
    }
    policies
}

fn steering(row: &Cells<'_>, names: &Names, has_space: bool) -> Option<(Steer, Formula)> {
    if !has_space {
        row.needs_space("move");
    }
    if row.has("skill") {
        row.error(
            "unknown-choice",
            "move",
            format!("`{}` has both a skill and a move", row.id),
            "give each a line of its own",
        );
    }
    row.unused("once", "only a skill is used once");
    let steer = row.choice("move", STEERS)?;
    if steer == Steer::Dodge {
        row.unused("range", "`dodge` keeps no distance");
    } else {
        row.require("range", "the distance to keep");
    }
    Some((
        steer,
        row.formula("range", names, Usage::Check).unwrap_or_else(|| Formula::constant(0.0)),
    ))
}

/// For a unit with no policy: its skills in order, and then into the range of each.
pub(super) fn of_skills(
    own: &[SkillId],
    all: &Defs<SkillId, Skill>,
    address: &str,
    has_space: bool,
) -> Policy {
    let aim = usual_aim(has_space);
    let approach = |skill: &SkillId| {
        Some(Move {
            place: own.len(),
            steer: Steer::Approach,
            range: all[*skill].range.clone()?,
            condition: None,
            aim,
        })
    };
    Policy {
        choices: own
            .iter()
            .map(|skill| Choice { aim, ..Choice::always(*skill, address.to_owned()) })
            .collect(),
        moves: own.iter().filter_map(approach).collect(),
    }
}
