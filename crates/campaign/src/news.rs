//! What a campaign tells its front end.

use serde::{Deserialize, Serialize};
use sonmat_engine::{Event, Time};
use sonmat_pack::{Label, Position};

use crate::{CreatureId, Denial, Order};

/// Something that an order has brought about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum News {
    /// The player walked one tile.
    #[non_exhaustive]
    Moved { position: Position },
    /// The player only turned, since the way is not free. With `quest`, it opens once that is done.
    #[non_exhaustive]
    Blocked { position: Position, quest: Option<String> },
    /// The player is somewhere else, by a warp or after a defeat.
    #[non_exhaustive]
    Warped { position: Position },
    /// Someone spoke, page by page.
    #[non_exhaustive]
    Said { speaker: Label, lines: Vec<Label> },
    /// The party was healed.
    Healed,
    /// The NPC ahead has things to sell.
    ShopOpened,
    /// The gold changed.
    #[non_exhaustive]
    Gold { change: i64 },
    /// The count of an item changed.
    #[non_exhaustive]
    Items { item: String, change: i64 },
    /// A battle began, against a trainer or the wild. Each fighter has its `health`, now and at most. Its events follow.
    #[non_exhaustive]
    BattleStarted { trainer: Option<String>, fighters: Vec<Entrant>, health: Vec<[f64; 2]> },
    /// Something happened in it. A `Log` gives its JSON.
    #[non_exhaustive]
    Battle {
        #[serde(skip)]
        time: Time,
        #[serde(skip)]
        event: Event,
    },
    /// A battle is over, and all that came of it is in place.
    #[non_exhaustive]
    Settled { result: BattleResult },
    /// A creature was caught or given. It is in the party, unless that is full.
    #[non_exhaustive]
    Joined { creature: CreatureId, is_stored: bool },
    /// A creature gained EXP.
    #[non_exhaustive]
    ExpGained { creature: CreatureId, amount: u64 },
    /// It reached a level.
    #[non_exhaustive]
    LevelUp { creature: CreatureId, level: u16 },
    /// It took its next form.
    #[non_exhaustive]
    Evolved { creature: CreatureId, from: String, to: String },
    /// A quest began.
    #[non_exhaustive]
    QuestStarted { quest: String },
    /// A quest is done, and its rewards follow.
    #[non_exhaustive]
    QuestCompleted { quest: String },
    /// An errand's turn came, and it could not be carried out. It has changed nothing.
    #[non_exhaustive]
    ErrandDenied { order: Order, reason: Denial },
    /// That was the last quest.
    Ending,
    /// This is a good time for an autosave.
    Checkpoint,
}

/// A fighter of a battle. Its place among them is its `UnitId`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Its species.
    pub species: String,
    /// Its level.
    pub level: u16,
    /// Which of the party it is, unless it is an enemy.
    pub creature: Option<CreatureId>,
}

/// What the result panel shows.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct BattleResult {
    /// How it ended.
    pub verdict: Verdict,
    /// The gold that it gave.
    pub gold: u64,
    /// The items that it gave.
    pub items: Vec<String>,
    /// The catch.
    pub caught: Option<CreatureId>,
    /// Each of the party that it began with.
    pub growth: Vec<Growth>,
}

/// How a battle ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// Every enemy has fallen or been caught.
    Won,
    /// The whole party has fainted.
    Lost,
    /// One side ran away.
    Fled,
    /// The time ran out.
    Undecided,
}

/// What a battle did for one creature.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Growth {
    /// Which one.
    pub creature: CreatureId,
    /// The EXP that it gained, with that of any quest that the battle completed.
    pub gained: u64,
    /// What it has now toward its next level.
    pub exp: u64,
    /// What that level costs, unless it has the highest.
    pub needed: Option<u64>,
    /// Its level before.
    pub old_level: u16,
    /// Its level now.
    pub level: u16,
    /// Its species now.
    pub species: String,
    /// Its species before, if it has evolved.
    pub evolved_from: Option<String>,
}
