//! What lasts between battles: party, growth, world, quests and saves.
//!
//! [`Pack::campaign`] starts one, and [`Pack::resume`] goes on from a [`Save`].

use std::sync::Arc;

pub use sonmat_campaign::{
    AUTOSAVE, BattleResult, Campaign, Cheat, Creature, CreatureId, Denial, Entrant, FolderStorage,
    Growth, Journal, News, Order, OrderError, Save, Saves, Storage, Verdict,
};
use sonmat_diagnostics::Diagnostics;
pub use sonmat_pack::{
    CampaignRules, Content, Deed, Direction, Encounter, Item, Map, Npc, Objective, Person,
    Position, Quest, TileMap, TileSet, Trainer, Warp,
};

use crate::Pack;

impl Pack {
    /// A new game, with one of the pack's starters.
    pub fn campaign(
        &self,
        player: &str,
        starter: &str,
        seed: u64,
    ) -> Result<Campaign, Diagnostics> {
        Campaign::new(Arc::clone(&self.inner), self.rules_hash(), player, starter, seed)
    }

    /// The campaign of a save, and a warning for each thing in it that this pack no longer has.
    pub fn resume(&self, save: Save) -> Result<(Campaign, Diagnostics), Diagnostics> {
        Campaign::resume(Arc::clone(&self.inner), self.rules_hash(), save)
    }

    /// Its items, trainers, quests and maps, for a front end to show.
    pub fn content(&self) -> &Content {
        &self.inner.content
    }
}
