//! Units taking their places: at the start, with a wave, or as the host spawns them.

use sonmat_diagnostics::text;

use super::{Fallible, Run, Terms};
use crate::context::{Cause, Context};
use crate::rules::Occasion;
use crate::state::{
    Body, Clock, Life, Passive, Pilot, Pool, Repeats, Slot, SlotKind, Stage, TurnState,
};
use crate::{Event, FaultKind, Fighter, Id, InstanceId, ResourceId, Rolls, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Puts the battle at its first instant, in the storage that it already has.
    pub fn reset(&mut self, seed: u64) -> Fallible {
        let setup = self.setup;
        self.keep_places(setup.fighters.len());
        let state = &mut self.state;
        (state.now, state.factions, state.spawned, state.watched) =
            (Time::ZERO, Default::default(), 0, 0);
        (state.started, state.rolled, state.outcome, state.fault) = (false, false, None, None);
        state.searches = Default::default();
        state.entered.clear();
        state.targets.clear();
        for (unit, fighter) in state.units.iter_mut().zip(&setup.fighters) {
            (unit.life, unit.side, unit.cast) = (Life::Vacant, fighter.side, None);
        }
        (state.shots_made, state.next_tick) = (0, Time::NEVER);
        state.shots.clear();
        state.shot_readings.clear();
        (state.round.number, state.round.stage, state.round.next, state.round.turn) =
            (0, Stage::Upkeep, 0, None);
        state.round.is_at_turn_edge = false;
        state.round.queue.clear();
        self.clear_scratch();
        self.rebuild_agenda();
        self.reseed(seed);
        let mut fielded = [0; 2];
        for (index, fighter) in setup.fighters.iter().enumerate() {
            let (id, side) = (UnitId::at(index), fighter.side as usize);
            // A fighter of a later wave is placed now too, so that a fault in it shows at the start.
            self.enter(id, fighter, fielded[side])?;
            match fighter.wave {
                0 => fielded[side] += u16::from(self.state.units[id].is_standing()),
                _ => self.set_life(id, Life::Waiting)?,
            }
        }
        (0..)
            .zip(&setup.fighters)
            .try_for_each(|(index, fighter)| self.renew_passives(UnitId(index), fighter))
    }

    /// Puts a fighter on the field at this place of its line, or on the bench if the field is full.
    pub(super) fn enter(&mut self, id: UnitId, fighter: &Fighter, place: u16) -> Fallible {
        let has_room = self.has_room_on_field(fighter.faction());
        let unit = &mut self.state.units[id];
        (unit.kind, unit.side, unit.faction, unit.pilot) =
            (fighter.kind, fighter.side, fighter.faction(), Pilot::from(&fighter.control));
        (unit.owner, unit.immortal, unit.is_wild, unit.leaves_at) =
            (None, fighter.immortal, fighter.is_wild, Time::NEVER);
        unit.ordinal = 0;
        unit.fixed.clear();
        unit.fixed.extend_from_slice(&fighter.stats);
        self.place(id, Some(fighter))?;
        self.line_up(id, fighter, place);
        if !fighter.immortal && self.resource(id, ResourceId::HEALTH) <= 0.0 {
            let (address, what) = (
                self.rules.address_of_unit(fighter.kind),
                text!("`{name}` has no health", name = self.name(id)),
            );
            return Err(self.fault(FaultKind::BadSetup, &address, what));
        }
        if !has_room {
            self.state.units[id].turn.has_fought = false;
            self.bench(id)?;
        }
        Ok(())
    }

    /// Gives a unit its stats, skills, passives and resources, with no events. Who it is, and its rolls, are set already.
    pub(super) fn place(&mut self, id: UnitId, fighter: Option<&Fighter>) -> Fallible {
        let (rules, now, unit) = (self.rules, self.state.now, &mut self.state.units[id]);
        let def = &rules.units[unit.kind];
        (unit.enemies, unit.clock, unit.recharge) =
            (self.setup.enemies_of(unit.faction), Clock::starting(now), Clock::starting(now));
        (unit.cast, unit.think_at, unit.wake_at) = (None, now, Time::NEVER);
        (unit.steps, unit.counted_from, unit.summons_called, unit.instances_made) = (0, now, 0, 0);
        (unit.is_spared, unit.overkill, unit.revival, unit.doom) = (false, 0.0, None, None);
        (unit.switches, unit.press, unit.combo, unit.body) = (0, None, 0, Body::default());
        unit.combo_ends_at = Time::ZERO;
        unit.turn = TurnState { has_fought: true, place: u16::MAX, ..TurnState::default() };
        unit.statuses.clear();
        unit.snapshots.clear();
        unit.summary.clear();
        unit.pools.fill(Pool::default());
        unit.repeats.fill(Repeats::default());
        unit.slots.clear();
        unit.slots.extend(def.skills.iter().map(|skill| Slot::new(*skill, SlotKind::Own)));
        let items = fighter.map_or(&[][..], |fighter| &fighter.granted);
        unit.slots.extend(items.iter().map(|skill| Slot::new(*skill, SlotKind::Item)));
        let passives =
            fighter.and_then(|fighter| fighter.statuses.as_ref()).unwrap_or(&def.statuses);
        unit.passives.clear();
        unit.passives.extend(passives.iter().map(|&status| Passive { status, is_lost: false }));

        self.work_out_stats(id, &rules.stat_order)?;
        self.set_life(id, Life::Standing)?;
        // Passives find the unit full, and may then move its maxima.
        self.fill(id, None)?;
        self.hold_passives(id, passives, fighter.is_none_or(|fighter| fighter.statuses.is_none()))?;
        self.fill(id, fighter)
    }

    /// Gives a unit what it enters with of each resource.
    fn fill(&mut self, id: UnitId, fighter: Option<&Fighter>) -> Fallible {
        for resource in self.rules.resources.ids() {
            let given = fighter
                .and_then(|fighter| fighter.resources.iter().rfind(|(own, _)| *own == resource));
            self.fill_pool(id, resource, given.map(|(_, amount)| *amount))?;
        }
        self.refresh_stats(id, &[])
    }

    pub(super) fn fill_pool(
        &mut self,
        id: UnitId,
        resource: ResourceId,
        given: Option<f64>,
    ) -> Fallible {
        let def = &self.rules.resources[resource];
        let max = self.state.units[id].stats[def.max];
        let amount = match (given, &def.start) {
            (None, Some(start)) => self.value(start, &Context::new(id, id))?,
            (given, _) => given.unwrap_or(max),
        };
        self.state.units[id].pools[resource] =
            Pool { amount: amount.min(max).max(0.0), since: self.state.now, rate: 0.0, max };
        Ok(())
    }

    /// A passive's value may count its holder's team, so it is worked out again once all of that has entered.
    pub(super) fn renew_passives(&mut self, id: UnitId, fighter: &Fighter) -> Fallible {
        let mut has_changed = false;
        for place in 0..self.state.units[id].statuses.len() {
            let own = self.state.units[id].statuses[place];
            let def = &self.rules.statuses[own.status];
            if def.value.iter().chain(&def.absorbs).any(|formula| formula.as_constant().is_none()) {
                let (fresh, _) =
                    self.instance_of(own.status, Terms::of(own.stacks), &Context::new(id, id))?;
                let own = &mut self.state.units[id].statuses[place];
                (own.value, own.shield, has_changed) = (fresh.value, fresh.shield, true);
            }
        }
        if has_changed {
            self.refresh_stats(id, &self.rules.stat_order)?;
            self.fill(id, Some(fighter))?;
        }
        Ok(())
    }

    /// Gives the opening events, once. They wait for the first call that brings a sink.
    #[inline]
    pub fn start(&mut self) -> Fallible {
        if std::mem::replace(&mut self.state.started, true) { Ok(()) } else { self.open() }
    }

    #[inline(never)]
    fn open(&mut self) -> Fallible {
        for id in self.state.units.ids() {
            if matches!(self.state.units[id].life, Life::Standing | Life::Benched) {
                self.announce(id);
            }
        }
        let mut open = |work: fn(&mut Self, UnitId) -> Fallible,
                        wanted: &dyn Fn(&crate::state::Unit) -> bool| {
            self.each_in_tie_order(
                |unit| unit.is_standing() && wanted(unit),
                |run, id| {
                    if run.state.outcome.is_none() {
                        run.begin_step(id);
                        work(run, id)?;
                        run.end_step(id);
                    }
                    Ok(())
                },
            )
        };
        open(|run, id| run.announce_statuses(id, 0), &|unit| !unit.statuses.is_empty())?;
        open(Self::fire_battle_start, &|unit| {
            unit.owner.is_none() && unit.summary.listens(Occasion::BattleStart, false)
        })
    }

    pub(super) fn announce(&mut self, id: UnitId) {
        self.state.number_entrant(id);
        let unit = &self.state.units[id];
        let is_benched = unit.life == Life::Benched;
        self.emit(Event::Entered { unit: id, kind: unit.kind, side: unit.side });
        if is_benched {
            self.emit(Event::Benched { unit: id });
        }
    }

    /// Emits the events and does the `apply` actions of a unit's passives, from the instance `first` on.
    pub(super) fn announce_statuses(&mut self, id: UnitId, first: u32) -> Fallible {
        let last = first
            .saturating_add(self.state.units[id].passives.len() as u32)
            .min(self.state.units[id].instances_made);
        for instance in (first..last).map(InstanceId) {
            let unit = &self.state.units[id];
            let status = unit.instance(instance).map(|own| own.status);
            // Instances are usually in the order of the passives, so the search starts at the matching index.
            let (before, from) = unit.passives.split_at((instance.0 - first) as usize);
            if from.iter().chain(before).any(|passive| Some(passive.status) == status) {
                self.after_applying(id, instance)?;
            }
        }
        Ok(())
    }

    /// For each unit, the battle starts when it first takes the field.
    pub(super) fn fire_battle_start(&mut self, id: UnitId) -> Fallible {
        self.fire_at_enemy(Occasion::BattleStart, id)
    }

    #[inline(always)]
    pub(super) fn fire_at_enemy(&mut self, occasion: Occasion, id: UnitId) -> Fallible {
        if self.has_listener(occasion, id) {
            self.fire_at_first_enemy(occasion, id)
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn fire_at_first_enemy(&mut self, occasion: Occasion, id: UnitId) -> Fallible {
        if !self.state.units[id].is_standing() {
            return Ok(());
        }
        let other = self.first_enemy(id)?.unwrap_or_else(|| self.state.fallen_enemy(id));
        self.fire(occasion, id, other, Cause::none)
    }

    /// Brings in a fighter for the host, at a place that is free.
    pub fn spawn(&mut self, id: UnitId, fighter: &Fighter) -> Fallible {
        let state = &mut self.state;

        state.units[id].start_rolls(Rolls::of_spawn(state.seed, state.spawned));
        state.spawned = state.spawned.wrapping_add(1);
        let place = state
            .units
            .iter()
            .filter(|unit| unit.is_standing() && unit.side == fighter.side)
            .count();
        self.enter(id, fighter, place as u16)?;
        self.renew_passives(id, fighter)?;
        self.announce(id);
        self.begin_step(id);
        if self.state.units[id].is_standing() {
            self.announce_statuses(id, 0)?;
            self.fire_battle_start(id)?;
        }
        self.wake_everyone();
        self.end_step(id);
        Ok(())
    }
}
