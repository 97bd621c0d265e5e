use super::Formula;
use crate::{SelectorId, SkillId};

/// A priority list: a free unit starts the first skill that it can.
#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// The choices, most wanted first.
    pub choices: Vec<Choice>,
    /// The lines that move it, in order.
    pub moves: Vec<Move>,
    /// Whether skills that a status has granted come before all of them.
    pub uses_granted: bool,
    /// Whether it picks as `greedy` does where no line fits.
    pub ends_greedily: bool,
}

/// A line of a policy that walks. It is passed over while the unit is where the line wants it.
#[derive(Clone, Debug)]
pub struct Move {
    /// How many choices come before it.
    pub place: usize,
    /// How it walks.
    pub steer: Steer,
    /// The distance that it wants.
    pub range: Formula,
    /// The line is passed over while this is false.
    pub condition: Option<Formula>,
    /// From whom.
    pub target: SelectorId,
}

/// How a policy walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    /// Toward its target, until it is within range.
    Approach,
    /// Toward it or away, until it is at that range.
    KeepRange,
    /// Out of the line of the next hit that it sees coming.
    Dodge,
}

/// One line of a policy.
#[derive(Clone, Debug)]
pub struct Choice {
    /// Where the line is written.
    pub address: String,
    /// The skill to start.
    pub skill: SkillId,
    /// The line is passed over while this is false.
    pub condition: Option<Formula>,
    /// The line is passed over once the skill has been used.
    pub once: bool,
    /// At whom; by default the first of the skill's legal targets, or else the nearest enemy.
    pub target: Option<SelectorId>,
    /// Neighbouring lines that have one share a place in the list, and are drawn by it.
    pub weight: Option<Formula>,
    /// On the first of such lines: weights count from this far below the greatest that is usable.
    pub spread: Option<f64>,
}

impl Choice {
    /// Uses `skill` whenever it can.
    pub fn always(skill: SkillId, address: String) -> Self {
        Self {
            address,
            skill,
            condition: None,
            once: false,
            target: None,
            weight: None,
            spread: None,
        }
    }
}

/// How a unit picks its next skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// By its priority list.
    #[default]
    Listed,
    /// Any that it can use.
    Random,
    /// The one that deals the most.
    Greedy,
    /// By a search of this many rollouts, or with 0 as many as the pack says.
    Search(u32),
}

impl Strategy {
    /// Whether its list is the unit's best guess at how to play.
    pub(crate) fn follows_list(self) -> bool {
        matches!(self, Self::Listed | Self::Search(_))
    }
}
