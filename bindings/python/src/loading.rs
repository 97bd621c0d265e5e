//! Loading that keeps what it read, so that a pack can be made again where its folder is not.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use sonmat::{Diagnostics, Files, Loader, Pack, Patch, Source};
use sonmat_lab::Workers;
use sonmat_pack::folder_of;
use sonmat_tables::Folder;

use crate::arguments::Overrides;

/// All that a pack was made from. An export is kept as the pack that it was imported as, which is far smaller.
pub struct Recipe {
    pub files: Files,
    /// The patches' changes come first.
    pub overrides: Overrides,
}

impl Recipe {
    pub fn compile(&self) -> Result<Pack, Diagnostics> {
        with_overrides(Loader::new(), &self.overrides).read(&self.files)
    }
}

/// A folder that keeps a copy of each file of a pack that is read from it.
struct CopyingFolder {
    folder: Folder,
    read: RefCell<Files>,
}

impl Source for CopyingFolder {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Workers::stop_if_cancelled();
        let bytes = self.folder.read(name)?;
        // An export has no manifest, and its files can run to gigabytes.
        let mut read = self.read.borrow_mut();
        if name == sonmat_pack::MANIFEST || read.iter().next().is_some() {
            read.insert(name, bytes.clone());
        }
        Ok(bytes)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.folder.names()
    }
}

/// Goes on past bad rows, which the caller must then look for.
pub fn load(
    path: &Path,
    profile: Option<PathBuf>,
    patches: &[PathBuf],
    overrides: Overrides,
) -> Result<(Pack, Recipe), Diagnostics> {
    let loader =
        patches.iter().fold(profile.iter().fold(Loader::new(), Loader::profile), Loader::patch);
    let source = CopyingFolder { folder: Folder::new(folder_of(path)?), read: RefCell::default() };
    let pack = with_overrides(loader, &overrides).read(&source)?;
    let mut changes = Overrides::new();
    for file in patches {
        let patch = Patch::read(&Folder::new(""), &file.to_string_lossy())?;
        changes
            .extend(patch.changes.into_iter().map(|change| (change.path, change.to.to_string())));
    }
    changes.extend(overrides);
    let files = pack.imported().cloned().unwrap_or_else(|| source.read.into_inner());
    Ok((pack, Recipe { files, overrides: changes }))
}

fn with_overrides(loader: Loader, overrides: &Overrides) -> Loader {
    overrides
        .iter()
        .fold(loader.keep_going(), |loader, (address, value)| loader.set(address, value))
}
