//! Whether a skill can start, and if not, what it waits for.

use sonmat_formula::Registers;

use super::Step;
use crate::rules::Rules;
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
    pair: (UnitId, UnitId),
    slot: usize,
) -> Step<Result<SkillId, Wait>> {
    let slot = &state.units[pair.0].slots[slot];
    if slot.is_sure { Ok(Ok(slot.skill)) } else { ask(rules, state, registers, pair, slot) }
}

#[inline(always)]
fn ask(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    slot: &Slot,
) -> Step<Result<SkillId, Wait>> {
    let unit = &state.units[id];
    let now = unit.clock.read(state.now);
    let offered = slot.offered(now);
    let skill = offered.unwrap_or(slot.skill);
    let def = &rules.skills[skill];
    let wait = match slot.ready_at(def.charges, now) {
        until if until > now && offered.is_none() => {
            Some(Wait { refusal: Refusal::OnCooldown, until })
        }
        _ if def.simplicity.has_plain_terms => def
            .is_barred([unit.status_bits, state.units[target].status_bits])
            .then_some(Wait::UNMET),
        _ => wait_for_terms(rules, state, registers, (id, target), skill)?,
    };
    Ok(wait.map_or(Ok(skill), Err))
}

/// Writes those of a unit's own slots that [`readiness`] allows, with what each would start, and counts them.
#[inline(always)]
pub(super) fn list_ready(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    pair: (UnitId, UnitId),
    ready: &mut [(u16, SkillId)],
) -> Step<usize> {
    let unit = &state.units[pair.0];
    let slots = &unit.slots[..rules.units[unit.kind].skills.len()];
    let (ready, mut count) = (&mut ready[..slots.len()], 0);
    for (place, slot) in slots.iter().enumerate() {
        let (skill, is_ready) = match slot.is_sure {
            true => (slot.skill, true),
            false => glance(rules, state, registers, pair, slot)?,
        };
        ready[count] = (place as u16, skill);
        count += usize::from(is_ready);
    }
    Ok(count)
}

/// As [`ask`], with no branch on the answer where the terms are plain, since it is hard to predict.
#[inline(always)]
fn glance(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    pair: (UnitId, UnitId),
    slot: &Slot,
) -> Step<(SkillId, bool)> {
    let (unit, def) = (&state.units[pair.0], &rules.skills[slot.skill]);
    if slot.follow_up.is_some() || !def.simplicity.has_plain_terms {
        return look_closely(rules, state, registers, pair, slot);
    }
    let now = unit.clock.read(state.now);
    let is_barred = def.is_barred([unit.status_bits, state.units[pair.1].status_bits]);
    Ok((slot.skill, (slot.ready_at(def.charges, now) <= now) & !is_barred))
}

#[inline(never)]
fn look_closely(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    pair: (UnitId, UnitId),
    slot: &Slot,
) -> Step<(SkillId, bool)> {
    let answer = ask(rules, state, registers, pair, slot)?;
    Ok(answer.map_or((slot.skill, false), |skill| (skill, true)))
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
