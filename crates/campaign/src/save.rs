//! A campaign as bytes.

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, text};
use sonmat_engine::{Fault, Saved};
use sonmat_pack::Seal;

use crate::fighting::Context;
use crate::{Campaign, Journal};

const SEAL: Seal =
    Seal { noun: text!("save"), format: 2, remedy: text!("load its backup, or another slot") };

/// A campaign at one moment. It can be read without its pack, for a list of slots.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Save {
    /// When it was made, as the host gave it: usually seconds since 1970.
    pub saved_at: u64,
    /// What the player had.
    pub journal: Journal,
    pub(crate) fight: Option<SavedFight>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct SavedFight {
    pub rules_hash: u64,
    pub context: Context,
    pub battle: Saved,
}

impl Campaign {
    /// The campaign as it is, also in a battle. It reads no clock, so the host says when that is.
    pub fn save(&self, saved_at: u64) -> Result<Save, Fault> {
        let fight = self.fight.as_ref().map(|fight| {
            Ok(SavedFight {
                rules_hash: self.rules_hash,
                context: fight.context.clone(),
                battle: fight.battle.save()?,
            })
        });
        Ok(Save { saved_at, journal: self.journal.clone(), fight: fight.transpose()? })
    }
}

impl Save {
    /// JSON, with a format version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        SEAL.close(self)
    }

    /// Reads a save. `file` names it in messages.
    pub fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, Diagnostics> {
        SEAL.open(file, bytes, |save| {
            // Format 1 differs only in how it writes a battle in progress.
            if let Some(battle) = save.pointer_mut("/fight/battle") {
                *battle = serde_json::to_value(Saved::from_format_1(battle.take())?).ok()?;
            }
            Some(())
        })
    }
}
