//! Writing files to disk.

use std::path::{Path, PathBuf};

use sonmat::{Diagnostics, Files, Place};
use sonmat_diagnostics::{Text, text};

pub const REPORTS: &str = "sonmat-reports";

/// Named for the local time, and never one that is there already.
pub fn new_folder() -> PathBuf {
    let stamp = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let numbered = |number: u32| {
        Path::new(REPORTS).join(if number == 1 {
            stamp.clone()
        } else {
            format!("{stamp}-{number}")
        })
    };
    (1..).map(numbered).find(|folder| !folder.exists()).unwrap_or_default()
}

/// Writes files into a folder. Unless `replace` is set, a file that is there with other contents stops all of it.
pub fn write_folder(folder: &Path, files: &Files, replace: bool) -> Result<(), Diagnostics> {
    let differs = |(name, bytes): &(&str, &[u8])| {
        std::fs::read(folder.join(name)).is_ok_and(|old| old != *bytes)
    };
    if let Some((name, _)) = files.iter().find(differs).filter(|_| !replace) {
        let message = text!(
            "`{path}` is there already, with other contents",
            path = folder.join(name).display()
        );
        return Err(Diagnostics::of_error(
            "would-overwrite",
            Place::default(),
            message,
            text!("choose another folder, or replace it with `--force`"),
        ));
    }
    // A checkout that is read-only until opened for edit must not be half changed, or changed behind its back.
    let is_locked =
        |path: &PathBuf| path.metadata().is_ok_and(|about| about.permissions().readonly());
    if let Some(path) = files.iter().map(|(name, _)| folder.join(name)).find(is_locked) {
        return Err(unwritable(&path, &std::io::Error::other("it is read-only")));
    }
    files.iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes))
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Diagnostics> {
    sonmat_tables::write_atomically(path, bytes).map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &std::io::Error) -> Diagnostics {
    let message = text!(
        "`{path}` cannot be written: {error}",
        path = path.display(),
        error = Text::relayed(error)
    );
    Diagnostics::of_error(
        "unwritable-file",
        Place::default(),
        message,
        text!("make it writable or choose another place, and close any program that has it open"),
    )
}
