//! Where fighters start, and the waves that wait for the one before them to fall.

use super::{Fallible, Run};
use crate::state::Life;
use crate::{Event, Fighter, Id, Point, Side, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Files of units facing the other side, each spreading out from the middle, one behind another.
    pub(super) fn line_up(&mut self, id: UnitId, fighter: &Fighter, place: u16) {
        let Some(space) = self.space() else { return };

        let facing = Point::new(if fighter.side == Side::A { 1.0 } else { -1.0 }, 0.0);
        let abreast = 2 * ((space.corner.y / space.spacing) as u32).min(u16::MAX.into()) + 1;
        let (rank, file) = (u32::from(place) / abreast, u32::from(place) % abreast);
        let across = f64::from(file.div_ceil(2)) * if file % 2 == 1 { 1.0 } else { -1.0 };
        let usual = facing * -(space.gap / 2.0 + f64::from(rank) * space.spacing)
            + Point::new(0.0, across * space.spacing);
        self.put(id, fighter.position.unwrap_or(usual).within(space.corner), facing);
    }

    /// In real time, sets the time for a side's next wave.
    pub(super) fn call_next_wave(&mut self, side: Side) {
        if let Some(id) = self.next_wave(side).filter(|_| self.rules.turns.is_none()) {
            self.state.units[id].leaves_at = self.state.now + self.rules.wave_delay;
            self.reschedule(id);
        }
    }

    /// With turns, a wave comes when a fighter from the bench would.
    pub(super) fn bring_next_waves(&mut self) -> Fallible {
        for side in [Side::A, Side::B] {
            while let Some(id) = self.next_wave(side).filter(|_| self.state.outcome.is_none()) {
                self.begin_step(id);
                self.enter_wave(id)?;
                self.end_step_and_go_on(id)?;
            }
        }
        Ok(())
    }

    /// The first fighter of a side's next wave, once none of its fighters is left on the field or the bench.
    fn next_wave(&self, side: Side) -> Option<UnitId> {
        if !self.scratch.has_waves {
            return None;
        }
        let own = || {
            (self.setup.fighters.iter().zip(self.state.units.entries()))
                .filter(|(fighter, _)| fighter.side == side)
        };
        let holds_on = own().any(|(_, (_, unit))| {
            unit.is_standing()
                || unit.life == Life::Benched
                || (unit.life == Life::Waiting && unit.leaves_at < Time::NEVER)
        });
        let waiting = own().filter(|(_, (_, unit))| unit.life == Life::Waiting && !holds_on);
        waiting.min_by_key(|(fighter, _)| fighter.wave).map(|(_, (id, _))| id)
    }

    /// Brings in the whole wave that this fighter is the first of.
    pub(super) fn enter_wave(&mut self, first: UnitId) -> Fallible {
        let (setup, leader) = (self.setup, &self.setup.fighters[first.index()]);
        let members = || {
            let all = (0..=u16::MAX).map(UnitId).zip(&setup.fighters);
            all.filter(|(_, fighter)| (fighter.side, fighter.wave) == (leader.side, leader.wave))
        };
        self.emit(Event::WaveStarted { side: leader.side, wave: leader.wave });
        for (place, (id, fighter)) in (0..=u16::MAX).zip(members()) {
            self.enter(id, fighter, place)?;
            self.announce(id);
        }
        members().try_for_each(|(id, fighter)| self.renew_passives(id, fighter))?;
        // A fighter that starts on the bench does these when it first takes the field.
        for work in [|run: &mut Self, id| run.announce_statuses(id, 0), Self::fire_battle_start] {
            for (id, _) in members() {
                if self.state.units[id].turn.has_fought {
                    work(self, id)?;
                }
            }
        }
        self.wake_everyone();
        Ok(())
    }
}
