use super::Formula;
use crate::Time;

/// A tag of statuses, with the rule for whether one that has it lands.
#[derive(Clone, Debug, Default)]
pub struct Tag {
    /// Its name.
    pub id: String,
    /// The status is resisted where this is false.
    pub lands: Option<Formula>,
    /// What its duration becomes.
    pub duration: Option<Formula>,
    /// For how long after one has run its course a unit still counts it as a repeat.
    pub memory: Time,
}
