//! Which importer reads a folder.

use std::path::Path;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::MANIFEST;
use sonmat_pack::import::Importer;
use sonmat_tables::{Settings, Source};
use sonmat_unreal::{Profile, draws_tables};

/// Nothing for a pack whose tables are all files. What no importer recognises is taken for an Unreal export, which has no fixed names.
pub fn detect(
    source: &dyn Source,
    profile: Option<&Path>,
) -> Result<Option<Box<dyn Importer>>, Diagnostics> {
    if source.has(MANIFEST) {
        let Some(name) = profile else {
            let is_drawn =
                Settings::read(source, MANIFEST).is_ok_and(|manifest| draws_tables(&manifest));
            return Ok(if is_drawn {
                Some(Box::new(Profile::read(source, MANIFEST)?))
            } else {
                None
            });
        };
        return Err(Diagnostics::of_error(
            "unused-profile",
            Place::file(name.to_string_lossy()),
            text!("a profile is for a game's own data, and this folder is a pack"),
            text!("leave the profile out"),
        ));
    }
    if let Some(profile) = Profile::detect(source, profile)? {
        return Ok(Some(Box::new(profile)));
    }
    #[cfg(feature = "rpg-maker")]
    if let Some(project) = sonmat_rpgmaker::Project::detect(source) {
        return Ok(Some(Box::new(project)));
    }
    Ok(Some(Box::new(Profile::defaults()?)))
}
