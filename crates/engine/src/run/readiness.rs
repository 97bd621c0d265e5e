//! Whether a skill can start, and if not, what it waits for. Policies and hosts ask alike.

use sonmat_formula::Registers;

use super::Fallible;
use crate::context::Context;
use crate::rules::{Effect, Rules, Skill};
use crate::selection::Selection;
use crate::state::{Slot, SlotKind, State, Unit};
use crate::view::View;
use crate::{Refusal, SelectorId, SkillId, Time, UnitId};

/// A cost that is short by less than this is short by float noise.
const COST_TOLERANCE: f64 = 1e-9;

/// Why a slot cannot be used now, and when that is expected to pass.
pub(crate) struct Wait {
    pub refusal: Refusal,
    /// On the unit's clock for a cooldown, and on the world's for a cost.
    pub until: Time,
}

impl Wait {
    fn indefinitely(refusal: Refusal) -> Self {
        Self { refusal, until: Time::NEVER }
    }
}

impl Unit {
    /// Whether it has a slot's skill now.
    #[inline(always)]
    pub(crate) fn has(&self, rules: &Rules, slot: &Slot) -> bool {
        slot.kind != SlotKind::Granted
            || self
                .statuses
                .iter()
                .any(|own| rules.statuses[own.status].grants.contains(&slot.skill))
    }
}

/// The skill that using a slot would start, as far as that does not depend on the target.
#[inline(always)]
pub(super) fn offered(
    rules: &Rules,
    state: &State,
    id: UnitId,
    slot: &Slot,
) -> Result<SkillId, Wait> {
    let unit = &state.units[id];
    if !unit.has(rules, slot) {
        return Err(Wait::indefinitely(Refusal::NoSuchSkill));
    }
    let follow_up = slot.offered(unit.clock.read(state.now));
    let skill = follow_up.unwrap_or(slot.skill);
    let seals = |own: &crate::state::Instance| {
        rules.statuses[own.status].seals.iter().any(|sealed| [skill, slot.skill].contains(sealed))
    };
    if unit.summary.has_seal() && unit.statuses.iter().any(seals) {
        return Err(Wait::indefinitely(Refusal::Sealed));
    }
    let def = &rules.skills[skill];
    if follow_up.is_none() && !slot.has_spare(def.charges) {
        let now = state.cooldown_time(rules, id, def);
        let until = slot.ready_at(def.charges, now);
        if until > now {
            return Err(Wait {
                refusal: Refusal::OnCooldown,
                until: state.cooldown_reaches(rules, id, def, until),
            });
        }
    }
    Ok(skill)
}

/// The skill that using a slot on a target would start.
#[inline(always)]
pub(crate) fn readiness(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    slot: usize,
) -> Fallible<Result<SkillId, Wait>> {
    Ok(match offered(rules, state, id, &state.units[id].slots[slot]) {
        Ok(skill) => {
            unmet_conditions(rules, state, registers, (id, target), skill)?.map_or(Ok(skill), Err)
        }
        Err(wait) => Err(wait),
    })
}

/// The rest of [`readiness`]: costs and conditions, which most skills do not have.
#[inline(always)]
pub(super) fn unmet_conditions(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    parties: (UnitId, UnitId),
    skill: SkillId,
) -> Fallible<Option<Wait>> {
    let def = &rules.skills[skill];
    if def.costs.is_empty() && def.requires.is_none() && !def.needs_wild {
        return Ok(None);
    }
    wait_for_conditions(rules, state, registers, parties, skill)
}

/// Whether a skill can be aimed at a unit.
pub(crate) fn check_target(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    skill: SkillId,
) -> Fallible<Result<(), Refusal>> {
    let (def, unit, aimed) = (&rules.skills[skill], &state.units[id], &state.units[target]);
    let is_legal = match def.legal_targets {
        Some(selector) => {
            let (context, source) =
                (Context::of_skill(id, target, skill), (unit.body.position, unit.body.facing));
            Selection::new(rules, state, &rules.selectors[selector], &context, source, registers)?
                .admits(state, target, registers)?
        }
        // An ally with no health can still take a buff.
        None => {
            aimed.can_be_hit()
                || (aimed.is_present()
                    && !unit.fights(aimed)
                    && (id == target || !needs_health(def)))
        }
    };
    Ok(match is_legal {
        true => Ok(()),
        false if aimed.is_standing() => Err(Refusal::WrongTarget),
        false => Err(Refusal::NoSuchTarget),
    })
}

fn needs_health(skill: &Skill) -> bool {
    let mut actions = skill.timeline.iter().map(|(_, action)| action);
    actions.any(|action| {
        action.target == SelectorId::TARGET
            && matches!(action.effect, Effect::Hit(_) | Effect::Heal(_))
    })
}

#[inline(never)]
fn wait_for_conditions(
    rules: &Rules,
    state: &State,
    registers: &mut Registers,
    (id, target): (UnitId, UnitId),
    skill: SkillId,
) -> Fallible<Option<Wait>> {
    let wait = |refusal, until| Ok(Some(Wait { refusal, until }));
    let (unit, def, context) =
        (&state.units[id], &rules.skills[skill], Context::of_skill(id, target, skill));
    if def.needs_wild && !state.has_wild(unit.side.other()) {
        return wait(Refusal::NotWild, Time::NEVER);
    }
    for (resource, formula) in &def.costs {
        let cost = View::new(rules, state, &context).value(formula, registers)?;
        let missing = cost - unit.resource(*resource, state.now);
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
        return Ok(Some(Wait::indefinitely(Refusal::RequirementUnmet)));
    }
    Ok(None)
}
