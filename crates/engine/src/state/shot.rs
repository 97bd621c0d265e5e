use serde::{Deserialize, Serialize};

use crate::rules::{OriginKind, Projectile};
use crate::{Origin, Point, ProjectileKind, ShotId, SkillId, StrikeId, Time, UnitId};

/// A projectile in flight, or a shape whose hits the host has yet to report.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Shot {
    pub id: ShotId,
    pub payload: Payload,
    pub owner: UnitId,
    pub target: UnitId,
    pub origin: Origin,
    /// What its formulas read of the occasion that made it.
    pub skill: Option<SkillId>,
    pub stacks: u16,
    pub value: f64,
    pub counts_as: Option<OriginKind>,
    /// What a formula gave for its speed.
    pub speed: f64,
    pub position: Point,
    pub previous: Point,
    pub heading: Point,
    /// Up to when it has flown.
    pub since: Time,
    pub ends_at: Time,
    pub impacts: u16,
    /// The last units that it met, which it does not meet again.
    pub met: [Option<UnitId>; 16],
    /// It stays in the list until the step is over.
    pub is_spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Payload {
    Projectile(ProjectileKind),
    Strike(StrikeId),
}

impl Shot {
    /// A constant is read from the rules each time, so that a reload changes it at once.
    pub fn speed(&self, def: &Projectile) -> f64 {
        def.speed.as_constant().unwrap_or(self.speed)
    }

    pub fn has_met(&self, unit: UnitId) -> bool {
        self.met.contains(&Some(unit))
    }

    pub fn meet(&mut self, unit: UnitId) {
        self.met.rotate_right(1);
        self.met[0] = Some(unit);
    }
}
