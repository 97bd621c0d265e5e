//! The rules at work. Each file adds one mechanic to [`Run`].

mod actions;
mod adapting;
mod bench;
mod casting;
mod choosing;
mod combo;
mod decisions;
mod effects;
mod field;
mod forecast;
mod hits;
mod input;
mod lives;
mod motion;
mod nearby;
mod prepared;
mod readiness;
mod resources;
mod rounds;

mod schedule;
mod shots;
mod stats;
mod statuses;
mod steering;
mod summons;
mod switches;
mod triggers;
mod waves;
mod wild;

use sonmat_formula::Registers;

pub(crate) use readiness::readiness;
pub use stats::Contribution;
pub(crate) use stats::contributions;

use crate::grid::Grid;
use crate::rules::formula::Shape;
use crate::rules::{Formula, Rules, Variable, Who};
use crate::state::State;
use crate::view::{Context, View};
use crate::{
    Event, Fault, FaultKind, Origin, Point, Setup, Side, Sink, SkillId, StatId, Time, UnitId,
};

pub(crate) type Step<T = ()> = Result<T, Fault>;

/// Two things that are nearer than this touch, whatever float noise says.
pub(crate) const TOUCHING: f64 = 1e-9;

/// Working space that means nothing between steps, and so is no part of the state.
#[derive(Clone, Debug)]
pub(crate) struct Scratch {
    registers: Registers,
    hits: prepared::PreparedHits,
    /// Each fighter's stats as it enters; empty until it first has.
    first_stats: Vec<Vec<f64>>,
    /// False only if nobody needs relief.
    may_need_relief: bool,
    /// The statuses and triggers now setting each other off, outermost first.
    chain: [Option<Origin>; actions::MAX_CHAIN],
    depth: usize,
    reactions: u32,
    /// The side whose action is being resolved, for a double knock-out.
    acting: Side,
    /// Each side's units by place. Whatever moves a unit or changes its size marks them stale.
    grids: [Grid; 2],
    grids_are_stale: bool,
    has_waves: bool,
    /// What the searches now under way have found.
    found: Vec<(f64, UnitId)>,
    shifts: Vec<(UnitId, Point)>,
    field: field::Field,
    ranks: Vec<rounds::Rank>,
    /// Room for the slots that a unit could use in its turn, and what each would start.
    ready: Vec<(u16, SkillId)>,
    /// Where a projectile has struck and which way it flew, for its own actions, which are at this depth.
    impact: Option<(usize, Point, Point)>,
}

impl Scratch {
    pub fn new(rules: &Rules, setup: &Setup, places: usize) -> Self {
        let units = setup.space(rules).map_or(0, |_| places);
        Self {
            registers: Registers::default(),
            hits: Default::default(),
            first_stats: setup
                .fighters
                .iter()
                .map(|_| Vec::with_capacity(rules.stats.len()))
                .collect(),
            may_need_relief: true,
            chain: [None; actions::MAX_CHAIN],
            depth: 0,
            reactions: 0,
            acting: Side::A,
            grids: [Grid::with_room(units), Grid::with_room(units)],
            grids_are_stale: true,
            has_waves: setup.fighters.iter().any(|fighter| fighter.wave > 0),
            found: Vec::with_capacity(units * (actions::MAX_CHAIN + 2)),
            shifts: Vec::with_capacity(units),
            field: field::Field::with_room(rules.turns.map_or(0, |_| places)),
            ranks: Vec::with_capacity(rules.turns.map_or(0, |_| places)),
            ready: vec![Default::default(); rules.turns.map_or(0, |_| rules.needs.slots)],
            impact: None,
        }
    }
}

/// A battle, borrowed for one call, with the sink for its events.
pub(crate) struct Run<'a, S> {
    pub rules: &'a Rules,
    pub setup: &'a Setup,
    pub state: &'a mut State,
    pub scratch: &'a mut Scratch,
    pub sink: &'a mut S,
}

impl<S: Sink> Run<'_, S> {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        self.sink.event(self.state.now, event);
    }

    #[inline(always)]
    pub fn value(&mut self, formula: &Formula, context: &Context) -> Step<f64> {
        match formula.shape {
            Shape::Constant(value) => Ok(value),
            Shape::Variable(Variable::Stat(Who::Actor, stat)) if context.snapshot.is_none() => {
                Ok(self.state.units[context.actor].stats[stat])
            }
            _ => self.evaluate(formula, context),
        }
    }

    #[inline(never)]
    fn evaluate(&mut self, formula: &Formula, context: &Context) -> Step<f64> {
        let mut view = View::new(self.rules, self.state, context);
        let value = view.value(formula, &mut self.scratch.registers)?;
        self.state.units[context.actor].rolls = view.rolls;
        Ok(value)
    }

    #[inline(always)]
    pub fn time(&mut self, seconds: &Formula, context: &Context) -> Step<Time> {
        let value = self.value(seconds, context)?;
        self.as_time(value, seconds, context)
    }

    /// The time that a formula gave. A negative one is a slip in the data, which 0 would hide.
    #[inline(always)]
    fn as_time(&self, seconds: f64, formula: &Formula, context: &Context) -> Step<Time> {
        if seconds > -Time::MICROSECOND.seconds() {
            return Ok(Time::from_seconds(seconds));
        }
        let stat = match formula.shape {
            Shape::Variable(Variable::Stat(Who::Actor, stat)) => Some(stat),
            _ => None,
        };
        Err(self.negative_time(seconds, formula.address(), stat, context.actor))
    }

    #[cold]
    fn negative_time(
        &self,
        seconds: f64,
        address: &str,
        stat: Option<StatId>,
        unit: UnitId,
    ) -> Fault {
        let by = stat.map(|stat| format!(", by its `{}`", self.rules.stats[stat].id));
        let what = format!(
            "`{address}` is {seconds} for `{}`{}, and a time cannot be negative",
            self.name(unit),
            by.unwrap_or_default()
        );
        self.fault(FaultKind::NegativeTime, address, what)
    }

    /// A stat that scales or gives a time.
    fn time_stat(&self, unit: UnitId, stat: StatId) -> Step<f64> {
        let value = self.state.units[unit].stats[stat];
        if value < 0.0 {
            let address = format!("stats.{}", self.rules.stats[stat].id);
            return Err(self.negative_time(value, &address, None, unit));
        }
        Ok(value)
    }

    #[inline(always)]
    pub fn holds(&mut self, condition: Option<&Formula>, context: &Context) -> Step<bool> {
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
    fn fault(&self, kind: FaultKind, address: &str, what: String) -> Fault {
        Fault::new(kind, address, what, self.state.now, self.state.seed)
    }
}
