//! The invariants that the engine relies on, checked on a loaded state. A checksum catches a damaged file, but not one
//! that was written wrong, which must not cause a panic either.

use crate::state::{Life, Plan, Role, Slot, State, Unit, Walk};
use crate::{Id, Point, Setup, Time, UnitId};

pub(super) fn holds_together(state: &State, setup: &Setup) -> bool {
    let exists = |id: &UnitId| id.index() < state.units.len();
    let has_its_role = |(id, unit): (UnitId, &Unit)| {
        (unit.role == Role::Fighter) == (id.index() < setup.fighters.len())
            && (unit.life != Life::Waiting || unit.role == Role::Fighter)
            && unit.life != Life::Vacant
            && (unit.role != Role::Summon || (unit.owner.is_some() && unit.life != Life::Benched))
    };
    (setup.fighters.len()..usize::from(u16::MAX)).contains(&state.units.len())
        && state.units.entries().all(has_its_role)
        && state.units.iter().all(|unit| unit_holds(unit, &exists))
        && state
            .shots
            .iter()
            .all(|shot| exists(&shot.owner) && exists(&shot.target) && shot.position.is_sane())
        && state.shot_readings.iter().all(|(_, readings)| readings.watched.iter().all(exists))
        && state.round.queue.len() <= state.units.len()
        && state.round.queue.iter().all(exists)
        && state.round.turn.is_none_or(|turn| exists(&turn.unit))
        && state.now < Time::NEVER
}

fn unit_holds(unit: &Unit, exists: &impl Fn(&UnitId) -> bool) -> bool {
    let (body, has_slot) = (&unit.body, |slot: u16| usize::from(slot) < unit.slots.len());
    let plan_holds = |plan: Plan| match plan {
        Plan::Skill { slot, target, .. } => exists(&target) && has_slot(slot),
        Plan::Switch(to) => exists(&to),
        Plan::Pass | Plan::Undecided => true,
    };
    let numbers = unit.pools.iter().flat_map(|pool| [pool.amount, pool.rate, pool.max]);
    let gauge = [unit.turn.gauge.filled, unit.turn.gauge.rate];
    unit.faction < Setup::FACTIONS
        && unit.life != Life::Falling
        && (unit.cast.is_none() || unit.is_standing() || unit.life == Life::Benched)
        && unit.owner.iter().chain(unit.statuses.iter().map(|own| &own.source)).all(exists)
        && unit.statuses.is_sorted_by(|x, y| x.id < y.id)
        && unit.statuses.iter().all(|own| own.id.0 < unit.instances_made && own.stacks > 0)
        && unit.cast.is_none_or(|cast| exists(&cast.target) && has_slot(cast.slot))
        && unit.press.is_none_or(|press| press.target.iter().all(exists) && has_slot(press.slot))
        && unit.doom.is_none_or(|doom| exists(&doom.killer) && unit.is_standing())
        && unit.turn.plans().all(plan_holds)
        && unit.stats.iter().copied().chain(numbers).chain(gauge).all(f64::is_finite)
        && unit.slots.iter().all(Slot::is_sound)
        && !matches!(body.walk, Walk::To(target, _) if !exists(&target))
        && [body.position, body.previous, body.facing].into_iter().all(Point::is_sane)
}
