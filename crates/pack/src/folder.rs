use std::path::Path;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};

use crate::MANIFEST;

/// The folder that a path names. A manifest stands for its folder.
pub fn folder_of(path: &Path) -> Result<&Path, Diagnostics> {
    let fail = |what: Text, remedy: Text| {
        let name = path.to_string_lossy();
        Err(Diagnostics::of_error(
            "missing-file",
            Place::file(name.clone()),
            text!("`{name}` {what}", name, what),
            remedy,
        ))
    };
    match path.parent().filter(|_| path.ends_with(MANIFEST) && path.is_file()) {
        Some(parent) => Ok(if parent.as_os_str().is_empty() { Path::new(".") } else { parent }),
        None if path.is_dir() => Ok(path),
        None if path.exists() => fail(text!("is a file"), text!("give the folder that it is in")),
        None => fail(
            text!("does not exist"),
            text!(
                "give the folder of an Unreal export, of an RPG Maker project, or of a pack with its `sonmat.toml`"
            ),
        ),
    }
}
