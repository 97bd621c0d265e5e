use super::copying::copy_from;
use crate::{Id, Time, UnitId};

/// The order of things that fall on the same instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// First, so that all else sees where things are now.
    Motion,
    /// Stats that read a regenerating resource catch up with it.
    Refresh,
    /// Before expiry, so that a DoT gets the tick at its very end.
    Tick,
    /// Before timelines, so that a buff of one second does not help a hit at one second.
    Expiry,
    /// Before timelines, so that a hit at its very end starts a new one.
    ComboEnd,
    Timeline,
    /// After timelines, so that a summon gets the hit at its very end. A wave enters here too.
    Departure,
    /// Late, so that a decision sees everything else.
    Decision,
    /// Where blows trade, those whose health has run out fall together.
    Fall,
}

/// A time, a phase and a rank among ties, in one number that sorts in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct When(u64);

impl Default for When {
    fn default() -> Self {
        Self::NEVER
    }
}

impl When {
    pub const NEVER: Self = Self(u64::MAX);

    #[inline]
    pub fn new(time: Time, phase: Phase) -> Self {
        Self(time.micros() << 20 | (phase as u64) << 16)
    }

    #[inline]
    pub fn ranked(self, rank: u16) -> Self {
        Self(self.0 | u64::from(rank))
    }

    #[inline]
    pub fn ties_with(self, other: Self) -> bool {
        self.0 >> 16 == other.0 >> 16
    }

    #[inline]
    pub fn time(self) -> Time {
        Time::from_micros(self.0 >> 20)
    }

    #[inline]
    pub fn phase(self) -> Phase {
        match self.0 >> 16 & 0xF {
            0 => Phase::Motion,
            1 => Phase::Refresh,
            2 => Phase::Tick,
            3 => Phase::Expiry,
            4 => Phase::ComboEnd,
            5 => Phase::Timeline,
            6 => Phase::Departure,
            7 => Phase::Decision,
            _ => Phase::Fall,
        }
    }
}

/// When a unit next has something to do. Of equal ranks, the lower id goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Due(u128);

impl Due {
    const NEVER: Self = Self(u128::MAX);

    #[inline]
    fn new(when: When, unit: UnitId) -> Self {
        Self(u128::from(when.0) << 64 | u128::from(unit.0))
    }

    #[inline]
    pub fn when(self) -> When {
        When((self.0 >> 64) as u64)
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
pub(crate) struct Agenda {
    nodes: Vec<Due>,
}

copy_from!(Agenda {} { nodes });

impl Agenda {
    /// It may be laid out for up to twice as many leaves.
    pub fn with_room(leaves: u16) -> Self {
        Self { nodes: Vec::with_capacity((4 * u32::from(leaves) + 2) as _) }
    }

    /// Empties it, with at least this many leaves.
    pub fn lay_out(&mut self, leaves: u16) {
        self.nodes.clear();
        self.nodes.resize(
            (2 * u32::from(leaves).next_power_of_two().min(u16::MAX.into())) as _,
            Due::NEVER,
        );
    }

    pub fn last_leaf(&self) -> UnitId {
        UnitId::at(self.nodes.len() / 2 - 1)
    }

    #[inline]
    pub fn next(&self) -> Due {
        self.nodes[1]
    }

    /// What is due first among the other units.
    #[inline]
    pub fn next_besides(&self, unit: UnitId) -> Due {
        let (mut node, mut due) = (self.nodes.len() / 2 + unit.index(), Due::NEVER);
        while node > 1 {
            due = due.min(self.nodes[node ^ 1]);
            node /= 2;
        }
        due
    }

    #[inline(always)]
    pub fn set(&mut self, unit: UnitId, when: When) {
        let (nodes, mut due) = (&mut self.nodes[..], Due::new(when, unit));
        let mut node = nodes.len() / 2 + unit.index();
        if nodes[node] == due {
            return;
        }
        nodes[node] = due;
        while node > 1 {
            due = due.min(nodes[node ^ 1]);
            node /= 2;
            nodes[node] = due;
        }
    }
}
