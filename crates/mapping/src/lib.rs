//! Filters, joins and pivots from a game's own tables to a pack's, keeping each value's source. `docs/mapping.md` has the keys.
//!
//! A reader offers its tables as [`Data`]. A [`Query`] turns one of them into [`Record`]s, [`Cells`] fills a pack's row from
//! each, and [`draw`] does that for every table of a profile.

mod cells;
mod data;
mod draw;
mod fault;
mod formula;
mod needs;
mod one_or_many;
mod orphans;
mod part;
mod path;
mod query;
mod recipe;
mod record;
mod selection;
mod template;
mod view;

pub use cells::{Cell, Cells, Filled};
pub use data::{Context, Data, Table, folded};
pub use draw::draw;
pub use fault::{RowFault, Stop};
pub use formula::RowFormula;
pub use needs::expect_fields;
pub use one_or_many::OneOrMany;
pub use part::{Mappings, Part};
pub use path::{Entry, Guess, Reached, by_level};
pub use query::Query;
pub use record::Record;
pub use selection::{CurveRow, Interpolation, Join, Levels, Selection};
pub use template::Template;

/// The profile that is used, without being named, when it is in the data's folder.
pub const PROFILE: &str = "profile.toml";
