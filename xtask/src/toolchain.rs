//! Rust for another target.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run, command};

/// A `cargo` command for a target, whose standard library is installed first if need be.
pub fn cargo_for(target: &str, line: &str) -> Result<Command> {
    let mut cargo = shell::cargo(&format!("{line} --target {target}"));
    let library = command("rustc", &format!("--print target-libdir --target {target}")).read()?;
    if Path::new(&library).is_dir() {
        return Ok(cargo);
    }
    let Err(failure) = command("rustup", &format!("target add {target}")).run() else {
        return Ok(cargo);
    };
    // Where rustup is missing or cannot reach its server, conda-forge has the oldest Rust that Sonmat supports.
    let (prefix, version) =
        (shell::target().join("toolchains").join(target), env!("CARGO_PKG_RUST_VERSION"));
    let rustc = prefix.join("bin").join("rustc");
    if !rustc.is_file() {
        let packages = format!("rust={version}.0 rust-std-{target}={version}.0");
        command("micromamba", &format!("create --yes --quiet --channel conda-forge {packages}"))
            .arg("--prefix")
            .arg(&prefix)
            .run()
            .with_context(|| format!("Rust has no `{target}`, and {failure}"))?;
    }
    cargo.env("RUSTC", rustc);
    Ok(cargo)
}
