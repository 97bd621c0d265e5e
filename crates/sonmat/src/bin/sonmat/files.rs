//! Writing results to disk.

use std::path::{Path, PathBuf};

use sonmat::{Diagnostics, Files, Place};

pub const REPORTS: &str = "sonmat-reports";

/// The bytes by which a result is told from other files.
const OPENING: usize = 30;
/// Lists a checksum for each file of a report's copy of a pack.
pub const CHECKSUMS: &str = ".checksums";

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

/// Writes to the file that the user chose, or else to `name` in a new folder, and gives the path.
pub fn write_result(
    chosen: Option<&PathBuf>,
    name: &str,
    text: &str,
) -> Result<PathBuf, Diagnostics> {
    let path = chosen.map_or_else(
        || new_folder().join(name),
        |path| if path.is_dir() { path.join(name) } else { path.clone() },
    );
    // Only an earlier result is replaced: one that starts as this does.
    let opening = text
        .lines()
        .next()
        .unwrap_or_default()
        .as_bytes()
        .iter()
        .take(OPENING)
        .copied()
        .collect::<Vec<u8>>();
    if path.is_file()
        && std::fs::read(&path).is_ok_and(|old| !old.is_empty() && !old.starts_with(&opening))
    {
        let message =
            format!("`{}` is there already, and is not a result of this kind", path.display());
        return Err(Diagnostics::of_error(
            "would-overwrite",
            Place::default(),
            message,
            "choose another file, or remove that one",
        ));
    }
    write_file(&path, text.as_bytes()).map(|()| path)
}

/// Writes files into a folder. Unless `replace` is set, a file that is there with other contents stops all of it.
pub fn write_folder(folder: &Path, files: &Files, replace: bool) -> Result<(), Diagnostics> {
    let differs = |(name, bytes): &(&str, &[u8])| {
        std::fs::read(folder.join(name)).is_ok_and(|old| old != *bytes)
    };
    if let Some((name, _)) = files.iter().find(differs).filter(|_| !replace) {
        let message =
            format!("`{}` is there already, with other contents", folder.join(name).display());
        return Err(Diagnostics::of_error(
            "would-overwrite",
            Place::default(),
            message,
            "choose another folder, or replace it with `--force`",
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

/// Writes a report's copy of an imported pack, unless the copy that is there has been edited. False if it has.
pub fn write_pack_copy(folder: &Path, pack: &Files) -> Result<bool, Diagnostics> {
    let line = |name: &str, bytes: &[u8]| format!("{:08x} {name}\n", crc32fast::hash(bytes));
    let written = std::fs::read_to_string(folder.join(CHECKSUMS)).unwrap_or_default();
    let is_edited = |(name, bytes): (&str, &[u8])| {
        std::fs::read(folder.join(name))
            .is_ok_and(|old| old != bytes && !written.contains(&line(name, &old)))
    };
    if pack.iter().any(is_edited) {
        return Ok(false);
    }
    let mut files = pack.clone();
    files.insert(CHECKSUMS, pack.iter().map(|(name, bytes)| line(name, bytes)).collect::<String>());
    write_folder(folder, &files, true).map(|()| true)
}

fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Diagnostics> {
    sonmat_tables::write_atomically(path, bytes).map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &std::io::Error) -> Diagnostics {
    let message = format!("`{}` cannot be written: {error}", path.display());
    Diagnostics::of_error(
        "unwritable-file",
        Place::default(),
        message,
        "make it writable or choose another place, and close any program that has it open",
    )
}
