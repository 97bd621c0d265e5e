//! What the bindings share, so that each is only its language's plumbing.
//!
//! A [`Driver`] is a battle as any host runs it. [`NamedBattle`] and [`NamedCampaign`] take and give plain data with names in place
//! of ids, whose shapes are in `bindings/wasm/data`.

mod arguments;
mod battle;
mod campaign;
pub mod catalog;
mod command;
mod driver;
#[cfg(feature = "js")]
pub mod js;
mod overrides;
mod setup;
mod stat_traits;
mod view;

pub use arguments::{Done, Seed, bad_argument, parse, time_of};
pub use battle::{NamedBattle, POSITION_STRIDE};
pub use campaign::NamedCampaign;
pub use command::NamedCommand;
pub use driver::{Driver, Stop, answer};
pub use overrides::Overrides;
pub use setup::{Limits, NamedSetup};
pub use view::pair;
