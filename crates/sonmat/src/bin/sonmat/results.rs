//! Where results go. A result replaces only an earlier one that nobody has edited, and never a file that the command
//! was given. A checksum tells: a lone file has it in its last line, and a report's folder has a list of them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sonmat::{Diagnostics, Files, Place, Recording};
use sonmat_diagnostics::text;

use crate::args::Loading;
use crate::files::{new_folder, write_file, write_folder};

pub const CHECKSUMS: &str = ".checksums";

#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Patch,
    Recording,
}

impl Kind {
    /// The comment that ends a file. A recording has a checksum of its own.
    fn seal(self, body: &[u8]) -> String {
        let note = format!("Written by Sonmat. Checksum {:08x}", crc32fast::hash(body));
        match self {
            Self::Page => format!("\n<!-- {note} -->\n"),
            Self::Patch => format!("\n# {note}\n"),
            Self::Recording => String::new(),
        }
    }

    fn is_unedited(self, bytes: &[u8]) -> bool {
        if matches!(self, Self::Recording) {
            return Recording::from_bytes("", bytes).is_ok();
        }
        let (body, seal) = bytes.split_at(bytes.len().saturating_sub(self.seal(&[]).len()));
        seal == self.seal(body).as_bytes()
    }
}

/// The one file that a command writes.
pub struct ResultFile {
    pub path: PathBuf,
    kind: Kind,
}

impl ResultFile {
    /// The file that the user chose, or else `name` in a new folder. Ask before the work, so that a refusal is quick.
    pub fn claim(
        chosen: Option<&PathBuf>,
        (name, kind): (&str, Kind),
        given: &Loading,
    ) -> Result<Self, Diagnostics> {
        let path = match chosen {
            Some(path) if path.is_dir() => path.join(name),
            Some(path) => path.clone(),
            None => new_folder().join(name),
        };
        refuse_given(&path, given)?;
        let file = Self { path, kind };
        file.check().map(|()| file)
    }

    pub fn write(&self, body: &[u8]) -> Result<&Path, Diagnostics> {
        self.check()?;
        write_file(&self.path, &[body, self.kind.seal(body).as_bytes()].concat())?;
        Ok(&self.path)
    }

    fn check(&self) -> Result<(), Diagnostics> {
        let is_free = can_replace(&self.path, |old| self.kind.is_unedited(old));
        if is_free { Ok(()) } else { Err(users_own(&self.path)) }
    }
}

/// A folder of results, such as a report.
pub struct ResultFolder<'p>(pub &'p Path);

impl ResultFolder<'_> {
    /// Fails before any work is done if [`Self::write`] would refuse to replace one of these files.
    pub fn claim(&self, names: &[&str], given: &Loading) -> Result<(), Diagnostics> {
        names.iter().try_for_each(|name| refuse_given(&self.0.join(name), given))?;
        self.check(&names.iter().map(|name| (*name, "")).collect())
    }

    /// Fails if any of these would replace a file of the user's.
    pub fn check(&self, files: &Files) -> Result<(), Diagnostics> {
        let listed = self.listed();
        for (name, bytes) in files.iter() {
            let (path, is_listed) =
                (self.0.join(name), |old: &[u8]| listed.contains(&line(name, old)));
            if !can_replace(&path, |old| old == bytes || is_listed(old)) {
                return Err(users_own(&path));
            }
        }
        Ok(())
    }

    /// Writes all of the files or none.
    pub fn write(&self, files: &Files) -> Result<(), Diagnostics> {
        self.check(files)?;
        // The old lines stay until the new files are in, so that a run which is cut short locks nothing.
        let mut lines = self.listed();
        lines.extend(files.iter().map(|(name, bytes)| line(name, bytes)));
        write_file(&self.0.join(CHECKSUMS), lines.concat().as_bytes())?;
        write_folder(self.0, files, true)?;
        lines.sort();
        lines.dedup();
        lines.retain(|listed| {
            let name = listed.trim_end().split_once(' ').map_or("", |(_, name)| name);
            std::fs::read(self.0.join(name)).is_ok_and(|bytes| line(name, &bytes) == *listed)
        });
        write_file(&self.0.join(CHECKSUMS), lines.concat().as_bytes())
    }

    fn listed(&self) -> Vec<String> {
        let text = std::fs::read_to_string(self.0.join(CHECKSUMS)).unwrap_or_default();
        text.lines().map(|line| format!("{line}\n")).collect()
    }
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {name}\n", crc32fast::hash(bytes))
}

/// An empty file holds nothing to lose, and scripts make them with `mktemp`.
fn can_replace(path: &Path, is_own: impl FnOnce(&[u8]) -> bool) -> bool {
    match path.metadata() {
        Ok(about) => {
            about.is_file() && std::fs::read(path).is_ok_and(|old| old.is_empty() || is_own(&old))
        }
        Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
    }
}

fn users_own(path: &Path) -> Diagnostics {
    let message = text!(
        "`{path}` is there already, and either Sonmat did not write it or it has been edited since",
        path = path.display()
    );
    let remedy = text!("choose another place for the result, or move that file away");
    Diagnostics::of_error("would-overwrite", Place::default(), message, remedy)
}

fn refuse_given(path: &Path, given: &Loading) -> Result<(), Diagnostics> {
    let is_same = |file: &PathBuf| {
        path.canonicalize().is_ok_and(|path| file.canonicalize().is_ok_and(|file| file == path))
    };
    if given.patch.iter().chain(&given.profile).any(is_same) {
        let message = text!(
            "`{path}` is read by this command, and the result would replace it",
            path = path.display()
        );
        let remedy =
            text!("choose another place for the result; to use two patches, give `--patch` twice");
        return Err(Diagnostics::of_error("would-overwrite", Place::default(), message, remedy));
    }
    Ok(())
}
