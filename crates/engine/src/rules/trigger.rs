use super::{Action, Formula};
use crate::{Origin, SignalId, SkillId, StatusId};

/// On an occasion, if a condition holds, a status's holder does some actions.
#[derive(Clone, Debug)]
pub struct Trigger {
    /// Its name.
    pub id: String,
    /// The status that carries it.
    pub status: StatusId,
    /// What it waits for.
    pub on: Occasion,
    /// The causes that it answers.
    pub from: Origins,
    /// The skills that it answers; all if empty.
    pub skills: Vec<SkillId>,
    /// It only fires while this holds.
    pub condition: Option<Formula>,
    /// What it does.
    pub actions: Vec<Action>,
}

/// Something that happens to a trigger's holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Its hit landed.
    HitDealt,
    /// A hit landed on it.
    HitTaken,
    /// A hit missed it.
    Evaded,
    /// It felled a unit.
    Kill,
    /// It fell.
    Death,
    /// It started a skill.
    SkillStart,
    /// It ended a skill without being interrupted.
    SkillEnd,
    /// It parried a hit.
    Parry,
    /// It came off the bench.
    SwitchIn,
    /// It is about to go to the bench.
    SwitchOut,
    /// The host sent it this signal.
    Signal(SignalId),
}

impl Occasion {
    /// This occasion's bit in [`super::Status::occasions`].
    #[inline]
    pub fn bit(self) -> u16 {
        1 << match self {
            Self::HitDealt => 0,
            Self::HitTaken => 1,
            Self::Evaded => 2,
            Self::Kill => 3,
            Self::Death => 4,
            Self::SkillStart => 5,
            Self::SkillEnd => 6,
            Self::Signal(_) => 7,
            Self::Parry => 8,
            Self::SwitchIn => 9,
            Self::SwitchOut => 10,
        }
    }
}

/// A choice among the kinds of [`Origin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origins {
    /// Skills' timelines.
    pub skills: bool,
    /// Statuses, such as DoT ticks.
    pub statuses: bool,
    /// Other triggers.
    pub triggers: bool,
}

impl Origins {
    pub(crate) fn contains(self, origin: Origin) -> bool {
        match origin {
            Origin::Skill(_) => self.skills,
            Origin::Status(_) => self.statuses,
            Origin::Trigger(_) => self.triggers,
        }
    }
}
