//! Whom a selector admits. Looking changes nothing, so formulas and a host's questions use it too.

use std::cell::Cell;

use sonmat_formula::{Registers, round};

use crate::context::Context;
use crate::fault::Fallible;
use crate::rules::{Centre, Form, Formula, Group, Order, Rules, Selector, Space};
use crate::state::{Life, State};
use crate::view::View;
use crate::{Point, Rolls, SelectorId, UnitId};

/// One use of a selector: with its actor and target, and its shape placed on the plane.
pub(crate) struct Selection<'a> {
    rules: &'a Rules,
    pub selector: &'a Selector,
    context: Context<'a>,
    pub centre: Point,
    pub facing: Point,
    /// Its shape, if there is a plane.
    pub area: Option<Area>,
    /// A copy of the actor's stream.
    pub rolls: Rolls,
    counts: Counts,
}

/// What a selection's formulas have counted. It is the same for each candidate.
pub(crate) type Counts = [Cell<Option<(SelectorId, f64)>>; 4];

#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub form: Form,
    /// What formulas gave for its size.
    pub size: Option<Point>,
    offset: f64,
}

impl Group {
    /// The unit that it stands for, unless it is a whole group.
    #[inline(always)]
    pub(crate) fn only(self, state: &State, context: &Context<'_>) -> Option<UnitId> {
        match self {
            Self::Target => Some(context.target),
            Self::Actor => Some(context.actor),
            Self::Owner => Some(state.units[context.actor].owner.unwrap_or(context.actor)),
            Self::Watched => Some(context.readings.watched.unwrap_or(context.target)),
            Self::Enemies | Self::Allies | Self::All => None,
        }
    }
}

impl Selector {
    #[inline(always)]
    pub(crate) fn has_in_group(&self, state: &State, context: &Context<'_>, id: UnitId) -> bool {
        let (actor, unit) = (&state.units[context.actor], &state.units[id]);
        match self.from {
            Group::Enemies => actor.fights(unit),
            Group::Allies => actor.faction == unit.faction,
            Group::All => true,
            one => one.only(state, context) == Some(id),
        }
    }

    /// Whether a unit is of its group, and stands or has fallen as it asks.
    #[inline(always)]
    pub(crate) fn covers(&self, state: &State, context: &Context<'_>, id: UnitId) -> bool {
        let unit = &state.units[id];
        self.has_in_group(state, context, id)
            && match unit.life {
                // A buff on all allies reaches a summon with no health, which nothing can single out.
                Life::Standing => {
                    self.takes_standing()
                        && (unit.can_be_hit()
                            || id == context.actor
                            || (self.is_predefined && self.from == Group::Allies))
                }
                Life::Falling | Life::Fallen => self.takes_fallen() && unit.owner.is_none(),
                _ => false,
            }
    }
}

impl<'a> Selection<'a> {
    /// `source` is where the action comes from, and which way it points.
    #[inline]
    pub fn new(
        rules: &'a Rules,
        state: &State,
        selector: &'a Selector,
        context: &Context<'a>,
        source: (Point, Point),
        registers: &mut Registers,
    ) -> Fallible<Self> {
        let ((centre, facing), rolls) = (source, state.units[context.actor].rolls);
        let mut selection = Self {
            rules,
            selector,
            context: *context,
            centre,
            facing,
            area: None,
            rolls,
            counts: Counts::default(),
        };
        if !state.has_plane {
            return Ok(selection);
        }
        let at_target = state.units[context.target].body.position;
        match selector.centre {
            Centre::Actor => {}
            Centre::Target | Centre::Last => selection.move_to(at_target),
            Centre::Point => selection.move_to(context.point.unwrap_or(at_target)),
        }
        if let Some(shape) = selector.shape.map(|shape| &rules.shapes[shape]) {
            let mut length = |formula| {
                Ok(View::new(rules, state, context)
                    .value(formula, registers)?
                    .clamp(0.0, Space::FARTHEST))
            };
            let size = shape
                .size
                .as_ref()
                .map(|[x, y]| Fallible::Ok(Point::new(length(x)?, length(y)?)))
                .transpose()?;
            let form = size.map_or(shape.form, |size| shape.form.sized(size));
            selection.area = Some(Area { form, size, offset: shape.offset });
        }
        Ok(selection)
    }

