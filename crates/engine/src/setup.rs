use serde::{Deserialize, Serialize};

use crate::rules::{Policy, Rules, Space};
use crate::{Point, ResourceId, Side, SkillId, StatId, StatusId, Time, UnitKind};

/// Who decides what a unit does.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Control {
    /// The policy that the pack gives it.
    #[default]
    Pack,
    /// The host, through commands.
    Host,
    /// Any skill that it can use.
    Random,
    /// The skill that deals the most; in real time, the most in a second.
    Greedy,
    /// What does best on copies of the battle, which have other rolls.
    Search {
        /// The copies that it plays for each decision, up to [`Self::MOST_ROLLOUTS`]. With 0, the pack's `limits.rollouts`.
        rollouts: u32,
    },
    /// Another policy. A battle with one cannot be saved.
    #[serde(skip)]
    Policy(Policy),
}

impl Control {
    /// A search on the pack's own budget.
    pub const SEARCH: Self = Self::Search { rollouts: 0 };
    /// The greatest budget of a search.
    pub const MOST_ROLLOUTS: u32 = 100_000;
}

/// Who goes first among units that are due at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Ties {
    /// It is drawn for each fight and instant. With rounds, it is the round's order.
    #[default]
    Fair,
    /// Whoever is first in the setup.
    Setup,
}

/// A unit as it enters a battle.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Fighter {
    /// Its row in the units table.
    pub kind: UnitKind,
    /// Its side.
    pub side: Side,
    /// Who plays it.
    pub control: Control,
    /// Base values that replace its own.
    pub stats: Vec<(StatId, f64)>,
    /// Whether hits leave its health as it is.
    pub immortal: bool,
    /// Where it starts, in place of its side's line.
    pub position: Option<Point>,
    /// From 0. A wave enters once all earlier ones of its side have fallen.
    pub wave: u16,
    /// What it enters with, in place of the pack's start, such as the health left from its last battle.
    pub resources: Vec<(ResourceId, f64)>,
    /// The statuses that it enters with, in place of its own.
    pub statuses: Option<Vec<StatusId>>,
    /// Skills besides its own, which only the host can use, such as items.
    pub granted: Vec<SkillId>,
    /// Whether it can be captured, and run from.
    pub is_wild: bool,
    /// Those of one faction are allies, and all others are their enemies. By default side A is 0 and side B is 1.
    pub faction: Option<u8>,
}

impl Fighter {
    /// The unit as the pack has it.
    pub fn new(kind: UnitKind, side: Side) -> Self {
        Self {
            kind,
            side,
            control: Control::Pack,
            stats: Vec::new(),
            immortal: false,
            position: None,
            wave: 0,
            resources: Vec::new(),
            statuses: None,
            granted: Vec::new(),
            is_wild: false,
            faction: None,
        }
    }

    pub(crate) fn faction(&self) -> u8 {
        self.faction.unwrap_or(self.side as u8)
    }

    /// The same unit, played another way.
    pub fn controlled_by(self, control: Control) -> Self {
        Self { control, ..self }
    }
}

/// Who fights. Units get their ids in this order.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Setup {
    /// The units of both sides.
    pub fighters: Vec<Fighter>,
    /// Replaces the pack's limit on a fight's length.
    pub time_limit: Option<Time>,
    /// Leaves the plane out: every shape covers everyone, and every projectile lands at once.
    pub ignores_space: bool,
    /// The engine only says how units want to move, and the host reports where they are.
    pub host_moves_units: bool,
    /// The host reports whom shapes and projectiles hit.
    pub host_detects_hits: bool,
    /// Replaces the pack's order for ties.
    pub ties: Option<Ties>,
    /// The battle ends only when the host says, or at a `time_limit` given here. A side may be empty.
    pub is_endless: bool,
    /// The units that the host can have spawned at once before the battle has to allocate.
    pub room: u16,
    /// Pairs of factions that leave each other alone.
    pub truces: Vec<[u8; 2]>,
}

impl Setup {
    /// Factions are numbered below this.
    pub const FACTIONS: u8 = 16;

    /// A battle of these fighters.
    pub fn new(fighters: impl IntoIterator<Item = Fighter>) -> Self {
        Self {
            fighters: fighters.into_iter().collect(),
            time_limit: None,
            ignores_space: false,
            host_moves_units: false,
            host_detects_hits: false,
            ties: None,
            is_endless: false,
            room: 0,
            truces: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn space<'r>(&self, rules: &'r Rules) -> Option<&'r Space> {
        rules.space.as_ref().filter(|_| !self.ignores_space)
    }

    /// A bit for each faction that this one fights.
    pub(crate) fn enemies_of(&self, faction: u8) -> u16 {
        let truces = self.truces.iter().filter(|pair| pair.contains(&faction)).flatten();
        truces.fold(!(1 << faction), |enemies, other| enemies & !(1 << other))
    }

    /// One list of units against another, each played by its own policy.
    pub fn versus(a: &[UnitKind], b: &[UnitKind]) -> Self {
        let sides = [(a, Side::A), (b, Side::B)];
        Self::new(
            sides
                .into_iter()
                .flat_map(|(kinds, side)| kinds.iter().map(move |kind| Fighter::new(*kind, side))),
        )
    }
}
