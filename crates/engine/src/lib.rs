//! The combat engine: immutable [`rules::Rules`], and a [`Battle`] that takes commands and gives events.
//!
//! It does no I/O, reads no clock and knows no game. `docs/engine.md` describes its behaviour.

mod battle;
mod command;
mod event;
mod fault;
mod ids;
mod probe;
mod random;
pub mod rules;
mod run;
mod setup;
mod state;
mod time;
mod view;

pub use battle::Battle;
pub use command::{Command, CommandError, Refusal};
pub use event::{Discard, Event, Origin, Outcome, Sink};
pub use fault::{Fault, FaultKind};
pub use ids::{
    Defs, HitRuleId, Id, PolicyId, ResourceId, Side, SignalId, SkillId, StatId, StatusId,
    TriggerId, UnitId, UnitKind,
};
pub use probe::{MeanEffect, Probe};
pub use random::{Rolls, fight_seed};
pub use run::Contribution;
pub use setup::{Control, Fighter, Setup};
pub use time::Time;
