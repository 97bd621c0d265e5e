use super::Formula;
use crate::{SelectorId, ShapeId};

/// The one way in which actions, policies, skills and triggers choose units.
#[derive(Clone, Debug)]
pub struct Selector {
    /// Its name.
    pub id: String,
    /// Whom it chooses among.
    pub from: Group,
    /// Whether it takes those that stand, and those that have fallen.
    pub life: [bool; 2],
    /// Keeps a candidate.
    pub filter: Option<Formula>,
    /// Which come first.
    pub order: Order,
    /// How many it takes; all if not given.
    pub take: Option<Formula>,
    /// Whether one unit can be chosen again, by a draw or along a chain.
    pub repeats: bool,
    /// Keeps those that it touches, on a plane.
    pub shape: Option<ShapeId>,
    /// Where the shape lies, and `distance` is measured from.
    pub centre: Centre,
    /// Whether every pack has it. A policy keeps the choice that such a one has made.
    pub is_predefined: bool,
}

/// Whom a selector chooses among, as seen by the unit that acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The unit itself.
    Actor,
    /// A skill's target, a status's holder, or the other party to a trigger's occasion.
    Target,
    /// Its owner, or itself where it has none.
    Owner,
    /// The unit that a trigger's occasion happened to.
    Watched,
    /// Those of the factions that it fights.
    Enemies,
    /// Those of its own faction, with itself.
    Allies,
    /// Everyone.
    All,
}

/// Which of a selector's candidates come first. Equals go by place.
#[derive(Clone, Debug)]
pub enum Order {
    /// The first in the setup.
    Place,
    /// The nearest to the centre.
    Nearest,
    /// The one with the highest value.
    Highest(Formula),
    /// They are drawn by these weights.
    Drawn(Formula),
}

/// Where a selector's shape lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centre {
    /// At the unit that acts, or at its projectile's impact.
    Actor,
    /// At the target.
    Target,
    /// At the point that was aimed at.
    Point,
    /// At the last one chosen, starting with the target: a chain.
    Last,
}

/// The predefined selectors, which come first in every pack.
#[allow(missing_docs, reason = "each is the selector of that name")]
impl SelectorId {
    pub const ACTOR: Self = Self(0);
    pub const TARGET: Self = Self(1);
    pub const OWNER: Self = Self(2);
    pub const WATCHED: Self = Self(3);
    pub const ENEMIES: Self = Self(4);
    pub const ALLIES: Self = Self(5);
    pub const ENEMY: Self = Self(6);
    pub const NEAREST_ENEMY: Self = Self(7);
    pub const WEAKEST_ENEMY: Self = Self(8);
    pub const RANDOM_ENEMY: Self = Self(9);
    pub const WEAKEST_ALLY: Self = Self(10);
    pub const FALLEN_ALLY: Self = Self(11);

    #[inline(always)]
    pub(crate) fn is_predefined(self) -> bool {
        self <= Self::FALLEN_ALLY
    }
}

impl Selector {
    /// All of a group who stand, by place.
    pub fn new(id: &str, from: Group) -> Self {
        Self {
            id: id.to_owned(),
            from,
            life: [true, false],
            filter: None,
            order: Order::Place,
            take: None,
            repeats: false,
            shape: None,
            centre: Centre::Actor,
            is_predefined: false,
        }
    }

    /// Whether it takes units that stand.
    #[inline(always)]
    pub fn takes_standing(&self) -> bool {
        self.life[0]
    }

    /// Whether it takes units that have fallen.
    #[inline(always)]
    pub fn takes_fallen(&self) -> bool {
        self.life[1]
    }

    /// Whether it can choose an enemy.
    pub fn can_choose_enemy(&self) -> bool {
        matches!(self.from, Group::Target | Group::Enemies | Group::All)
    }

    /// Whether it takes a whole group as it is, so that there is nothing to work out.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.is_predefined && self.take.is_none() && self.shape.is_none()
    }
}
