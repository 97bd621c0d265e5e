//! A manifest and its tables to checked rules. `docs/packs.md` describes the format.
//!
//! A [`Draft`] is a pack as it was written, open to overrides. Compiling it gives a [`Pack`], or every fault at once.

mod analysis;
mod canonical;
mod catalog;
mod compile;
mod content;
mod draft;
mod encounters;
mod fingerprint;
mod folder;
mod grid;
pub mod import;
mod lineup;
mod manifest;
mod numbers;
mod pack;
mod party;
mod patch;

mod players;
mod read;
mod schema;
mod sealed;
mod tile_layers;
mod tile_map;
mod tile_marker;
mod values;
mod write_back;

pub use analysis::{
    AnalysisSettings, Expectations, Note, RankBy, RoleName, Scenario, Tiers, Weights, Yardstick,
};
pub use canonical::plain_layout;
pub use catalog::{Label, Provenance, SkillInfo, SkillUse, UltimateUse, UnitInfo, Utility};
pub use compile::{HEALTH, action_table};
pub use content::{
    CampaignRules, Content, Deed, Direction, Encounter, Item, Map, Npc, Objective, Person,
    Position, Quest, Trainer, Warp,
};
pub use draft::Draft;
pub use encounters::{Build, EncounterSettings};
pub use fingerprint::Fingerprint;
pub use folder::folder_of;
pub use grid::{Grid, GridRow, number_in};
pub use lineup::Lineup;
pub use manifest::manifest_schema;
pub use numbers::Site;
pub use pack::Pack;
pub use party::Party;
pub use patch::{Change, Patch, SourceChange};
pub use read::expect_columns;
pub use schema::is_unit_column;
pub use sealed::Seal;
pub use sonmat_diagnostics::Language;
pub use tile_map::{TileMap, TileSet};
pub use values::{is_setting, without_noise};

/// The file that makes a folder a pack.
pub const MANIFEST: &str = "sonmat.toml";
/// The newest format of a pack.
pub const FORMAT: i64 = 1;
/// What stands between the items of a list in a cell.
pub const LIST_SEPARATOR: &str = ";";
