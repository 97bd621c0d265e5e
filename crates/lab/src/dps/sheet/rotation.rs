//! Rotation DPS: skills, basic attacks in the time left, DoTs and summons, over the window.

use sonmat_engine::SkillId;
use sonmat_formula::floor;
use sonmat_pack::Pack;

use super::{Basic, Sum, ratio};
use crate::dps::accounts::Account;
use crate::dps::arena::hero;
use crate::dps::kit::Kit;
use crate::model::ResourceBudget;

pub(crate) fn rotation(kit: &Kit, basic: Option<&Basic<'_>>, pack: &Pack) -> Sum {
    let mut sum = Sum::over(pack.analysis.rotation_seconds);
    let attacks = kit.rotation(&pack.rules);
    for skill in &attacks {
        let by_cooldown = floor((sum.window - skill.cast_time) / (skill.cooldown + skill.busy))
            + f64::from(skill.charges - 1);
        // A summon is called once; its attacks are a term of their own. `min` passes over the NaN of a skill with no cycle.
        let uses =
            if skill.summons.is_empty() { by_cooldown } else { 1.0 }.min(sum.room_for(skill));
        sum.add_casts(skill, if uses.is_finite() { uses.max(0.0) } else { 0.0 });
    }
    if let Some(basic) = basic {
        sum.add(Account::Basic, None, sum.time_left(), sum.time_left() * basic.dps());
    }
    let swings = basic.into_iter().flat_map(|basic| basic.swings);
    for dot in attacks.iter().copied().chain(swings).flat_map(|skill| skill.all_dots()) {
        if sum.term(Account::Dot(dot.status)).is_none() {
            sum.add(Account::Dot(dot.status), None, 0.0, dot.dps * sum.window);
        }
    }
    attacks.iter().for_each(|skill| sum.add_summons(skill));
    sum
}

/// What the rotation's skills cost, beside the pool and what comes back. The sheet reports a shortfall, and casts anyway.
pub(crate) fn budgets(kit: &Kit, rotation: &Sum, pack: &Pack) -> Vec<ResourceBudget> {
    let budget = |(id, def): (_, &sonmat_engine::rules::Resource)| {
        let spent = |skill: &crate::dps::kit::Move| {
            Some(
                rotation.term(Account::Skill(skill.id))?.uses?
                    * skill.costs.iter().find(|(resource, _)| *resource == id)?.1,
            )
        };
        let needed: f64 = kit.skills.iter().filter_map(spent).reduce(|x, y| x + y)?;
        let (pool, regen) =
            (kit.probe.battle().resource(hero(), id)?, kit.probe.battle().stat(hero(), def.regen)?);
        let available = pool + regen * rotation.window;
        Some(ResourceBudget {
            resource: def.id.clone(),
            max: kit.probe.battle().stat(hero(), def.max)?,
            pool,
            regen,
            available,
            needed,
            shortfall: (needed - available).max(0.0),
        })
    };
    pack.rules.resources.entries().filter_map(budget).collect()
}

/// The DPS gained when every parry succeeds. Each cut buys its share of another use, at the price of basic attacks.
pub(crate) fn parry_gain(
    kit: &Kit,
    cuts: &[(SkillId, f64)],
    rotation: &Sum,
    basic_dps: f64,
    parries: u32,
) -> f64 {
    let (mut damage, mut time) = (0.0, 0.0);
    for (skill, cut) in cuts.iter().filter_map(|(id, cut)| Some((kit.skill(*id)?, cut))) {
        if rotation.term(Account::Skill(skill.id)).is_some() {
            let uses =
                ratio(f64::from(parries) * cut.min(skill.cooldown), skill.cooldown + skill.busy);
            (damage, time) = (damage + uses * skill.damage, time + uses * skill.time());
        }
    }
    let free =
        rotation.term(Account::Basic).map_or_else(|| rotation.time_left(), |basics| basics.time);
    let fits = if time > free { free / time } else { 1.0 };
    fits * (damage - time * basic_dps) / rotation.window
}
