use serde::{Deserialize, Serialize};

use crate::fields::{Carried, Field, Value};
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

/// Each kind's name in a log, and its fields. In brackets are the [`Field`] options of one that is named otherwise elsewhere.
///
/// New kinds go at the end, so that the number of each stays. `cargo xtask bindings` then writes their other forms.
macro_rules! events {
    ($(#[doc = $doc:literal] $name:literal $kind:ident {
        $($field:ident: $type:ty $([$($option:ident $(= $value:literal)?),*])?),*
    },)*) => {
        /// Something that happened in a battle.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's line covers its fields")]
        pub enum Event {
            $(#[doc = $doc] #[non_exhaustive] $kind { $($field: $type),* },)*
        }

        /// Which [`Event`] one is, for subscriptions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum EventKind {
            $(#[doc = $doc] $kind,)*
        }

        impl Event {
            /// Its kind.
            #[inline]
            pub fn kind(&self) -> EventKind {
                match self { $(Self::$kind { .. } => EventKind::$kind,)* }
            }

            /// Hands over each field with its value.
            #[doc(hidden)]
            #[inline]
            pub fn for_each_field(&self, mut take: impl FnMut(&Field, Value)) {
                let fields = self.kind().fields();
                match *self {
                    $(Self::$kind { $($field),* } => {
                        let values: &[Value] = &[$($field.value()),*];
                        fields.iter().zip(values).for_each(|(field, value)| take(field, *value));
                    })*
                }
            }
        }

        impl EventKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// Its name in a log.
            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)* }
            }

            /// What it means, in a sentence or two.
            #[doc(hidden)]
            pub fn meaning(self) -> &'static str {
                match self { $(Self::$kind => $doc,)* }.trim()
            }

            /// Its fields, in order.
            #[doc(hidden)]
            pub fn fields(self) -> &'static [Field] {
                match self {
                    $(Self::$kind => const {
                        &[$(Field::new(stringify!($field), <$type as Carried>::SAMPLE)$($(.$option($($value)?))*)?),*]
                    },)*
                }
            }
        }
    };
}

impl EventKind {
    /// Whether the `HitStep`s that come before it are its own.
    #[doc(hidden)]
    pub fn has_steps(self) -> bool {
        matches!(self, Self::Hit | Self::Healed)
    }
}

