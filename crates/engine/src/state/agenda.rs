use crate::{Id, Time, UnitId};

/// The order of things that fall on the same instant. Within a phase, units go in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// First, so that all else sees where things are now.
    Motion,
    /// Before expiry, so that a DoT gets the tick at its very end.
    Tick,
    /// Before timelines, so that a buff of one second does not help a hit at one second.
    Expiry,
    /// Before timelines, so that a hit at its very end starts a new one.
    ComboEnd,
    Timeline,
    /// After timelines, so that a summon gets the hit at its very end. A wave enters here too.
    Departure,
    /// Last, so that a decision sees everything else.
    Decision,
}

/// When a unit next has something to do: time, phase and unit in one number that sorts in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Due(u64);

impl Due {
    pub const NEVER: Self = Self(u64::MAX);

    #[inline]
    pub fn new(time: Time, phase: Phase, unit: UnitId) -> Self {
        Self(time.micros() << 20 | (phase as u64) << 16 | u64::from(unit.0))
    }

    #[inline]
    pub fn time(self) -> Time {
        Time::from_micros(self.0 >> 20)
    }

    #[inline]
    pub fn phase(self) -> Phase {
        match self.0 >> 16 & 0xF {
            0 => Phase::Motion,
            1 => Phase::Tick,
            2 => Phase::Expiry,
            3 => Phase::ComboEnd,
            4 => Phase::Timeline,
            5 => Phase::Departure,
            _ => Phase::Decision,
        }
    }

    #[inline]
    pub fn unit(self) -> UnitId {
        UnitId(self.0 as u16)
    }
}

/// The queue: a tournament tree with one leaf for each unit, and a last one for the plane.
///
/// A leaf is worked out afresh from its unit's state, so nothing is ever cancelled and no entry goes stale.
#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda(Vec<Due>);

impl Agenda {
    pub fn new(units: u16) -> Self {
        Self((0..2 * u32::from(units)).map(|_| Due::NEVER).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill(Due::NEVER);
    }

    #[inline]
    pub fn next(&self) -> Due {
        self.0[1]
    }

    /// What is due first among the other units.
    #[inline(always)]
    pub fn next_besides(&self, unit: UnitId) -> Due {
        let (mut node, mut due) = (self.0.len() / 2 + unit.index(), Due::NEVER);
        while node > 1 {
            due = due.min(self.0[node ^ 1]);
            node /= 2;
        }
        due
    }

    /// Gives what is due first then.
    #[inline(always)]
    pub fn set(&mut self, unit: UnitId, mut due: Due) -> Due {
        let nodes = &mut self.0[..];
        let mut node = nodes.len() / 2 + unit.index();
        nodes[node] = due;
        while node > 1 {
            due = due.min(nodes[node ^ 1]);
            node /= 2;
            nodes[node] = due;
        }
        due
    }

    #[inline(always)]
    pub fn of(&self, unit: UnitId) -> Due {
        self.0[self.0.len() / 2 + unit.index()]
    }
}
