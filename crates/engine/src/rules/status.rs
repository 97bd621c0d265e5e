use super::{Action, Formula};
use serde::{Deserialize, Serialize};

use crate::{PolicyId, SkillId, StatId, TriggerId};

/// A state that a unit holds for a while or for good: a buff, a DoT, a stun, a passive.
#[derive(Clone, Debug)]
pub struct Status {
    /// Its name.
    pub id: String,
    /// The seconds that it lasts; for good if not given.
    pub duration: Option<Formula>,
    /// The seconds between ticks. The first comes one period in.
    pub period: Option<Formula>,
    /// Whether a last, shorter period gives its share of a tick.
    pub partial_tick: bool,
    /// What it keeps an instance for.
    pub per: Per,
    /// What applying it again does to an instance.
    pub stacking: Stacking,
    /// Whether that starts its duration and its ticks again, where it is not as `stacking` has it.
    pub restarts: Option<[bool; 2]>,
    /// The most stacks.
    pub max_stacks: u16,
    /// A number that an instance keeps from when it was applied.
    pub value: Option<Formula>,
    /// The damage that it takes in place of its holder's health.
    pub absorbs: Option<Formula>,
    /// Whether it keeps its source's stats as they were when it was applied.
    pub snapshots: bool,
    /// What its times count.
    pub clock: StatusClock,
    /// Whether it stays on a holder that falls.
    pub persists: bool,
    /// Whether it stops its holder from acting.
    pub stuns: bool,
    /// One bit for each of its tags.
    pub tags: u64,
    /// The skills that its holder has besides its own.
    pub grants: Vec<SkillId>,
    /// The skills that its holder cannot start.
    pub seals: Vec<SkillId>,
    /// What plays its holder, in place of its own policy or the host.
    pub policy: Option<PolicyId>,
    /// Its changes to its holder's stats.
    pub modifiers: Vec<Modifier>,
    /// What happens each time that it is applied.
    pub on_apply: Vec<Action>,
    /// What happens each period.
    pub on_tick: Vec<Action>,
    /// What happens as an instance ends: at one kind of ending, or at any.
    pub on_end: Vec<(Option<Ending>, Action)>,
    /// `Rules::linked` fills this in.
    pub links: StatusLinks,
}

/// What follows from a status's place in the rules.
#[derive(Clone, Debug, Default)]
pub struct StatusLinks {
    /// The triggers that it carries.
    pub triggers: Vec<TriggerId>,
    /// The stats that its modifiers change, and all that derive from them, in the rules' order.
    pub affects: Vec<StatId>,
    /// Whether a modifier reads its holder's resources or statuses.
    pub(crate) is_reactive: bool,
}

impl Status {
    /// Everything that it does.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.on_apply
            .iter()
            .chain(&self.on_tick)
            .chain(self.on_end.iter().map(|(_, action)| action))
    }

    /// What it does at an ending.
    pub fn actions_at(&self, ending: Ending) -> impl Iterator<Item = &Action> + Clone {
        let own = self.on_end.iter().filter(move |(at, _)| at.is_none_or(|at| at == ending));
        own.map(|(_, action)| action)
    }
}

/// What a status keeps an instance for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    /// One, whoever applies it.
    Holder,
    /// One for each unit that applies it.
    Source,
    /// Each application is an instance of its own. At the most stacks, a new one replaces the oldest.
    Application,
}

/// What a status's times count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum StatusClock {
    /// Its holder's time, with its haste and hit-stop.
    Unit,
    /// The world's time.
    World,
    /// Its holder's turns. It ticks as one starts, and runs out as one ends.
    Turns,
}

/// How an instance of a status ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its time ran out.
    Expired,
    /// An action or the host took it off, or it made way.
    Removed,
    /// It was a shield, and is spent.
    Broken,
    /// Its holder fell or left.
    HolderGone,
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
    /// The value, which may read the status's stacks and value, and its holder.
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
    /// The final value, whatever the others say. The latest stands.
    Override,
}
