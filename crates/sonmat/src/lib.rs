//! One deterministic, data-driven combat engine, and a balance lab that runs on it.
//!
//! ```
//! use sonmat::{Event, Pack, Time};
//!
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
//! let pack = Pack::open("examples/duel")?;
//! let mut battle = pack.battle(pack.versus("hero", "ogre")?, 7)?;
//! let mut events = Vec::new();
//! while battle.outcome().is_none() {
//!     battle.advance(Time::from_millis(200), &mut events)?;
//!     for (time, event) in events.drain(..) {
//!         if let Event::Hit { damage, .. } = event {
//!             println!("{time}: {damage}");
//!         }
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The features `lab`, `import`, `rpg-maker` and `cli` are on by default. A game that loads a pack needs none of them.
//!
//! This crate is the supported interface. The `sonmat-*` crates behind it can change in any release.

pub mod campaign;
#[cfg(feature = "import")]
mod importers;
#[cfg(feature = "lab")]
mod lab;
mod loader;
mod log;
mod pack;
mod recording;
mod snapshot;
mod sync_test;

pub use loader::{Loader, Prepared};
pub use log::Log;
pub use pack::Pack;
pub use recording::{Playback, Recorder, Recording, Terms, Verified};
pub use sonmat_diagnostics::{Diagnostic, Diagnostics, Language, Place, Severity, Text, text};
pub use sonmat_engine::rules::{Cue, CueKind, Form, Hand, ModifierKind, Shape, Window};
pub use sonmat_engine::{
    Battle, Command, CommandError, Contribution, Control, CueId, Discard, Event, EventKind, Fault,
    FaultKind, Fighter, HeldStatus, HitRuleId, InstanceId, Origin, Outcome, Placement, Point,
    ProjectileKind, Refusal, ResourceId, Setup, ShakeId, ShapeId, ShotId, Side, SignalId, Sink,
    SkillId, StatId, StatusId, Subscription, Ties, Time, TriggerId, UnitId, UnitKind, fight_seed,
};
pub use sonmat_feel::{Feel, Ghost, Position, Ribbon, Vertex};
#[cfg(feature = "lab")]
pub use sonmat_lab::model::{self as analysis, Analysis};
#[cfg(feature = "lab")]
pub use sonmat_lab::{
    Axis, Diff, Dominated, Effect, Estimate, Jump, Knob, Matchup, Matrix, Memo, Progress, Reading,
    Request, RunOptions, Series, Step, Subject, Sweep, Target, TierChange, Tuning, Undecided,
    ValueChange, Weights, Worth,
};
pub use sonmat_pack::{Change, Label, Party, Patch, SourceChange, Yardstick};
pub use sonmat_tables::{Files, Source};
pub use sync_test::SyncTest;
