use super::Formula;
use crate::StatId;

/// The turn clock. A round is one second of the engine's time.
#[derive(Clone, Debug)]
pub struct Turns {
    /// Who acts when.
    pub order: TurnOrder,
    /// The fighters of a side that are on the field.
    pub active: u16,
    /// The actions of a turn, worked out as it starts.
    pub actions: Formula,
    /// Whether a turn's actions are all chosen as the round begins. The slowest of them then sets its place.
    pub plans_ahead: bool,
}

/// Who acts when.
#[derive(Clone, Debug)]
pub enum TurnOrder {
    /// All choose, and then act from the fastest on.
    Speed {
        /// What orders them.
        speed: Formula,
        /// Whether those who have yet to act are ordered again after each turn.
        reorders: bool,
    },
    /// The sides act in turn, each choosing as its turn comes.
    Alternate,
    /// Each acts whenever its gauge is full.
    Gauge {
        /// The stat by which the gauge fills in a round.
        speed: StatId,
        /// What a full gauge holds.
        full: f64,
    },
}
