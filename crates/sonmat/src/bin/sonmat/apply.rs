//! `tune --apply`: writing a verified result into the files that it came from.

use std::path::{Path, PathBuf};

use sonmat::{Change, Diagnostics, Files};
use sonmat_tables::Folder;

use crate::args::Input;
use crate::files::write_folder;

/// Edits all of the files or none, and gives their paths.
pub fn apply(input: &Input, changes: &[Change]) -> Result<Vec<PathBuf>, Diagnostics> {
    let folder = sonmat_pack::folder_of(&input.path)?;
    let (source, named) = (Folder::new(folder), input.loading.profile.as_deref());
    let files = input.loading.loader().edited_files(&source, changes)?;
    let path =
        |name: &str| if named == Some(Path::new(name)) { name.into() } else { folder.join(name) };
    let placed: Files = files
        .iter()
        .map(|(name, bytes)| (path(name).to_string_lossy().into_owned(), bytes))
        .collect();
    write_folder(Path::new(""), &placed, true)?;
    Ok(files.iter().map(|(name, _)| path(name)).collect())
}
