//! Why a command was not carried out.

use crate::values::flat;

/// Why a command cannot be carried out now. A refused command changes nothing.
#[repr(u32)]
#[derive(Clone, Copy, Default)]
pub enum Refusal {
    /// It can.
    #[default]
    None = 0,
    /// For a reason that has no enumerator of its own.
    Other = 1,
    /// The battle is over.
    BattleOver = 2,
    /// The unit is not standing in this battle.
    NoSuchUnit = 3,
    /// The target is not standing in this battle.
    NoSuchTarget = 4,
    /// The unit does not have this skill.
    NoSuchSkill = 5,
    /// The unit is stunned.
    Stunned = 6,
    /// The unit is in a skill that cannot be cancelled yet.
    Busy = 7,
    /// The skill is on cooldown.
    OnCooldown = 8,
    /// The unit cannot pay for the skill.
    CannotPay = 9,
    /// What the skill requires does not hold.
    RequirementUnmet = 10,
    /// No trigger of this pack waits for the signal.
    NoSuchSignal = 11,
    /// This battle has no plane.
    NoSpace = 12,
    /// The position or direction is not a usable one.
    BadPoint = 13,
    /// The projectile has ended, or the time to report the shape's hits has passed.
    NoSuchShot = 14,
    /// The target is on the wrong side, or cannot be hit.
    WrongTarget = 15,
    /// The shot has met this target already.
    AlreadyHit = 16,
    /// The battle is not waiting for this unit's choice.
    NotItsTurn = 17,
    /// That fighter is not free on this side's bench.
    NotOnBench = 18,
    /// Only the wild can be captured or run from.
    NotWild = 19,
    /// A status keeps the unit from this skill.
    Sealed = 20,
    /// The pack has no such row.
    NoSuchRow = 21,
    /// The unit does not have this status.
    NoSuchStatus = 22,
    /// A number is not a usable one.
    BadValue = 23,
    /// The unit has not fallen.
    NotFallen = 24,
    /// The battle has 65,534 units already.
    NoRoom = 25,
}

flat! {
    sonmat::Refusal => Refusal: |refusal| match refusal {
        sonmat::Refusal::BattleOver => Refusal::BattleOver,
        sonmat::Refusal::NoSuchUnit => Refusal::NoSuchUnit,
        sonmat::Refusal::NoSuchTarget => Refusal::NoSuchTarget,
        sonmat::Refusal::NoSuchSkill => Refusal::NoSuchSkill,
        sonmat::Refusal::Stunned => Refusal::Stunned,
        sonmat::Refusal::Busy => Refusal::Busy,
        sonmat::Refusal::OnCooldown => Refusal::OnCooldown,
        sonmat::Refusal::CannotPay(_) => Refusal::CannotPay,
        sonmat::Refusal::RequirementUnmet => Refusal::RequirementUnmet,
        sonmat::Refusal::NoSuchSignal => Refusal::NoSuchSignal,
        sonmat::Refusal::NoSpace => Refusal::NoSpace,
        sonmat::Refusal::BadPoint => Refusal::BadPoint,
        sonmat::Refusal::NoSuchShot => Refusal::NoSuchShot,
        sonmat::Refusal::WrongTarget => Refusal::WrongTarget,
        sonmat::Refusal::AlreadyHit => Refusal::AlreadyHit,
        sonmat::Refusal::NotItsTurn => Refusal::NotItsTurn,
        sonmat::Refusal::NotOnBench => Refusal::NotOnBench,
        sonmat::Refusal::NotWild => Refusal::NotWild,
        sonmat::Refusal::Sealed => Refusal::Sealed,
        sonmat::Refusal::NoSuchRow => Refusal::NoSuchRow,
        sonmat::Refusal::NoSuchStatus => Refusal::NoSuchStatus,
        sonmat::Refusal::BadValue => Refusal::BadValue,
        sonmat::Refusal::NotFallen => Refusal::NotFallen,
        sonmat::Refusal::NoRoom => Refusal::NoRoom,
        _ => Refusal::Other,
    };
}
