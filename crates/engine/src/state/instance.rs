use serde::{Deserialize, Serialize};

use super::Phase;
use crate::rules::{Status, StatusClock};
use crate::{InstanceId, Point, StatusId, Time, UnitId};

/// A status on a unit. Times are on the clock that it names.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Instance {
    /// A unit's list is sorted by this.
    pub id: InstanceId,
    pub status: StatusId,
    pub source: UnitId,
    pub stacks: u16,
    pub clock: StatusClock,
    pub next_tick: Time,
    /// What a formula gave for its period.
    pub period: Time,
    pub ends_at: Time,
    pub value: f64,
    /// The damage that it can still absorb.
    pub shield: f64,
    /// Where the skill that applied it was aimed.
    pub point: Option<Point>,
    /// The place of its source's stats among its holder's snapshots.
    pub snapshot: Option<u32>,
}

impl Instance {
    #[inline]
    pub fn next(&self) -> (Time, Phase) {
        if self.next_tick <= self.ends_at {
            (self.next_tick, Phase::Tick)
        } else {
            (self.ends_at, Phase::Expiry)
        }
    }

    /// A constant is read from the rules each time, so that a reload changes it at once.
    pub fn period(&self, def: &Status) -> Time {
        let Some(period) = &def.period else { return Time::NEVER };
        period.as_constant().map_or(self.period, Time::from_seconds).max(Time::MICROSECOND)
    }
}

/// A status that a unit enters with, and has again when it is revived unless it had lost it.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Passive {
    pub status: StatusId,
    pub is_lost: bool,
}

/// How many statuses with one tag have landed on a unit, each within the tag's memory of the last.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Repeats {
    pub count: u16,
    pub until: Time,
}
