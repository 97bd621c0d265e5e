//! Walking, dashing and being knocked back, on the fixed tick.

use super::{Fallible, Run, TOUCHING};
use crate::context::Context;
use crate::rules::{Leap, Space, Turn};
use crate::state::{Body, Phase, Push, Walk, When};
use crate::{Event, Id, Point, Sink, Time, UnitId};

impl<S: Sink> Run<'_, S> {
    /// Schedules the next tick, since something may move. While nothing does, there are no ticks.
    pub(super) fn schedule_tick(&mut self) {
        if let Some(space) = self.space().filter(|_| self.state.next_tick == Time::NEVER) {
            let ticks = self.state.now.micros() / space.tick.micros() + 1;
            self.set_next_tick(Time::from_micros(ticks * space.tick.micros()));
        }
    }

    pub fn set_next_tick(&mut self, time: Time) {
        let leaf = self.state.agenda.last_leaf();
        self.state.next_tick = time;
        self.state.agenda.set(leaf, When::new(time, Phase::Motion));
    }

    #[inline(never)]
    pub(super) fn tick(&mut self) -> Fallible {
        self.set_next_tick(Time::NEVER);
        let Some(space) = self.space() else { return Ok(()) };
        let mut is_moving = false;
        // Whoever moves later sees the others moved, so with fair ties each tick draws which end starts.
        let (count, is_reversed) =
            (self.state.units.len(), self.rank_at(self.state.now, UnitId::at(0)) % 2 == 1);
        self.state.rolled |= self.has_fair_ties();
        self.scratch.steps += count.div_ceil(2) as u64;
        for place in 0..count {
            let id = UnitId::at(if is_reversed { count - 1 - place } else { place });
            is_moving |= self.state.units[id].is_standing() && self.move_unit(id, space);
        }
        self.scratch.grids_are_stale = true;
        if !self.setup.host_moves_units {
            self.keep_apart(space);
        }
        self.fly_shots(space)?;
        if is_moving || !self.state.shots.is_empty() {
            self.schedule_tick();
        }
        Ok(())
    }

    /// Says whether it needs another tick.
    fn move_unit(&mut self, id: UnitId, space: &Space) -> bool {
        let (now, unit) = (self.own_time(id), &mut self.state.units[id]);
        let seconds = (now - std::mem::replace(&mut unit.body.since, now)).seconds();
        let share = unit.cast.map_or(1.0, |cast| self.rules.skills[cast.skill].walk_share);
        let is_casting = unit.cast.is_some();
        let is_free = share > 0.0 && !unit.is_stunned() && unit.body.push.is_none();
        let stride =
            space.move_speed.map_or(0.0, |stat| unit.stats[stat].clamp(0.0, Point::FARTHEST))
                * seconds
                * share;
        let pushed = unit.body.pushed_by(now);
        let walked = if is_free { self.walk(id, stride, space) } else { Point::ZERO };
        let body = &mut self.state.units[id].body;
        (body.previous, body.velocity) =
            (body.position, (pushed + walked) * (1.0 / space.tick.seconds()));
        body.facing = walked.direction().filter(|_| !is_casting).unwrap_or(body.facing);
        if !self.setup.host_moves_units {
            body.position = (body.position + pushed + walked).within(space.corner);
        }
        let is_moving =
            body.velocity != Point::ZERO || body.push.is_some() || body.walk != Walk::Stand;
        // A stopped clock is a pause in a walk, and not its end.
        let is_walking = walked != Point::ZERO || (body.is_walking && is_free && seconds == 0.0);
        if std::mem::replace(&mut body.is_walking, is_walking) != is_walking {
            self.emit(if is_walking {
                Event::WalkStarted { unit: id }
            } else {
                Event::WalkStopped { unit: id }
            });
        }
        is_moving || is_walking
    }

    fn walk(&mut self, id: UnitId, stride: f64, space: &Space) -> Point {
        let body = self.state.units[id].body;
        let (target, range) = match body.walk {
            Walk::Stand => return Point::ZERO,
            Walk::Along(direction) => return direction * stride,
            Walk::To(target, range) => (target, range),
        };
        let is_there = self.state.units[target].is_standing();
        let left = if is_there { self.state.distance(space, id, target) - range } else { 0.0 };
        if left.abs() <= stride + TOUCHING {
            self.state.units[id].body.walk = Walk::Stand;
            self.nudge(id);
        }
        self.direction_to(id, target) * left.clamp(-stride, stride)
    }

    /// A walker steps out of the bodies that it has walked into. Others stand firm, and a dash passes through.
    fn keep_apart(&mut self, space: &Space) {
        let Some(radius) = space.radius else { return };
        let mark = self.scratch.found.len();
        for id in self.state.units.ids() {
            let unit = &self.state.units[id];
            if !unit.is_standing() || !unit.body.is_walking {
                continue;
            }
            let (at, own) = (unit.body.position, unit.stats[radius].max(0.0));
            for side in [crate::Side::A, crate::Side::B] {
                self.find_on((side, u16::MAX), (at, at), own, |other, body, size| {
                    let overlap = own + size - (at - body.position).length();
                    (other != id && overlap > TOUCHING).then_some(-overlap)
                });
            }
            let mut shift = Point::ZERO;
            for (depth, other) in self.scratch.found.drain(mark..) {
                let other_body = &self.state.units[other].body;
                let away = (at - other_body.position).direction();
                let share = if other_body.is_walking { 0.5 } else { 1.0 };
                shift = shift
                    + away.unwrap_or(Point::new(0.0, if id < other { 1.0 } else { -1.0 }))
                        * (-depth * share);
            }
            self.scratch.shifts.push((id, shift * (own / shift.length().max(TOUCHING)).min(1.0)));
        }
        // All at once, so that the order of the units favours none.
        for (id, shift) in self.scratch.shifts.drain(..).filter(|(_, shift)| *shift != Point::ZERO)
        {
            let body = &mut self.state.units[id].body;
            body.position = (body.position + shift).within(space.corner);
            self.scratch.grids_are_stale = true;
        }
    }

    pub fn set_walk(&mut self, id: UnitId, walk: Walk) {
        let (now, body) = (self.own_time(id), &mut self.state.units[id].body);
        if body.walk == Walk::Stand && !body.is_walking {
            body.since = now;
        }
        body.walk = walk;
        if walk != Walk::Stand {
            self.schedule_tick();
        }
    }

    pub(super) fn direction_to(&self, id: UnitId, target: UnitId) -> Point {
        let (own, other) = (&self.state.units[id].body, &self.state.units[target].body);
        (other.position - own.position).direction().unwrap_or(own.facing)
    }

    pub(super) fn dash(&mut self, id: UnitId, distance: f64, length: Time) {
        let by =
            self.state.units[id].body.facing * distance.clamp(-Point::FARTHEST, Point::FARTHEST);
        if self.push(id, by, length, true) {
            self.emit(Event::Dashed { unit: id, by, length });
        }
    }

    /// The distance that the dash has covered so far is still applied at the next tick.
    pub(super) fn stop_dash(&mut self, id: UnitId) {
        let now = self.own_time(id);
        if let Some(push) = self.state.units[id].body.push.as_mut().filter(|push| push.is_dash) {
            push.ends_at = push.ends_at.min(now);
        }
    }

    pub(super) fn knock_back(&mut self, context: &Context<'_>, distance: f64, length: Time) {
        let (id, (from, heading)) = (context.target, self.source_of(context));
        let away = (self.state.units[id].body.position - from).direction().unwrap_or(heading);
        let by = away * distance.clamp(-Point::FARTHEST, Point::FARTHEST);
        if self.push(id, by, length, false) {
            self.emit(Event::KnockedBack { unit: id, source: context.actor, by, length });
        }
    }

    /// Replaces any push that is under way, once that has had its time.
    fn push(&mut self, id: UnitId, by: Point, length: Time, is_dash: bool) -> bool {
        let Some(space) = self.space().filter(|_| self.state.units[id].is_standing()) else {
            return false;
        };
        let (now, body) = (self.own_time(id), &mut self.state.units[id].body);
        let (owed, length) = (body.pushed_by(now), length.max(Time::MICROSECOND));
        if owed != Point::ZERO && !self.setup.host_moves_units {
            body.position = (body.position + owed).within(space.corner);
            self.scratch.grids_are_stale = true;
        }
        body.push = Some(Push {
            velocity: by * (1.0 / length.seconds()),
            since: now,
            ends_at: now + length,
            is_dash,
        });
        self.schedule_tick();
        true
    }

    pub(super) fn teleport(&mut self, context: &Context<'_>, leap: Leap, distance: f64) {
        let (id, target) = (context.actor, context.target);
        let Some(space) = self.space().filter(|_| self.state.units[id].is_standing()) else {
            return;
        };
        let (body, toward) = (self.state.units[id].body, self.direction_to(id, target));
        let distance = distance.clamp(-Point::FARTHEST, Point::FARTHEST);
        let beside = toward * (self.state.radius(space, target) + distance);
        let (to, facing) = match leap {
            Leap::Forward => (body.position + body.facing * distance, body.facing),
            Leap::Before => (self.state.units[target].body.position - beside, toward),
            Leap::Behind => (self.state.units[target].body.position + beside, toward * -1.0),
        };
        let to = to.within(space.corner);
        self.state.units[id].body.push = None;
        self.put(id, if self.setup.host_moves_units { body.position } else { to }, facing);
        self.emit(Event::Teleported { unit: id, from: body.position, to, facing });
    }

    /// Moves a unit at once. Its previous position moves too, so that no projectile meets it on the way.
    pub fn put(&mut self, id: UnitId, position: Point, facing: Point) {
        let body = &mut self.state.units[id].body;
        (body.position, body.previous, body.facing) = (position, position, facing);
        self.scratch.grids_are_stale = true;
    }

    pub(super) fn turn(&mut self, context: &Context<'_>, turn: Turn, degrees: f64) {
        let (id, body) = (context.actor, self.state.units[context.actor].body);
        let base = match (turn, body.walk) {
            (Turn::ToTarget, _) => Some(self.direction_to(id, context.target)),
            (Turn::ToInput, Walk::Along(direction)) => direction.direction(),
            (Turn::ToSafety, _) => {
                body.threat.filter(|threat| threat.at >= self.state.now).map(|threat| threat.escape)
            }
            _ => None,
        };
        let base = base.unwrap_or(body.facing);
        self.face(id, if degrees == 0.0 { base } else { base.turned(Point::at_degrees(degrees)) });
    }

    pub fn face(&mut self, id: UnitId, facing: Point) {
        if self.space().is_some()
            && std::mem::replace(&mut self.state.units[id].body.facing, facing) != facing
        {
            self.emit(Event::Turned { unit: id, facing });
        }
    }
}

impl Body {
    /// How far its push has taken it since that was last asked.
    fn pushed_by(&mut self, now: Time) -> Point {
        let Some(push) = &mut self.push else { return Point::ZERO };
        let by = push.velocity
            * (now.min(push.ends_at) - std::mem::replace(&mut push.since, now)).seconds();
        self.push.take_if(|push| push.ends_at <= now);
        by
    }
}
