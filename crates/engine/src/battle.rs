use std::sync::Arc;

use sonmat_diagnostics::{Text, text};
use sonmat_formula::Registers;

use crate::fault::Fallible;
use crate::room::Room;
use crate::rules::Rules;
use crate::run::{Run, Scratch, contributions};
use crate::state::{Agenda, Life, Slot, State, Targets, Unit};
use crate::{
    Contribution, Discard, Fault, FaultKind, Fighter, Id, Outcome, ResourceId, Setup, Side, Sink,
    SkillId, StatId, StatusId, Time, UnitId, UnitKind,
};

/// A fight in progress. A clone is a save: it has the same future, and passing it to [`copy_from`](Self::copy_from) rolls the fight back.
///
/// Once built, a battle does not allocate, however often it is [`reset`](Self::reset) and played, unless the host spawns
/// past its room or a unit searches.
#[derive(Debug)]
pub struct Battle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) setup: Arc<Setup>,
    pub(crate) state: State,
    pub(crate) scratch: Box<Scratch>,
    /// Its first instant, kept so that `reset` can copy it. Nothing if the opening depends on the seed.
    first: Option<Arc<State>>,
}

impl Clone for Battle {
    fn clone(&self) -> Self {
        let (rules, setup) = (Arc::clone(&self.rules), Arc::clone(&self.setup));
        let scratch = Box::new(Scratch::new(&rules, &setup, Room::default(), 0));
        Self { rules, setup, state: self.state.clone(), scratch, first: self.first.clone() }
    }

    fn clone_from(&mut self, other: &Self) {
        self.copy_from(other);
    }
}

impl AsRef<Battle> for Battle {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Battle {
    /// A battle at its first instant.
    pub fn new(rules: Arc<Rules>, setup: Setup, seed: u64) -> Result<Self, Fault> {
        check_setup(&rules, &setup).map_err(|what| {
            Fault::new(FaultKind::BadSetup, rules.unit_table, what, Time::ZERO, seed)
        })?;
        let room = Room::of_battle(&rules, &setup);
        let units = setup.fighters.iter().map(|_| Unit::vacant(&rules, &room)).collect();
        let mut battle = Self::of_state(rules, setup, State { units, ..State::default() }, room);
        battle.reset(seed)?;
        Ok(battle)
    }

    /// Makes room for all that playing can add to a state.
    pub(crate) fn of_state(rules: Arc<Rules>, setup: Setup, mut state: State, room: Room) -> Self {
        let places = room.places(&setup).max(state.units.len()).min(MOST_UNITS);
        let more = places - state.units.len();
        state.has_plane = setup.space(&rules).is_some();
        state.units.list().reserve_exact(more);
        (state.agenda, state.targets) =
            (Agenda::with_room(places as u16 + 1), Targets::with_room(places as u16));
        state.round.queue.reserve(if rules.turns.is_some() { places } else { 0 });
        state.entered.reserve(room.kinds);
        state.shots.reserve_exact(room.shots.saturating_sub(state.shots.len()));
        state.shot_readings.reserve(if setup.host_detects_hits && !rules.triggers.is_empty() {
            room.shots
        } else {
            0
        });
        let mut scratch = Box::new(Scratch::new(&rules, &setup, room, places));
        scratch.spare.reserve_exact(places - setup.fighters.len());
        scratch.spare.extend((0..more).map(|_| Unit::vacant(&rules, &room)));
        Self { rules, setup: Arc::new(setup), state, scratch, first: None }
    }

    /// Goes back to the first instant, with another seed.
    pub fn reset(&mut self, seed: u64) -> Result<(), Fault> {
        if let Some(first) = self.first.take() {
            let sink = &mut Discard;
            let mut run = Run::new(self, sink);
            run.become_copy(&first);
            run.reseed(seed);
            drop(run);
            self.first = Some(first);
            return Ok(());
        }
        self.state.fault = None;
        self.guarded(&mut Discard, |run| run.reset(seed))?;
        self.first = (!self.has_rolled()).then(|| Arc::new(self.state.clone()));
        Ok(())
    }

    /// Becomes a copy of another battle, as for a rollback or a search. If this one has been a copy or the original of that
    /// one before, and has held as much, it allocates nothing.
    pub fn copy_from(&mut self, other: &Self) {
        if !Arc::ptr_eq(&self.setup, &other.setup) {
            *self = other.clone();
            return;
        }
        Run::new(self, &mut Discard).become_copy(&other.state);
    }

    /// Goes on from here with other rolls, so that a copy tells nothing of what its original will roll.
    pub fn reseed(&mut self, seed: u64) {
        self.state.rolled = self.has_rolled();
        Run::new(self, &mut Discard).reseed(seed);
    }

    /// Lets time pass, up to and including `by` from now. How time is cut into calls changes nothing.
    ///
    /// With turns, a second is a round, and time stands still while the host has a choice to make.
    pub fn advance(&mut self, by: Time, sink: &mut impl Sink) -> Result<(), Fault> {
        let until = self.state.now + by;
        self.guarded(sink, |run| run.advance_to(until))
    }

    /// Plays to the end.
    pub fn finish(&mut self, sink: &mut impl Sink) -> Result<Outcome, Fault> {
        self.advance(if self.has_end() { Time::NEVER } else { Time::ZERO }, sink)?;
        self.state.outcome.ok_or_else(|| {
            let what = text!("the battle waits for the host's choice");
            Fault::new(FaultKind::AwaitsHost, "clock", what, self.state.now, self.state.seed)
        })
    }

    /// Whether it ends without the host's saying so.
    pub fn has_end(&self) -> bool {
        !self.setup.is_endless || self.setup.time_limit.is_some()
    }

