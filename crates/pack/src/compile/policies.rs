//! The `policies` table.

use sonmat_engine::rules::{Aim, Choice, Policy};
use sonmat_engine::{Defs, PolicyId};

use super::cells::Cells;
use super::names::Names;
use super::scope::Usage;

const AIMS: &[(&str, Aim)] = &[
    ("enemy", Aim::Enemy),
    ("weakest_enemy", Aim::WeakestEnemy),
    ("random_enemy", Aim::RandomEnemy),
    ("weakest_ally", Aim::WeakestAlly),
    ("self", Aim::Actor),
];

pub(super) fn compile(rows: &[Cells<'_>], names: &Names) -> Defs<PolicyId, Policy> {
    let mut policies: Defs<PolicyId, Policy> =
        names.policies.iter().map(|_| Policy::default()).collect();
    for row in rows {
        row.require("policy", "the name of the list that it is a line of");
        row.require("skill", "the skill to use");
        let (condition, aim) = (
            row.formula("if", names, Usage::Timing),
            row.choice("target", AIMS).unwrap_or(Aim::Enemy),
        );
        let once = row.flag("once").unwrap_or(false);
        if let (Some(policy), Some(skill)) =
            (row.reference("policy", &names.policies), row.reference("skill", &names.skills))
        {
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