events! {
    /// A unit took its place: at the start, with its wave, as a summon, or spawned by the host.
    "enter" Entered { unit: UnitId, kind: UnitKind [unlogged, flat = "unit_kind"], side: Side },
    /// A unit began a skill and paid for it, unless an action `triggered` it.
    "skill_start" SkillStarted { unit: UnitId, skill: SkillId, target: UnitId, triggered: bool [optional] },
    /// A skill ran to its end, or was cut short by the next one.
    "skill_end" SkillEnded { unit: UnitId, skill: SkillId, cancelled: bool, triggered: bool [optional] },
    /// A skill was broken off.
    "interrupt" SkillInterrupted { unit: UnitId, skill: SkillId },
    /// A spent charge began to come back, which takes this long on the unit's clock.
    "cooldown" CooldownStarted { unit: UnitId, skill: SkillId, length: Time [log = "seconds"] },
    /// A running cooldown was shortened by this much.
    "cooldown_cut" CooldownCut { unit: UnitId, skill: SkillId, by: Time [log = "seconds", flat = "length"] },
    /// One step of a rule's arithmetic. The steps come just before their hit or heal, and a log puts them in its entry.
    "hit_step" HitStep { rule: HitRuleId [unlogged], step: u16 [unlogged], value: f64 [unlogged] },
    /// A hit landed, and left the target this much health. `damage` includes `overkill`, and not what was `absorbed`.
    "hit" Hit {
        source: UnitId [log = "unit"], target: UnitId, origin: Origin [log = "from"],
        damage: f64, overkill: f64, critical: bool, health: f64 [log = "hp"], absorbed: f64 [optional]
    },
    /// A hit did not land.
    "miss" Missed { source: UnitId [log = "unit"], target: UnitId, origin: Origin [log = "from"] },
    /// A resource was spent, drained or gained. `overflow` is the part of a gain that did not fit.
    "resource" ResourceChanged { unit: UnitId, resource: ResourceId, change: f64, overflow: f64, value: f64 },
    /// A status was applied, or applied again. `stacks` are all that the unit has of it.
    "status_apply" StatusApplied { unit: UnitId, status: StatusId, source: UnitId, stacks: u16 },
    /// A status was made to last this much longer.
    "status_extend" StatusExtended { unit: UnitId, status: StatusId, by: Time [log = "seconds", flat = "length"] },
    /// An instance of a status ran out, was removed, or was a shield and is `broken`. `stacks` are those of its other instances.
    "status_end" StatusEnded { unit: UnitId, status: StatusId, expired: bool, broken: bool [optional], stacks: u16 [optional] },
    /// A trigger's condition held, and its actions follow.
    "trigger" Triggered { unit: UnitId, trigger: TriggerId },
    /// The host sent a signal.
    "signal" Signalled { unit: UnitId, signal: SignalId },
    /// The unit that just entered is a summon of `owner`.
    "summon" Summoned { unit: UnitId, owner: UnitId, origin: Origin [log = "from"] },
    /// A summon's time ran out or its owner has gone, or the host removed a unit.
    "leave" Left { unit: UnitId },
    /// A unit's clock stopped for a while.
    "hit_stop" HitStop { unit: UnitId, length: Time [log = "seconds"] },
    /// A unit's health reached zero.
    "fall" Fell { unit: UnitId, killer: UnitId },
    /// The battle is over.
    "end" Ended { outcome: Outcome },
    /// The fighters of a later wave are about to enter.
    "wave" WaveStarted { side: Side, wave: u16 },
    /// The battle goes on under edited rules, whose ids later events have.
    "reload" RulesReloaded {},
    /// The skill that just ended has a follow-up, which is on offer for this long.
    "follow_up" FollowUpOffered { unit: UnitId, skill: SkillId, length: Time [log = "seconds"] },
    /// A press came a little early, and is kept.
    "input_buffer" InputBuffered { unit: UnitId, skill: SkillId },
    /// A press that was kept could not start after all.
    "input_drop" InputDropped { unit: UnitId, skill: SkillId, refusal: Refusal [log = "reason"] },
    /// A skill opened a window.
    "window_open" WindowOpened { unit: UnitId, window: Window },
    /// A window closed, at its time or with its skill.
    "window_close" WindowClosed { unit: UnitId, window: Window },
    /// A hit or a projectile passed through an invulnerable unit.
    "dodge" Dodged { source: UnitId [log = "unit"], target: UnitId, origin: Origin [log = "from"] },
    /// A hit fell in a parry window.
    "parry" Parried { source: UnitId [log = "unit"], target: UnitId, origin: Origin [log = "from"] },
    /// A hit counted toward a combo. At the cap, `count` stays.
    "combo" ComboCounted { unit: UnitId, count: u32 },
    /// A combo of `count` hits ran out.
    "combo_end" ComboEnded { unit: UnitId, count: u32 },
    /// An action looked for targets in a shape. With `shot`, the host is to report them. Formulas give a `size`: radius and angle, or length and width.
    "shape" ShapeSwept {
        unit: UnitId, shape: ShapeId, position: Point, facing: Point, shot: Option<ShotId>, size: Option<Point> [optional]
    },
    /// A projectile set out.
    "launch" ProjectileLaunched {
        unit: UnitId, kind: ProjectileKind [log = "projectile", flat = "projectile"], shot: ShotId,
        position: Point, heading: Point [log = "facing", flat = "facing"]
    },
    /// A projectile met a unit, and its actions follow.
    "impact" ProjectileHit { shot: ShotId, target: UnitId, position: Point },
    /// A projectile was stopped by a unit, or `expired` in flight or at a wall.
    "projectile_end" ProjectileEnded { shot: ShotId, position: Point, expired: bool },
    /// A unit began to walk.
    "walk" WalkStarted { unit: UnitId },
    /// A unit stopped walking.
    "stop" WalkStopped { unit: UnitId },
    /// A unit began to move `by` this much, over this long on its clock.
    "dash" Dashed { unit: UnitId, by: Point, length: Time [log = "seconds"] },
    /// A unit began to move `by` this much over this long, pushed by another unit.
    "knock_back" KnockedBack { unit: UnitId, source: UnitId, by: Point, length: Time [log = "seconds"] },
    /// A unit went from one place to another at once.
    "teleport" Teleported { unit: UnitId, from: Point [log = "was"], to: Point [log = "position", flat = "position"], facing: Point },
    /// A unit was turned, other than by walking.
    "face" Turned { unit: UnitId, facing: Point },
    /// The camera is to shake, at `scale` times that shake's strength.
    "shake" Shaken { unit: UnitId, shake: ShakeId, scale: f64, origin: Origin [log = "from"] },
    /// A unit is to play an animation.
    "animation" AnimationPlayed { unit: UnitId, cue: CueId [log = "effect"] },
    /// An effect is to be shown, on a unit or at a projectile's impact.
    "effect" EffectPlayed { unit: UnitId, cue: CueId [log = "effect"], position: Point, facing: Point [unlogged] },
    /// A sound is to be played, on a unit or at a projectile's impact.
    "sound" SoundPlayed { unit: UnitId, cue: CueId [log = "effect"], position: Point },
    /// A weapon began to leave a trail.
    "trail_on" TrailStarted { unit: UnitId, hand: Hand, cue: CueId [log = "effect"] },
    /// A trail stopped, at its time or with its skill.
    "trail_off" TrailStopped { unit: UnitId, hand: Hand },
    /// A unit is to leave ghosts.
    "afterimage" AfterimageStarted { unit: UnitId, cue: CueId [log = "effect"] },
    /// The fighter that just entered, or was just revived, waits on the bench.
    "bench" Benched { unit: UnitId },
    /// A round began. The first is 1.
    "round" RoundStarted { round: u32 },
    /// A unit's turn came.
    "turn" TurnStarted { unit: UnitId },
    /// A unit could not do what it had chosen.
    "turn_lost" TurnLost { unit: UnitId, refusal: Refusal [log = "reason"] },
    /// A fighter from the bench took the place of `unit`, which has gone to the bench or fallen.
    "switch" Switched { unit: UnitId, to: UnitId [flat = "target"] },
    /// A unit tried to capture another, which has left the battle if it was `caught`.
    "capture" CaptureTried { unit: UnitId, target: UnitId, chance: f64, caught: bool },
    /// A unit tried to run away.
    "flee" FleeTried { unit: UnitId, chance: f64, fled: bool },
    /// Names the healer for the `ResourceChanged` just before it. `overflow` is the part that did not fit.
    "heal" Healed {
        source: UnitId [log = "unit"], target: UnitId, origin: Origin [log = "from"], change: f64, overflow: f64, critical: bool
    },
    /// A shield that `source` gave took `damage` of the hit that follows, and can take `value` more.
    "absorb" Absorbed { unit: UnitId, status: StatusId, source: UnitId, damage: f64, value: f64 },
    /// A fallen fighter came back with this much health.
    "revive" Revived { unit: UnitId, source: UnitId, health: f64 [log = "hp"] },
    /// The rule of one of a status's tags kept it from landing.
    "resist" Resisted { unit: UnitId, status: StatusId, source: UnitId },
    /// A hit that was meant for `unit` goes to `target`.
    "redirect" Redirected { unit: UnitId, source: UnitId, target: UnitId, origin: Origin [log = "from"] },
    /// A trigger stopped a hit.
    "negate" Negated { source: UnitId [log = "unit"], target: UnitId, origin: Origin [log = "from"] },
    /// A summon, a shot or an instance of a status was skipped, since the pack's limit on those is reached.
    "no_room" RoomRanOut { unit: UnitId, origin: Origin [log = "from"] },
    /// A running skill's target has fallen, and it goes on against another.
    "retarget" Retargeted { unit: UnitId, target: UnitId },
    /// A status lost some stacks, and the unit has this many left.
    "status_consume" StacksConsumed { unit: UnitId, status: StatusId, stacks: u16 },
    /// A unit was given extra turns, and has this many waiting.
    "extra_turn" ExtraTurnGained { unit: UnitId, count: u16 },
    /// A unit's action gauge was moved, and is this full.
    "advance" GaugeMoved { unit: UnitId, value: f64 },
    /// A trigger kept a unit from falling. Its change of health follows.
    "endure" FallPrevented { unit: UnitId },
}
