use serde::{Deserialize, Serialize};

use super::Intent;
use crate::{Time, UnitId};

/// Where the turn clock stands.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Round {
    /// The rounds that have begun.
    pub number: u32,
    pub stage: Stage,
    /// Who is on the field in this round, and in which order once that is settled.
    pub queue: Vec<UnitId>,
    /// The place in the queue of the next to act.
    pub next: u16,
    /// The turn that is under way.
    pub turn: Option<Turn>,
    /// Whether the ticks and triggers of a turn's start or end are running, during which `turn` is empty.
    /// A battle never waits there, so a snapshot needs no record of it.
    #[serde(skip)]
    pub is_at_turn_edge: bool,
    /// False only where it is known that nobody needs a replacement, and that nobody is owed an extra turn.
    #[serde(skip)]
    pub has_open_places: bool,
    #[serde(skip)]
    pub may_owe_turns: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Stage {
    /// Time passes: statuses tick and expire, and gauges fill.
    #[default]
    Upkeep,
    /// The fallen are replaced.
    Replacing,
    Choosing,
    Acting,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Turn {
    pub unit: UnitId,
    pub actions_left: u16,
}

/// A unit's part in the turn clock.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct TurnState {
    pub plan: Option<Plan>,
    /// Its plan for the round, while it takes an extra turn.
    pub later_plan: Option<Plan>,
    #[serde(default)]
    pub ahead: Ahead,
    /// Whether the battle waits for the host's word on it.
    pub is_awaited: bool,
    /// Whether it has left the field, and nobody has taken its place yet.
    pub needs_replacement: bool,
    pub has_fought: bool,
    pub benched_at: Time,
    /// The turns that it has begun, and the extra ones that it is owed.
    pub taken: u32,
    pub extra: u16,
    /// Its place in the round's order.
    pub place: u16,
    pub gauge: Gauge,
}

/// The rest of a turn that has been planned as the round began. Actions that it has no plan for are chosen as they come.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Ahead {
    pub actions: Option<u16>,
    pub plans: [Option<Plan>; 3],
}

impl TurnState {
    pub fn plans(&self) -> impl Iterator<Item = Plan> {
        [self.plan, self.later_plan].into_iter().chain(self.ahead.plans).flatten()
    }

    pub fn plans_mut(&mut self) -> impl Iterator<Item = &mut Option<Plan>> {
        [&mut self.plan, &mut self.later_plan].into_iter().chain(&mut self.ahead.plans)
    }

    /// Drops its plans when a status takes control of it or gives that back, so that it chooses anew as its turn comes.
    pub fn reconsider(&mut self) {
        (self.plan, self.ahead.plans) = (self.plan.map(|_| Plan::Undecided), [None; 3]);
        self.is_awaited = false;
    }
}

/// What a unit has chosen for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Plan {
    /// With the policy line that chose it, if one did.
    Skill {
        slot: u16,
        target: UnitId,
        choice: Option<u16>,
    },
    Switch(UnitId),
    Pass,
    /// It has a turn coming, and chooses then.
    Undecided,
}

impl Plan {
    pub fn of(intent: Option<Intent>) -> Self {
        intent.map_or(Self::Pass, |Intent { slot, target, choice, .. }| Self::Skill {
            slot,
            target,
            choice,
        })
    }
}

/// An action gauge: how full it was at one time, and the share by which it has filled each round since.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Gauge {
    pub filled: f64,
    pub since: Time,
    pub rate: f64,
}

impl Gauge {
    pub fn read(&self, now: Time) -> f64 {
        self.filled + self.rate * (now - self.since).seconds()
    }

    pub fn set_rate(&mut self, rate: f64, now: Time) {
        if rate != self.rate {
            *self = Self { filled: self.read(now), since: now, rate };
        }
    }

    pub fn full_at(&self) -> Time {
        match self.rate {
            _ if self.filled >= 1.0 => self.since,
            0.0 => Time::NEVER,
            rate => self.since + Time::from_seconds((1.0 - self.filled) / rate),
        }
    }
}

impl Round {
    /// When the latest round ends, and the next begins.
    #[inline]
    pub fn ends_at(&self) -> Time {
        Time::from_count(self.number)
    }
}
