//! A unit's life: falling, leaving and coming back.

use super::{Fallible, Run, Terms};
use crate::context::{Cause, Context};
use crate::rules::{Ending, Occasion};
use crate::state::{Doom, Life, Role};
use crate::{Event, ResourceId, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Changes a unit's life, and updates what depends on it: the factions' counts, its rates, the grids and the agenda.
    pub(super) fn set_life(&mut self, id: UnitId, life: Life) -> Fallible {
        let unit = &mut self.state.units[id];
        let was = std::mem::replace(&mut unit.life, life);
        if unit.role != Role::Summon {
            let change = i16::from(life.is_in_play()) - i16::from(was.is_in_play());
            self.state.factions.count(self.setup, unit.faction, change);
        }
        if life != Life::Standing {
            let turn = &mut unit.turn;
            turn.ahead = Default::default();
            (unit.press, unit.doom, turn.plan, turn.later_plan, turn.extra, turn.is_awaited) =
                (None, None, None, None, 0, false);
        }
        self.scratch.grids_are_stale = true;
        self.set_rates(id);
        self.reschedule(id);
        if self.state.units[id].summary.is_reactive() {
            self.refresh_stats(id, &[])?;
        }
        Ok(())
    }

    /// Fells a unit whose health has run out, unless a trigger saves it.
    #[inline(always)]
    pub(super) fn check_fall(
        &mut self,
        id: UnitId,
        killer: UnitId,
        cause: impl FnOnce() -> Cause,
    ) -> Fallible {
        let unit = &self.state.units[id];
        let is_down = self.resource(id, ResourceId::HEALTH) <= 0.0
            && !unit.immortal
            && !unit.is_spared
            && unit.can_be_hit();
        if is_down { self.knock_down(id, killer, &mut cause()) } else { Ok(()) }
    }

    #[inline(never)]
    fn knock_down(&mut self, id: UnitId, killer: UnitId, cause: &mut Cause) -> Fallible {
        cause.readings.overkill = self.state.units[id].overkill;
        self.state.units[id].is_spared = true;
        self.fire(Occasion::BeforeFall, id, killer, || *cause)?;
        self.state.units[id].is_spared = false;
        if self.resource(id, ResourceId::HEALTH) > 0.0 || !self.state.units[id].is_standing() {
            return Ok(());
        }
        if self.rules.blows_trade {
            self.state.units[id].doom = Some(Doom { killer, from: cause.from, skill: cause.skill });
            self.reschedule(id);
            return Ok(());
        }
        self.fall(id, killer, cause)
    }

    /// Where blows trade, all whose health ran out at this instant fall in one step.
    pub(super) fn fell_the_doomed(&mut self) -> Fallible {
        while let Some(id) = self.first_in_tie_order(|unit| unit.doom.is_some()) {
            let Some(Doom { killer, from, skill }) = self.state.units[id].doom.take() else {
                break;
            };
            self.reschedule(id);
            let mut cause = Cause { from, skill, ..Cause::none() };
            cause.readings.overkill = self.state.units[id].overkill;
            if self.resource(id, ResourceId::HEALTH) <= 0.0 {
                self.fall(id, killer, &cause)?;
            }
        }
        Ok(())
    }

    fn fall(&mut self, id: UnitId, killer: UnitId, cause: &Cause) -> Fallible {
        self.interrupt(id);
        self.set_life(id, Life::Falling)?;
        self.state.units[id].pools[ResourceId::HEALTH].amount = 0.0;
        self.emit(Event::Fell { unit: id, killer });
        self.fire(Occasion::Death, id, killer, || *cause)?;
        if killer != id {
            self.fire(Occasion::Kill, killer, id, || *cause)?;
        }
        self.finish_leaving(
            id,
            if self.state.units[id].role == Role::Summon { Life::Gone } else { Life::Fallen },
        )
    }

    /// Takes a unit out of the battle for good, with no fall.
    pub(super) fn take_out(&mut self, id: UnitId) -> Fallible {
        self.interrupt(id);
        let was = self.state.units[id].life;
        self.set_life(id, Life::Falling)?;
        let needed_replacement = self.state.units[id].turn.needs_replacement;
        self.finish_leaving(id, Life::Gone)?;
        self.state.units[id].turn.needs_replacement &= was == Life::Standing || needed_replacement;
        Ok(())
    }

    /// As [`Self::take_out`], for a summon or at the host's word.
    pub fn dismiss(&mut self, id: UnitId) -> Fallible {
        self.take_out(id)?;
        self.emit(Event::Left { unit: id });
        Ok(())
    }

    /// Ends what a unit holds, and sends its summons away. The next wave or the bench takes over.
    fn finish_leaving(&mut self, id: UnitId, life: Life) -> Fallible {
        let defs = &self.rules.statuses;
        self.end_combo(id);
        while let Some(place) = self.state.units[id]
            .statuses
            .iter()
            .rposition(|own| life == Life::Gone || !defs[own.status].persists)
        {
            self.end_status(id, place, Ending::HolderGone)?;
        }
        self.set_life(id, life)?;
        if self.state.units[id].summons_called > 0 {
            for summon in self.state.units.ids() {
                if self.state.units[summon].owner == Some(id)
                    && self.state.units[summon].is_standing()
                {
                    self.dismiss(summon)?;
                }
            }
        }
        let unit = &mut self.state.units[id];
        unit.turn.needs_replacement = self.rules.turns.is_some() && unit.role != Role::Summon;
        self.state.round.has_open_places = true;
        if let Some((source, health, origin)) = unit.revival.take() {
            self.in_chain(origin, |run| run.revive(id, source, health))?;
        }
        if self.state.units[id].role == Role::Fighter {
            self.call_next_wave(self.state.units[id].side);
        }
        Ok(())
    }

    /// Only a fighter that has fallen comes back.
    pub fn revive(&mut self, id: UnitId, source: UnitId, health: f64) -> Fallible {
        let (rules, now, unit) = (self.rules, self.state.now, &mut self.state.units[id]);
        if health <= 0.0 || unit.life != Life::Fallen {
            return Ok(());
        }
        let has_place = std::mem::take(&mut unit.turn.needs_replacement);
        (unit.overkill, unit.turn.gauge.filled, unit.turn.benched_at) = (0.0, 0.0, now);
        (unit.body.push, unit.body.walk, unit.body.is_walking) = (None, Default::default(), false);
        unit.body.previous = unit.body.position;
        // Statuses that persisted did not tick while it was down.
        for place in 0..unit.statuses.len() {
            let now = unit.status_time(unit.statuses[place].clock, now);
            let own = &mut unit.statuses[place];
            if own.next_tick < now {
                own.next_tick = now + own.period(&rules.statuses[own.status]);
            }
        }
        let (faction, first_new) = (unit.faction, unit.instances_made);
        let life = if has_place || self.has_room_on_field(faction) {
            Life::Standing
        } else {
            Life::Benched
        };
        self.set_life(id, life)?;
        self.refresh_stats(id, &rules.stat_order)?;
        for place in 0..self.state.units[id].passives.len() {
            let (unit, passive) = (&self.state.units[id], self.state.units[id].passives[place]);
            if !passive.is_lost && unit.stacks(passive.status) == 0 {
                self.hold(passive.status, Terms::of(1), &Context::new(id, id))?;
            }
        }
        let health = self.set_resource(id, ResourceId::HEALTH, health)?;
        self.emit(Event::Revived { unit: id, source, health });
        if life == Life::Benched {
            self.emit(Event::Benched { unit: id });
        }
        self.state.units[id].think_at = Time::ZERO;
        self.requeue(id);
        self.announce_statuses(id, first_new)?;
        self.fire(Occasion::Revived, id, source, Cause::none)?;
        self.wake_everyone();
        self.check_fall(id, source, Cause::none)
    }

    /// Someone has come, so every policy looks again.
    pub(super) fn wake_everyone(&mut self) {
        for id in self.state.units.ids() {
            self.nudge(id);
        }
    }
}
