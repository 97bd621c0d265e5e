use serde::{Deserialize, Serialize};

use crate::{Time, UnitId};

/// Where the turn clock stands.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Round {
    /// The rounds that have begun.
    pub number: u32,
    pub stage: Stage,
    /// Who acts in this round, and in which order once that is settled.
    pub queue: Vec<UnitId>,
    /// The place in the queue of the next to act.
    pub next: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Stage {
    /// Statuses tick and expire.
    #[default]
    Upkeep,
    /// The fallen are replaced.
    Relief,
    Choosing,
    Acting,
}

/// A unit's part in the turn clock.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Post {
    pub plan: Option<Plan>,
    /// Whether the battle waits for the host's word on it.
    pub is_awaited: bool,
    /// Whether it has left the battle, and nobody has taken its place yet.
    pub needs_relief: bool,
    pub has_fought: bool,
    pub benched_at: Time,
}

/// What a unit has chosen for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Plan {
    Skill { slot: u16, target: UnitId },
    Switch(UnitId),
    Pass,
}

impl Round {
    /// When the latest round ends, and the next begins.
    #[inline]
    pub fn ends_at(&self) -> Time {
        Time::from_micros(u64::from(self.number) * Time::SECOND.micros())
    }
}
