use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Source;

/// A folder on disk, at any depth. Hidden files and folders are not listed.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }
}

impl Source for Folder {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.0.join(name);
        // Reading a pipe or a device could wait for ever.
        let about = path.metadata()?;
        if !about.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        if about.len() > crate::limits::FILE_BYTES as u64 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        std::fs::read(path)
    }

    fn has(&self, name: &str) -> bool {
        !self.0.join(name).metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let mut names = Vec::new();
        for entry in walkdir::WalkDir::new(&self.0).into_iter().filter_entry(visible) {
            let path = entry?.into_path();
            if let Some(relative) = path.strip_prefix(&self.0).ok().filter(|_| path.is_file()) {
                names.push(
                    relative
                        .iter()
                        .map(|part| part.to_string_lossy())
                        .collect::<Vec<_>>()
                        .join("/"),
                );
            }
        }
        names.sort();
        Ok(names)
    }
}

/// Writes a file so that a reader finds either all of the old bytes or all of the new. Missing folders are made.
///
/// A symbolic link stays, and the file that it points to is written.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
    let folder =
        path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Opened as an ordinary file, since a temporary one would be readable by its owner alone.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
