//! The rules at work. Each file adds one mechanic to [`Run`].

mod actions;
mod adapting;
mod bench;
mod casting;
mod choosing;
mod combo;
mod cooldowns;
mod decisions;
mod effects;
mod entering;
mod forecast;
mod gauge;
mod heals;
mod hits;
mod in_flight;
mod input;
mod known_hits;
mod landing;
mod lives;
mod motion;
mod nearby;
mod picks;
mod places;
mod prepared;
mod readiness;
mod resources;
mod rounds;
mod schedule;
mod searching;
mod selecting;
mod shots;
mod stats;
mod status_ends;
mod statuses;
mod steering;
mod summons;
mod switches;
mod targeting;
mod ties;
mod triggers;
mod turns;
mod waves;
mod wild;

pub use effects::{Effect, Row};
pub(crate) use known_hits::KnownHits;
pub(crate) use readiness::{check_target, readiness};
use sonmat_diagnostics::{Text, text};
use sonmat_formula::Registers;
pub use stats::Contribution;
pub(crate) use stats::contributions;
pub(crate) use statuses::Terms;

use self::ties::TieBreak;
use crate::context::Context;
use crate::fault::Fallible;
use crate::grid::Grid;
use crate::room::Room;
use crate::rules::formula::Shape;
use crate::rules::{Formula, Rules, Strategy, Variable, Who};
use crate::search::{Pick, Rollout, Searcher};
use crate::state::{Intent, State, Unit};
use crate::view::View;
use crate::{
    Battle, Control, Event, Fault, FaultKind, Fighter, Id, Origin, Point, Setup, Sink, StatId,
    Time, UnitId,
};

/// Two things that are nearer than this touch, whatever float noise says.
pub(crate) const TOUCHING: f64 = 1e-9;

/// Working space that means nothing between steps, and so is no part of the state.
#[derive(Debug)]
pub(crate) struct Scratch {
    /// Storage for the places that have yet to be taken.
    pub spare: Vec<Unit>,
    room: Room,
    tie_break: TieBreak,
    /// Whether units decide by the clock, and not in turns.
    is_real_time: bool,
    registers: Registers,
    hits: prepared::PreparedHits,
    pub known_hits: KnownHits,
    /// The statuses, triggers and skills now setting each other off, outermost first.
    chain: [Option<Origin>; actions::MAX_CHAIN],
    depth: usize,
    reactions: u32,
    /// Whose action is being resolved, for a double knock-out.
    acting: UnitId,
    /// The hit that triggers can still change.
    in_flight: Option<in_flight::InFlight>,
    /// Each side's units by place.
    grids: [Grid; 2],
    grids_are_stale: bool,
    has_waves: bool,
    /// Whether the factions are other than the two sides.
    has_factions: bool,
    /// What the selectors now at work have found, each with its key. Selections nest, so this is a stack.
    found: Vec<(f64, UnitId)>,
    shifts: Vec<(UnitId, Point)>,
    ranks: Vec<rounds::Rank>,
    /// The skills that a unit could start now.
    ready: Vec<Intent>,
    /// All that a searching unit could do.
    picks: Vec<Pick>,
    /// Made at a battle's first search.
    searcher: Option<Box<Searcher>>,
    /// Only in a copy that a search plays.
    pub rollout: Option<Box<Rollout>>,
    /// The steps that units have taken, which bound a rollout.
    pub steps: u64,
    /// While a shot's actions run: their depth in the chain, where it struck, and its heading.
    impact: Option<(usize, Point, Point)>,
}

impl Scratch {
    pub fn new(rules: &Rules, setup: &Setup, room: Room, places: usize) -> Self {
        let on_plane = if setup.space(rules).is_some() { places } else { 0 };
        let draws = (rules.links.has_repeats && places > 0).then_some(selecting::MOST_REPEATS);
        // At each link of a chain: an action's targets, a sequel's, a chain's next jump, and those who watch.
        let found = (places + draws.unwrap_or(0)) * 4 * (actions::MAX_CHAIN + 2);
        let is_greedy = |fighter: &Fighter| match fighter.control {
            Control::Pack => rules
                .units
                .get(fighter.kind.index())
                .is_some_and(|def| def.strategy == Strategy::Greedy),
            ref control => matches!(control, Control::Greedy),
        };
        Self {
            spare: Vec::new(),
            room,
            tie_break: TieBreak::of(rules, setup),
            is_real_time: rules.turns.is_none(),
            registers: Registers::default(),
            hits: Default::default(),
            known_hits: if setup.fighters.iter().any(is_greedy) {
                KnownHits::with_room()
            } else {
                KnownHits::default()
            },
            chain: [None; actions::MAX_CHAIN],
            depth: 0,
            reactions: 0,
            acting: UnitId::default(),
            in_flight: None,
            grids: [Grid::with_room(on_plane), Grid::with_room(on_plane)],
            grids_are_stale: true,
            has_waves: setup.fighters.iter().any(|fighter| fighter.wave > 0),
            has_factions: false,
            found: Vec::with_capacity(found),
            shifts: Vec::with_capacity(on_plane),
            ranks: Vec::with_capacity(if rules.turns.is_some() { places } else { 0 }),
            ready: Vec::with_capacity(room.slots),
            picks: Vec::new(),
            searcher: None,
            rollout: None,
            steps: 0,
            impact: None,
        }
    }
}

