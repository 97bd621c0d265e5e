use super::{Action, Formula};
use crate::{ElementId, ResourceId, SkillId, Time};

/// Something that a unit does over time: a cast time, then a timeline of actions.
#[derive(Clone, Debug)]
pub struct Skill {
    /// Its name.
    pub id: String,
    /// What is paid as it starts.
    pub costs: Vec<(ResourceId, Formula)>,
    /// It can only start while this holds.
    pub requires: Option<Formula>,
    /// A policy uses it only from this near.
    pub range: Option<Formula>,
    /// The seconds that a spent charge takes to come back.
    pub cooldown: Formula,
    /// When those seconds begin.
    pub cooldown_starts: CooldownStart,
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
    /// `Rules::measured` fills this in.
    pub simplicity: Simplicity,
}

/// What a skill is known not to need, so that a battle does not ask each time. The default claims nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Simplicity {
    /// It takes no time.
    pub(crate) is_instant: bool,
    /// Only a cooldown or `barred_by` can keep it from starting.
    pub(crate) has_plain_terms: bool,
    /// The bits of the statuses that the actor and the target must lack, as most skills that apply one ask.
    pub(crate) barred_by: [u64; 2],
    /// It has neither a cost nor a cooldown.
    pub(crate) is_free: bool,
    pub(crate) is_always_ready: bool,
}

impl Skill {
    /// Whether the actor or the target has a status that it must lack, going by their bits.
    #[inline(always)]
    pub(crate) fn is_barred(&self, [actor, target]: [u64; 2]) -> bool {
        let barred_by = self.simplicity.barred_by;
        (actor & barred_by[0]) | (target & barred_by[1]) != 0
    }

    /// Whether nothing but being busy ever keeps a unit from using it, and it starts no chain.
    #[inline]
    pub fn is_always_ready(&self) -> bool {
        self.simplicity.is_always_ready
    }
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
