//! What a host draws.

use crate::state::{Life, Payload};
use crate::{
    Battle, InstanceId, Point, ProjectileKind, ResourceId, ShotId, Side, SkillId, StatusId, Time,
    UnitId, UnitKind,
};

/// Where a unit or a projectile is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where the rules have it, as of the last tick.
    pub position: Point,
    /// Where to draw it now: between its last two ticks, so that it moves smoothly at any frame rate.
    pub drawn: Point,
    /// The way that it points, at a length of 1.
    pub facing: Point,
    /// How it is moving, for each second. A host that moves units itself takes this as their wish.
    pub velocity: Point,
    /// The radius of its body.
    pub radius: f64,
}

/// One instance of a status, for a HUD.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeldStatus {
    /// What tells it from the others on its holder.
    pub instance: InstanceId,
    /// The status.
    pub status: StatusId,
    /// Who applied it.
    pub source: UnitId,
    /// Its stacks.
    pub stacks: u16,
    /// The number that it has kept from when it was applied.
    pub value: f64,
    /// The damage that it can still absorb.
    pub shield: f64,
    /// What is left of it on its own clock, unless it lasts for good. A turn counts as a second.
    pub time_left: Option<Time>,
}

impl Battle {
    /// A unit's statuses, from the oldest on.
    pub fn statuses(&self, unit: UnitId) -> impl Iterator<Item = HeldStatus> {
        self.known(unit).into_iter().flat_map(move |unit| {
            // No time passes on the bench.
            let now =
                if unit.life == Life::Benched { unit.turn.benched_at } else { self.state.now };
            unit.statuses.iter().map(move |own| HeldStatus {
                instance: own.id,
                status: own.status,
                source: own.source,
                stacks: own.stacks,
                value: own.value,
                shield: own.shield,
                time_left: (own.ends_at < Time::NEVER)
                    .then(|| own.ends_at - unit.status_time(own.clock, now)),
            })
        })
    }

    /// The fighters that have fallen and can be revived, with their kinds and sides.
    pub fn fallen(&self) -> impl Iterator<Item = (UnitId, UnitKind, Side)> {
        let fallen = self.state.units.entries().filter(|(_, unit)| unit.life == Life::Fallen);
        fallen.map(|(id, unit)| (id, unit.kind, unit.side))
    }

    /// A unit's faction.
    pub fn faction(&self, unit: UnitId) -> Option<u8> {
        Some(self.known(unit)?.faction)
    }

    /// Where a unit is, if it has been in this battle and there is a plane.
    pub fn placement(&self, unit: UnitId) -> Option<Placement> {
        let (space, own) = (self.setup.space(&self.rules)?, self.known(unit)?);
        let (body, is_up) = (&own.body, own.is_standing());
        Some(Placement {
            position: body.position,
            drawn: if is_up { self.drawn(body.previous, body.position) } else { body.position },
            facing: body.facing,
            velocity: if is_up { body.velocity } else { Point::ZERO },
            radius: self.state.radius(space, unit),
        })
    }

    /// The projectiles in flight, oldest first.
    pub fn projectiles(&self) -> impl Iterator<Item = (ShotId, ProjectileKind, Placement)> {
        self.state.shots.iter().filter(|shot| !shot.is_spent).filter_map(|shot| {
            let Payload::Projectile(kind) = shot.payload else { return None };
            let (def, drawn) =
                (&self.rules.projectiles[kind], self.drawn(shot.previous, shot.position));
            let (facing, velocity) = (shot.heading, shot.heading * shot.speed(def));
            Some((
                shot.id,
                kind,
                Placement { position: shot.position, drawn, facing, velocity, radius: def.radius },
            ))
        })
    }

    /// A resource's value and its greatest, for a bar.
    pub fn gauge(&self, unit: UnitId, resource: ResourceId) -> Option<[f64; 2]> {
        Some([self.resource(unit, resource)?, self.stat(unit, self.rules.resources[resource].max)?])
    }

    /// The charges that a unit has of a skill.
    pub fn charges(&self, unit: UnitId, skill: SkillId) -> Option<u16> {
        let (slot, def) = (self.known(unit)?.slot(skill)?, &self.rules.skills[skill]);
        Some(slot.charges(def.charges, self.state.cooldown_time(&self.rules, unit, def)))
    }

    /// The hits in a unit's combo.
    pub fn combo(&self, unit: UnitId) -> u32 {
        self.known(unit).map_or(0, |unit| unit.combo)
    }

    /// The skill that a unit is in, and how far into its timeline. That stands still in a hit-stop, as an animation should.
    pub fn casting(&self, unit: UnitId) -> Option<(SkillId, Time)> {
        let unit = self.known(unit)?;
        unit.cast.map(|cast| (cast.skill, unit.clock.read(self.state.now) - cast.timeline_starts))
    }

    fn drawn(&self, previous: Point, position: Point) -> Point {
        let Some(space) = self.rules.space.filter(|_| self.state.outcome.is_none()) else {
            return position;
        };
        let share =
            (self.state.now.micros() % space.tick.micros()) as f64 / space.tick.micros() as f64;
        previous + (position - previous) * share
    }
}
