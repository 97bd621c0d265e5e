//! The Python package.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::notices;
use crate::shell::{self, Run, command};
use crate::venv::Venv;

const PACKAGE: &str = "bindings/python";

pub fn test() -> Result<()> {
    let venv = prepare()?;
    python(&venv, "-m maturin develop --quiet").run()?;
    shell::build_test_programs()?;
    let binary = format!("debug/sonmat{}", std::env::consts::EXE_SUFFIX);
    python(&venv, "-m mypy.stubtest sonmat._native").run()?;
    python(&venv, "-m pytest --quiet").env("SONMAT_BINARY", shell::target().join(binary)).run()
}

/// Writes this system's wheel, which serves every CPython from 3.10 on.
pub fn dist(folder: &Path) -> Result<()> {
    let folder = std::path::absolute(folder)?;
    notices::write("--package sonmat-python", Path::new(PACKAGE).join("python/sonmat/licences"))?;
    python(&prepare()?, "-m maturin build --release --strip --out").arg(folder).run()
}

pub fn prepare() -> Result<Venv> {
    Venv::prepare("python-package", &Path::new(PACKAGE).join("requirements.txt"))
}

/// The environment's Python, in the package's folder.
fn python(venv: &Venv, line: &str) -> Command {
    let mut python = command(venv.python(), line);
    python.current_dir(PACKAGE).env("VIRTUAL_ENV", &venv.folder).env_remove("CONDA_PREFIX");
    // A relative one would be taken from the package's folder.
    python.env("CARGO_TARGET_DIR", shell::target()).env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
    python
}
