//! Windows, as far as it can be checked from another system.

use anyhow::Result;

use crate::shell::{self, Run, command};
use crate::toolchain::cargo_for;

const TARGET: &str = "x86_64-pc-windows-msvc";

/// Checking needs no linker, and so none of Microsoft's tools.
pub fn check() -> Result<()> {
    cargo_for(TARGET, "check --locked --workspace")?.run()
}

/// Runs the C tests, with the golden fights and the script, on the library that Windows gets. MinGW links it.
pub fn wine() -> Result<()> {
    const COMPILER: &str = "x86_64-w64-mingw32-gcc";
    shell::need(COMPILER, "gcc-mingw-w64-x86-64-win32")?;
    shell::need("wine", "wine wine64")?;
    cargo_for(
        TARGET,
        "rustc --locked --package sonmat-c --no-default-features --crate-type staticlib",
    )?
    .run()?;
    let folder = shell::target().join(TARGET).join("debug");
    let [library, handler, random, tests] =
        ["sonmat_c.lib", "libhandler.a", "bcryptprimitives.dll", "c-tests.exe"]
            .map(|name| folder.join(name));
    command("x86_64-w64-mingw32-dlltool", "-d xtask/wine/ucrtbase.def -l").arg(&handler).run()?;
    command(COMPILER, "-shared xtask/wine/bcryptprimitives.c -ladvapi32 -o").arg(random).run()?;
    // With the one megabyte of stack that Microsoft's linker gives.
    command(
        COMPILER,
        "-std=c99 -Ibindings/c/include xtask/wine/runtime.s -Wl,--gc-sections,--stack,1048576 -o",
    )
    .arg(&tests)
    .args(crate::c::test_sources()?)
    .args([library, handler])
    .args(["-lws2_32", "-luserenv", "-lntdll", "-ldbghelp"])
    .run()?;
    command("wine", "")
        .arg(tests)
        .env("WINEPREFIX", shell::target().join("wine"))
        .env("WINEDEBUG", "-all")
        .run()
}
