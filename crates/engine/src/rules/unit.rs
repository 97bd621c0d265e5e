use super::{Formula, Strategy};
use crate::{Defs, ElementId, PolicyId, SkillId, StatId, StatusId};

/// A number that describes a unit.
#[derive(Clone, Debug)]
pub struct Stat {
    /// Its name.
    pub id: String,
    /// The least final value.
    pub min: f64,
    /// The greatest final value.
    pub max: f64,
    /// Whether the final value is rounded.
    pub is_whole: bool,
}

/// A quantity that is spent and regained.
#[derive(Clone, Debug)]
pub struct Resource {
    /// Its name.
    pub id: String,
    /// The stat that caps it.
    pub max: StatId,
    /// The stat that says how much comes back each second.
    pub regen: StatId,
    /// What a unit enters with; full if not given.
    pub start: Option<Formula>,
    /// Whether a change of its maximum keeps the share that is filled, and not the amount.
    pub keeps_share: bool,
}

/// A kind of unit.
#[derive(Clone, Debug)]
pub struct UnitDef {
    /// Its name.
    pub id: String,
    /// Each stat before modifiers: a number, or a formula of other stats.
    pub base: Defs<StatId, Formula>,
    /// The skills that it can start.
    pub skills: Vec<SkillId>,
    /// The statuses that it enters with.
    pub statuses: Vec<StatusId>,
    /// What plays it when no host does.
    pub policy: PolicyId,
    /// How it picks its next skill.
    pub strategy: Strategy,
    /// Its elements.
    pub elements: Vec<ElementId>,
    /// The stats that it copies from its owner when it is summoned.
    pub inherits: Vec<StatId>,
}
