use crate::StatId;

/// The turn clock. A round is one second of the engine's time.
#[derive(Clone, Copy, Debug)]
pub struct Turns {
    /// Whether the sides act in turn, each choosing as its turn comes. Otherwise all choose, and then act by speed.
    pub alternates: bool,
    /// The stat that orders a round.
    pub speed: Option<StatId>,
    /// The fighters of a side that are on the field.
    pub active: u16,
}

/// How a unit picks its skill for a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// By its priority list.
    #[default]
    Listed,
    /// Any that it can use.
    Random,
    /// The one that deals the most.
    Greedy,
}
