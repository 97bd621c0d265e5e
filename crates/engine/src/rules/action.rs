use super::Formula;
use crate::{HitRuleId, ResourceId, SkillId, StatusId, UnitKind};

/// One thing that a skill, a status or a trigger does.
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
