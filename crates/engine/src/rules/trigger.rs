use serde::{Deserialize, Serialize};

use super::{Action, Formula};
use crate::{Origin, SelectorId, SignalId, SkillId, StatusId};

/// On an occasion, if a condition holds, a status's holder does some actions.
#[derive(Clone, Debug)]
pub struct Trigger {
    /// Its name.
    pub id: String,
    /// The status that carries it.
    pub status: StatusId,
    /// What it waits for.
    pub on: Occasion,
    /// For a signal, which.
    pub signal: Option<SignalId>,
    /// Whom the occasion must happen to; its holder if not given.
    pub watch: Option<SelectorId>,
    /// The causes that it answers.
    pub from: Vec<OriginKind>,
    /// The skills that it answers; all if empty.
    pub skills: Vec<SkillId>,
    /// The statuses that it answers, as they are applied or as they act; all if empty.
    pub statuses: Vec<StatusId>,
    /// It only fires while this holds.
    pub condition: Option<Formula>,
    /// What it does.
    pub actions: Vec<Action>,
}

macro_rules! occasions {
    ($($(#[$doc:meta])* $name:literal $occasion:ident,)*) => {
        /// Something that happens to a unit.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Occasion { $($(#[$doc])* $occasion,)* }

        impl Occasion {
            /// Each with its name in a table.
            pub const ALL: &[(&str, Self)] = &[$(($name, Self::$occasion)),*];
        }
    };
}

occasions! {
    /// A hit is aimed at it, and has yet to be worked out.
    "targeted" Targeted,
    /// Its hit has been worked out, and has yet to land.
    "before_hit_dealt" BeforeHitDealt,
    /// A hit on it has been worked out, and has yet to land.
    "before_hit_taken" BeforeHitTaken,
    /// Its hit landed.
    "hit_dealt" HitDealt,
    /// A hit landed on it.
    "hit_taken" HitTaken,
    /// A hit missed it.
    "evaded" Evaded,
    /// It parried a hit.
    "parry" Parry,
    /// It healed someone.
    "heal_dealt" HealDealt,
    /// It was healed.
    "heal_taken" HealTaken,
    /// It applied a status to someone.
    "status_dealt" StatusDealt,
    /// A status was applied to it.
    "status_taken" StatusTaken,
    /// Its health has run out, and it has yet to fall.
    "before_fall" BeforeFall,
    /// It felled a unit.
    "kill" Kill,
    /// It fell.
    "death" Death,
    /// It came back.
    "revived" Revived,
    /// It started a skill.
    "skill_start" SkillStart,
    /// It ended a skill without being interrupted.
    "skill_end" SkillEnd,
    /// It is on the field as the battle starts, or enters later for the first time.
    "battle_start" BattleStart,
    /// Its turn starts.
    "turn_start" TurnStart,
    /// Its turn ends.
    "turn_end" TurnEnd,
    /// It came off the bench.
    "switch_in" SwitchIn,
    /// It is about to go to the bench.
    "switch_out" SwitchOut,
    /// The host sent it a signal.
    "signal" Signal,
}

impl Occasion {
    /// The first channel of those who watch others.
    pub(crate) const WATCHED: u8 = 32;

    /// The bit for those who wait for it to happen to themselves, or to someone that they watch.
    #[inline]
    pub(crate) fn channel(self, is_watched: bool) -> u8 {
        self as u8 + Self::WATCHED * u8::from(is_watched)
    }
}

impl Trigger {
    #[inline]
    pub(crate) fn channel(&self) -> u8 {
        self.on.channel(self.watch.is_some())
    }
}

/// The kinds of [`Origin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum OriginKind {
    /// A skill's timeline.
    Skill,
    /// A status, such as a DoT's tick.
    Status,
    /// A trigger.
    Trigger,
}

impl Origin {
    #[inline]
    pub(crate) fn kind(self) -> OriginKind {
        match self {
            Self::Skill(_) => OriginKind::Skill,
            Self::Status(_) => OriginKind::Status,
            Self::Trigger(_) => OriginKind::Trigger,
        }
    }
}