    /// The time since the battle began.
    pub fn now(&self) -> Time {
        self.state.now
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// How the battle ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// Whether anything has rolled yet, or the seed has broken a tie. A fight that never rolls is the same for every seed.
    pub fn has_rolled(&self) -> bool {
        self.state.has_rolled()
    }

    /// The units that are standing, with their kinds and sides.
    pub fn units(&self) -> impl Iterator<Item = (UnitId, UnitKind, Side)> {
        self.state
            .units
            .entries()
            .filter(|(_, unit)| unit.is_standing())
            .map(|(id, unit)| (id, unit.kind, unit.side))
    }

    /// A stat's final value, if the unit has been in this battle.
    pub fn stat(&self, unit: UnitId, stat: StatId) -> Option<f64> {
        self.known(unit)?.stats.get(stat.index()).copied()
    }

    /// A resource's current value, if the unit has been in this battle.
    pub fn resource(&self, unit: UnitId, resource: ResourceId) -> Option<f64> {
        self.rules.resources.get(resource.index())?;
        Some(self.known(unit)?.resource(resource, self.state.now))
    }

    /// The stacks of a status that a unit holds; 0 without it.
    pub fn stacks(&self, unit: UnitId, status: StatusId) -> u16 {
        self.known(unit).map_or(0, |unit| unit.stacks(status))
    }

    /// When a skill will have all its charges back, if nothing intervenes: never, while its cooldown waits for it to end.
    pub fn recharged_at(&self, unit: UnitId, skill: SkillId) -> Option<Time> {
        self.charge_at(unit, skill, Slot::full_at)
    }

    /// As [`Self::recharged_at`], for the next charge alone.
    pub fn next_charge_at(&self, unit: UnitId, skill: SkillId) -> Option<Time> {
        self.charge_at(unit, skill, Slot::next_back_at)
    }

    fn charge_at(&self, id: UnitId, skill: SkillId, at: fn(&Slot, Time) -> Time) -> Option<Time> {
        let (unit, rules, state) = (self.known(id)?, &self.rules, &self.state);
        let (slot, def) = (unit.slot(skill)?, &rules.skills[skill]);
        let back_at = at(slot, state.cooldown_time(rules, id, def));
        Some(unit.clock.reaches(state.cooldown_reaches(rules, id, def, back_at), state.now))
    }

    /// When the next thing happens, unless a command comes first.
    pub fn next_due(&self) -> Time {
        let gauges = self
            .state
            .units
            .iter()
            .filter(|unit| unit.is_standing())
            .map(|unit| unit.turn.gauge.full_at());
        let first_turn =
            self.rules.turns.as_ref().and_then(|_| gauges.min()).unwrap_or(Time::NEVER);
        self.state.agenda.next().when().time().min(first_turn.max(self.state.now))
    }

    /// Each modifier on a stat, with its source.
    pub fn modifiers(&self, unit: UnitId, stat: StatId) -> Result<Vec<Contribution>, Fault> {
        let mut found = Vec::new();
        if self.known(unit).is_some() {
            contributions(
                &self.rules,
                &self.state,
                &mut Registers::default(),
                (unit, stat),
                |part| found.push(part),
            )?;
        }
        Ok(found)
    }

    pub(crate) fn known(&self, unit: UnitId) -> Option<&Unit> {
        self.state
            .units
            .get(unit.index())
            .filter(|unit| !matches!(unit.life, Life::Vacant | Life::Waiting))
    }

    /// A fault can leave a step half done, so it ends the battle: every later call gives it again.
    #[inline]
    pub(crate) fn guarded<S: Sink, T>(
        &mut self,
        sink: &mut S,
        work: impl FnOnce(&mut Run<'_, S>) -> Fallible<T>,
    ) -> Fallible<T> {
        if let Some(fault) = &self.state.fault {
            return Err(fault.clone());
        }
        let result = work(&mut Run::new(self, sink));
        result.inspect_err(|fault| self.state.fault = Some(fault.clone()))
    }
}

/// Ids have 16 bits, and the plane takes a leaf of the agenda.
pub(crate) const MOST_UNITS: usize = u16::MAX as usize - 1;

pub(crate) fn check_setup(rules: &Rules, setup: &Setup) -> Result<(), Text> {
    let is_fielded = |side: &Side| {
        setup.fighters.iter().any(|fighter| fighter.side == *side && fighter.wave == 0)
    };
    if !setup.is_endless && ![Side::A, Side::B].iter().all(is_fielded) {
        return Err(text!("a side has no units"));
    }
    if setup.fighters.iter().any(|fighter| fighter.is_foreign(rules)) {
        return Err(text!("a unit, stat, resource, status or skill is from another pack"));
    }
    if setup
        .fighters
        .iter()
        .filter_map(|fighter| fighter.position)
        .any(|position| !position.is_sane())
    {
        return Err(text!("a position is not a usable one"));
    }
    let factions =
        setup.fighters.iter().map(Fighter::faction).chain(setup.truces.iter().flatten().copied());
    if factions.max() >= Some(Setup::FACTIONS) {
        return Err(text!("a faction is numbered above 15"));
    }
    (setup.fighters.len() <= MOST_UNITS)
        .then_some(())
        .ok_or(text!("there are more than 65,534 units"))
}

impl Fighter {
    pub(crate) fn is_foreign(&self, rules: &Rules) -> bool {
        self.kind.index() >= rules.units.len()
            || self.stats.iter().any(|(stat, _)| stat.index() >= rules.stats.len())
            || self.resources.iter().any(|(id, _)| id.index() >= rules.resources.len())
            || self.statuses.iter().flatten().any(|id| id.index() >= rules.statuses.len())
            || self.granted.iter().any(|id| id.index() >= rules.skills.len())
    }
}
