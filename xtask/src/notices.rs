//! The licences of the crates that a package has compiled in, which whoever ships it must pass on.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};

use crate::shell::{Run, cargo};

/// Writes Sonmat's own licences and `THIRD-PARTY.txt` into a folder. `selection` is cargo's flags for the package.
pub fn write(selection: &str, folder: impl AsRef<Path>) -> Result<()> {
    let folder = folder.as_ref();
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        crate::files::copy(licence, folder.join(licence))?;
    }
    Ok(fs::write(folder.join("THIRD-PARTY.txt"), third_party(selection)?)?)
}

fn third_party(selection: &str) -> Result<String> {
    let line = "tree --locked --edges normal,no-proc-macro --prefix none --format {p}";
    let tree = cargo(&format!("{line} {selection}")).read()?;
    let used: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in MetadataCommand::new().other_options(["--locked".to_owned()]).exec()?.packages {
        // Sonmat's own crates are listed with their paths, and so are not found.
        let name = format!("{} v{}", package.name, package.version);
        if used.contains(name.as_str()) {
            for text in texts(&package)? {
                crates_by_text.entry(text).or_default().push(name.clone());
            }
        }
    }
    let section =
        |(text, crates): (String, Vec<String>)| format!("{}\n\n{text}\n", crates.join(", "));
    let sections: Vec<String> = crates_by_text.into_iter().map(section).collect();
    Ok(sections.join(&format!("\n{}\n\n", "-".repeat(80))))
}

/// Its licence files, or what its manifest says where it has none.
fn texts(package: &Package) -> Result<BTreeSet<String>> {
    let mut texts = BTreeSet::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
            && entry.path().is_file()
        {
            texts.insert(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    if texts.is_empty() {
        let licence =
            package.license.as_ref().with_context(|| format!("{} has no licence", package.name))?;
        texts.insert(format!(
            "{licence}. See {}",
            package.repository.as_deref().unwrap_or("crates.io")
        ));
    }
    Ok(texts)
}
