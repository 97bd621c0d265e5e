//! Windows, as far as it can be checked from another system.

use anyhow::Result;

use crate::shell::Run;
use crate::toolchain::cargo_for;

const TARGET: &str = "x86_64-pc-windows-msvc";

/// Checking needs no linker, and so none of Microsoft's tools.
pub fn check() -> Result<()> {
    cargo_for(TARGET, "check --locked --workspace")?.run()
}
