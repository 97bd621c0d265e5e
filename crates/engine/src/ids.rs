//! Names become these dense indices when a pack loads.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// An index into one list of definitions.
pub trait Id: Copy {
    /// The id of the entry at `index`.
    fn at(index: usize) -> Self;
    /// The entry's place in its list.
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($width:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
        pub struct $name(pub(crate) $width);

        impl Id for $name {
            #[inline]
            fn at(index: usize) -> Self {
                Self(index as $width)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A row of the units table.
    UnitKind(u32);
    /// A stat.
    StatId(u32);
    /// A resource.
    ResourceId(u32);
    /// A hit rule.
    HitRuleId(u32);
    /// A skill.
    SkillId(u32);
    /// A status.
    StatusId(u32);
    /// A trigger.
    TriggerId(u32);
    /// A policy.
    PolicyId(u32);
    /// A selector.
SelectorId(u32);
/// A tag of statuses.
TagId(u8);
/// One application of a status, among those of its holder.
InstanceId(u32);
/// Something that the host reports, and triggers answer.
    SignalId(u32);
    /// An element.
    ElementId(u32);
    /// A hit shape.
    ShapeId(u32);
    /// A row of the projectiles table.
    ProjectileKind(u32);
    /// An action that has a shape.
    StrikeId(u32);
    /// A kind of camera shake.
    ShakeId(u32);
    /// A row of the effects table.
    CueId(u32);
    /// A projectile in a battle, or a shape whose hits the host is to report.
    ShotId(u32);
    /// A unit in a battle. The id of a summon or a spawned unit is used again after it has gone.
    UnitId(u16);
}

impl ResourceId {
    /// The resource that hits take away. Every pack has it.
    pub const HEALTH: Self = Self(0);
}

impl TagId {
    /// Its place in a set of tags.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

/// One of a battle's two sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Side {
    /// The side that is listed first.
    #[default]
    A,
    /// The other side.
    B,
}

impl Side {
    /// The opposing side.
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A list that only its own kind of id can index.
#[derive(Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Defs<I, T>(Vec<T>, #[serde(skip)] PhantomData<I>);

impl<I: Id, T> Defs<I, T> {
    /// Adds an entry.
    pub fn push(&mut self, entry: T) -> I {
        self.0.push(entry);
        I::at(self.0.len() - 1)
    }

    /// The list itself, to grow or shrink it.
    #[inline]
    pub(crate) fn list(&mut self) -> &mut Vec<T> {
        &mut self.0
    }

    /// Each entry with its id.
    pub fn entries(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, entry)| (I::at(index), entry))
    }

    /// Each id. The list is not borrowed meanwhile.
    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::at)
    }

    /// The id of the first entry that matches.
    pub fn find(&self, matches: impl FnMut(&T) -> bool) -> Option<I> {
        self.0.iter().position(matches).map(I::at)
    }
}

impl<I, T: Clone> Clone for Defs<I, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<I, T> Default for Defs<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I, T> FromIterator<T> for Defs<I, T> {
    fn from_iter<E: IntoIterator<Item = T>>(entries: E) -> Self {
        Self(entries.into_iter().collect(), PhantomData)
    }
}

impl<I, T> Deref for Defs<I, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<I, T> DerefMut for Defs<I, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<I: Id, T> Index<I> for Defs<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Defs<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}
