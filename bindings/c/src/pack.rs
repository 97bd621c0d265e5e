//! A loaded pack.

use std::ffi::c_char;
use std::sync::Arc;

use crate::error::{Done, Error, guard};
use crate::handles::Registry;
use crate::raw::{Out, Text, text};

/// A game's rules, loaded and checked.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Pack {
    handle: u64,
}

static PACKS: Registry<Arc<sonmat::Pack>> = Registry::new("pack");

impl Pack {
    pub fn of(pack: sonmat::Pack) -> Self {
        Self { handle: PACKS.add(Arc::new(pack)) }
    }

    pub fn get(self) -> Done<Arc<sonmat::Pack>> {
        PACKS.with(self.handle, |pack| Ok(Arc::clone(pack)))
    }
}

/// Loads a folder. On failure, the message has a line for each mistake, with its file and place.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_open(folder: Text, result: Out<Pack>) -> Error {
    result.give(|| Ok(Pack::of(sonmat::Pack::open(folder.read("folder")?)?)))
}

/// Frees a pack. Its setups and battles live on.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_free(pack: Pack) -> Error {
    guard(|| PACKS.free(pack.handle))
}

/// The messages of `sonmat check`, one to a line.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_check(
    pack: Pack,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| pack.get().map(|pack| write(&pack.check().to_string())))
}

/// A hash that is the same for the same rules, whatever their files' names, comments and labels.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_rules_hash(pack: Pack, result: Out<u64>) -> Error {
    result.give(|| Ok(pack.get()?.rules_hash()))
}
