//! What the search sees of a battle: which positions are the same, and what one is worth.

use super::Pick;
use crate::random::mix;
use crate::rules::Rules;
use crate::state::{Life, Pilot, Plan, Role, State, Unit};
use crate::{Id, Outcome, ResourceId, Side, Time, UnitId};

/// The part of a position's worth that goes by health. It guides the search where all rollouts win, or all lose.
const MARGIN: f64 = 0.1;
/// A rough key tells health apart in this many parts.
const HEALTH_PARTS: f64 = 4.0;

/// A hash of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(pub u64);

impl Key {
    #[inline]
    pub fn with(self, word: impl Into<u64>) -> Self {
        Self(mix(self.0.wrapping_add(0x9E37_79B9_7F4A_7C15) ^ word.into()))
    }

    fn with_id(self, id: impl Id) -> Self {
        self.with(id.index() as u64)
    }

    fn with_number(self, number: f64) -> Self {
        self.with(number.to_bits())
    }

    pub fn with_pick(self, pick: &Pick) -> Self {
        match *pick {
            Pick::Skill { skill, target } => self.with(0u8).with_id(skill).with_id(target),
            Pick::Switch(to) => self.with(1u8).with_id(to),
            Pick::Wait => self.with(2u8),
            Pick::WaitFor(skill) => self.with(3u8).with_id(skill),
        }
    }

    /// With all that shapes the rest of the fight, but for the rolls and the hidden plans of units that follow a policy.
    ///
    /// Times count from now, so a position that comes round again is the same one. Those beyond `far` are all alike.
    pub fn exactly(self, rules: &Rules, state: &State, limit: Time, far: Time) -> Self {
        let (now, actions) = (state.now, state.round.turn.map_or(0, |turn| turn.actions_left));
        let time = if rules.links.reads_time { now } else { (limit - now).min(far) };
        let key = self.with(time.micros()).with(state.round.next).with(actions);
        let key = state.shots.iter().fold(key, |key, shot| key.with((shot.ends_at - now).micros()));
        state.units.entries().fold(key, |key, (id, unit)| match unit.life.is_in_play() {
            true => key.with(unit.life as u8).with_unit(rules, state, id, far),
            false => key.with(unit.life as u8),
        })
    }

    fn with_unit(mut self, rules: &Rules, state: &State, id: UnitId, far: Time) -> Self {
        let unit = &state.units[id];
        let now = if unit.life == Life::Benched { unit.turn.benched_at } else { state.now };
        let (own_time, until) =
            (unit.clock.read(now), |time: Time, now: Time| (time - now).min(far).micros());
        for pool in unit.pools.iter() {
            self = self.with_number(pool.read(now));
        }
        for own in &unit.statuses {
            let (kind, now) = (
                (own.status.index() as u64) << 16 | u64::from(own.stacks),
                unit.status_time(own.clock, now),
            );
            self = self
                .with(kind)
                .with(until(own.ends_at, now))
                .with(until(own.next_tick, now))
                .with_number(own.value + own.shield);
        }
        for slot in &unit.slots {
            let (def, is_offered) = (&rules.skills[slot.skill], slot.offered(own_time).is_some());
            let now = state.cooldown_time_at(rules, id, def, now);
            let charges = u64::from(slot.charges(def.charges, now)) << 1 | u64::from(is_offered);
            self = self.with(until(slot.next_back_at(now), now) << 17 | charges);
        }
        if let Some(cast) = &unit.cast {
            self =
                self.with_id(cast.skill).with_id(cast.target).with(until(cast.ends_at, own_time));
        }
        self = match unit.turn.plan.filter(|_| matches!(unit.pilot, Pilot::Search(_))) {
            Some(Plan::Skill { slot, target, .. }) => self.with(slot).with_id(target),
            Some(Plan::Switch(to)) => self.with_id(to),
            plan => self.with(plan == Some(Plan::Pass)),
        };
        let repeats = unit.repeats.iter().map(|own| u64::from(own.count)).sum::<u64>();
        let counts = repeats << 48 | u64::from(unit.turn.extra) << 32 | u64::from(unit.combo);
        let place = unit.body.position;
        self.with(counts)
            .with(until(unit.leaves_at, now))
            .with_number(unit.turn.gauge.read(now))
            .with_number(place.x)
            .with_number(place.y)
    }

    /// With only who stands, their statuses and roughly their health: for where no two rollouts come out the same.
    pub fn roughly(self, state: &State) -> Self {
        state.units.entries().filter(|(_, unit)| unit.is_standing()).fold(
            self,
            |key, (id, unit)| {
                let health = &unit.pools[ResourceId::HEALTH];
                let part = (health.read(state.now) / health.max * HEALTH_PARTS).ceil() as u64;
                unit.statuses
                    .iter()
                    .fold(key.with_id(id).with(part), |key, own| key.with_id(own.status))
            },
        )
    }
}

/// The share of their health that some fighters have, if any of them is left.
pub(super) fn health_share(state: &State, counts: impl Fn(&Unit) -> bool) -> Option<f64> {
    let (mut left, mut most, mut is_left) = (0.0, f64::MIN_POSITIVE, false);
    let is_fighter = |unit: &&Unit| unit.role != Role::Summon && unit.life != Life::Vacant;
    for unit in state.units.iter().filter(is_fighter).filter(|unit| counts(unit)) {
        let health = &unit.pools[ResourceId::HEALTH];
        most += health.max;
        if unit.life.is_in_play() {
            (left, is_left) = (left + health.read(state.now), true);
        }
    }
    is_left.then_some(left / most)
}

/// What a searching unit wants of a fight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    side: Side,
    faction: u8,
    enemies: u16,
    /// What a fight that nobody wins is worth.
    draw: f64,
}

impl Goal {
    /// Against another player a draw is half a win. Against a policy it is a failure to clear, and hardly better than a loss.
    pub fn of(state: &State, id: UnitId, has_rival: bool) -> Self {
        let &Unit { side, faction, enemies, .. } = &state.units[id];
        Self { side, faction, enemies, draw: if has_rival { 0.5 } else { 0.02 } }
    }

    /// From 0 to 1. A fight that has not ended goes by health.
    pub fn worth(&self, state: &State) -> f64 {
        let own = health_share(state, |unit| unit.faction == self.faction);
        let other = health_share(state, |unit| self.enemies >> unit.faction & 1 == 1);
        let lead = (1.0 + own.unwrap_or(0.0) - other.unwrap_or(0.0)) / 2.0;
        let result = match (own, other, state.outcome) {
            (Some(_), None, _) => 1.0,
            (None, Some(_), _) => 0.0,
            (_, _, Some(Outcome::Won(side))) => f64::from(side == self.side),
            (_, _, Some(_)) => self.draw,
            (_, _, None) => lead,
        };
        (1.0 - MARGIN) * result + MARGIN * lead
    }
}
