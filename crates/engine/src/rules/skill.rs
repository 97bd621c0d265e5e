use super::{Action, Formula};
use crate::{ElementId, ResourceId, SelectorId, SkillId, Time};

/// Something that a unit does over time: a cast time, then a timeline of actions.
#[derive(Clone, Debug)]
pub struct Skill {
    /// Its name.
    pub id: String,
    /// What is paid as it starts.
    pub costs: Vec<(ResourceId, Formula)>,
    /// It can only start while this holds.
    pub requires: Option<Formula>,
    /// Whom it can be aimed at; anyone who stands if not given.
    pub legal_targets: Option<SelectorId>,
    /// A policy uses it only from this near.
    pub range: Option<Formula>,
    /// The seconds that a spent charge takes to come back.
    pub cooldown: Formula,
    /// When those seconds begin.
    pub cooldown_starts: CooldownStart,
    /// Whether the cooldown counts its user's turns.
    pub cooldown_counts_turns: bool,
    /// The uses that can be stored.
    pub charges: u16,
    /// The seconds before the timeline.
    pub cast_time: Formula,
    /// The timeline's length in seconds. It never ends before its last timed action.
    pub duration: Formula,
    /// The point of the timeline from which the next skill may start.
    pub cancel_at: Option<Time>,
    /// The actions, in order of time.
    pub timeline: Vec<(Moment, Action)>,
    /// The time of the last action that has one.
    pub last_timed_action: Time,
    /// What using this skill again casts instead.
    pub follow_up: Option<SkillId>,
    /// For how many seconds after this skill's end the follow-up is on offer.
    pub follow_up_window: Formula,
    /// Its element.
    pub element: Option<ElementId>,
    /// In a round, a higher one goes first whatever the speeds.
    pub priority: f64,
    /// Whether it captures or flees, and so can only be used against the wild.
    pub needs_wild: bool,
    /// The designer's own numbers, which hit rules read as `skill.name`.
    pub values: Vec<f64>,
    /// With turns, whether it uses up one of the turn's actions.
    pub takes_turn: bool,
    /// The share of its speed at which its user can walk meanwhile.
    pub walk_share: f64,
}

/// When a cooldown begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CooldownStart {
    /// As the skill starts.
    Start,
    /// As it ends, however it ends.
    End,
}

/// A point of a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    /// This long after the cast time.
    At(Time),
    /// The end, wherever that falls.
    End,
}
