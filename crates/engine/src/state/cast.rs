use serde::{Deserialize, Serialize};

use crate::{Point, SkillId, Time, UnitId};

/// A skill about to start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intent {
    pub slot: u16,
    /// The slot's skill, or its follow-up.
    pub skill: SkillId,
    pub target: UnitId,
    /// Where it is aimed, if not at the target.
    pub point: Option<Point>,
    /// The policy line that chose it.
    pub choice: Option<u16>,
}

impl Intent {
    #[inline]
    pub fn new(slot: u16, skill: SkillId, target: UnitId) -> Self {
        Self { slot, skill, target, point: None, choice: None }
    }
}

/// A running skill. Times are on the unit's clock.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Cast {
    pub skill: SkillId,
    pub slot: u16,
    pub target: UnitId,
    /// On a plane, where it was aimed as it started.
    pub point: Option<Point>,
    /// The policy line that chose it: to choose again by, and to blame if it loops.
    pub choice: Option<u16>,
    pub next_action: u32,
    pub next_at: Time,
    pub timeline_starts: Time,
    pub free_at: Time,
    pub ends_at: Time,
}

/// A press that is kept until `at`, on the unit's clock.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Press {
    pub slot: u16,
    pub target: Option<UnitId>,
    pub at: Time,
}
