//! Python's virtual environments.

use std::fs;
use std::path::{Path, PathBuf};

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
            let python = if cfg!(windows) { "python" } else { "python3" };
            command(python, "-m venv --clear").arg(&venv.folder).run()?;
            let line = "-m pip install --quiet --no-compile --disable-pip-version-check";
            command(venv.python(), line).arg("--requirement").arg(requirements).run()?;
            fs::write(installed, wanted)?;
        }
        Ok(venv)
    }

    pub fn python(&self) -> PathBuf {
        self.folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }
}