/// A battle, borrowed for one call, with the sink for its events.
pub(crate) struct Run<'a, S> {
    pub rules: &'a Rules,
    pub setup: &'a Setup,
    /// Held by value, so that the compiler knows that a write to a unit leaves the list of units where it is.
    pub state: State,
    /// Where the state goes back to.
    home: &'a mut State,
    pub scratch: &'a mut Scratch,
    pub sink: &'a mut S,
}

impl<S> Drop for Run<'_, S> {
    #[inline]
    fn drop(&mut self) {
        std::mem::swap(self.home, &mut self.state);
    }
}

impl<'a, S: Sink> Run<'a, S> {
    #[inline]
    pub fn new(battle: &'a mut Battle, sink: &'a mut S) -> Self {
        let Battle { rules, setup, state, scratch, .. } = battle;
        Self::over(rules, setup, state, scratch, sink)
    }

    #[inline]
    pub fn over(
        rules: &'a Rules,
        setup: &'a Setup,
        home: &'a mut State,
        scratch: &'a mut Scratch,
        sink: &'a mut S,
    ) -> Self {
        Self { rules, setup, state: std::mem::take(home), home, scratch, sink }
    }

    #[inline(always)]
    pub fn emit(&mut self, event: Event) {
        self.sink.event(self.state.now, event);
    }

    #[inline(always)]
    pub fn value(&mut self, formula: &Formula, context: &Context<'_>) -> Fallible<f64> {
        match formula.shape {
            Shape::Constant(value) => Ok(value),
            Shape::Variable(Variable::Stat(Who::Actor, stat)) if context.snapshot.is_none() => {
                Ok(self.state.units[context.actor].stats[stat])
            }
            _ => self.evaluate(formula, context),
        }
    }

    #[inline(never)]
    fn evaluate(&mut self, formula: &Formula, context: &Context<'_>) -> Fallible<f64> {
        let mut view = View::new(self.rules, &self.state, context);
        let value = view.value(formula, &mut self.scratch.registers)?;
        self.state.units[context.actor].rolls = view.rolls;
        Ok(value)
    }

    #[inline(always)]
    pub fn time(&mut self, seconds: &Formula, context: &Context<'_>) -> Fallible<Time> {
        if let Some(time) = seconds.as_time {
            return Ok(time);
        }
        let value = self.value(seconds, context)?;
        self.as_time(value, seconds, context.actor)
    }

    /// As [`Self::time`], with a context that is made only for a formula that needs one.
    #[inline(always)]
    fn time_for(
        &mut self,
        actor: UnitId,
        seconds: &Formula,
        context: impl Fn() -> Context<'static>,
    ) -> Fallible<Time> {
        let value = match (seconds.as_time, &seconds.shape) {
            (Some(time), _) => return Ok(time),
            (_, Shape::Variable(Variable::Stat(Who::Actor, stat))) => {
                self.state.units[actor].stats[*stat]
            }
            _ => self.evaluate(seconds, &context())?,
        };
        self.as_time(value, seconds, actor)
    }

    /// The time that a formula gave. A negative one is a slip in the data, which 0 would hide.
    #[inline(always)]
    fn as_time(&self, seconds: f64, formula: &Formula, actor: UnitId) -> Fallible<Time> {
        if seconds > -Time::MICROSECOND.seconds() {
            return Ok(Time::from_seconds(seconds));
        }
        let stat = match formula.shape {
            Shape::Variable(Variable::Stat(Who::Actor, stat)) => Some(stat),
            _ => None,
        };
        Err(self.negative_time(seconds, formula.address(), stat, actor))
    }

    #[cold]
    fn negative_time(
        &self,
        seconds: f64,
        address: &str,
        stat: Option<StatId>,
        unit: UnitId,
    ) -> Fault {
        let by = stat.map(|stat| text!(", by its `{id}`", id = self.rules.stats[stat].id));
        let what = text!(
            "`{address}` is {seconds} for `{name}`{by}, and a time cannot be negative",
            address,
            seconds,
            name = self.name(unit),
            by = by.unwrap_or_default()
        );
        self.fault(FaultKind::NegativeTime, address, what)
    }

    /// A stat that scales or gives a time.
    fn time_stat(&self, unit: UnitId, stat: StatId) -> Fallible<f64> {
        let value = self.state.units[unit].stats[stat];
        if value < 0.0 {
            let address = format!("stats.{}", self.rules.stats[stat].id);
            return Err(self.negative_time(value, &address, None, unit));
        }
        Ok(value)
    }

    #[inline(always)]
    pub fn holds(&mut self, condition: Option<&Formula>, context: &Context<'_>) -> Fallible<bool> {
        match condition {
            Some(condition) => Ok(self.evaluate(condition, context)? != 0.0),
            None => Ok(true),
        }
    }

    #[inline(always)]
    fn own_time(&self, unit: UnitId) -> Time {
        self.state.units[unit].clock.read(self.state.now)
    }

    fn name(&self, unit: UnitId) -> &str {
        &self.rules.units[self.state.units[unit].kind].id
    }

    #[cold]
    fn fault(&self, kind: FaultKind, address: &str, what: Text) -> Fault {
        Fault::new(kind, address, what, self.state.now, self.state.seed)
    }
}
