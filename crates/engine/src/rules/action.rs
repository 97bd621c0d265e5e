use super::{Formula, Hand};
use crate::{
    CueId, HitRuleId, ProjectileKind, ResourceId, ShakeId, ShapeId, SkillId, StatusId, StrikeId,
    UnitKind,
};

/// One thing that a skill, a status, a trigger or a projectile does.
#[derive(Clone, Debug)]
pub struct Action {
    /// What it does.
    pub effect: Effect,
    /// To whom.
    pub target: Target,
    /// How much, in the effect's own terms.
    pub amount: Formula,
    /// It is skipped for a target where this is false.
    pub condition: Option<Formula>,
    /// Narrows enemies or allies to those in a shape.
    pub reach: Option<Reach>,
    /// For a hit, what follows on each unit that it lands on.
    pub sequels: Vec<Action>,
}

impl Action {
    /// An action with an amount of 1, and nothing else to it.
    pub fn new(effect: Effect, target: Target) -> Self {
        Self {
            effect,
            target,
            amount: Formula::constant(1.0),
            condition: None,
            reach: None,
            sequels: Vec::new(),
        }
    }

    /// This action, and then what follows it.
    pub fn with_sequels(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.sequels)
    }
}

/// An action's shape.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The shape.
    pub shape: ShapeId,
    /// The action's own place among those that have one.
    pub strike: StrikeId,
}

/// What an action does with its amount.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Resolves a hit rule, which reads the amount.
    Hit(HitRuleId),
    /// Adds to a resource, or drains it by a negative amount.
    Gain(ResourceId),
    /// Applies that many stacks.
    Apply {
        /// The status.
        status: StatusId,
        /// Replaces the status's own duration.
        duration: Option<Formula>,
    },
    /// Removes a status.
    Remove(StatusId),
    /// Removes every status with this tag.
    RemoveTagged(u8),
    /// Makes a status last that many seconds longer.
    Extend(StatusId),
    /// Takes that many seconds off a cooldown.
    CutCooldown(SkillId),
    /// Brings in that many units on the target's side.
    Summon {
        /// Their kind.
        kind: UnitKind,
        /// How long each stays; until the end if not given.
        duration: Option<Formula>,
        /// The most of this kind for one owner. The oldest makes way.
        limit: Option<u16>,
    },
    /// Stops the target's clock for that many seconds.
    HitStop,
    /// Breaks off the target's skill.
    Interrupt,
    /// Takes a wild target out of the battle, with the amount as the chance.
    Capture,
    /// Ends a battle against the wild, with the amount as the chance.
    Flee,
    /// Sends off that many projectiles.
    Launch(ProjectileKind),
    /// Moves the target that far ahead, over these seconds.
    Dash(Formula),
    /// Moves the target that far from the action's source, over these seconds.
    KnockBack(Formula),
    /// Moves the actor at once, by that far or to that far from the target.
    Teleport(Leap),
    /// Turns the actor, and then by that many degrees.
    Rotate(Turn),
    /// Opens a window of the running skill.
    Open(Window),
    /// Closes a window, or stops a trail.
    SwitchOff(Switch),
    /// Shakes the camera, that many times as hard as usual.
    Shake(ShakeId),
    /// Plays an animation, an effect, a sound, a trail or an afterimage on the target.
    Play(CueId),
}

impl Effect {
    /// Whether it can only be done to a unit that stands. A killing blow still shakes and flashes.
    #[inline]
    pub(crate) fn needs_target(&self) -> bool {
        !matches!(self, Self::Launch(_) | Self::Shake(_) | Self::Play(_))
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

/// Whom an action is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The unit that acts.
    Actor,
    /// A skill's target, a status's holder, or the other party to a trigger's occasion.
    Other,
    /// Every enemy of the actor that can be hit.
    Enemies,
    /// Everyone on the actor's side.
    Allies,
    /// The actor's owner, or the actor where it has none.
    Owner,
}

impl Target {
    pub(crate) fn can_be_enemy(self) -> bool {
        matches!(self, Self::Other | Self::Enemies)
    }
}