    /// Moves the centre, and turns the shape to face along that move.
    pub fn move_to(&mut self, centre: Point) {
        self.facing = (centre - self.centre).direction().unwrap_or(self.facing);
        self.centre = centre;
    }

    pub fn start_of(&self, area: &Area) -> Point {
        self.centre + self.facing * area.offset
    }

    /// One of the selector's formulas, for a candidate.
    #[inline]
    pub fn value(
        &mut self,
        state: &State,
        formula: &Formula,
        id: UnitId,
        registers: &mut Registers,
    ) -> Fallible<f64> {
        if let Some(value) = formula.as_constant() {
            return Ok(value);
        }
        let context = Context { target: id, ..self.context };
        let mut view = View::new(self.rules, state, &context);
        (view.rolls, view.selecting) =
            (self.rolls, Some((self.context.target, self.centre, &self.counts)));
        let value = view.value(formula, registers)?;
        self.rolls = view.rolls;
        Ok(value)
    }

    #[inline(always)]
    pub fn admits(
        &mut self,
        state: &State,
        id: UnitId,
        registers: &mut Registers,
    ) -> Fallible<bool> {
        Ok(self.selector.covers(state, &self.context, id)
            && self.is_in_area(state, id)
            && self.keeps(state, id, registers)?)
    }

    #[inline(always)]
    pub fn is_in_area(&self, state: &State, id: UnitId) -> bool {
        self.area.as_ref().is_none_or(|area| self.touches(area, state, id))
    }

    fn touches(&self, area: &Area, state: &State, id: UnitId) -> bool {
        self.rules.space.as_ref().is_none_or(|space| {
            let seen =
                (state.units[id].body.position - self.start_of(area)).seen_along(self.facing);
            area.form.touches(seen, state.radius(space, id))
        })
    }

    /// Whether a unit passes the selector's `where`.
    #[inline(always)]
    pub fn keeps(
        &mut self,
        state: &State,
        id: UnitId,
        registers: &mut Registers,
    ) -> Fallible<bool> {
        match &self.selector.filter {
            Some(filter) => Ok(self.value(state, filter, id, registers)? != 0.0),
            None => Ok(true),
        }
    }

    /// An admitted candidate's key, of which the lowest comes first; or its weight. Nothing for a weight of 0.
    #[inline]
    pub fn key(
        &mut self,
        state: &State,
        id: UnitId,
        registers: &mut Registers,
    ) -> Fallible<Option<f64>> {
        Ok(match &self.selector.order {
            Order::Place => Some(0.0),
            Order::Nearest => {
                let way = state.units[id].body.position - self.centre;
                Some(way.dot(way))
            }
            Order::Highest(order) => Some(0.0 - self.value(state, order, id, registers)?),
            Order::Drawn(weight) => {
                Some(self.value(state, weight, id, registers)?).filter(|weight| *weight > 0.0)
            }
        })
    }

    /// How many it takes, unless that is all of them.
    #[inline(always)]
    pub fn take(&mut self, state: &State, registers: &mut Registers) -> Fallible<Option<usize>> {
        let Some(take) = &self.selector.take else { return Ok(None) };
        let count = take.as_constant().map_or_else(
            || self.value(state, take, self.context.target, registers).map(round),
            Ok,
        )?;
        Ok(Some(count as u32 as usize))
    }

    /// How many it would choose. A chain counts as far as its first jump reaches.
    pub fn count(mut self, state: &State, registers: &mut Registers) -> Fallible<f64> {
        let (mut count, is_drawn) = (0, matches!(self.selector.order, Order::Drawn(_)));
        for id in state.units.ids() {
            if self.admits(state, id, registers)?
                && (!is_drawn || self.key(state, id, registers)?.is_some())
            {
                count += 1;
            }
        }
        let take = self.take(state, registers)?.unwrap_or(count);
        Ok(if self.selector.repeats && count > 0 { take } else { take.min(count) } as f64)
    }
}
