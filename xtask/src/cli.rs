//! The command line's archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::shell::{self, Run, cargo, command};
use crate::{files, notices};

pub fn dist(folder: &Path) -> Result<()> {
    cargo("build --locked --release --bin sonmat").run()?;
    let (name, program) = (
        format!("sonmat-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")),
        format!("sonmat{EXE_SUFFIX}"),
    );
    let staging = tempfile::tempdir()?;
    let content = staging.path().join(&name);
    fs::create_dir(&content)?;
    fs::copy(shell::target().join("release").join(&program), content.join(&program))?;
    fs::copy("README.md", content.join("README.md"))?;
    notices::write("--package sonmat", &content)?;
    let archive = folder.join(format!("{name}.tar.gz"));
    files::archive(staging.path(), &name, &archive)?;

    // As a new user would, with nothing of the checkout at hand.
    let trial = tempfile::tempdir()?;
    fs::copy(&archive, trial.path().join("archive.tar.gz"))?;
    command("tar", "-xzf archive.tar.gz").current_dir(&trial).run()?;
    for line in ["new mine --template roster", "analyze mine"] {
        command(trial.path().join(&name).join(&program), line).current_dir(&trial).read()?;
    }
    Ok(())
}
