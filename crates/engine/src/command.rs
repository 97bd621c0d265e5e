use sonmat_diagnostics::{Text, text};

use crate::{
    Fault, InstanceId, Outcome, Point, ResourceId, ShotId, SignalId, SkillId, StatusId, Time,
    UnitId,
};

/// What a host asks of a battle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Command {
    /// Starts one of the unit's skills, or that skill's follow-up where one is due.
    Cast { unit: UnitId, skill: SkillId, target: UnitId },
    /// As `Cast`, for a player's button: it is kept if it comes a little early, and aims at the nearest enemy by default.
    Press { unit: UnitId, skill: SkillId, target: Option<UnitId> },
    /// Reports something that the engine cannot see, such as a well-timed parry, to the unit's triggers.
    Signal { unit: UnitId, signal: SignalId },
    /// Walks whenever the unit is free, until the next such command. A length of 1 is full speed, and zero stops.
    Walk { unit: UnitId, direction: Point },
    /// Turns the unit at once.
    Face { unit: UnitId, direction: Point },
    /// Says where the host's own physics has the unit.
    Place { unit: UnitId, position: Point },
    /// Says that a projectile or a swept shape has met a unit there, or with no target a wall.
    Hit { shot: ShotId, target: Option<UnitId>, position: Point },
    /// With turns, sends in a fighter from the bench: as the unit's turn, or for free if it has fallen.
    Switch { unit: UnitId, to: UnitId },
    /// With turns, does nothing this round.
    Pass { unit: UnitId },
    /// In real time, starts a skill that is aimed at a point.
    CastAt { unit: UnitId, skill: SkillId, point: Point },
    /// As `Signal`, with numbers, a target and a point for the triggers to use.
    Send {
        unit: UnitId,
        signal: SignalId,
        numbers: [f64; 4],
        target: Option<UnitId>,
        point: Option<Point>,
    },
    /// Puts a status on a unit, whatever its tags' rules say. A value or a duration replaces the status's own.
    Apply {
        unit: UnitId,
        status: StatusId,
        source: UnitId,
        stacks: u16,
        value: Option<f64>,
        duration: Option<Time>,
    },
    /// Takes a status off a unit: one instance of it, or all.
    Dispel { unit: UnitId, status: StatusId, instance: Option<InstanceId> },
    /// Brings a fallen fighter back with this much health.
    Revive { unit: UnitId, health: f64 },
    /// Takes a unit out of the battle, standing or not.
    Remove { unit: UnitId },
    /// Ends the battle.
    End { outcome: Outcome },
}

/// Why a command cannot be carried out now. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.text().english())]
pub enum Refusal {
    /// The battle is over.
    BattleOver,
    /// The unit is not standing in this battle.
    NoSuchUnit,
    /// The target is not standing in this battle.
    NoSuchTarget,
    /// The unit does not have this skill.
    NoSuchSkill,
    /// The unit is stunned.
    Stunned,
    /// The unit is in a skill that cannot be cancelled yet.
    Busy,
    /// The skill is on cooldown.
    OnCooldown,
    /// The unit cannot pay for the skill.
    CannotPay(ResourceId),
    /// What the skill requires does not hold.
    RequirementUnmet,
    /// No trigger of this pack waits for the signal.
    NoSuchSignal,
    /// This battle has no plane.
    NoSpace,
    /// The position or direction is not a usable one.
    BadPoint,
    /// The projectile has ended, or the time to report the shape's hits has passed.
    NoSuchShot,
    /// The target is on the wrong side, or cannot be hit.
    WrongTarget,
    /// The shot has met this target already.
    AlreadyHit,
    /// The battle is not waiting for this unit's choice.
    NotItsTurn,
    /// That fighter is not free on this side's bench.
    NotOnBench,
    /// Only the wild can be captured or run from.
    NotWild,
    /// A status keeps the unit from this skill.
    Sealed,
    /// The pack has no such row.
    NoSuchRow,
    /// The unit does not have this status.
    NoSuchStatus,
    /// A number is not a usable one.
    BadValue,
    /// The unit has not fallen.
    NotFallen,
    /// The battle has 65,534 units already.
    NoRoom,
}

impl Refusal {
    /// The reason, for a message in any language.
    pub fn text(self) -> Text {
        match self {
            Self::BattleOver => text!("the battle is over"),
            Self::NoSuchUnit => text!("the unit is not standing in this battle"),
            Self::NoSuchTarget => text!("the target is not standing in this battle"),
            Self::NoSuchSkill => text!("the unit does not have this skill"),
            Self::Stunned => text!("the unit is stunned"),
            Self::Busy => text!("the unit is in a skill that cannot be cancelled yet"),
            Self::OnCooldown => text!("the skill is on cooldown"),
            Self::CannotPay(_) => text!("the unit cannot pay for the skill"),
            Self::RequirementUnmet => text!("what the skill requires does not hold"),
            Self::NoSuchSignal => text!("no trigger of this pack waits for the signal"),
            Self::NoSpace => text!("this battle has no plane"),
            Self::BadPoint => text!("the position or direction is not a usable one"),
            Self::NoSuchShot => {
                text!("the projectile has ended, or the time to report the shape's hits has passed")
            }
            Self::WrongTarget => text!("the target is on the wrong side, or cannot be hit"),
            Self::AlreadyHit => text!("the shot has met this target already"),
            Self::NotItsTurn => text!("the battle is not waiting for this unit's choice"),
            Self::NotOnBench => text!("that fighter is not free on this side's bench"),
            Self::NotWild => text!("only the wild can be captured or run from"),
            Self::Sealed => text!("a status keeps the unit from this skill"),
            Self::NoSuchRow => text!("the pack has no such row"),
            Self::NoSuchStatus => text!("the unit does not have this status"),
            Self::BadValue => text!("a number is not a usable one"),
            Self::NotFallen => text!("the unit has not fallen"),
            Self::NoRoom => text!("the battle has 65,534 units already"),
        }
    }

    /// A stable name for this reason.
    pub fn code(self) -> &'static str {
        match self {
            Self::BattleOver => "battle-over",
            Self::NoSuchUnit => "no-such-unit",
            Self::NoSuchTarget => "no-such-target",
            Self::NoSuchSkill => "no-such-skill",
            Self::Stunned => "stunned",
            Self::Busy => "busy",
            Self::OnCooldown => "on-cooldown",
            Self::CannotPay(_) => "cannot-pay",
            Self::RequirementUnmet => "requirement-unmet",
            Self::NoSuchSignal => "no-such-signal",
            Self::NoSpace => "no-space",
            Self::BadPoint => "bad-point",
            Self::NoSuchShot => "no-such-shot",
            Self::WrongTarget => "wrong-target",
            Self::AlreadyHit => "already-hit",
            Self::NotItsTurn => "not-its-turn",
            Self::NotOnBench => "not-on-bench",
            Self::NotWild => "not-wild",
            Self::Sealed => "sealed",
            Self::NoSuchRow => "no-such-row",
            Self::NoSuchStatus => "no-such-status",
            Self::BadValue => "bad-value",
            Self::NotFallen => "not-fallen",
            Self::NoRoom => "no-room",
        }
    }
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

impl CommandError {
    /// What `Display` shows, for a message in any language.
    pub fn text(&self) -> Text {
        match self {
            Self::Refused(refusal) => refusal.text(),
            Self::Fault(fault) => fault.text(),
        }
    }
}
