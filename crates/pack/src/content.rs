//! What a campaign is made of. Rows refer to each other by id, as saves do.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use sonmat_engine::{Control, SkillId, StatId, StatusId, UnitKind};

use crate::{Label, TileMap};

/// The tables of a campaign, each in the order of its rows.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the table of that name")]
pub struct Content {
    /// The manifest's `[campaign]`.
    pub settings: Option<CampaignRules>,
    pub items: IndexMap<String, Item>,
    pub encounters: Vec<Encounter>,
    pub trainers: IndexMap<String, Trainer>,
    pub npcs: IndexMap<String, Npc>,
    pub quests: IndexMap<String, Quest>,
    pub maps: IndexMap<String, Map>,
}

/// The manifest's `[campaign]`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the key of each name")]
pub struct CampaignRules {
    pub starters: Vec<UnitKind>,
    pub level: u16,
    pub max_level: u16,
    pub party_size: u16,
    pub gold: u64,
    pub items: Vec<String>,
    pub start: Option<Position>,
    pub level_stat: StatId,
    pub exp_to_next: StatId,
    pub exp_reward: Option<StatId>,
    pub gold_reward: Option<StatId>,
    pub exp_share: f64,
    pub price_factor: Option<StatId>,
    pub drop_rate: Option<StatId>,
    pub run: Option<SkillId>,
}

/// Something to carry.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the column of each name")]
pub struct Item {
    pub name: Label,
    pub description: Label,
    /// 0 for one that is not for sale.
    pub price: u64,
    pub skill: Option<SkillId>,
    /// The status that it gives, and the slot that it takes.
    pub equips: Option<(StatusId, String)>,
}

/// What can be met in an area.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the column of each name")]
pub struct Encounter {
    pub area: String,
    pub species: Vec<UnitKind>,
    /// The least and the greatest.
    pub levels: [u16; 2],
    pub weight: f64,
    pub drops: Vec<String>,
}

/// Someone with a party to beat.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the column of each name")]
pub struct Trainer {
    pub name: Label,
    pub sprite: Option<String>,
    pub before: Vec<Label>,
    pub after: Vec<Label>,
    /// Each creature, with its level.
    pub party: Vec<(UnitKind, u16)>,
    pub policy: Control,
    pub level: u16,
    pub gold: u64,
    pub items: Vec<String>,
    pub exp_multiplier: f64,
}

/// Someone to talk to.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the column of each name")]
pub struct Npc {
    pub name: Label,
    pub sprite: Option<String>,
    pub lines: Vec<Label>,
    pub heals: bool,
    pub sells: Vec<String>,
}

/// Something to do, for a reward.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the column of each name")]
pub struct Quest {
    pub name: Label,
    pub description: Label,
    pub giver: Option<String>,
    pub after: Vec<String>,
    pub offer: Vec<Label>,
    pub thanks: Vec<Label>,
    pub objectives: Vec<Objective>,
    pub gold: u64,
    pub exp: u64,
    pub items: Vec<String>,
    /// A creature, with its level.
    pub gift: Option<(UnitKind, u16)>,
    pub ends: bool,
}

/// One part of a quest.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Objective {
    /// Its id.
    pub id: String,
    /// What is to be done.
    pub deed: Deed,
    /// The id of whom or what, unless any will do.
    pub what: Option<String>,
    /// How many times; or for [`Deed::Level`], which level.
    pub count: u16,
}

/// What an objective asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes each")]
pub enum Deed {
    Defeat,
    Catch,
    Hold,
    Level,
    Win,
    Talk,
    Reach,
}

/// A place to walk about in.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`docs/campaign.md` describes the column of each name")]
pub struct Map {
    pub name: Label,
    pub terrain: Option<String>,
    pub encounter_rate: f64,
    pub tiles: Arc<TileMap>,
    pub people: Vec<Person>,
    pub warps: Vec<Warp>,
}

/// An NPC or a trainer, where a map has it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Person {
    /// Its row of `npcs` or of `trainers`.
    pub id: String,
    /// Which of the two.
    pub is_trainer: bool,
    /// Its column and row.
    pub tile: [u32; 2],
    /// The way that it looks.
    pub facing: Direction,
}

/// Tiles that lead elsewhere.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Warp {
    /// The column and row of its top left tile.
    pub tile: [u32; 2],
    /// Its columns and rows.
    pub size: [u32; 2],
    /// Where it leads.
    pub to: Position,
    /// The quest that opens it.
    pub requires: Option<String>,
}

/// Where someone stands in the world.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// The map's id.
    pub map: String,
    /// The column and the row, from the top left.
    pub tile: [u32; 2],
    /// The way that they look.
    pub facing: Direction,
}

/// A way to walk on a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Direction {
    #[default]
    Down,
    Left,
    Right,
    Up,
}

impl Item {
    /// What a shop pays for one.
    pub fn buy_back(&self) -> u64 {
        self.price / 2
    }
}

impl Direction {
    /// The tile next to one in this direction. Past an edge, it is on no map.
    pub fn from(self, [x, y]: [u32; 2]) -> [u32; 2] {
        match self {
            Self::Down => [x, y.wrapping_add(1)],
            Self::Left => [x.wrapping_sub(1), y],
            Self::Right => [x.wrapping_add(1), y],
            Self::Up => [x, y.wrapping_sub(1)],
        }
    }
}

impl Map {
    /// Whoever stands on a tile.
    pub fn person_at(&self, tile: [u32; 2]) -> Option<&Person> {
        self.people.iter().find(|person| person.tile == tile)
    }

    /// The warp that a tile is part of.
    pub fn warp_at(&self, tile: [u32; 2]) -> Option<&Warp> {
        let covers =
            |warp: &Warp, axis: usize| tile[axis].wrapping_sub(warp.tile[axis]) < warp.size[axis];
        self.warps.iter().find(|warp| covers(warp, 0) && covers(warp, 1))
    }

    /// Whether nothing and nobody is in the way on a tile.
    pub fn is_free(&self, tile: [u32; 2]) -> bool {
        !self.tiles.blocks(tile) && self.person_at(tile).is_none()
    }
}
