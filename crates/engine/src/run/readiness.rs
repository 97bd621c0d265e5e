//! Whether a skill can start, and if not, what it waits for.

use sonmat_formula::Registers;

use super::Step;
use crate::rules::{Rules, Simplicity};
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

/// What can be told of a slot with no formula. It is worked out with few branches, since which slots are ready is hard to predict.
struct Glance {
    skill: SkillId,
    /// When the slot has a charge, on the unit's clock.
    charged_at: Time,
    is_barred: bool,
    /// Whether there is nothing else to ask.
    is_all: bool,
}

#[inline(always)]
fn glance(rules: &Rules, slot: &Slot, now: Time, statuses: [u64; 2]) -> Glance {
    let (skill, charged_at) = match slot.offered(now) {
        Some(follow_up) => (follow_up, now),
        None => (slot.skill, slot.ready_at(rules.skills[slot.skill].charges, now)),
    };
    let Simplicity { barred_by, has_plain_terms: is_all, .. } = rules.skills[skill].simplicity;
    let is_barred = (statuses[0] & barred_by[0]) | (statuses[1] & barred_by[1]) != 0;
    Glance { skill, charged_at, is_barred, is_all }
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
    let (now, statuses) =
        (unit.clock.read(state.now), [unit.status_bits, state.units[target].status_bits]);
    let Glance { skill, charged_at, is_barred, is_all } =
        glance(rules, &unit.slots[slot], now, statuses);
    let wait = if charged_at > now {
        Some(Wait { refusal: Refusal::OnCooldown, until: charged_at })
    } else if is_all {
        is_barred.then_some(Wait::UNMET)
    } else {
        wait_for_terms(rules, state, registers, (id, target), skill)?
    };
    Ok(wait.map_or(Ok(skill), Err))
}

/// Writes those of a unit's own slots that [`readiness`] would allow, with what each would start, and counts them.
#[inline(never)]
pub(super) fn list_ready(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    ready: &mut [(u16, SkillId)],
) -> Step<usize> {
    let unit = &state.units[id];
    let (now, statuses) =
        (unit.clock.read(state.now), [unit.status_bits, state.units[target].status_bits]);
    let mut count = 0;
    for (place, slot) in unit.slots[..rules.units[unit.kind].skills.len()].iter().enumerate() {
        let Glance { skill, charged_at, is_barred, is_all } = glance(rules, slot, now, statuses);
        let is_ready = if is_all {
            (charged_at <= now) & !is_barred
        } else {
            readiness(rules, state, registers, (id, target), place)?.is_ok()
        };
        ready[count] = (place as u16, skill);
        count += usize::from(is_ready);
    }
    Ok(count)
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
