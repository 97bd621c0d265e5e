//! Projectiles, and the hits that a host reports.

use super::{Fallible, Run, TOUCHING};
use crate::context::{Context, Readings};
use crate::rules::{Action, Group, Projectile, Space, Window};
use crate::state::{Body, Payload, Shot, State};
use crate::{Event, Origin, Point, ProjectileKind, ShotId, Sink, Time, UnitId};

impl Shot {
    fn context(&self, target: UnitId) -> Context<'static> {
        let Self { skill, stacks, value, counts_as, position, .. } = *self;
        Context {
            skill,
            stacks,
            value,
            counts_as,
            point: Some(position),
            ..Context::new(self.owner, target)
        }
    }
}

impl<'a, S: Sink> Run<'a, S> {
    /// A volley, fanned evenly about the way that its source points.
    pub(super) fn launch(
        &mut self,
        kind: ProjectileKind,
        count: u16,
        context: &Context<'_>,
        origin: Origin,
    ) -> Fallible {
        let (def, (position, facing)) = (&self.rules.projectiles[kind], self.source_of(context));
        if self.space().is_none() {
            let is_enemy =
                self.state.units[context.actor].fights(&self.state.units[context.target]);
            let target =
                if is_enemy { Some(context.target) } else { self.first_enemy(context.actor)? };
            let Some(context) = target.map(|target| Context { target, ..*context }) else {
                return Ok(());
            };
            return (0..count).try_for_each(|_| self.react(&def.on_impact, &context, origin));
        }
        let speed = self.value(&def.speed, context)?.clamp(0.0, Space::FARTHEST);
        // On a full circle, the last projectile must not lie on the first.
        let gaps =
            f64::from(if def.spread >= 360.0 { count } else { count.saturating_sub(1) }.max(1));
        for index in 0..count {
            let degrees = (f64::from(index) - f64::from(count - 1) / 2.0) * def.spread / gaps;
            let heading = facing.turned(Point::at_degrees(degrees));
            let payload = Payload::Projectile(kind);
            let Some(shot) = self.add_shot(payload, (position, heading), def.life, context, origin)
            else {
                break;
            };
            self.state.shots.last_mut().into_iter().for_each(|shot| shot.speed = speed);
            self.emit(Event::ProjectileLaunched {
                shot,
                kind,
                unit: context.actor,
                position,
                heading,
            });
            if self.rules.links.has_threats {
                self.warn_of(def, speed, context.actor, (position, heading));
            }
        }
        Ok(())
    }

    /// Adds a projectile or a strike, and gives its id. Nothing if there is no room.
    pub(super) fn add_shot(
        &mut self,
        payload: Payload,
        (position, heading): (Point, Point),
        life: Time,
        context: &Context<'_>,
        origin: Origin,
    ) -> Option<ShotId> {
        if self.state.shots.len() >= self.rules.limits.projectiles as usize {
            self.emit(Event::RoomRanOut { unit: context.actor, origin });
            return None;
        }
        let state = &mut self.state;
        let (id, &Context { actor: owner, target, skill, stacks, value, counts_as, .. }) =
            (ShotId(state.shots_made), context);
        if matches!((payload, context.readings.watched), (Payload::Strike(_), Some(_))) {
            state.shot_readings.push((id, *context.readings));
        }
        state.shots_made = state.shots_made.wrapping_add(1);
        // What bursts out of an impact does not meet the unit that it burst on.
        let mut met = [None; 16];
        met[0] = self
            .scratch
            .impact
            .filter(|_| matches!(payload, Payload::Projectile(_)))
            .map(|_| target);
        state.shots.push(Shot {
            id,
            payload,
            owner,
            target,
            origin,
            skill,
            stacks,
            value,
            counts_as,
            speed: 0.0,
            position,
            previous: position,
            heading,
            since: state.now,
            ends_at: state.now + life,
            impacts: 0,
            met,
            is_spent: false,
        });
        self.schedule_tick();
        Some(id)
    }

    /// Those who stand in a projectile's line see it coming.
    fn warn_of(
        &mut self,
        def: &Projectile,
        speed: f64,
        owner: UnitId,
        (from, heading): (Point, Point),
    ) {
        let path = heading * (speed * def.life.seconds());
        let found =
            self.find(owner, Group::Enemies, (from, from + path), def.radius, |_, body, radius| {
                first_touch(from - body.position, path, def.radius + radius)
            });
        for index in found.clone() {
            let (share, id) = self.scratch.found[index];
            self.threaten(
                id,
                self.state.now + Time::from_seconds(share * def.life.seconds()),
                (from, heading),
            );
        }
        self.scratch.found.truncate(found.start);
    }

    /// Moves the shots in the order of their launch. One that is launched meanwhile waits for the next tick.
    pub(super) fn fly_shots(&mut self, space: &Space) -> Fallible {
        for index in 0..self.state.shots.len() {
            let shot = &mut self.state.shots[index];
            match shot.payload {
                _ if shot.is_spent || self.state.outcome.is_some() => {}
                Payload::Strike(_) => shot.is_spent = shot.ends_at < self.state.now,
                Payload::Projectile(kind) => {
                    self.fly(index, &self.rules.projectiles[kind], space)?
                }
            }
        }
        let State { shots, shot_readings, .. } = &mut self.state;
        shots.retain(|shot| !shot.is_spent);
        shot_readings.retain(|(id, _)| shots.iter().any(|shot| shot.id == *id));
        Ok(())
    }

