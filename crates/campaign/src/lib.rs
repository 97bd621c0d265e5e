//! What lasts between battles. `docs/campaign.md` describes it.
//!
//! A [`Campaign`] takes an [`Order`] and answers with [`News`]. Each file adds one part of the game to `Play`.

mod campaign;
mod errands;
mod fighting;
mod growth;
mod items;
mod journal;
mod news;
mod order;
mod party;
mod play;
mod quests;
mod resuming;
mod save;
mod settling;
mod shop;
mod slots;
mod storage;
mod world;

pub use campaign::Campaign;
pub use journal::{Creature, CreatureId, Journal};
pub use news::{BattleResult, Entrant, Growth, News, Verdict};
pub use order::{Cheat, Denial, Order, OrderError};
pub use save::Save;
pub use slots::{AUTOSAVE, Saves};
pub use storage::{FolderStorage, Storage};
