use crate::{SkillId, UnitId};

/// One thing that a searching unit can do with a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Uses one of its skills, or that skill's follow-up where one is due.
    Skill {
        /// The skill.
        skill: SkillId,
        /// At whom.
        target: UnitId,
    },
    /// Sends in a fighter from the bench.
    Switch(UnitId),
    /// Passes its turn, or in real time waits for the next thing to happen.
    Wait,
    /// In real time, waits until it can use this skill.
    WaitFor(SkillId),
}

impl Pick {
    /// The skill that it starts.
    pub fn skill(self) -> Option<SkillId> {
        match self {
            Self::Skill { skill, .. } => Some(skill),
            _ => None,
        }
    }
}

/// What came of one search.
#[derive(Clone, Copy, Debug)]
pub struct Appraisal<'a> {
    /// Who searched.
    pub unit: UnitId,
    /// What it does.
    pub pick: Pick,
    /// All that it tried, each with its worth from 0 to 1.
    pub tried: &'a [(Pick, f64)],
    /// The rollouts that it played.
    pub rollouts: u32,
    /// The steps that units took in those, as a measure of the work.
    pub steps: u64,
}
