//! Finding units by where they are: in a shape, on a path, or nearest.

use super::casting::moment;
use super::{Run, Step};
use crate::rules::{Action, Effect, Reach, Space};
use crate::state::{Body, Intent, Load, Threat};
use crate::view::Context;
use crate::{Event, Origin, Point, Side, Sink, Time, UnitId};

impl<'a, S: Sink> Run<'a, S> {
    /// The plane, unless the pack has none or the setup leaves it out.
    #[inline]
    pub fn space(&self) -> Option<&'a Space> {
        self.setup.space(self.rules)
    }

    fn refresh_grids(&mut self, space: &Space) {
        if !std::mem::take(&mut self.scratch.grids_are_stale) {
            return;
        }
        let state = &*self.state;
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

    /// Adds to `scratch.found` each unit of a side near a stretch that `rank` gives a number, by that and then by id.
    ///
    /// Searches nest, so each caller takes its own off the end again.
    pub(super) fn find(
        &mut self,
        side: Side,
        (from, to): (Point, Point),
        reach: f64,
        rank: impl Fn(UnitId, &Body, f64) -> Option<f64>,
    ) -> std::ops::Range<usize> {
        let mark = self.scratch.found.len();
        let Some(space) = self.space() else { return mark..mark };
        self.refresh_grids(space);
        let (state, grid, found) =
            (&*self.state, &self.scratch.grids[side as usize], &mut self.scratch.found);
        grid.visit(from, to, reach + grid.margin + super::TOUCHING, |id| {
            let unit = &state.units[id];
            if unit.is_standing() {
                found.extend(rank(id, &unit.body, state.radius(space, id)).map(|rank| (rank, id)));
            }
        });
        found[mark..].sort_unstable_by(|x, y| x.0.total_cmp(&y.0).then(x.1.cmp(&y.1)));
        mark..found.len()
    }

    /// With no plane, everyone is as near, so it is the first.
    pub fn nearest_enemy(&mut self, id: UnitId) -> Option<UnitId> {
        let (rules, side) = (self.rules, self.state.units[id].side.other());
        let Some(space) = self.space() else {
            return self.state.units.find(|unit| unit.side == side && unit.can_be_hit(rules));
        };
        self.refresh_grids(space);
        let units = &self.state.units;
        let locate =
            |other: UnitId| units[other].can_be_hit(rules).then_some(units[other].body.position);
        self.scratch.grids[side as usize].nearest(units[id].body.position, locate)
    }

    /// Where an action comes from, and which way it points: a projectile's impact, or else its actor.
    pub(super) fn source_of(&self, context: &Context) -> (Point, Point) {
        let body = &self.state.units[context.actor].body;
        let impact = self.scratch.impact.filter(|(depth, ..)| *depth == self.scratch.depth);
        impact.map_or((body.position, body.facing), |(_, position, heading)| (position, heading))
    }

    /// Does an action to each unit of a side in its shape, or leaves it to the host to say who those are.
    pub(super) fn act_in_shape(
        &mut self,
        action: &Action,
        (reach, side): (Reach, Side),
        context: &mut Context,
        origin: Origin,
    ) -> Step {
        let (shape, (position, facing)) =
            (&self.rules.shapes[reach.shape], self.source_of(context));
        let awaited =
            self.space().filter(|_| self.setup.host_detects_hits).map(|space| space.report_window);
        let shot = awaited.map(|window| {
            self.add_shot(Load::Strike(reach.strike), (position, facing), window, context, origin)
        });
        let shot = shot.transpose()?;
        self.emit(Event::ShapeSwept {
            unit: context.actor,
            shape: reach.shape,
            position,
            facing,
            shot,
        });
        if shot.is_some() {
            return Ok(());
        }
        let start = position + facing * shape.offset;
        let found = self.find(side, (start, start), shape.reach(), |_, body, radius| {
            shape.touches((body.position - start).seen_along(facing), radius).then_some(0.0)
        });
        for index in found.clone() {
            context.target = self.scratch.found[index].1;
            self.act_on_member(action, context, origin)?;
        }
        self.scratch.found.truncate(found.start);
        Ok(())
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
            first.zip(unit.cast).filter(|_| target.is_standing() && target.side != unit.side)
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
            self.reschedule(id);
        }
    }
}
