//! Loading a pack with overrides, or from memory.

use sonmat::Files;

use crate::error::{Done, Error, guard};
use crate::handles::Registry;
use crate::pack::Pack;
use crate::raw::{In, Out, Text};

/// Files and overrides, from which packs are loaded.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Loader {
    handle: u64,
}

static LOADERS: Registry<(sonmat::Loader, Files)> = Registry::new("loader");

impl Loader {
    fn with<R>(self, work: impl FnOnce(&mut sonmat::Loader, &mut Files) -> Done<R>) -> Done<R> {
        LOADERS.with(self.handle, |(loader, files)| work(loader, files))
    }
}

/// A loader with no files and no overrides.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_loader_new(result: Out<Loader>) -> Error {
    result.give(|| Ok(Loader { handle: LOADERS.add(Default::default()) }))
}

/// Frees a loader. Its packs live on.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_loader_free(loader: Loader) -> Error {
    guard(|| LOADERS.free(loader.handle))
}

/// Copies a file in, or replaces it. Its name is its path within the pack, with `/` between folders.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_loader_add_file(
    loader: Loader,
    name: Text,
    bytes: In<u8>,
    length: usize,
) -> Error {
    guard(|| {
        loader.with(|_, files| {
            files.insert(name.read("name")?, bytes.read(length, "bytes")?);
            Ok(())
        })
    })
}

/// Overrides the value at an address such as `units.ogre.atk`. It is checked on loading.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_loader_set(loader: Loader, address: Text, value: Text) -> Error {
    guard(|| {
        let (address, value) = (address.read("address")?, value.read("value")?);
        loader.with(|loader, _| {
            *loader = std::mem::take(loader).set(address, value);
            Ok(())
        })
    })
}

/// Loads the files that were added, with the overrides.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_loader_read(loader: Loader, result: Out<Pack>) -> Error {
    result.give(|| loader.with(|loader, files| Ok(Pack::of(loader.read(files)?))))
}

/// Loads a folder, with the overrides.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_loader_open(loader: Loader, folder: Text, result: Out<Pack>) -> Error {
    result.give(|| loader.with(|loader, _| Ok(Pack::of(loader.open(folder.read("folder")?)?))))
}
