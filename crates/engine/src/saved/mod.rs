//! A battle apart from its rules: for snapshots, and for going on under edited rules.

mod names;
mod units;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::names::Names;
use crate::rules::Rules;
use crate::state::{Agenda, Life, Load, Plan, Slot, State, Unit, Walk};
use crate::{Battle, Discard, Event, Fault, Id, Origin, Point, Setup, Sink, Time, UnitId};

/// A battle's state, with the names behind its ids.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Saved {
    names: Names,
    setup: Setup,
    state: State,
}

/// Why a battle cannot go on under some rules. The battle that asked is left as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// The battle uses a row that the rules lack.
    #[error("the battle uses `{0}`, which these rules do not have")]
    Missing(String),
    /// The state could not have come from a battle.
    #[error("the saved state is not that of a battle")]
    Damaged,
    /// One of the two has a plane or turns, and the other has not.
    #[error("the clock cannot change during a battle, nor `[space]` be added or removed")]
    OtherKind,
    /// The rules have a fault that shows in this battle.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl Battle {
    /// Whether these are its very rules.
    #[doc(hidden)]
    pub fn plays_by(&self, rules: &Arc<Rules>) -> bool {
        Arc::ptr_eq(&self.rules, rules)
    }

    /// The state, unless a fault has ended the battle.
    #[doc(hidden)]
    pub fn save(&self) -> Result<Saved, Fault> {
        let saved = || Saved {
            names: Names::of(&self.rules),
            setup: Setup::clone(&self.setup),
            state: self.state.clone(),
        };
        self.state.fault.clone().map_or_else(|| Ok(saved()), Err)
    }

    /// A battle with the future of the one that was saved. Its rules must be the same, but for the order of their ids.
    #[doc(hidden)]
    pub fn load(rules: Arc<Rules>, saved: Saved) -> Result<Self, Misfit> {
        let Saved { names, mut setup, mut state } = saved;
        if (names.has_space, names.has_turns) != (rules.space.is_some(), rules.turns.is_some()) {
            return Err(Misfit::OtherKind);
        }
        let new = names.translation(&rules);
        setup.fighters.iter_mut().try_for_each(|fighter| new.fighter(fighter))?;
        let places = crate::battle::places_for(&rules, &setup).map_err(|_| Misfit::Damaged)?;
        check(&state, &setup).then_some(()).ok_or(Misfit::Damaged)?;
        let granted =
            |id: UnitId| setup.fighters.get(id.index()).map_or(&[][..], |own| &own.granted);
        state.units = (state.units.entries())
            .map(|(id, unit)| new.unit(unit, granted(id), &rules))
            .collect::<Result<_, _>>()?;
        state.entered = (state.entered.iter())
            .filter_map(|&(kind, count)| Some((new.units.of(kind).ok()?, count)))
            .collect();
        if state.started && state.entered.is_empty() {
            number_entrants(&mut state, &setup);
        }
        while state.units.len() < usize::from(places) {
            state.units.push(Unit::vacant(&rules));
        }
        for shot in &mut state.shots {
            shot.skill = shot.skill.map(|skill| new.skills.of(skill)).transpose()?;
            shot.origin = match shot.origin {
                Origin::Skill(skill) => Origin::Skill(new.skills.of(skill)?),
                Origin::Status(status) => Origin::Status(new.statuses.of(status)?),
                Origin::Trigger(trigger) => Origin::Trigger(new.triggers.of(trigger)?),
            };
            shot.load = match shot.load {
                Load::Projectile(kind) => Load::Projectile(new.projectiles.of(kind)?),
                Load::Strike(strike) => Load::Strike(new.strikes.of(strike)?),
            };
        }
        state.shots.reserve_exact(
            crate::battle::shots_for(&rules, &setup).saturating_sub(state.shots.len()),
        );
        state.agenda = Agenda::new(state.units.len() as u16 + u16::from(rules.space.is_some()));
        let mut battle = Self::of_state(rules, setup, state);
        battle.guarded(&mut Discard, |run| {
            run.reschedule_all();
            Ok(())
        })?;
        Ok(battle)
    }

    /// Goes on under edited rules. Ids of the old rules mean nothing afterwards, but those of units and shots stay.
    #[doc(hidden)]
    pub fn reload(&mut self, rules: Arc<Rules>, sink: &mut impl Sink) -> Result<(), Misfit> {
        let mut old = self.clone();
        old.guarded(&mut Discard, |run| {
            run.state.units.ids().for_each(|id| run.settle_pools(id));
            Ok(())
        })?;
        let (mut new, mut events) =
            (Self::load(rules, old.save()?)?, vec![(self.now(), Event::RulesReloaded {})]);
        new.guarded(&mut events, |run| run.adapt())?;
        *self = new;
        events.into_iter().for_each(|(time, event)| sink.event(time, event));
        Ok(())
    }
}

