use crate::{
    HitRuleId, ResourceId, Side, SignalId, SkillId, StatusId, Time, TriggerId, UnitId, UnitKind,
};

/// What an action belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Origin {
    /// A skill's timeline.
    Skill(SkillId),
    /// A status, as it is applied, ticks or expires.
    Status(StatusId),
    /// A trigger.
    Trigger(TriggerId),
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// One side is left.
    Won(Side),
    /// Both sides fell together.
    Draw,
    /// The time limit passed with both sides standing.
    TimedOut,
}

/// Something that happened in a battle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A unit took its place, at the start or as a summon.
    #[non_exhaustive]
    Entered { unit: UnitId, kind: UnitKind, side: Side },
    /// A unit began a skill and paid for it.
    #[non_exhaustive]
    SkillStarted { unit: UnitId, skill: SkillId, target: UnitId },
    /// A skill ran to its end, or was cut short by the next one.
    #[non_exhaustive]
    SkillEnded { unit: UnitId, skill: SkillId, cancelled: bool },
    /// A skill was broken off.
    #[non_exhaustive]
    SkillInterrupted { unit: UnitId, skill: SkillId },
    /// A spent charge began to come back, which takes `length` on the unit's clock.
    #[non_exhaustive]
    CooldownStarted { unit: UnitId, skill: SkillId, length: Time },
    /// A running cooldown was shortened.
    #[non_exhaustive]
    CooldownCut { unit: UnitId, skill: SkillId, by: Time },
    /// One step of a hit's arithmetic. The steps come just before their `Hit`.
    #[non_exhaustive]
    HitStep { rule: HitRuleId, step: u16, value: f64 },
    /// A hit landed. `damage` includes `overkill`, and `health` is what the target has left.
    #[non_exhaustive]
    Hit {
        source: UnitId,
        target: UnitId,
        origin: Origin,
        damage: f64,
        overkill: f64,
        critical: bool,
        health: f64,
    },
    /// A hit did not land.
    #[non_exhaustive]
    Missed { source: UnitId, target: UnitId, origin: Origin },
    /// A resource was spent, drained or gained. `overflow` is the part of a gain that did not fit.
    #[non_exhaustive]
    ResourceChanged { unit: UnitId, resource: ResourceId, change: f64, overflow: f64, value: f64 },
    /// A status was applied, or applied again.
    #[non_exhaustive]
    StatusApplied { unit: UnitId, status: StatusId, source: UnitId, stacks: u16 },
    /// A status was made to last longer.
    #[non_exhaustive]
    StatusExtended { unit: UnitId, status: StatusId, by: Time },
    /// A status ran out, or was removed.
    #[non_exhaustive]
    StatusEnded { unit: UnitId, status: StatusId, expired: bool },
    /// A trigger's condition held, and its actions follow.
    #[non_exhaustive]
    Triggered { unit: UnitId, trigger: TriggerId },
    /// The host sent a signal.
    #[non_exhaustive]
    Signalled { unit: UnitId, signal: SignalId },
    /// The unit that just entered is a summon of `owner`.
    #[non_exhaustive]
    Summoned { unit: UnitId, owner: UnitId, origin: Origin },
    /// A summon's time ran out, or its owner has gone.
    #[non_exhaustive]
    Left { unit: UnitId },
    /// A unit's clock stopped for a while.
    #[non_exhaustive]
    HitStop { unit: UnitId, length: Time },
    /// A unit's health reached zero.
    #[non_exhaustive]
    Fell { unit: UnitId, killer: UnitId },
    /// The battle is over.
    #[non_exhaustive]
    Ended { outcome: Outcome },
}

/// Receives a battle's events in order.
pub trait Sink {
    /// Takes one event, with the time at which it happened.
    fn event(&mut self, time: Time, event: Event);
}

/// A sink that nobody reads. The code that would build its events compiles away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Discard;

impl Sink for Discard {
    #[inline(always)]
    fn event(&mut self, _: Time, _: Event) {}
}

impl Sink for Vec<(Time, Event)> {
    fn event(&mut self, time: Time, event: Event) {
        self.push((time, event));
    }
}
