//! Everything that changes during a battle. It is plain data of fixed widths, so a copy is a save.
//!
//! What follows from the rest is skipped in a snapshot, and `Run::rebuild` works it out again.

mod agenda;
mod body;
mod cast;
mod clock;
mod copying;
mod instance;
mod pool;
mod round;
mod shot;
mod slot;
mod summary;
mod targets;
mod unit;

pub(crate) use agenda::{Agenda, Phase, When};
pub(crate) use body::{Body, Push, Threat, Walk};
pub(crate) use cast::{Cast, Intent, Press};
pub(crate) use clock::Clock;
pub(crate) use copying::CopyFrom;
pub(crate) use instance::{Instance, Passive, Repeats};
pub(crate) use pool::Pool;
pub(crate) use round::{Plan, Round, Stage, Turn, TurnState};
use serde::{Deserialize, Serialize};
pub(crate) use shot::{Payload, Shot};
pub(crate) use slot::{Slot, SlotKind};
pub(crate) use summary::{Listener, Summary};
pub(crate) use targets::Targets;
pub(crate) use unit::{Doom, Life, Pilot, Role, Unit};

use crate::context::Readings;
use crate::random::Lots;
use crate::rules::Space;
use crate::search::Searches;
use crate::{Defs, Fault, Id, Outcome, Point, Setup, ShotId, Side, Time, UnitId, UnitKind};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct State {
    pub seed: u64,
    pub now: Time,
    /// The fighters, then the places that summons and spawned units have taken so far.
    pub units: Defs<UnitId, Unit>,
    /// In the order of their making.
    pub shots: Vec<Shot>,
    pub shots_made: u32,
    /// What a trigger knew as it swept a shape whose hits the host has yet to report.
    pub shot_readings: Vec<(ShotId, Readings)>,
    /// When things next move; never, while nothing does.
    pub next_tick: Time,
    pub round: Round,
    /// Whether the opening events have been given.
    pub started: bool,
    /// How many units of each kind have entered.
    pub entered: Vec<(UnitKind, u32)>,
    pub spawned: u32,
    /// Whether the seed has broken a tie, or a unit rolled whose place has since been taken.
    pub rolled: bool,
    pub outcome: Option<Outcome>,
    #[serde(default)]
    pub searches: Searches,

    #[serde(skip)]
    pub agenda: Agenda,
    #[serde(skip)]
    pub factions: Factions,
    #[serde(skip)]
    pub targets: Targets,
    /// What draws lots among ties. It follows from the seed.
    #[serde(skip)]
    pub lots: Lots,
    /// A bit for each occasion that any trigger has watched others for.
    #[serde(skip)]
    pub watched: u64,
    /// Whether the pack has a plane, and the setup has not left it out.
    #[serde(skip)]
    pub has_plane: bool,
    #[serde(skip)]
    pub fault: Option<Fault>,
}

/// Which factions are still in the battle. Summons do not count.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Factions {
    fighters: [u16; Setup::FACTIONS as _],
    /// A bit for each faction that has any, and for each that one of those fights.
    left: u16,
    fought: u16,
}

impl Factions {
    pub fn count(&mut self, setup: &Setup, faction: u8, change: i16) {
        let fighters = &mut self.fighters[UnitId(faction.into()).index()];
        *fighters = fighters.saturating_add_signed(change);
        if (*fighters > 0) != (self.left >> faction & 1 == 1) {
            self.left ^= 1 << faction;
            let left = (0..Setup::FACTIONS).filter(|other| self.left >> other & 1 == 1);
            self.fought = left.fold(0, |fought, other| fought | setup.enemies_of(other));
        }
    }

    /// Whether any two who are left fight each other.
    #[inline]
    pub fn are_at_war(&self) -> bool {
        self.left & self.fought != 0
    }
}

impl State {
    #[inline]
    pub fn radius(&self, space: &Space, unit: UnitId) -> f64 {
        space.radius.map_or(0.0, |stat| self.units[unit].stats[stat].clamp(0.0, Space::FARTHEST))
    }

    /// From one unit's centre to another's edge, as a shape measures.
    pub fn distance(&self, space: &Space, from: UnitId, to: UnitId) -> f64 {
        self.distance_from(space, self.units[from].body.position, to)
    }

    pub fn distance_from(&self, space: &Space, from: Point, to: UnitId) -> f64 {
        ((self.units[to].body.position - from).length() - self.radius(space, to)).max(0.0)
    }

    /// Whether a fighter could be sent in for a unit.
    pub fn is_free_on_bench(&self, unit: UnitId, to: UnitId) -> bool {
        let faction = self.units[unit].faction;
        self.units
            .get(to.index())
            .is_some_and(|own| own.life == Life::Benched && own.faction == faction)
            && self.units.iter().all(|other| other.turn.plan != Some(Plan::Switch(to)))
    }

    pub fn has_rolled(&self) -> bool {
        self.rolled || self.units.iter().any(Unit::has_rolled)
    }

    pub fn has_wild(&self, side: Side) -> bool {
        self.units.iter().any(|unit| unit.is_wild && unit.side == side)
    }

    /// The first of a unit's enemies that has left the field, or else the unit itself.
    pub fn fallen_enemy(&self, of: UnitId) -> UnitId {
        let has_left = |unit: &Unit| matches!(unit.life, Life::Fallen | Life::Gone);
        self.units.find(|unit| self.units[of].fights(unit) && has_left(unit)).unwrap_or(of)
    }
}
