//! The Python package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::shell::{self, Run, cargo, command};

const PACKAGE: &str = "bindings/python";

pub fn test() -> Result<()> {
    let environment = Environment::prepare()?;
    environment.python("-m maturin develop --quiet").run()?;
    cargo("build --locked --bin sonmat").run()?;
    let binary = format!("debug/sonmat{}", std::env::consts::EXE_SUFFIX);
    environment.python("-m mypy.stubtest sonmat._native").run()?;
    environment.python("-m pytest --quiet").env("SONMAT_BINARY", shell::target().join(binary)).run()
}

/// Writes this system's wheel, which serves every CPython from 3.10 on.
pub fn dist(folder: &Path) -> Result<()> {
    let folder = std::path::absolute(folder)?;
    Environment::prepare()?.python("-m maturin build --release --strip --out").arg(folder).run()
}

/// A virtual environment with the pinned requirements.
struct Environment(PathBuf);

impl Environment {
    fn prepare() -> Result<Self> {
        let environment = Self(shell::target().join("python-package"));
        let wanted = fs::read(Path::new(PACKAGE).join("requirements.txt"))?;
        let installed = environment.0.join("requirements.txt");
        if fs::read(&installed).ok().as_ref() != Some(&wanted) {
            let python = if cfg!(windows) { "python" } else { "python3" };
            command(python, "-m venv --clear").arg(&environment.0).run()?;
            environment
                .python("-m pip install --quiet --no-compile --requirement requirements.txt")
                .run()?;
            fs::write(installed, wanted)?;
        }
        Ok(environment)
    }

    /// Its Python, in the package's folder.
    fn python(&self, line: &str) -> Command {
        let program = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        let mut python = command(self.0.join(program), line);
        python.current_dir(PACKAGE).env("VIRTUAL_ENV", &self.0).env_remove("CONDA_PREFIX");
        // A relative one would be taken from the package's folder.
        python.env("CARGO_TARGET_DIR", shell::target()).env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
        python
    }
}