    fn fly(&mut self, index: usize, def: &'a Projectile, space: &Space) -> Fallible {
        let (now, shot) = (self.state.now, &mut self.state.shots[index]);
        let (owner, target) = (shot.owner, &self.state.units[shot.target]);
        let seconds = (now.min(shot.ends_at) - std::mem::replace(&mut shot.since, now)).seconds();
        if def.homing > 0.0
            && target.is_standing()
            && self.state.units[owner].fights(target)
            && !shot.has_met(shot.target)
        {
            let most = def.homing * seconds;
            let off = (target.body.position - shot.position).seen_along(shot.heading).degrees();
            shot.heading = shot.heading.turned(Point::at_degrees(off.clamp(-most, most)));
        }
        let (from, path) = (shot.position, shot.heading * (shot.speed(def) * seconds));
        shot.previous = from;
        if !self.setup.host_detects_hits {
            // Both move, so a unit cannot slip through a projectile within one tick.
            let found = self.find(
                owner,
                Group::Enemies,
                (from, from + path),
                def.radius,
                |_, body: &Body, radius| {
                    first_touch(
                        from - body.previous,
                        path - (body.position - body.previous),
                        def.radius + radius,
                    )
                },
            );
            for place in found.clone() {
                let (share, unit) = self.scratch.found[place];
                if self.can_meet(index, unit) {
                    self.meet(index, def, unit, from + path * share)?;
                }
            }
            self.scratch.found.truncate(found.start);
        }
        let shot = &mut self.state.shots[index];
        if !shot.is_spent && self.state.outcome.is_none() {
            shot.position = (from + path).within(space.corner);
            if shot.ends_at <= now || shot.position != from + path {
                self.expire(index, def)?;
            }
        }
        Ok(())
    }

    fn can_meet(&self, index: usize, unit: UnitId) -> bool {
        let shot = &self.state.shots[index];
        !shot.is_spent
            && self.state.outcome.is_none()
            && !shot.has_met(unit)
            && self.state.units[unit].can_be_hit()
    }

    fn meet(
        &mut self,
        index: usize,
        def: &'a Projectile,
        unit: UnitId,
        position: Point,
    ) -> Fallible {
        let shot = &mut self.state.shots[index];
        shot.meet(unit);
        if self.state.units[unit].has_open(Window::Invulnerable) {
            let (source, origin) = (shot.owner, shot.origin);
            self.emit(Event::Dodged { source, target: unit, origin });
            return Ok(());
        }
        (shot.position, shot.is_spent) = (position, shot.impacts >= def.pierce);
        shot.impacts = shot.impacts.saturating_add(1);
        let shot = *shot;
        self.emit(Event::ProjectileHit { shot: shot.id, target: unit, position });
        if shot.is_spent {
            self.emit(Event::ProjectileEnded { shot: shot.id, position, expired: false });
        }
        self.burst(&shot, &def.on_impact, unit)
    }

    fn expire(&mut self, index: usize, def: &'a Projectile) -> Fallible {
        self.state.shots[index].is_spent = true;
        let shot = self.state.shots[index];
        self.emit(Event::ProjectileEnded { shot: shot.id, position: shot.position, expired: true });
        self.burst(&shot, &def.on_expire, shot.owner)
    }

    /// A projectile's actions are a step of its owner's, and count as from whatever launched it.
    fn burst(&mut self, shot: &Shot, actions: &'a [Action], target: UnitId) -> Fallible {
        self.begin_step(shot.owner);
        self.scratch.impact = Some((1, shot.position, shot.heading));
        self.react(actions, &shot.context(target), shot.origin)?;
        self.scratch.impact = None;
        self.end_step(shot.owner);
        Ok(())
    }

    /// Handles a host's report that a shot has met `target`, or with no target a wall.
    pub fn report_hit(
        &mut self,
        index: usize,
        target: Option<UnitId>,
        position: Point,
    ) -> Fallible {
        match (self.state.shots[index].payload, target) {
            (Payload::Projectile(kind), Some(unit)) => {
                self.meet(index, &self.rules.projectiles[kind], unit, position)?
            }
            (Payload::Projectile(kind), None) => {
                self.state.shots[index].position = position;
                self.expire(index, &self.rules.projectiles[kind])?;
            }
            (Payload::Strike(strike), Some(unit)) => {
                self.state.shots[index].meet(unit);
                let shot = self.state.shots[index];
                self.begin_step(shot.owner);
                self.scratch.impact = Some((0, shot.position, shot.heading));
                let readings = self
                    .state
                    .shot_readings
                    .iter()
                    .find(|(id, _)| *id == shot.id)
                    .map_or(Readings::NONE, |(_, own)| *own);
                let (action, context) = (
                    &self.rules.strikes[strike].action,
                    Context { readings: &readings, ..shot.context(unit) },
                );
                if self.selection(&self.rules.selectors[action.target], &context)?.keeps(
                    &self.state,
                    unit,
                    &mut self.scratch.registers,
                )? {
                    self.act_on(action, &context, shot.origin)?;
                }
                self.scratch.impact = None;
                self.end_step(shot.owner);
            }
            (Payload::Strike(_), None) => self.state.shots[index].is_spent = true,
        }
        Ok(())
    }
}

/// The share of `path` after which a point that starts at `start` first comes within `reach` of zero.
fn first_touch(start: Point, path: Point, reach: f64) -> Option<f64> {
    let (outside, closing, square) =
        (start.dot(start) - reach * reach, -start.dot(path), path.dot(path));
    if outside <= TOUCHING * TOUCHING {
        return Some(0.0);
    }
    let discriminant = closing * closing - square * outside;
    (closing > 0.0 && discriminant >= 0.0)
        .then(|| (closing - discriminant.sqrt()) / square)
        .filter(|share| *share <= 1.0)
}
