//! Warnings about a character's kit that only measuring it brings out.

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::{Pack, SkillUse};

use super::scenarios::Played;
use crate::model::Character;

pub(super) fn warn(pack: &Pack, character: &Character, burst: &Played, findings: &mut Diagnostics) {
    let at = |address: &str| Place::default().address(address);
    let (id, place) = (&character.id, at(&format!("{}.{}", pack.rules.unit_table, character.id)));
    for budget in character.workings.resources.iter().filter(|budget| budget.shortfall > 1e-9) {
        let message = text!(
            "the sheet's rotation for `{id}` needs {needed} `{resource}`, and there is {available}",
            id,
            needed = format!("{:.1}", budget.needed),
            resource = budget.resource,
            available = format!("{:.1}", budget.available)
        );
        findings.note(
            "resource-shortfall",
            place.clone(),
            message,
            text!("trust the simulated figure, which stops casting when it runs out"),
        );
    }
    for skill in burst.plan.opener.iter().filter(|skill| !burst.ledger.ever_started(**skill)) {
        let address = format!("skills.{}", pack.rules.skills[*skill].id);
        let message = text!(
            "`{id}` never gets to use `{skill}` in its burst",
            id,
            skill = pack.rules.skills[*skill].id
        );
        findings.warning(
            "never-cast",
            at(&address),
            message,
            text!("check its cost, what it requires, and what comes before it"),
        );
    }
    for skill in
        character.skills.iter().filter(|skill| skill.is_attack && skill.usage == SkillUse::Skill)
    {
        for budget in
            character.workings.resources.iter().filter(|budget| {
                budget.max < skill.costs.get(&budget.resource).copied().unwrap_or(0.0)
            })
        {
            let message = text!(
                "`{id}` can never pay for `{skill}`: it holds at most {max} `{resource}`",
                id,
                skill = skill.id,
                max = budget.max,
                resource = budget.resource
            );
            findings.warning(
                "unpayable-skill",
                at(&format!("skills.{}", skill.id)),
                message,
                text!("lower the cost, or raise the pool"),
            );
        }
    }
    if let Some(used) = character.ultimate.as_ref().filter(|_| {
        character.skills.iter().filter(|skill| skill.usage == SkillUse::Ultimate).count() > 1
    }) {
        let message = text!(
            "`{id}` has several ultimates, and only `{skill}` counts",
            id,
            skill = used.source.id
        );
        findings.warning(
            "second-ultimate",
            place.clone(),
            message,
            text!("mark just one skill as its ultimate"),
        );
    }
    let windows = [
        (character.simulated.basic, pack.analysis.basic_seconds),
        (character.simulated.rotation, pack.analysis.rotation_seconds),
        (character.simulated.burst, pack.analysis.burst_seconds),
    ];
    if windows.iter().any(|(dps, seconds)| dps.mean * seconds >= crate::estimate::GREATEST) {
        let message = text!(
            "`{id}` deals over nine trillion in a fight, and its simulated figures stop there",
            id
        );
        findings.warning(
            "too-large",
            place.clone(),
            message,
            text!("check its rates and stats for a slip"),
        );
    }
    if character.simulated.rotation.mean <= 0.0 {
        findings.warning(
            "no-damage",
            place,
            text!("`{id}` deals no damage in its rotation", id),
            text!("give it a basic attack, or a skill that hits"),
        );
    }
}
