use super::{Effect, Formula, Hand};
use crate::{SelectorId, StrikeId};

/// One thing that a skill, a status, a trigger or a projectile does.
#[derive(Clone, Debug)]
pub struct Action {
    /// What it does.
    pub effect: Effect,
    /// To whom.
    pub target: SelectorId,
    /// How much, in the effect's own terms.
    pub amount: Formula,
    /// It is skipped for a target where this is false.
    pub condition: Option<Formula>,
    /// How often it is done to each target, if not once.
    pub times: Option<Formula>,
    /// Its place among those whose hits a host can report, if it has a shape of its own.
    pub strike: Option<StrikeId>,
    /// For a hit, what follows on each unit that it lands on.
    pub sequels: Vec<Action>,
}

impl Action {
    /// An action with an amount of 1, and nothing else to it.
    pub fn new(effect: Effect, target: SelectorId) -> Self {
        Self {
            effect,
            target,
            amount: Formula::constant(1.0),
            condition: None,
            times: None,
            strike: None,
            sequels: Vec::new(),
        }
    }

    /// This action, and then what follows it.
    pub fn with_sequels(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.sequels)
    }
}

/// Where a teleport goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    /// The way that the actor faces.
    Forward,
    /// To the target's near side, facing it.
    Before,
    /// To its far side, facing it.
    Behind,
}

/// What a rotation starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The way that the actor faces.
    AsFacing,
    /// The way to the target.
    ToTarget,
    /// The way that the host last told it to walk.
    ToInput,
    /// The way out of the line of the next hit that it sees coming.
    ToSafety,
}

/// A stretch of a skill in which something else holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Window {
    /// Another skill may cut this one short.
    Cancel,
    /// Hits and projectiles pass through.
    Invulnerable,
    /// Hits are stopped, and fire `parry` triggers.
    Parry,
}

/// Something that a skill turns on, and that its end turns off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the thing of that name")]
pub enum Switch {
    Window(Window),
    Trail(Hand),
}

impl Switch {
    pub(crate) const ALL: [Self; 5] = [
        Self::Window(Window::Cancel),
        Self::Window(Window::Invulnerable),
        Self::Window(Window::Parry),
        Self::Trail(Hand::Left),
        Self::Trail(Hand::Right),
    ];

    #[inline]
    pub(crate) fn bit(self) -> u8 {
        match self {
            Self::Window(window) => 4 << window as u8,
            Self::Trail(hand) => 1 << hand as u8,
        }
    }
}
