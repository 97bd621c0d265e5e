//! The combat engine: immutable [`rules::Rules`], and a [`Battle`] that takes commands and gives events.
//!
//! It does no I/O, reads no clock and knows no game. `docs/engine.md` describes its behaviour.

mod battle;
mod checksum;
mod command;
mod commanding;
mod context;
mod cooldown_clock;
mod dyn_sink;
mod editing;
mod entrants;
mod event;
mod fault;
pub mod fields;
mod grid;
mod ids;
mod point;
mod probe;
mod random;
mod room;
pub mod rules;
mod run;
mod saved;
mod scene;
mod search;
mod selection;
mod setup;
mod sink;
mod state;
mod time;
mod turn_taking;
mod view;

pub use battle::Battle;
pub use command::{Command, CommandError, Refusal};
pub use event::{Event, EventKind, Origin, Outcome};
pub use fault::{Fault, FaultKind};
pub use ids::{
    CueId, Defs, ElementId, HitRuleId, Id, InstanceId, PolicyId, ProjectileKind, ResourceId,
    SelectorId, ShakeId, ShapeId, ShotId, Side, SignalId, SkillId, StatId, StatusId, StrikeId,
    TagId, TriggerId, UnitId, UnitKind,
};
pub use point::Point;
pub use probe::{Application, MeanEffect, Probe};
pub use random::{Rolls, fight_seed};
pub use run::Contribution;
pub use saved::{LoadError, Saved};
pub use scene::{HeldStatus, Placement};
#[doc(hidden)]
pub use search::{Appraisal, Pick};
pub use setup::{Control, Fighter, Setup, Ties};
pub use sink::{Discard, Sink, Subscription};
pub use time::Time;
