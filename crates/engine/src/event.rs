use serde::{Deserialize, Serialize};

use crate::rules::{Hand, Window};
use crate::{
    CueId, HitRuleId, Point, ProjectileKind, Refusal, ResourceId, ShakeId, ShapeId, ShotId, Side,
    SignalId, SkillId, StatusId, Time, TriggerId, UnitId, UnitKind,
};

/// What an action belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Outcome {
    /// One side is left.
    Won(Side),
    /// Both sides fell together.
    Draw,
    /// The time limit passed with both sides standing.
    TimedOut,
    /// This side ran away.
    Fled(Side),
}

/// New kinds go at the end, so that the number of each stays.
macro_rules! events {
    ($($(#[$doc:meta])* $name:literal $kind:ident { $($field:ident: $type:ty),* },)*) => {
        /// Something that happened in a battle.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's line covers its fields")]
        pub enum Event {
            $($(#[$doc])* #[non_exhaustive] $kind { $($field: $type),* },)*
        }

        /// Which [`Event`] one is, for subscriptions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum EventKind {
            $($(#[$doc])* $kind,)*
        }

        impl Event {
            /// Its kind.
            #[inline]
            pub fn kind(&self) -> EventKind {
                match self {
                    $(Self::$kind { .. } => EventKind::$kind,)*
                }
            }
        }

        impl EventKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// Its name in a log.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }
        }
    };
}

events! {
    /// A unit took its place, at the start or as a summon.
    "enter" Entered { unit: UnitId, kind: UnitKind, side: Side },
    /// A unit began a skill and paid for it.
    "skill_start" SkillStarted { unit: UnitId, skill: SkillId, target: UnitId },
    /// A skill ran to its end, or was cut short by the next one.
    "skill_end" SkillEnded { unit: UnitId, skill: SkillId, cancelled: bool },
    /// A skill was broken off.
    "interrupt" SkillInterrupted { unit: UnitId, skill: SkillId },
    /// A spent charge began to come back, which takes `length` on the unit's clock.
    "cooldown" CooldownStarted { unit: UnitId, skill: SkillId, length: Time },
    /// A running cooldown was shortened.
    "cooldown_cut" CooldownCut { unit: UnitId, skill: SkillId, by: Time },
    /// One step of a hit's arithmetic. The steps come just before their `Hit`.
    "hit_step" HitStep { rule: HitRuleId, step: u16, value: f64 },
    /// A hit landed. `damage` includes `overkill`, and `health` is what the target has left.
    "hit" Hit { source: UnitId, target: UnitId, origin: Origin, damage: f64, overkill: f64, critical: bool, health: f64 },
    /// A hit did not land.
    "miss" Missed { source: UnitId, target: UnitId, origin: Origin },
    /// A resource was spent, drained or gained. `overflow` is the part of a gain that did not fit.
    "resource" ResourceChanged { unit: UnitId, resource: ResourceId, change: f64, overflow: f64, value: f64 },
    /// A status was applied, or applied again.
    "status_apply" StatusApplied { unit: UnitId, status: StatusId, source: UnitId, stacks: u16 },
    /// A status was made to last longer.
    "status_extend" StatusExtended { unit: UnitId, status: StatusId, by: Time },
    /// A status ran out, or was removed.
    "status_end" StatusEnded { unit: UnitId, status: StatusId, expired: bool },
    /// A trigger's condition held, and its actions follow.
    "trigger" Triggered { unit: UnitId, trigger: TriggerId },
    /// The host sent a signal.
    "signal" Signalled { unit: UnitId, signal: SignalId },
    /// The unit that just entered is a summon of `owner`.
    "summon" Summoned { unit: UnitId, owner: UnitId, origin: Origin },
    /// A summon's time ran out, or its owner has gone.
    "leave" Left { unit: UnitId },
    /// A unit's clock stopped for a while.
    "hit_stop" HitStop { unit: UnitId, length: Time },
    /// A unit's health reached zero.
    "fall" Fell { unit: UnitId, killer: UnitId },
    /// The battle is over.
    "end" Ended { outcome: Outcome },
    /// The fighters of a later wave are about to enter.
    "wave" WaveStarted { side: Side, wave: u16 },
    /// The battle goes on under edited rules, whose ids later events have.
    "reload" RulesReloaded {},
    /// The skill that just ended has a follow-up, which is on offer for `length`.
    "follow_up" FollowUpOffered { unit: UnitId, skill: SkillId, length: Time },
    /// A press came a little early, and is kept.
    "input_buffer" InputBuffered { unit: UnitId, skill: SkillId },
    /// A press that was kept could not start after all.
    "input_drop" InputDropped { unit: UnitId, skill: SkillId, refusal: Refusal },
    /// A skill opened a window.
    "window_open" WindowOpened { unit: UnitId, window: Window },
    /// A window closed, at its time or with its skill.
    "window_close" WindowClosed { unit: UnitId, window: Window },
    /// A hit or a projectile passed through an invulnerable unit.
    "dodge" Dodged { source: UnitId, target: UnitId, origin: Origin },
    /// A hit fell in a parry window.
    "parry" Parried { source: UnitId, target: UnitId, origin: Origin },
    /// A hit counted toward a combo. At the cap, `count` stays.
    "combo" ComboCounted { unit: UnitId, count: u32 },
    /// A combo of `count` hits ran out.
    "combo_end" ComboEnded { unit: UnitId, count: u32 },
    /// An action looked for targets in a shape. With `shot`, it is for the host to report them.
    "shape" ShapeSwept { unit: UnitId, shape: ShapeId, position: Point, facing: Point, shot: Option<ShotId> },
    /// A projectile set out.
    "launch" ProjectileLaunched { shot: ShotId, kind: ProjectileKind, unit: UnitId, position: Point, heading: Point },
    /// A projectile met a unit, and its actions follow.
    "impact" ProjectileHit { shot: ShotId, target: UnitId, position: Point },
    /// A projectile was stopped by a unit, or `expired` in flight or at a wall.
    "projectile_end" ProjectileEnded { shot: ShotId, position: Point, expired: bool },
    /// A unit began to walk.
    "walk" WalkStarted { unit: UnitId },
    /// A unit stopped walking.
    "stop" WalkStopped { unit: UnitId },
    /// A unit began to move `by` this much, over `length` on its clock.
    "dash" Dashed { unit: UnitId, by: Point, length: Time },
    /// The same, at another's hand.
    "knock_back" KnockedBack { unit: UnitId, source: UnitId, by: Point, length: Time },
    /// A unit went from one place to another at once.
    "teleport" Teleported { unit: UnitId, from: Point, to: Point, facing: Point },
    /// A unit was turned, other than by walking.
    "face" Turned { unit: UnitId, facing: Point },
    /// The camera is to shake, at `scale` times that shake's strength.
    "shake" Shaken { unit: UnitId, shake: ShakeId, scale: f64, origin: Origin },
    /// A unit is to play an animation.
    "animation" AnimationPlayed { unit: UnitId, cue: CueId },
    /// An effect is to be shown, on a unit or at a projectile's impact.
    "effect" EffectPlayed { unit: UnitId, cue: CueId, position: Point, facing: Point },
    /// A sound is to be played, likewise.
    "sound" SoundPlayed { unit: UnitId, cue: CueId, position: Point },
    /// A weapon began to leave a trail.
    "trail_on" TrailStarted { unit: UnitId, hand: Hand, cue: CueId },
    /// It stopped, at its time or with its skill.
    "trail_off" TrailStopped { unit: UnitId, hand: Hand },
    /// A unit is to leave ghosts.
    "afterimage" AfterimageStarted { unit: UnitId, cue: CueId },
    /// The fighter that just entered waits on the bench.
    "bench" Benched { unit: UnitId },
    /// A round began. The first is 1.
    "round" RoundStarted { round: u32 },
    /// A unit's turn came.
    "turn" TurnStarted { unit: UnitId },
    /// It could not do what it had chosen.
    "turn_lost" TurnLost { unit: UnitId, refusal: Refusal },
    /// A fighter from the bench took the place of `unit`, which has gone to the bench or fallen.
    "switch" Switched { unit: UnitId, to: UnitId },
    /// A unit tried to capture another, which has left the battle if it was `caught`.
    "capture" CaptureTried { unit: UnitId, target: UnitId, chance: f64, caught: bool },
    /// A unit tried to run away.
    "flee" FleeTried { unit: UnitId, chance: f64, fled: bool },
}
