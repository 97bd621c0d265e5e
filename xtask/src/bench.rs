//! The benchmarks in `bench`, with their peers.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::Result;

use crate::shell::{self, Run, cargo, command};
use crate::venv::Venv;
use crate::web;

const PEERS: &str = "bench/peers";

pub fn run(parts: &[String]) -> Result<()> {
    cargo("build --locked --release --bin sonmat").run()?;
    let sonmat = shell::target().join(format!("release/sonmat{EXE_SUFFIX}"));
    if parts == ["studio"] {
        web::site()?;
        web::install_browsers()?;
        return command("npm", "run --silent bench --workspace web")
            .env("SONMAT_RELEASE", sonmat)
            .run();
    }
    let venv = Venv::prepare("python-bench", &Path::new(PEERS).join("requirements.txt"))?;
    web::install_packages(PEERS)?;
    cargo("run --quiet --locked --release --manifest-path bench/Cargo.toml --target-dir")
        .arg(shell::target().join("bench"))
        .arg("--")
        .args(parts)
        .env("BENCH_SONMAT", sonmat)
        .env("BENCH_PYTHON", venv.python())
        .env("BENCH_NODE", "node")
        .run()
}
