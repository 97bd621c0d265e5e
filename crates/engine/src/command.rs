use crate::{Fault, ResourceId, SignalId, SkillId, UnitId};

/// What a host asks of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Command {
    /// Starts one of the unit's skills, or that skill's follow-up where one is due.
    Cast { unit: UnitId, skill: SkillId, target: UnitId },
    /// Reports something that the engine cannot see, such as a well-timed parry, to the unit's triggers.
    Signal { unit: UnitId, signal: SignalId },
}

/// Why a command cannot be carried out now. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("the battle is over")]
    BattleOver,
    #[error("the unit is not standing in this battle")]
    NoSuchUnit,
    #[error("the target is not standing in this battle")]
    NoSuchTarget,
    #[error("the unit does not have this skill")]
    NoSuchSkill,
    #[error("the unit is stunned")]
    Stunned,
    #[error("the unit is in a skill that cannot be cancelled yet")]
    Busy,
    #[error("the skill is on cooldown")]
    OnCooldown,
    #[error("the unit cannot pay for the skill")]
    CannotPay(ResourceId),
    #[error("what the skill requires does not hold")]
    RequirementUnmet,
}

/// Why a command failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// The rules do not allow it now. The battle goes on.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It ran into a fault in the pack. The battle cannot go on.
    #[error(transparent)]
    Fault(#[from] Fault),
}