/// For a state that was saved without its units' numbers. Fighters entered wave by wave, and summons as they were called.
fn number_entrants(state: &mut State, setup: &Setup) {
    let has_entered = |id: &UnitId| !matches!(state.units[*id].life, Life::Vacant | Life::Waiting);
    let mut entrants: Vec<UnitId> = state.units.ids().filter(has_entered).collect();
    entrants.sort_by_key(|id| match setup.fighters.get(id.index()) {
        Some(fighter) => (false, u32::from(fighter.wave)),
        None => (true, state.units[*id].ordinal),
    });
    entrants.into_iter().for_each(|id| state.number_entrant(id));
}

/// Whether a state holds together as far as the engine relies on it. A checksum stops damage, and this stops a panic.
fn check(state: &State, setup: &Setup) -> bool {
    let exists = |id: &UnitId| id.index() < state.units.len();
    let is_sane = |points: &[Point]| points.iter().all(|point| point.is_sane());
    let unit_holds = |unit: &Unit| {
        let (body, has_slot) = (&unit.body, |slot: u16| usize::from(slot) < unit.slots.len());
        unit.owner.iter().chain(unit.statuses.iter().map(|held| &held.source)).all(exists)
            && unit.cast.is_none_or(|cast| exists(&cast.target) && has_slot(cast.slot))
            && unit
                .press
                .is_none_or(|press| press.target.iter().all(exists) && has_slot(press.slot))
            && unit.post.plan.is_none_or(|plan| match plan {
                Plan::Skill { slot, target } => exists(&target) && has_slot(slot),
                Plan::Switch(to) => exists(&to),
                Plan::Pass => true,
            })
            && unit.stats.iter().all(|stat| stat.is_finite())
            && unit.slots.iter().all(Slot::is_sound)
            && !matches!(body.walk, Walk::To(target, _) if !exists(&target))
            && is_sane(&[body.position, body.previous, body.facing])
    };
    let fighters = || state.units.iter().take(setup.fighters.len());
    let is_left =
        |unit: &&Unit| matches!(unit.life, Life::Standing | Life::Waiting | Life::Benched);
    let left = |side| fighters().filter(is_left).filter(|unit| unit.side as usize == side).count();
    (setup.fighters.len()..usize::from(u16::MAX)).contains(&state.units.len())
        && state.units.iter().all(unit_holds)
        && (state.units.iter().skip(setup.fighters.len())).all(|unit| {
            unit.life == Life::Vacant
                || (unit.owner.is_some()
                    && !unit.is_wild
                    && !matches!(unit.life, Life::Waiting | Life::Benched))
        })
        && [0, 1].map(left) == state.standing.map(usize::from)
        && state
            .shots
            .iter()
            .all(|shot| exists(&shot.owner) && exists(&shot.target) && is_sane(&[shot.position]))
        && state.round.queue.len() <= state.units.len()
        && state.round.queue.iter().all(exists)
        && state.now < Time::NEVER
}
