//! Summons coming and going.

use super::{Fallible, Run};
use crate::state::{Pilot, Role, Unit};
use crate::{Event, Origin, Point, Sink, Time, UnitId, UnitKind};

impl<S: Sink> Run<'_, S> {
    pub(super) fn summon(
        &mut self,
        owner: UnitId,
        (kind, count): (UnitKind, u16),
        life: Time,
        limit: Option<u16>,
        origin: Origin,
    ) -> Fallible {
        for _ in 0..count {
            let is_kin = |(_, unit): &(UnitId, &Unit)| {
                unit.is_standing() && unit.owner == Some(owner) && unit.kind == kind
            };
            let kin = || self.state.units.entries().filter(is_kin);
            if limit.is_some_and(|limit| kin().count() >= usize::from(limit))
                && let Some((oldest, _)) = kin().min_by_key(|(_, unit)| unit.ordinal)
            {
                self.dismiss(oldest)?;
            }
            let Some(id) = self.place_summon(owner, kind, life)? else {
                self.emit(Event::RoomRanOut { unit: owner, origin });
                break;
            };
            self.announce(id);
            self.emit(Event::Summoned { unit: id, owner, origin });
            self.announce_statuses(id, 0)?;
            self.fire_battle_start(id)?;
            self.reschedule(id);
        }
        Ok(())
    }

    /// Places a summon with no events, if there is room.
    pub fn place_summon(
        &mut self,
        owner: UnitId,
        kind: UnitKind,
        life: Time,
    ) -> Fallible<Option<UnitId>> {
        let Some(id) = self.take_place(Role::Summon, Some(owner)) else { return Ok(None) };
        let state = &mut self.state;
        let Unit {
            summons_called: ordinal, side, faction, first_rolls, steps, counted_from, ..
        } = state.units[owner];
        // What a falling unit leaves behind must not go with it.
        let keeper = if state.units[owner].is_standing() { owner } else { id };
        state.units[owner].summons_called += 1;
        state.units[id].fixed.clear();
        for &stat in &self.rules.units[kind].inherits {
            let value = state.units[owner].stats[stat];
            state.units[id].fixed.push((stat, value));
        }
        let unit = &mut state.units[id];
        (unit.kind, unit.side, unit.faction, unit.pilot) = (kind, side, faction, Pilot::Pack);
        (unit.owner, unit.ordinal, unit.immortal, unit.leaves_at) =
            (Some(keeper), ordinal, false, state.now + life);
        unit.is_wild = false;
        unit.start_rolls(first_rolls.of_summon(ordinal));
        self.place(id, None)?;
        // A summon inherits its owner's spent budget, or a line of summons could act for ever within one instant.
        (self.state.units[id].steps, self.state.units[id].counted_from) = (steps, counted_from);
        if let Some(space) = self.space() {
            // Beside its owner, each by the golden angle further round, so that no two stand in one place.
            let body = self.state.units[owner].body;
            let way = body.facing.turned(Point::at_degrees(137.5 * f64::from(ordinal)));
            let apart = self.state.radius(space, owner) + self.state.radius(space, id);
            self.put(id, (body.position + way * apart).within(space.corner), body.facing);
        }
        Ok(Some(id))
    }
}
