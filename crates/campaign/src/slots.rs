//! Named slots for saves, on any storage.

use std::io;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};

use crate::{Save, Storage};

/// The slot for saves that the game makes by itself.
pub const AUTOSAVE: &str = "auto";

const ENDING: &str = ".save";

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

/// The name of a slot's file. Capitals are refused, since some file systems ignore case.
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
