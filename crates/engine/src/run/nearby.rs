//! Finding units by where they are: in a shape, on a path, or nearest.

use std::ops::Range;

use super::casting::moment;
use super::{Fallible, Run};
use crate::context::Context;
use crate::rules::{Action, Effect, Group, Space};
use crate::state::{Body, Intent, Payload, Threat, Unit};
use crate::{Event, Origin, Point, Side, Sink, Time, UnitId};

/// Up to this many units are all looked at, which is quicker than sorting them into cells.
const FEW: usize = 16;

impl<'a, S: Sink> Run<'a, S> {
    /// The plane, unless the pack has none or the setup leaves it out.
    #[inline]
    pub fn space(&self) -> Option<&'a Space> {
        self.setup.space(self.rules)
    }

    #[inline(always)]
    fn has_few(&self) -> bool {
        self.state.units.len() <= FEW
    }

    #[inline]
    fn refresh_grids(&mut self, space: &Space) {
        if !self.has_few() && std::mem::take(&mut self.scratch.grids_are_stale) {
            self.fill_grids(space);
        }
    }

    #[inline(never)]
    fn fill_grids(&mut self, space: &Space) {
        let state = &self.state;
        self.scratch.has_factions =
            state.units.iter().any(|unit| unit.is_standing() && unit.faction != unit.side as u8);
        for (grid, side) in self.scratch.grids.iter_mut().zip([Side::A, Side::B]) {
            let members =
                state.units.entries().filter(|(_, unit)| unit.side == side && unit.is_standing());
            grid.fill(members.map(|(id, unit)| {
                (
                    id,
                    unit.body.position,
                    state.radius(space, id) + (unit.body.position - unit.body.previous).length(),
                )
            }));
        }
    }

    /// The sides on whose grids some of a unit's enemies or allies can be.
    fn sides_of(&self, id: UnitId, group: Group) -> impl Iterator<Item = Side> + use<S> {
        let unit = &self.state.units[id];
        let is_mixed = self.has_few()
            || self.scratch.has_factions
            || unit.faction != unit.side as u8
            || group == Group::All;
        let first = if group == Group::Enemies { unit.side.other() } else { unit.side };
        [first, first.other()].into_iter().take(1 + usize::from(is_mixed))
    }

    /// Adds to `scratch.found` a unit's enemies or allies near a line segment, sorted by `rank` and then by id. A unit
    /// that `rank` gives nothing is left out.
    pub(super) fn find(
        &mut self,
        id: UnitId,
        group: Group,
        stretch: (Point, Point),
        reach: f64,
        rank: impl Fn(UnitId, &Body, f64) -> Option<f64>,
    ) -> Range<usize> {
        let mark = self.scratch.found.len();
        self.space().into_iter().for_each(|space| self.refresh_grids(space));
        let Unit { enemies, faction, .. } = self.state.units[id];
        let factions = match group {
            Group::Enemies => enemies,
            Group::Allies => 1 << faction,
            _ => u16::MAX,
        };
        for side in self.sides_of(id, group) {
            self.find_on((side, factions), stretch, reach, &rank);
        }
        self.scratch.found[mark..].sort_unstable_by(|x, y| x.0.total_cmp(&y.0).then(x.1.cmp(&y.1)));
        mark..self.scratch.found.len()
    }

    /// The same on one side's grid, for a set of factions.
    pub(super) fn find_on(
        &mut self,
        (side, factions): (Side, u16),
        (from, to): (Point, Point),
        reach: f64,
        rank: impl Fn(UnitId, &Body, f64) -> Option<f64>,
    ) {
        let Some(space) = self.space() else { return };
        self.refresh_grids(space);
        let has_few = self.has_few();
        let (state, grid, found) =
            (&self.state, &self.scratch.grids[side as usize], &mut self.scratch.found);
        let mark = found.len();
        let look_at = |id: UnitId| {
            let unit = &state.units[id];
            if unit.side == side && unit.is_standing() && factions >> unit.faction & 1 == 1 {
                found.extend(rank(id, &unit.body, state.radius(space, id)).map(|rank| (rank, id)));
            }
        };
        if has_few {
            state.units.ids().for_each(look_at)
        } else {
            grid.visit(from, to, reach + grid.margin + super::TOUCHING, look_at)
        }
        found[mark..].sort_unstable_by(|x, y| x.0.total_cmp(&y.0).then(x.1.cmp(&y.1)));
    }

    /// What the selector `nearest_enemy` chooses, without a look at each unit.
    pub(super) fn nearest_on_grid(&mut self, id: UnitId) -> Option<UnitId> {
        self.refresh_grids(self.space()?);
        let (units, own) = (&self.state.units, &self.state.units[id]);
        let locate = |other: UnitId| {
            (own.fights(&units[other]) && units[other].can_be_hit())
                .then_some(units[other].body.position)
        };
        let key = |other: &UnitId| {
            let way = units[*other].body.position - own.body.position;
            way.dot(way)
        };
        let nearer = |x: &UnitId, y: &UnitId| key(x).total_cmp(&key(y)).then(x.cmp(y));
        if self.has_few() {
            return units.ids().filter(|other| locate(*other).is_some()).min_by(nearer);
        }
        let nearest = |side| self.scratch.grids[side as usize].nearest(own.body.position, locate);
        self.sides_of(id, Group::Enemies).filter_map(nearest).min_by(nearer)
    }

    /// Where an action comes from, and which way it points: a projectile's impact, or else its actor.
    pub(super) fn source_of(&self, context: &Context<'_>) -> (Point, Point) {
        let body = &self.state.units[context.actor].body;
        let impact = self.scratch.impact.filter(|(depth, ..)| *depth == self.scratch.depth);
        impact.map_or((body.position, body.facing), |(_, position, heading)| (position, heading))
    }

    /// Emits the event for an action's shape. Says whether the engine is to find who is in it, and not the host.
    pub(super) fn sweep(
        &mut self,
        action: &Action,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible<bool> {
        let selector = &self.rules.selectors[action.target];
        let selection = self.selection(selector, context)?;
        let (Some(space), Some(shape), Some(area)) = (self.space(), selector.shape, selection.area)
        else {
            return Ok(true);
        };
        let (position, facing) = (selection.centre, selection.facing);
        let strike = action.strike.filter(|_| self.setup.host_detects_hits);
        let shot = strike.map(|strike| {
            self.add_shot(
                Payload::Strike(strike),
                (position, facing),
                space.report_window,
                context,
                origin,
            )
        });
        if shot != Some(None) {
            self.emit(Event::ShapeSwept {
                unit: context.actor,
                shape,
                position,
                facing,
                shot: shot.flatten(),
                size: area.size,
            });
        }
        Ok(strike.is_none())
    }

    /// A skill's target sees its first hit coming.
    #[inline(never)]
    pub(super) fn telegraph(&mut self, id: UnitId, intent: &Intent) {
        let (unit, target) = (&self.state.units[id], &self.state.units[intent.target]);
        let first = self.rules.skills[intent.skill]
            .timeline
            .iter()
            .position(|(_, action)| matches!(action.effect, Effect::Hit(_)));
        if let Some((index, cast)) =
            first.zip(unit.cast).filter(|_| target.is_standing() && unit.fights(target))
        {
            let at = moment(
                &self.rules.skills[intent.skill],
                index as u32,
                cast.timeline_starts,
                cast.ends_at,
            );
            let line = (unit.body.position, self.direction_to(id, intent.target));
            self.threaten(intent.target, unit.clock.reaches(at, self.state.now), line);
        }
    }

    /// Lets a unit see a hit coming along a line, unless it has seen an earlier one.
    pub(super) fn threaten(&mut self, id: UnitId, at: Time, (from, heading): (Point, Point)) {
        let (now, body) = (self.state.now, &mut self.state.units[id].body);
        if body.threat.is_none_or(|known| known.at < now || at < known.at) {
            let is_left = (body.position - from).seen_along(heading).y >= 0.0;
            body.threat = Some(Threat {
                at,
                escape: heading.turned(Point::new(0.0, if is_left { 1.0 } else { -1.0 })),
            });
            self.nudge(id);
        }
    }
}
