//! The benchmarks in `bench`, with their peers.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::Result;

use crate::shell::{self, Run, cargo};
use crate::venv::Venv;
use crate::web;

const PEERS: &str = "bench/peers";

pub fn run(parts: &[String]) -> Result<()> {
    cargo("build --locked --release --bin sonmat").run()?;
    let venv = Venv::prepare("python-bench", &Path::new(PEERS).join("requirements.txt"))?;
    web::install_packages(PEERS)?;
    cargo("run --quiet --locked --release --manifest-path bench/Cargo.toml --target-dir")
        .arg(shell::target().join("bench"))
        .arg("--")
        .args(parts)
        .env("BENCH_SONMAT", shell::target().join(format!("release/sonmat{EXE_SUFFIX}")))
        .env("BENCH_PYTHON", venv.python())
        .env("BENCH_NODE", "node")
        .run()
}
