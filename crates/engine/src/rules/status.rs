use super::{Action, Formula};
use crate::{StatId, Time};

/// A state that a unit holds for a while or for good: a buff, a DoT, a stun, a passive.
#[derive(Clone, Debug)]
pub struct Status {
    /// Its name.
    pub id: String,
    /// The seconds that it lasts; for good if not given.
    pub duration: Option<Formula>,
    /// The time between ticks. The first comes one period in.
    pub period: Option<Time>,
    /// Whether a last, shorter period gives its share of a tick.
    pub partial_tick: bool,
    /// What applying it again does.
    pub stacking: Stacking,
    /// The most stacks.
    pub max_stacks: u16,
    /// Its place among a unit's snapshots, if it keeps its source's stats as they were when it was applied.
    pub snapshot: Option<u32>,
    /// Whether it runs on the world's clock, not its holder's.
    pub world_clock: bool,
    /// Whether it stops its holder from acting.
    pub stuns: bool,
    /// One bit for each of its tags.
    pub tags: u64,
    /// One bit for each occasion that its triggers wait for.
    pub occasions: u16,
    /// Its changes to its holder's stats.
    pub modifiers: Vec<Modifier>,
    /// The stats that those change, and all that derive from them, in the rules' order. `Rules::measured` fills it in.
    pub affects: Vec<StatId>,
    /// What happens each time that it is applied.
    pub on_apply: Vec<Action>,
    /// What happens each period.
    pub on_tick: Vec<Action>,
    /// What happens when it runs out.
    pub on_expire: Vec<Action>,
}

/// What happens when a status is applied to a unit that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// The duration starts again, and ticks keep their rhythm.
    Refresh,
    /// As `Refresh`, and the stacks add up.
    Add,
    /// The new application takes the old one's place, rhythm and all.
    Replace,
    /// The new duration is added to what is left.
    Extend,
    /// Nothing.
    Keep,
}

/// A change to a stat: `(base + flat) x (1 + the sum of percents) x each multiplier`.
#[derive(Clone, Debug)]
pub struct Modifier {
    /// The stat.
    pub stat: StatId,
    /// How the value counts.
    pub kind: ModifierKind,
    /// The value, which may depend on the status's stacks.
    pub value: Formula,
}

/// How a modifier counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModifierKind {
    /// Added to the base.
    Flat,
    /// Summed with other percents; 0.2 is +20%.
    Percent,
    /// Multiplied on top.
    Multiply,
}
