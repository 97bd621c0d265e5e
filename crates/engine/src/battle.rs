use std::sync::Arc;

use sonmat_formula::Registers;

use crate::fault::Fallible;
use crate::rules::Rules;
use crate::run::{Run, Scratch, contributions};
use crate::state::{Agenda, Life, Role, Slot, State, Unit};
use crate::{
    Contribution, Discard, Fault, FaultKind, Fighter, Id, Outcome, ResourceId, Setup, Side, Sink,
    SkillId, StatId, StatusId, Time, UnitId, UnitKind,
};

/// A fight in progress. A clone is a save: it has the same future, and assigning it back rolls the fight back.
///
/// Once built, a battle does not allocate, however often it is [`reset`](Self::reset) and played, unless the host spawns
/// past its room.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) setup: Arc<Setup>,
    pub(crate) state: State,
    pub(crate) scratch: Box<Scratch>,
}

impl Battle {
    /// A battle at its first instant.
    pub fn new(rules: Arc<Rules>, mut setup: Setup, seed: u64) -> Result<Self, Fault> {
        if rules.turns.is_some() {
            setup.fighters.iter_mut().for_each(|fighter| fighter.wave = 0);
        }
        let roles = roles_for(&rules, &setup).map_err(|what| {
            Fault::new(FaultKind::BadSetup, rules.unit_table, what.to_owned(), Time::ZERO, seed)
        })?;
        let units = roles
            .iter()
            .flat_map(|&(role, count)| std::iter::repeat_n(role, count))
            .map(|role| Unit::vacant(&rules, role))
            .collect();
        let mut battle = Self::of_state(rules, setup, State { units, ..State::default() });
        battle.state.agenda =
            Agenda::new(battle.state.units.len() as u16 + u16::from(battle.rules.space.is_some()));
        battle.reset(seed)?;
        Ok(battle)
    }

    /// Makes room for all that playing can add to a state.
    pub(crate) fn of_state(rules: Arc<Rules>, setup: Setup, mut state: State) -> Self {
        state.has_plane = setup.space(&rules).is_some();
        state.round.queue.reserve(if rules.turns.is_some() { state.units.len() } else { 0 });
        state.entered.reserve(rules.units.len());
        let shots = if state.has_plane { rules.limits.projectiles as usize } else { 0 };
        if !rules.projectiles.is_empty() || setup.host_detects_hits {
            state.shots.reserve_exact(shots.saturating_sub(state.shots.len()));
        }
        state.shot_readings.reserve(if setup.host_detects_hits && !rules.triggers.is_empty() {
            shots
        } else {
            0
        });
        for (unit, fighter) in state.units.iter_mut().zip(&setup.fighters) {
            unit.slots.reserve(rules.links.slots + fighter.granted.len());
        }
        let scratch = Box::new(Scratch::new(&rules, &setup, &state));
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
        let has_end = !self.setup.is_endless || self.setup.time_limit.is_some();
        self.advance(if has_end { Time::NEVER } else { Time::ZERO }, sink)?;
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

    /// Whether anything has rolled yet, or the seed has broken a tie. A fight that never rolls is the same for every seed.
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

    fn charge_at(&self, unit: UnitId, skill: SkillId, at: fn(&Slot, Time) -> Time) -> Option<Time> {
        let (unit, now) = (self.known(unit)?, self.state.now);
        let (slot, def) = (unit.slot(skill)?, &self.rules.skills[skill]);
        Some(
            unit.clock.reaches(
                unit.cooldown_reaches(def, at(slot, unit.cooldown_time(def, now)), now),
                now,
            ),
        )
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

/// How many places of each kind a battle needs.
pub(crate) fn roles_for(rules: &Rules, setup: &Setup) -> Result<[(Role, usize); 3], &'static str> {
    let is_fielded = |side: &Side| {
        setup.fighters.iter().any(|fighter| fighter.side == *side && fighter.wave == 0)
    };
    if !setup.is_endless && ![Side::A, Side::B].iter().all(is_fielded) {
        return Err("a side has no units");
    }
    if setup.fighters.iter().any(|fighter| fighter.is_foreign(rules)) {
        return Err("a unit, stat, resource, status or skill is from another pack");
    }
    if setup
        .fighters
        .iter()
        .filter_map(|fighter| fighter.position)
        .any(|position| !position.is_sane())
    {
        return Err("a position is not a usable one");
    }
    let factions =
        setup.fighters.iter().map(Fighter::faction).chain(setup.truces.iter().flatten().copied());
    if factions.max() >= Some(Setup::FACTIONS) {
        return Err("a faction is numbered above 15");
    }
    let summons = if rules.links.has_summons { rules.limits.summons.into() } else { 0 };
    let roles = [
        (Role::Fighter, setup.fighters.len()),
        (Role::Summon, summons),
        (Role::Spawn, setup.room.into()),
    ];
    let fits = roles.iter().map(|(_, count)| count).sum::<usize>() < usize::from(u16::MAX);
    fits.then_some(roles).ok_or("there are more than 65,534 units")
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
