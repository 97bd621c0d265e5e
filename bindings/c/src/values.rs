//! Ids, points and the small enumerations that several calls share.

use num_enum::TryFromPrimitive;
use sonmat::Time;
use sonmat_engine::Id;

use crate::error::{Done, Failure};

/// A unit in a battle. Fighters have 1, 2 and so on in the order of their setup. A summon's id is used again.
pub type UnitId = u32;
/// A projectile in a battle, or a shape whose hits the host is to report.
pub type ShotId = u32;
/// A row of the units table.
pub type UnitKind = u32;
/// A skill.
pub type SkillId = u32;
/// A status.
pub type StatusId = u32;
/// One instance of a status on its holder.
pub type InstanceId = u32;
/// A stat.
pub type StatId = u32;
/// A resource. Health is 1.
pub type ResourceId = u32;
/// A trigger.
pub type TriggerId = u32;
/// Something that the host reports, and triggers answer.
pub type SignalId = u32;
/// A hit rule.
pub type HitRuleId = u32;
/// A hit shape.
pub type ShapeId = u32;
/// A row of the projectiles table.
pub type ProjectileKind = u32;
/// A kind of camera shake.
pub type ShakeId = u32;
/// A row of the effects table.
pub type CueId = u32;

/// A position or a direction on the plane, in the pack's unit of length.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// One of a battle's two sides.
#[repr(u32)]
#[derive(Clone, Copy, Default, TryFromPrimitive)]
pub enum Side {
    #[default]
    None = 0,
    A = 1,
    B = 2,
}

/// One of a unit's two weapons.
#[repr(u32)]
#[derive(Clone, Copy, Default, TryFromPrimitive)]
pub enum Hand {
    #[default]
    None = 0,
    Left = 1,
    Right = 2,
}

/// How a battle ended.
#[repr(u32)]
#[derive(Clone, Copy, Default, TryFromPrimitive)]
pub enum Outcome {
    /// It goes on.
    #[default]
    None = 0,
    WonByA = 1,
    WonByB = 2,
    /// Both sides fell together.
    Draw = 3,
    /// The time limit passed with both sides standing.
    TimedOut = 4,
    FledByA = 5,
    FledByB = 6,
}

/// An id that is out of range becomes one that nothing has, for the engine to refuse.
pub fn engine_id<I: Id>(id: u32) -> I {
    let index = id.wrapping_sub(1) as usize;
    I::at(if I::at(index).index() == index { index } else { usize::MAX })
}

pub fn optional_id<I: Id>(id: u32) -> Option<I> {
    (id != 0).then(|| engine_id(id))
}

pub fn time_of(seconds: f64, name: &str) -> Done<Time> {
    if seconds >= 0.0 {
        Ok(Time::from_seconds(seconds))
    } else {
        Err(Failure::bad_argument(format!("`{name}` is {seconds}; give seconds, from 0 up")))
    }
}

pub fn faction_of(faction: u32) -> Done<u8> {
    let own = u8::try_from(faction).ok().filter(|own| *own < sonmat::Setup::FACTIONS);
    own.ok_or_else(|| Failure::bad_argument(format!("`faction` is {faction}; give 0 to 15")))
}

pub fn finite(value: f64, name: &str) -> Done<f64> {
    let refusal = || Failure::bad_argument(format!("`{name}` has {value}; give a finite number"));
    value.is_finite().then_some(value).ok_or_else(refusal)
}

impl From<Point> for sonmat::Point {
    fn from(Point { x, y }: Point) -> Self {
        Self::new(x, y)
    }
}

/// An engine's value as C has it.
pub trait Flat<T> {
    fn flat(self) -> T;
}

macro_rules! flat {
    ($($from:ty => $to:ty: |$value:ident| $body:expr;)*) => {$(
        impl $crate::values::Flat<$to> for $from {
            fn flat(self) -> $to {
                let $value = self;
                $body
            }
        }
    )*};
}
pub(crate) use flat;

/// Ids count from 1, so that a zeroed value is none.
macro_rules! flat_ids {
    ($($id:ident)*) => { flat! { $(sonmat::$id => $id: |id| (id.index() as u32).wrapping_add(1);)* } };
}

flat_ids!(UnitId ShotId UnitKind SkillId StatusId StatId ResourceId TriggerId SignalId);
flat_ids!(HitRuleId ShapeId ProjectileKind ShakeId CueId InstanceId);

flat! {

    u16 => u32: |value| value.into();
    Time => f64: |time| time.seconds();
    sonmat::Point => Point: |point| Point { x: point.x, y: point.y };
    sonmat::Side => Side: |side| if side == sonmat::Side::A { Side::A } else { Side::B };
    sonmat::Hand => Hand: |hand| if hand == sonmat::Hand::Left { Hand::Left } else { Hand::Right };
    sonmat::Outcome => Outcome: |outcome| match outcome {
        sonmat::Outcome::Won(sonmat::Side::A) => Outcome::WonByA,
        sonmat::Outcome::Won(sonmat::Side::B) => Outcome::WonByB,
        sonmat::Outcome::Fled(sonmat::Side::A) => Outcome::FledByA,
        sonmat::Outcome::Fled(sonmat::Side::B) => Outcome::FledByB,
        sonmat::Outcome::TimedOut => Outcome::TimedOut,
        _ => Outcome::Draw,
    };
}

impl<T: Default, V: Flat<T>> Flat<T> for Option<V> {
    fn flat(self) -> T {
        self.map(V::flat).unwrap_or_default()
    }
}
