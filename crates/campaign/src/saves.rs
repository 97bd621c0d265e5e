//! A campaign as bytes, and slots for those.

use std::io;

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_engine::{Fault, Saved};
use sonmat_pack::Seal;

use crate::fighting::Context;
use crate::{Campaign, Journal, Storage};

/// The slot for saves that the game makes by itself.
pub const AUTOSAVE: &str = "auto";

const SEAL: Seal =
    Seal { noun: text!("save"), format: 2, remedy: text!("load its backup, or another slot") };
const ENDING: &str = ".save";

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
            // Only a battle in progress is written otherwise.
            if let Some(battle) = save.pointer_mut("/fight/battle") {
                *battle = serde_json::to_value(Saved::from_format_1(battle.take())?).ok()?;
            }
            Some(())
        })
    }
}

/// Slots of saves, each with the save before as its backup.
#[derive(Clone, Debug)]
pub struct Saves<S> {
    storage: S,
}

fn unreadable(name: Text, error: &io::Error) -> Diagnostics {
    let place = Place::file(name.english());
    let message = text!("`{name}` cannot be read: {error}", name, error = Text::relayed(error));
    Diagnostics::of_error("unreadable-file", place, message, text!("check that you may read it"))
}

fn unwritable(name: &str, error: &io::Error) -> Diagnostics {
    let message = text!("`{name}` cannot be written: {error}", name, error = Text::relayed(error));
    let remedy = text!("make room or allow writing, and save again; the last save is still there");
    Diagnostics::of_error("unwritable-file", Place::file(name), message, remedy)
}

/// A slot's name must be a safe part of a file's, on every system.
fn name_of(slot: &str) -> Result<String, Diagnostics> {
    let is_safe = |letter: char| {
        (letter.is_alphanumeric() && !letter.is_uppercase()) || "-_".contains(letter)
    };
    if slot.is_empty() || slot.len() > 64 || !slot.chars().all(is_safe) {
        let remedy = text!("use up to 64 bytes of small letters, digits, `-` and `_`");
        return Err(Diagnostics::of_error(
            "bad-slot",
            Place::default(),
            text!("a slot cannot be called `{slot}`", slot),
            remedy,
        ));
    }
    Ok(format!("slot-{slot}{ENDING}"))
}

impl<S: Storage> Saves<S> {
    /// The slots of a storage.
    pub fn new(storage: S) -> Self {
        Self { storage }
    }

    /// The slots that have something in them, sorted.
    pub fn slots(&self) -> Result<Vec<String>, Diagnostics> {
        let names = self.storage.names().map_err(|error| unreadable(text!("the saves"), &error))?;
        let slot =
            |name: &String| Some(name.strip_prefix("slot-")?.strip_suffix(ENDING)?.to_owned());
        let mut slots: Vec<String> = names.iter().filter_map(slot).collect();
        slots.sort();
        Ok(slots)
    }

    /// A slot's save.
    pub fn read(&self, slot: &str) -> Result<Save, Diagnostics> {
        self.open(&name_of(slot)?)
    }

    /// The last good save before it.
    pub fn read_backup(&self, slot: &str) -> Result<Save, Diagnostics> {
        self.open(&(name_of(slot)? + ".bak"))
    }

    /// Saves to a slot. Whatever happens, what was in it is not lost.
    pub fn write(&mut self, slot: &str, save: &Save) -> Result<(), Diagnostics> {
        let name = name_of(slot)?;
        if let Some(old) = self.bytes(&name)? {
            let aside = match Save::from_bytes(&name, &old) {
                Ok(_) => format!("{name}.bak"),
                Err(later) if later.iter().any(|found| found.code == "unknown-format") => {
                    return Err(later);
                }
                Err(_) => self.free_name(&format!("{name}.damaged"))?,
            };
            self.put(&aside, &old)?;
        }
        self.put(&name, &save.to_bytes())
    }

    fn free_name(&self, stem: &str) -> Result<String, Diagnostics> {
        let names =
            self.storage.names().map_err(|error| unreadable(Text::verbatim(stem), &error))?;
        let mut free = (1..=names.len() + 1).map(|number| format!("{stem}-{number}"));
        Ok(free.find(|name| !names.contains(name)).unwrap_or_default())
    }

    fn open(&self, name: &str) -> Result<Save, Diagnostics> {
        let missing = || {
            Diagnostics::of_error(
                "missing-file",
                Place::file(name),
                text!("there is no save `{name}`", name),
                text!("pick another slot"),
            )
        };
        Save::from_bytes(name, &self.bytes(name)?.ok_or_else(missing)?)
    }

    fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostics> {
        self.storage.read(name).map_err(|error| unreadable(Text::verbatim(name), &error))
    }

    fn put(&mut self, name: &str, bytes: &[u8]) -> Result<(), Diagnostics> {
        self.storage.write(name, bytes).map_err(|error| unwritable(name, &error))
    }
}
