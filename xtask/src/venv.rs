//! Python's virtual environments.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::shell::{self, Run, command};

pub struct Venv {
    pub folder: PathBuf,
}

impl Venv {
    /// The environment `name` under `target`, made afresh whenever its requirements change.
    pub fn prepare(name: &str, requirements: &Path) -> Result<Self> {
        let venv = Self { folder: shell::target().join(name) };
        let (wanted, installed) = (fs::read(requirements)?, venv.folder.join("requirements.txt"));
        if fs::read(&installed).ok().as_ref() != Some(&wanted) {
            Self::create(venv.folder.clone())?
                .install()
                .arg("--requirement")
                .arg(requirements)
                .run()?;
            fs::write(installed, wanted)?;
        }
        Ok(venv)
    }

    /// An empty one.
    pub fn create(folder: PathBuf) -> Result<Self> {
        command(if cfg!(windows) { "python" } else { "python3" }, "-m venv --clear")
            .arg(&folder)
            .run()?;
        Ok(Self { folder })
    }

    pub fn install(&self) -> Command {
        command(self.python(), "-m pip install --quiet --no-compile --disable-pip-version-check")
    }

    pub fn python(&self) -> PathBuf {
        self.folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }
}
