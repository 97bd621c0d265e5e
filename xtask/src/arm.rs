//! The golden fights on ARM64, under emulation.

use anyhow::Result;

use crate::shell::{Run, need};
use crate::toolchain::cargo_for;

const TARGET: &str = "aarch64-unknown-linux-gnu";

pub fn test() -> Result<()> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        println!("The golden fights run under qemu only on Linux on x86-64.");
        return Ok(());
    }
    need("qemu-aarch64", "qemu-user")?;
    need("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu libc6-dev-arm64-cross")?;
    cargo_for(TARGET, "test --locked --package sonmat --no-default-features --test golden")?
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -L /usr/aarch64-linux-gnu",
        )
        .run()
}
