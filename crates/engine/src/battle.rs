use std::sync::Arc;

use sonmat_formula::Registers;

use crate::rules::Rules;
use crate::run::{Run, Scratch, Step, contributions};
use crate::state::{Agenda, Life, Round, State, Unit};
use crate::{
    Contribution, Discard, Fault, FaultKind, Fighter, Id, Outcome, ResourceId, Setup, Side, Sink,
    SkillId, StatId, StatusId, Time, UnitId, UnitKind,
};

/// A fight in progress. A clone is a save: it has the same future, and assigning it back rolls the fight back.
///
/// Once built, a battle does not allocate, however often it is [`reset`](Self::reset) and played.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) setup: Arc<Setup>,
    pub(crate) state: State,
    scratch: Box<Scratch>,
}

impl Battle {
    /// A battle at its first instant.
    pub fn new(rules: Arc<Rules>, mut setup: Setup, seed: u64) -> Result<Self, Fault> {
        if rules.turns.is_some() {
            setup.fighters.iter_mut().for_each(|fighter| fighter.wave = 0);
        }
        let places = places_for(&rules, &setup).map_err(|what| {
            Fault::new(FaultKind::BadSetup, rules.unit_table, what.to_owned(), Time::ZERO, seed)
        })?;
        let state = State {
            seed,
            now: Time::ZERO,
            units: (0..places).map(|_| Unit::vacant(&rules)).collect(),
            shots: Vec::with_capacity(shots_for(&rules, &setup)),
            shots_made: 0,
            next_tick: Time::NEVER,
            round: Round::default(),
            agenda: Agenda::new(places + u16::from(rules.space.is_some())),
            standing: [0; 2],
            started: false,
            entered: Vec::new(),
            rolled: false,
            outcome: None,
            fault: None,
        };
        let mut battle = Self::of_state(rules, setup, state);
        battle.reset(seed)?;
        Ok(battle)
    }

    pub(crate) fn of_state(rules: Arc<Rules>, setup: Setup, mut state: State) -> Self {
        state.round.queue.reserve(rules.turns.map_or(0, |_| state.units.len()));
        state.entered.reserve(rules.units.len());
        state.units.ids().for_each(|id| state.units[id].note_status_bits());
        let scratch = Box::new(Scratch::new(&rules, &setup, state.units.len()));
        Self { rules, setup: Arc::new(setup), state, scratch }
    }

    /// Goes back to the first instant, with another seed.
    pub fn reset(&mut self, seed: u64) -> Result<(), Fault> {
        self.state.fault = None;
        self.guarded(&mut Discard, |run| run.reset(seed))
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
        self.advance(Time::NEVER, sink)?;
        self.state.outcome.ok_or_else(|| {
            let what = "the battle waits for the host's choice".to_owned();
            Fault::new(FaultKind::AwaitsHost, "clock", what, self.state.now, self.state.seed)
        })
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

    /// Whether anything has rolled yet. A fight that never rolls is the same for every seed.
    pub fn has_rolled(&self) -> bool {
        self.state.rolled || self.state.units.iter().any(Unit::has_rolled)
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
        Some(self.known(unit)?.resource(&self.rules, resource, self.state.now))
    }

    /// The stacks of a status that a unit holds; 0 without it.
    pub fn stacks(&self, unit: UnitId, status: StatusId) -> u16 {
        self.known(unit).map_or(0, |unit| unit.stacks(status))
    }

    /// When a skill will have all its charges back, if nothing intervenes: never, while its cooldown waits for it to end.
    pub fn recharged_at(&self, unit: UnitId, skill: SkillId) -> Option<Time> {
        let (unit, now) = (self.known(unit)?, self.state.now);
        Some(unit.clock.reaches(unit.slot(skill)?.full_at(unit.clock.read(now)), now))
    }

    /// As [`Self::recharged_at`], for the next charge alone.
    pub fn next_charge_at(&self, unit: UnitId, skill: SkillId) -> Option<Time> {
        let (unit, now) = (self.known(unit)?, self.state.now);
        Some(unit.clock.reaches(unit.slot(skill)?.next_back_at(unit.clock.read(now)), now))
    }

    /// When the next thing happens, unless a command comes first.
    pub fn next_due(&self) -> Time {
        self.state.agenda.next().time()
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
        work: impl FnOnce(&mut Run<'_, S>) -> Step<T>,
    ) -> Step<T> {
        if let Some(fault) = &self.state.fault {
            return Err(fault.clone());
        }
        let mut run = Run {
            rules: &self.rules,
            setup: &self.setup,
            state: &mut self.state,
            scratch: &mut self.scratch,
            sink,
        };
        work(&mut run).inspect_err(|fault| self.state.fault = Some(fault.clone()))
    }
}

/// How many units a battle needs room for.
pub(crate) fn places_for(rules: &Rules, setup: &Setup) -> Result<u16, &'static str> {
    if ![Side::A, Side::B]
        .iter()
        .all(|side| setup.fighters.iter().any(|fighter| fighter.side == *side && fighter.wave == 0))
    {
        return Err("a side has no units");
    }
    if setup.fighters.iter().any(|fighter| fighter.kind.index() >= rules.units.len()) {
        return Err("a unit is from another pack");
    }
    let is_foreign = |fighter: &Fighter| {
        fighter.stats.iter().any(|(stat, _)| stat.index() >= rules.stats.len())
            || fighter.resources.iter().any(|(id, _)| id.index() >= rules.resources.len())
            || fighter.statuses.iter().flatten().any(|id| id.index() >= rules.statuses.len())
            || fighter.granted.iter().any(|id| id.index() >= rules.skills.len())
    };
    if setup.fighters.iter().any(is_foreign) {
        return Err("a stat, resource, status or skill is from another pack");
    }
    if setup
        .fighters
        .iter()
        .filter_map(|fighter| fighter.position)
        .any(|position| !position.is_sane())
    {
        return Err("a position is not a usable one");
    }
    let room = if rules.needs.summons { usize::from(rules.limits.summons) } else { 0 };
    let places =
        u16::try_from(setup.fighters.len() + room).ok().filter(|places| *places < u16::MAX);
    places.ok_or("there are more than 65,534 units")
}

/// How many shots it needs room for.
pub(crate) fn shots_for(rules: &Rules, setup: &Setup) -> usize {
    let has_any = !rules.projectiles.is_empty() || setup.host_detects_hits;
    setup.space(rules).filter(|_| has_any).map_or(0, |_| rules.limits.projectiles as usize)
}
