//! Each kind of event, with its number and the fields that it sets.
//!
//! The header's enumeration and C#'s typed events are made from this table, so each kind keeps to one line.

use crate::event::Event;
use crate::values::Flat;

/// `engine: own` renames a field.
macro_rules! event_kinds {
    (@set $flat:ident $field:ident) => { $flat.$field = $field.flat() };
    (@set $flat:ident $field:ident $own:ident) => { $flat.$own = $field.flat() };
    ($($(#[$doc:meta])* $number:literal $kind:ident { $($field:ident $(: $own:ident)?),* })*) => {
        #[repr(u32)]
        #[derive(Clone, Copy, Default)]
        pub enum EventKind {
            #[default]
            None = 0,
            $($(#[$doc])* $kind = $number,)*
        }

        pub fn flatten(time: sonmat::Time, event: sonmat::Event) -> Event {
            let mut flat = Event { time: time.seconds(), ..Event::default() };
            match event {
                $(sonmat::Event::$kind { $($field,)* .. } => {
                    flat.kind = EventKind::$kind;
                    $(event_kinds!(@set flat $field $($own)?);)*
                })*
                _ => {}
            }
            flat
        }

        #[test]
        fn every_kind_of_the_engine_has_a_number() {
            assert_eq!(sonmat::EventKind::ALL, [$(sonmat::EventKind::$kind),*]);
        }
    };
}

event_kinds! {
    /// A unit took its place, at the start or as a summon.
    1 Entered { unit, kind: unit_kind, side }
    /// A unit began a skill and paid for it.
    2 SkillStarted { unit, skill, target }
    /// A skill ran to its end, or was cut short by the next one.
    3 SkillEnded { unit, skill, cancelled }
    /// A skill was broken off.
    4 SkillInterrupted { unit, skill }
    /// A spent charge began to come back, which takes `length` on the unit's clock.
    5 CooldownStarted { unit, skill, length }
    /// A running cooldown was shortened by `length`.
    6 CooldownCut { unit, skill, by: length }
    /// One step of a hit's arithmetic. The steps come just before their hit.
    7 HitStep { rule, step, value }
    /// A hit landed. `damage` includes `overkill`, and `health` is what the target has left.
    8 Hit { source, target, origin, damage, overkill, critical, health }
    /// A hit did not land.
    9 Missed { source, target, origin }
    /// A resource was spent, drained or gained. `overflow` is the part of a gain that did not fit.
    10 ResourceChanged { unit, resource, change, overflow, value }
    /// A status was applied, or applied again.
    11 StatusApplied { unit, status, source, stacks }
    /// A status was made to last `length` longer.
    12 StatusExtended { unit, status, by: length }
    /// A status ran out, or was removed.
    13 StatusEnded { unit, status, expired }
    /// A trigger's condition held, and its actions follow.
    14 Triggered { unit, trigger }
    /// The host sent a signal.
    15 Signalled { unit, signal }
    /// The unit that just entered is a summon of `owner`.
    16 Summoned { unit, owner, origin }
    /// A summon's time ran out, or its owner has gone.
    17 Left { unit }
    /// A unit's clock stopped for a while.
    18 HitStop { unit, length }
    /// A unit's health reached zero.
    19 Fell { unit, killer }
    /// The battle is over.
    20 Ended { outcome }
    /// The fighters of a later wave are about to enter.
    21 WaveStarted { side, wave }
    /// The battle goes on under edited rules, whose ids later events have.
    22 RulesReloaded {}
    /// The skill that just ended has a follow-up, which is on offer for `length`.
    23 FollowUpOffered { unit, skill, length }
    /// A press came a little early, and is kept.
    24 InputBuffered { unit, skill }
    /// A press that was kept could not start after all.
    25 InputDropped { unit, skill, refusal }
    /// A skill opened a window.
    26 WindowOpened { unit, window }
    /// A window closed, at its time or with its skill.
    27 WindowClosed { unit, window }
    /// A hit or a projectile passed through an invulnerable unit.
    28 Dodged { source, target, origin }
    /// A hit fell in a parry window.
    29 Parried { source, target, origin }
    /// A hit counted toward a combo. At the cap, `count` stays.
    30 ComboCounted { unit, count }
    /// A combo of `count` hits ran out.
    31 ComboEnded { unit, count }
    /// An action looked for targets in a shape. With `shot`, it is for the host to report them.
    32 ShapeSwept { unit, shape, position, facing, shot }
    /// A projectile set out.
    33 ProjectileLaunched { shot, kind: projectile, unit, position, heading: facing }
    /// A projectile met a unit, and its actions follow.
    34 ProjectileHit { shot, target, position }
    /// A projectile was stopped by a unit, or `expired` in flight or at a wall.
    35 ProjectileEnded { shot, position, expired }
    /// A unit began to walk.
    36 WalkStarted { unit }
    /// A unit stopped walking.
    37 WalkStopped { unit }
    /// A unit began to move `by` this much, over `length` on its clock.
    38 Dashed { unit, by, length }
    /// A unit began to move `by` this much over `length`, at another's hand.
    39 KnockedBack { unit, source, by, length }
    /// A unit went from one place to another at once.
    40 Teleported { unit, from, to: position, facing }
    /// A unit was turned, other than by walking.
    41 Turned { unit, facing }
    /// The camera is to shake, at `scale` times that shake's strength.
    42 Shaken { unit, shake, scale, origin }
    /// A unit is to play an animation.
    43 AnimationPlayed { unit, cue }
    /// An effect is to be shown, on a unit or at a projectile's impact.
    44 EffectPlayed { unit, cue, position, facing }
    /// A sound is to be played, on a unit or at a projectile's impact.
    45 SoundPlayed { unit, cue, position }
    /// A weapon began to leave a trail.
    46 TrailStarted { unit, hand, cue }
    /// A trail stopped, at its time or with its skill.
    47 TrailStopped { unit, hand }
    /// A unit is to leave ghosts.
    48 AfterimageStarted { unit, cue }
    /// The fighter that just entered waits on the bench.
    49 Benched { unit }
    /// A round began. The first is 1.
    50 RoundStarted { round }
    /// A unit's turn came.
    51 TurnStarted { unit }
    /// A unit could not do what it had chosen.
    52 TurnLost { unit, refusal }
    /// `target`, from the bench, took the place of `unit`, which has gone to the bench or fallen.
    53 Switched { unit, to: target }
    /// A unit tried to capture another, which has left the battle if it was `caught`.
    54 CaptureTried { unit, target, chance, caught }
    /// A unit tried to run away.
    55 FleeTried { unit, chance, fled }
}
