//! Who an action or a formula is about, and what led to it.

use serde::{Deserialize, Serialize};

use crate::rules::{HitRule, OriginKind};
use crate::state::Instance;
use crate::{Origin, Point, SkillId, StatusId, UnitId};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'c> {
    pub actor: UnitId,
    pub target: UnitId,
    pub skill: Option<SkillId>,
    /// The holder and place of a snapshot that stands in for the actor's stats.
    pub snapshot: Option<(UnitId, u32)>,
    /// What triggers take a skill for that a status or a trigger has cast.
    pub counts_as: Option<OriginKind>,
    /// Those of the status that it belongs to.
    pub stacks: u16,
    pub value: f64,
    pub amount: f64,
    /// The part of a period that a tick stands for.
    pub share: f64,
    /// Where it is aimed.
    pub point: Option<Point>,
    pub readings: &'c Readings,
}

/// What a trigger can read of its occasion.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Readings {
    /// Whom it happened to.
    pub watched: Option<UnitId>,
    pub damage: f64,
    pub overkill: f64,
    pub absorbed: f64,
    pub steps: [f64; HitRule::MOST_READINGS],
    pub numbers: [f64; 4],
}

impl Readings {
    pub const NONE: Self = Self {
        watched: None,
        damage: 0.0,
        overkill: 0.0,
        absorbed: 0.0,
        steps: [0.0; HitRule::MOST_READINGS],
        numbers: [0.0; 4],
    };
}

/// What brought an occasion about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cause {
    pub from: Option<OriginKind>,
    pub skill: Option<SkillId>,
    /// The status that acts, or that is applied.
    pub status: Option<StatusId>,
    pub signal: Option<crate::SignalId>,
    pub point: Option<Point>,
    pub readings: Readings,
}

impl Cause {
    #[inline]
    pub fn none() -> Self {
        Self {
            from: None,
            skill: None,
            status: None,
            signal: None,
            point: None,
            readings: Readings::NONE,
        }
    }

    #[inline]
    pub fn of(origin: Origin) -> Self {
        let cause = Self { from: Some(origin.kind()), ..Self::none() };
        match origin {
            Origin::Skill(skill) => Self { skill: Some(skill), ..cause },
            Origin::Status(status) => Self { status: Some(status), ..cause },
            Origin::Trigger(_) => cause,
        }
    }
}

impl Context<'static> {
    #[inline]
    pub fn new(actor: UnitId, target: UnitId) -> Self {
        Self {
            actor,
            target,
            skill: None,
            snapshot: None,
            counts_as: None,
            stacks: 0,
            value: 0.0,
            amount: 0.0,
            share: 1.0,
            point: None,
            readings: &Readings::NONE,
        }
    }

    #[inline]
    pub fn of_skill(actor: UnitId, target: UnitId, skill: SkillId) -> Self {
        Self { skill: Some(skill), ..Self::new(actor, target) }
    }

    /// For what a status does: its source acts on its holder.
    pub fn of_status(holder: UnitId, instance: &Instance) -> Self {
        let Instance { source, stacks, value, point, .. } = *instance;
        let snapshot = instance.snapshot.map(|place| (holder, place));
        Self { snapshot, stacks, value, point, ..Self::new(source, holder) }
    }
}

impl Context<'_> {
    /// What an action in this context is to the triggers that it sets off.
    #[inline]
    pub fn cause(&self, origin: Origin) -> Cause {
        Cause {
            from: Some(self.counts_as.unwrap_or(origin.kind())),
            point: self.point,
            ..Cause::of(origin)
        }
    }
}
