//! Summons coming and going.

use super::{Run, Step};
use crate::state::Life;
use crate::{Event, FaultKind, Origin, Point, Sink, Time, UnitId, UnitKind};

impl<S: Sink> Run<'_, S> {
    pub(super) fn summon(
        &mut self,
        owner: UnitId,
        kind: UnitKind,
        life: Time,
        limit: Option<u16>,
        origin: Origin,
    ) -> Step {
        let kin = || {
            self.state.units.entries().filter(|(_, unit)| {
                unit.is_standing() && unit.owner == Some(owner) && unit.kind == kind
            })
        };
        if limit.is_some_and(|limit| kin().count() >= usize::from(limit))
            && let Some((oldest, _)) = kin().min_by_key(|(_, unit)| unit.ordinal)
        {
            self.dismiss(oldest);
        }
        let id = self.place_summon(owner, kind, life, origin)?;
        self.announce(id);
        self.emit(Event::Summoned { unit: id, owner, origin });
        self.announce_statuses(id)?;
        self.reschedule(id);
        Ok(())
    }

    /// Places a summon, with no events.
    pub fn place_summon(
        &mut self,
        owner: UnitId,
        kind: UnitKind,
        life: Time,
        origin: Origin,
    ) -> Step<UnitId> {
        let Some(id) = self.free_place(owner) else {
            let what = format!("more than {} summons are out", self.rules.limits.summons);
            return Err(self.fault(
                FaultKind::TooManySummons,
                &self.rules.address_of(origin),
                what,
            ));
        };
        let state = &mut *self.state;
        state.rolled |= state.units[id].has_rolled();
        let (ordinal, side) = (state.units[owner].summons_called, state.units[owner].side);
        let rolls = state.units[owner].first_rolls.of_summon(ordinal);
        // What a falling unit leaves behind must not go with it.
        let keeper = if state.units[owner].is_standing() { owner } else { id };
        state.units[owner].summons_called += 1;
        state.units[id].fixed.clear();
        for &stat in &self.rules.units[kind].inherits {
            let value = state.units[owner].stats[stat];
            state.units[id].fixed.push((stat, value));
        }
        let unit = &mut state.units[id];
        (unit.owner, unit.ordinal, unit.immortal, unit.stats_untouched) =
            (Some(keeper), ordinal, false, false);
        unit.start_rolls(rolls);
        unit.leaves_at = state.now + life;
        // A summon inherits its owner's spent budget, or a line of summons could act for ever within one instant.
        let spent = (state.units[owner].steps, state.units[owner].counted_from);
        self.place(id, kind, side)?;
        (self.state.units[id].steps, self.state.units[id].counted_from) = spent;
        if let Some(space) = self.space() {
            // Beside its owner, each by the golden angle further round, so that no two stand in one place.
            let body = self.state.units[owner].body;
            let way = body.facing.turned(Point::at_degrees(137.5 * f64::from(ordinal)));
            let apart = self.state.radius(space, owner) + self.state.radius(space, id);
            self.put(id, (body.position + way * apart).within(space.corner), body.facing);
        }
        Ok(id)
    }

    /// A place that nothing refers to any more: a gone summon's DoT still reads its stats.
    fn free_place(&self, owner: UnitId) -> Option<UnitId> {
        let units = &self.state.units;
        let in_use = |id| {
            id == owner
                || self
                    .state
                    .shots
                    .iter()
                    .any(|shot| shot.owner == id || shot.target == id || shot.has_met(id))
                || units.iter().filter(|unit| unit.is_standing()).any(|unit| {
                    unit.statuses.iter().any(|held| held.source == id)
                        || unit.cast.is_some_and(|cast| cast.target == id)
                        || unit.press.is_some_and(|press| press.target == Some(id))
                })
        };
        let mut places = units.entries().skip(self.setup.fighters.len());
        places
            .find(|(id, unit)| {
                unit.life == Life::Vacant || (unit.life == Life::Fallen && !in_use(*id))
            })
            .map(|(id, _)| id)
    }

    pub(super) fn dismiss(&mut self, id: UnitId) {
        self.interrupt(id);
        self.settle_pools(id);
        self.take_out(id);
        self.emit(Event::Left { unit: id });
    }
}
