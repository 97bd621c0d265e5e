use std::path::Path;

use sonmat_diagnostics::{Diagnostics, Place};

use crate::MANIFEST;

/// The folder that a path names. A manifest stands for its folder.
pub fn folder_of(path: &Path) -> Result<&Path, Diagnostics> {
    let fail = |what: &str, remedy: &str| {
        let name = path.to_string_lossy();
        Err(Diagnostics::of_error(
            "missing-file",
            Place::file(name.clone()),
            format!("`{name}` {what}"),
            remedy,
        ))
    };
    match path.parent().filter(|_| path.ends_with(MANIFEST) && path.is_file()) {
        Some(parent) => Ok(if parent.as_os_str().is_empty() { Path::new(".") } else { parent }),
        None if path.is_dir() => Ok(path),
        None if path.exists() => fail("is a file", "give the folder that it is in"),
        None => fail(
            "does not exist",
            "give the folder of an Unreal export, of an RPG Maker project, or of a pack with its `sonmat.toml`",
        ),
    }
}
