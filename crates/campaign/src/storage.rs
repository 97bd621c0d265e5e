//! Where saves are kept.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

/// Named bytes that last, such as files or a browser's storage.
pub trait Storage {
    /// The bytes under a name, if there are any.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces them. If it fails or is cut off, the old bytes must still be there, whole.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Every name.
    fn names(&self) -> io::Result<Vec<String>>;
}

/// For tests, and for a host that moves the bytes itself.
impl Storage for BTreeMap<String, Vec<u8>> {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.keys().cloned().collect())
    }
}

/// The files of one folder.
#[derive(Clone, Debug)]
pub struct FolderStorage(PathBuf);

/// Starts the name of a file that is not whole yet.
const UNFINISHED: &str = ".saving-";

impl FolderStorage {
    /// Makes the folder if need be, and clears away what a write that was cut off has left in it.
    pub fn open(folder: impl Into<PathBuf>) -> io::Result<Self> {
        let storage = Self(folder.into());
        std::fs::create_dir_all(&storage.0)?;
        for name in storage.names()?.iter().filter(|name| name.starts_with(UNFINISHED)) {
            // It only takes up room, so one that cannot be removed is no reason to keep a player from their saves.
            let _ = std::fs::remove_file(storage.0.join(name));
        }
        Ok(storage)
    }
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match std::fs::read(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(&self.0)?;
        file.write_all(bytes)?;
        // Synced before the rename, or a power cut could leave the new name on an empty file.
        file.as_file().sync_all()?;
        file.persist(self.0.join(name)).map(drop).map_err(|failure| failure.error)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        std::fs::read_dir(&self.0)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }
}
