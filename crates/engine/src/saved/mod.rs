//! A battle apart from its rules: for snapshots, and for going on under edited rules.

mod names;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::names::{Names, Translation};
use crate::rules::Rules;
use crate::state::{Agenda, Life, Load, Pool, Slot, State, Unit, Walk};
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
    /// One of the two has a plane, and the other has none.
    #[error("`[space]` cannot be added or removed during a battle")]
    Space,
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
        if names.has_space != rules.space.is_some() {
            return Err(Misfit::Space);
        }
        let new = names.translation(&rules);
        for fighter in &mut setup.fighters {
            fighter.kind = new.units.of(fighter.kind)?;
            fighter.stats = fighter
                .stats
                .iter()
                .map(|(stat, value)| Ok((new.stats.of(*stat)?, *value)))
                .collect::<Result<_, Misfit>>()?;
        }
        let places = crate::battle::places_for(&rules, &setup).map_err(|_| Misfit::Damaged)?;
        check(&state, &setup).then_some(()).ok_or(Misfit::Damaged)?;
        state.units =
            state.units.iter().map(|unit| new.unit(unit, &rules)).collect::<Result<_, _>>()?;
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

/// Whether a state holds together as far as the engine relies on it. A checksum stops damage, and this stops a panic.
fn check(state: &State, setup: &Setup) -> bool {
    let exists = |id: &UnitId| id.index() < state.units.len();
    let is_sane = |points: &[Point]| points.iter().all(|point| point.is_sane());
    let unit_holds = |unit: &Unit| {
        let (body, has_slot) = (&unit.body, |slot: u16| usize::from(slot) < unit.slots.len());
        unit.owner.iter().chain(unit.statuses.iter().map(|held| &held.source)).all(exists)
            && unit.cast.is_none_or(|cast| exists(&cast.target) && has_slot(cast.slot))
            && unit.habit.is_none_or(|habit| exists(&habit.target) && has_slot(habit.slot))
            && unit
                .press
                .is_none_or(|press| press.target.iter().all(exists) && has_slot(press.slot))
            && unit.stats.iter().all(|stat| stat.is_finite())
            && unit.slots.iter().all(Slot::is_sound)
            && !matches!(body.walk, Walk::To(target, _) if !exists(&target))
            && is_sane(&[body.position, body.previous, body.facing])
    };
    let fighters = || state.units.iter().take(setup.fighters.len());
    let is_left = |unit: &&Unit| matches!(unit.life, Life::Standing | Life::Waiting);
    let left = |side| fighters().filter(is_left).filter(|unit| unit.side as usize == side).count();
    (setup.fighters.len()..usize::from(u16::MAX)).contains(&state.units.len())
        && state.units.iter().all(unit_holds)
        && (state.units.iter().skip(setup.fighters.len())).all(|unit| {
            unit.life == Life::Vacant || (unit.owner.is_some() && unit.life != Life::Waiting)
        })
        && [0, 1].map(left) == state.standing.map(usize::from)
        && state
            .shots
            .iter()
            .all(|shot| exists(&shot.owner) && exists(&shot.target) && is_sane(&[shot.position]))
        && state.now < Time::NEVER
}

impl Translation<'_> {
    fn unit(&self, old: &Unit, rules: &Rules) -> Result<Unit, Misfit> {
        let room = Unit::vacant(rules);
        if old.life == Life::Vacant {
            return Ok(Unit { rolls: old.rolls, first_rolls: old.first_rolls, ..room });
        }
        let Unit {
            mut fixed, mut stats, mut pools, mut slots, mut statuses, mut snapshots, ..
        } = room;
        for (stat, value) in &old.fixed {
            fixed.extend(self.stats.of(*stat).ok().map(|stat| (stat, *value)));
        }
        for (stat, value) in old.stats.entries() {
            self.stats.of(stat).into_iter().for_each(|stat| stats[stat] = *value);
        }
        // A new resource is marked, to be filled as on entering.
        pools.ids().for_each(|resource| pools[resource] = Pool { amount: 0.0, since: Time::NEVER });
        for (resource, pool) in old.pools.entries() {
            self.resources.of(resource).into_iter().for_each(|resource| pools[resource] = *pool);
        }
        for held in &old.statuses {
            let status = self.statuses.of(held.status)?;
            statuses.push(crate::state::Held { status, ..*held });
            let places = self.old_snapshot(held.status).zip(rules.statuses[status].snapshot);
            for ((from, to), stat) in places
                .into_iter()
                .flat_map(|places| old.stats.ids().map(move |stat| (places, stat)))
            {
                let value = old
                    .snapshots
                    .get(from as usize * old.stats.len() + stat.index())
                    .ok_or(Misfit::Damaged)?;
                self.stats
                    .of(stat)
                    .into_iter()
                    .for_each(|stat| snapshots[to as usize * stats.len() + stat.index()] = *value);
            }
        }
        let kind = self.units.of(old.kind)?;
        for &skill in &rules.units[kind].skills {
            let own = old.slots.iter().find(|slot| self.skills.of(slot.skill) == Ok(skill));
            let mut slot = own.map_or_else(
                || Slot::new(skill),
                |slot| slot.carried_over(skill, rules.skills[skill].charges),
            );
            slot.follow_up =
                slot.follow_up.and_then(|(next, until)| Some((self.skills.of(next).ok()?, until)));
            slots.push(slot);
        }
        let slot_of = |place: u16| {
            let skill = self.skills.of(old.slots[usize::from(place)].skill)?;
            let missing = || {
                Misfit::Missing(format!(
                    "units.{}.skills: {}",
                    rules.units[kind].id, rules.skills[skill].id
                ))
            };
            slots
                .iter()
                .position(|slot| slot.skill == skill)
                .map(|place| place as u16)
                .ok_or_else(missing)
        };
        let (mut cast, mut habit, mut press) = (old.cast, old.habit, old.press);
        if let Some(cast) = &mut cast {
            (cast.skill, cast.slot) = (self.skills.of(cast.skill)?, slot_of(cast.slot)?);
        }
        habit = habit.and_then(|habit| {
            Some(crate::state::Intent {
                skill: self.skills.of(habit.skill).ok()?,
                slot: slot_of(habit.slot).ok()?,
                ..habit
            })
        });
        press = press.and_then(|press| {
            Some(crate::state::Press { slot: slot_of(press.slot).ok()?, ..press })
        });
        Ok(Unit {
            kind,
            fixed,
            stats,
            pools,
            slots,
            statuses,
            snapshots,
            cast,
            habit,
            press,
            ..*old
        })
    }
}
