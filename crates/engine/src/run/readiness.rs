//! Whether a skill can start, and if not, what it waits for.

use sonmat_formula::Registers;

use super::Step;
use crate::rules::{Rules, Who};
use crate::state::{Slot, State};
use crate::view::{Context, View};
use crate::{Refusal, SkillId, Time, UnitId};

/// A cost that is short by less than this is short by float noise.
const COST_TOLERANCE: f64 = 1e-9;

/// Why a slot cannot be used now, and when that is expected to pass.
pub(crate) struct Wait {
    pub refusal: Refusal,
    /// On the unit's clock for a cooldown, and on the world's for a cost.
    pub until: Time,
}

impl Wait {
    const UNMET: Self = Self { refusal: Refusal::RequirementUnmet, until: Time::NEVER };
}

/// The skill that using a slot would start, for policies and hosts alike.
#[inline(always)]
pub(crate) fn readiness(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    slot: usize,
) -> Step<Result<SkillId, Wait>> {
    let unit = &state.units[id];
    slot_readiness(
        rules,
        state,
        registers,
        (id, target),
        (&unit.slots[slot], unit.clock.read(state.now)),
    )
}

/// As [`readiness`], for a slot at a time on its unit's clock.
#[inline(always)]
pub(super) fn slot_readiness(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    (slot, now): (&Slot, Time),
) -> Step<Result<SkillId, Wait>> {
    let skill = match slot.offered(now) {
        Some(follow_up) => follow_up,
        None if slot.is_full() => slot.skill,
        None => match slot.ready_at(rules.skills[slot.skill].charges, now) {
            until if until > now => return Ok(Err(Wait { refusal: Refusal::OnCooldown, until })),
            _ => slot.skill,
        },
    };
    let def = &rules.skills[skill];
    if def.simplicity.has_no_terms {
        return Ok(Ok(skill));
    }
    if let Some((who, status)) = def.simplicity.barred_by {
        let holder = &state.units[if who == Who::Actor { id } else { target }];
        return Ok(if holder.stacks(status) == 0 { Ok(skill) } else { Err(Wait::UNMET) });
    }
    Ok(wait_for_terms(rules, state, registers, (id, target), skill)?.map_or(Ok(skill), Err))
}

/// The rest of [`readiness`]: costs and conditions, which most skills do not have.
#[inline(never)]
fn wait_for_terms(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    skill: SkillId,
) -> Step<Option<Wait>> {
    let wait = |refusal, until| Ok(Some(Wait { refusal, until }));
    let (unit, def, context) =
        (&state.units[id], &rules.skills[skill], Context::of_skill(id, target, skill));
    if def.needs_wild && !state.has_wild(unit.side.other()) {
        return wait(Refusal::NotWild, Time::NEVER);
    }
    for (resource, formula) in &def.costs {
        let cost = View::new(rules, state, &context).value(formula, registers)?;
        let missing = cost - unit.resource(rules, *resource, state.now);
        if missing > COST_TOLERANCE {
            let pool = &rules.resources[*resource];
            let comes_back =
                unit.stats[pool.regen] > 0.0 && cost <= unit.stats[pool.max] + COST_TOLERANCE;
            let delay = if comes_back {
                Time::from_seconds(missing / unit.stats[pool.regen])
            } else {
                Time::NEVER
            };
            // Nothing announces that a cost has dropped, unless it goes by the unit's own stats.
            let delay = if formula.is_steady() { delay } else { delay.min(rules.think_interval) };
            return wait(Refusal::CannotPay(*resource), state.now + delay.max(Time::MICROSECOND));
        }
    }
    if let Some(requires) = &def.requires
        && View::new(rules, state, &context).value(requires, registers)? == 0.0
    {
        return Ok(Some(Wait::UNMET));
    }
    Ok(None)
}
