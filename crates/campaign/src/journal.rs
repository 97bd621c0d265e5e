//! What a player has. It holds ids and never places in a list, so that it outlives edits to the pack.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sonmat_engine::Rolls;
use sonmat_pack::Position;

use crate::{BattleResult, Denial, Order};

/// One creature of one campaign. It stays the same through evolution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct CreatureId(pub(crate) u32);

/// A creature, or a hero, that the player has.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Creature {
    /// Its identity.
    pub id: CreatureId,
    /// The id of its present form.
    pub species: String,
    /// Its level.
    pub level: u16,
    /// What it has toward its next level.
    pub exp: u64,
    /// The item in each slot.
    pub equipment: BTreeMap<String, String>,
    /// What its last battle left of each resource. One that is missing is as the pack starts it.
    pub(crate) resources: BTreeMap<String, f64>,
}

/// All that a campaign keeps, but for a battle under way.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Journal {
    /// The player's name.
    pub name: String,
    /// The species that the game began with.
    pub starter: String,
    /// Those who fight, the leader first.
    pub party: Vec<Creature>,
    /// The others.
    pub collection: Vec<Creature>,
    /// Those whose species the pack no longer has.
    pub set_aside: Vec<Creature>,
    /// How many there are of each item.
    pub inventory: BTreeMap<String, u32>,
    /// The gold.
    pub gold: u64,
    /// The species that have been met.
    pub seen: BTreeSet<String>,
    /// The species that have been owned.
    pub caught: BTreeSet<String>,
    /// Each quest under way, with the counts of those objectives that have one.
    pub active_quests: BTreeMap<String, BTreeMap<String, u16>>,
    /// The quests that are done.
    pub completed_quests: BTreeSet<String>,
    /// The trainers that have been beaten.
    pub beaten: BTreeSet<String>,
    /// Where the player is, in a game with maps.
    pub position: Option<Position>,
    /// Whether the last quest is done. The game goes on after it.
    pub has_ended: bool,
    /// How the last battle went.
    pub last_result: Option<BattleResult>,
    /// The orders that wait for the end of the battle under way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errands: Vec<Order>,
    /// Where the party was last healed.
    pub(crate) refuge: Option<Position>,
    /// Where the player was, when an edit to the maps left no room there.
    pub(crate) lost_positions: Vec<Position>,
    pub(crate) creatures_had: u32,
    pub(crate) rolls: Rolls,
}

impl Creature {
    /// Whether it is out of health, and sits battles out until it is healed.
    pub fn has_fainted(&self) -> bool {
        self.resources.get(sonmat_pack::HEALTH).is_some_and(|health| *health <= 0.0)
    }
}

impl Journal {
    /// A creature of the party or of the collection.
    pub fn creature(&self, id: CreatureId) -> Result<&Creature, Denial> {
        self.party
            .iter()
            .chain(&self.collection)
            .find(|creature| creature.id == id)
            .ok_or(Denial::NoSuchCreature)
    }

    pub(crate) fn creature_mut(&mut self, id: CreatureId) -> Result<&mut Creature, Denial> {
        let mut all = self.party.iter_mut().chain(&mut self.collection);
        all.find(|creature| creature.id == id).ok_or(Denial::NoSuchCreature)
    }

    /// How many of an item there are.
    pub fn count(&self, item: &str) -> u32 {
        self.inventory.get(item).copied().unwrap_or(0)
    }

    /// A whole number from 0 up to, but not including, `count`.
    pub(crate) fn draw(&mut self, count: usize) -> usize {
        (self.rolls.roll() * count as f64) as usize
    }

    pub(crate) fn draw_seed(&mut self) -> u64 {
        (self.rolls.roll() * (1u64 << 53) as f64) as u64
    }
}
