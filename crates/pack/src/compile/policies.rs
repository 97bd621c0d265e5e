//! The `policies` table.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Choice, Formula, Move, Policy, Skill, Steer};
use sonmat_engine::{Defs, PolicyId, SelectorId, SkillId};

use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;

/// Written in place of a skill, this hands the choice to the built-in policy `greedy`.
const GREEDY: &str = "greedy";
const STEERS: &[(&str, Steer)] =
    &[("approach", Steer::Approach), ("keep_range", Steer::KeepRange), ("dodge", Steer::Dodge)];

pub(super) fn compile(rows: &[Cells<'_>], names: &Names) -> Defs<PolicyId, Policy> {
    let mut policies: Defs<PolicyId, Policy> =
        names.policies.iter().map(|_| Policy::default()).collect();
    for row in rows {
        row.require("policy", text!("the name of the list that it is a line of"));
        // A line with a spread is evaluated twice, so its formulas may not roll.
        let usage = if row.has("spread") { Usage::Check } else { Usage::Timing };
        let condition = row.formula("if", names, usage);
        let (target, policy) =
            (row.selector("target", names), row.reference("policy", &names.policies));
        if policy.is_some_and(|policy| policies[policy].ends_greedily) {
            let message = text!(
                "`{id}` comes after the line `{GREEDY}`, which ends its list",
                id = row.id,
                GREEDY
            );
            row.error("unknown-choice", "policy", message, text!("move it up"));
        }
        if row
            .text("skill")
            .is_some_and(|name| name == GREEDY && names.skills.get(GREEDY).is_none())
        {
            for column in ["if", "target", "once", "weight", "spread", "move", "range"] {
                row.unused(column, text!("`greedy` chooses for itself"));
            }
            policy.into_iter().for_each(|policy| policies[policy].ends_greedily = true);
            continue;
        }
        if row.has("move") {
            if let Some((policy, (steer, range))) = policy.zip(steering(row, names)) {
                let place = policies[policy].choices.len();
                let target = target.unwrap_or(SelectorId::NEAREST_ENEMY);
                policies[policy].moves.push(Move { place, steer, range, condition, target });
            }
            continue;
        }
        row.require("skill", text!("the skill to use, or else a `move`"));
        row.unused("range", text!("a skill has its own `range`"));
        let (once, weight) =
            (row.flag("once").unwrap_or(false), row.formula("weight", names, usage));
        if weight.is_none() {
            row.unused("spread", text!("the line has no `weight`"));
        }
        if let Some((policy, skill)) = policy.zip(row.reference("skill", &names.skills)) {
            policies[policy].choices.push(Choice {
                address: row.address(),
                skill,
                condition,
                once,
                target,
                weight,
                spread: row.within("spread", 1e-9..=f64::MAX),
            });
        }
    }
    policies
}

fn steering(row: &Cells<'_>, names: &Names) -> Option<(Steer, Formula)> {
    if !names.has_space {
        row.needs_space("move");
    }
    if row.has("skill") {
        row.error(
            "unknown-choice",
            "move",
            text!("`{id}` has both a skill and a move", id = row.id),
            text!("give each a line of its own"),
        );
    }
    row.unused("once", text!("only a skill is used once"));
    row.unused("weight", text!("only skills are drawn"));
    let steer = row.choice("move", STEERS)?;
    if steer == Steer::Dodge {
        row.unused("range", text!("`dodge` keeps no distance"));
    } else {
        row.require("range", text!("the distance to keep"));
    }
    Some((
        steer,
        row.formula("range", names, Usage::Check).unwrap_or_else(|| Formula::constant(0.0)),
    ))
}

/// For a unit with no policy: its skills in order, and then into the range of each.
pub(super) fn of_skills(own: &[SkillId], all: &Defs<SkillId, Skill>, address: &str) -> Policy {
    let approach = |skill: &SkillId| {
        Some(Move {
            place: own.len(),
            steer: Steer::Approach,
            range: all[*skill].range.clone()?,
            condition: None,
            target: all[*skill].legal_targets.unwrap_or(SelectorId::NEAREST_ENEMY),
        })
    };
    Policy {
        choices: own.iter().map(|skill| Choice::always(*skill, address.to_owned())).collect(),
        moves: own.iter().filter_map(approach).collect(),
        uses_granted: true,
        ends_greedily: false,
    }
}
