//! Folders of files, and the examples that pages quote.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::shell::{Run, command};

/// Everything under a folder, as paths within it, with each folder before what it holds.
pub fn under(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(&folder).min_depth(1).sort_by_file_name().into_iter();
    entries.map(|entry| Ok(entry?.path().strip_prefix(&folder)?.to_owned())).collect()
}

/// Copies a file or a folder, making the folders on the way.
pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if from.is_dir() {
        let mut files = under(from)?.into_iter().filter(|path| from.join(path).is_file());
        return files.try_for_each(|path| copy(from.join(&path), to.join(&path)));
    }
    to.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::copy(from, to).map(drop)?)
}

/// Packs the folder `name` of `parent`.
pub fn archive(parent: &Path, name: &str, output: &Path) -> Result<()> {
    // By a relative name, since GNU tar takes a drive's letter for a host.
    command("tar", "-czf archive.tar.gz").arg(name).current_dir(parent).run()?;
    Ok(fs::copy(parent.join("archive.tar.gz"), output).map(drop)?)
}

/// Fails unless a page has the whole of a file that the tests run.
pub fn check_quoted(page: &str, file: &str) -> Result<()> {
    let is_quoted = fs::read_to_string(page)?.contains(&fs::read_to_string(file)?);
    ensure!(is_quoted, "the example in {page} is not the same as {file}");
    Ok(())
}
