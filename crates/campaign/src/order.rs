//! What a player can do, and why not.

use serde::{Deserialize, Serialize};
use sonmat_engine::{CommandError, Fault, Refusal, Time, UnitId};
use sonmat_pack::Direction;

use crate::CreatureId;

/// What a front end asks of a campaign. Items, skills, areas and trainers go by their ids.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Order {
    /// Turns, and walks one tile if it is free.
    Step { direction: Direction },
    /// Talks to whoever is ahead.
    Interact,
    /// Buys from the shop that is at hand.
    Buy { item: String, count: u32 },
    /// Sells to it.
    Sell { item: String, count: u32 },
    /// Uses an item. In battle it is for the one whose turn it is; outside, by default for the leader.
    Use { item: String, creature: Option<CreatureId> },
    /// Puts an item in its slot, and what was there in the inventory.
    Equip { item: String, creature: CreatureId },
    /// Empties a slot.
    Unequip { slot: String, creature: CreatureId },
    /// Puts one of the party first.
    Lead { creature: CreatureId },
    /// Moves one from the party to the collection.
    Store { creature: CreatureId },
    /// Moves one back.
    Withdraw { creature: CreatureId },
    /// Uses one of its own skills, by default on the first enemy.
    Skill { skill: String, target: Option<UnitId> },
    /// Sends in another of the party.
    Switch { creature: CreatureId },
    /// Tries to get away from the wild.
    Run,
    /// Does nothing this round.
    Pass,
    /// Lets time pass in a real-time battle.
    Advance { by: Time },
    /// With no maps, meets a wild one of an area.
    Hunt { area: String },
    /// With no maps, fights a trainer.
    Challenge { trainer: String },
    /// With no maps, heals the party.
    Rest,
    /// Carries out an order for between battles: at once, or as the battle under way ends.
    Errand { order: Box<Order> },
    /// A debug key. It is refused unless [`Campaign::allows_debug`](crate::Campaign::allows_debug) is set.
    Debug { cheat: Cheat },
}

impl Order {
    /// Whether it changes the bag or the party when it is given outside battle.
    pub(crate) fn is_upkeep(&self) -> bool {
        matches!(
            self,
            Self::Buy { .. }
                | Self::Sell { .. }
                | Self::Use { .. }
                | Self::Equip { .. }
                | Self::Unequip { .. }
                | Self::Lead { .. }
                | Self::Store { .. }
                | Self::Withdraw { .. }
                | Self::Rest
        )
    }

    pub(crate) fn can_wait(&self) -> bool {
        self.is_upkeep() || matches!(self, Self::Hunt { .. } | Self::Challenge { .. })
    }
}

/// What a debug key does, through the same code as in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line covers its fields")]
pub enum Cheat {
    /// Grants EXP.
    Exp { creature: CreatureId, amount: u64 },
    /// Grants the EXP that it takes to reach a level.
    Level { creature: CreatureId, level: u16 },
    /// Heals the party.
    Heal,
}

/// Why an order cannot be carried out now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Denial {
    #[error("that cannot be done during a battle")]
    InBattle,
    #[error("there is no battle")]
    NoBattle,
    #[error("that cannot be done here")]
    NotHere,
    #[error("nobody is there")]
    NobodyThere,
    #[error("the pack has no such item, skill, area or trainer")]
    Unknown,
    #[error("the player has no such creature there")]
    NoSuchCreature,
    #[error("there is not enough of the item")]
    NotEnough,
    #[error("there is not enough gold")]
    TooDear,
    #[error("the shop does not deal in that")]
    NotForSale,
    #[error("that would do nothing")]
    NoEffect,
    #[error("the creature has fainted")]
    Fainted,
    #[error("the party is full")]
    PartyFull,
    #[error("nobody in the party would be left to fight")]
    NobodyToFight,
    #[error("the trainer has been beaten")]
    AlreadyBeaten,
    #[error("debug orders are off")]
    DebugOff,
}

/// Why an order failed. It has changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The campaign does not allow it now.
    #[error(transparent)]
    Denied(#[from] Denial),
    /// The battle does not.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It ran into a fault in the pack.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl From<CommandError> for OrderError {
    fn from(error: CommandError) -> Self {
        match error {
            CommandError::Fault(fault) => fault.into(),
            CommandError::Refused(refusal) => refusal.into(),
            _ => Denial::NotHere.into(),
        }
    }
}
