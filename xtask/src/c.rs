//! The C library: its tests, and its archive.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{self, Run, cargo, command};
use crate::{bindings, files, notices};

const EXAMPLE: &str = "bindings/c/example/game_loop.c";
const STRICT: &str = "-Wall -Wextra -Wpedantic -Werror -g -Ibindings/c/include";
const IS_LINUX: bool = cfg!(target_os = "linux");

/// Builds the libraries, and gives the shared one.
pub fn build(is_release: bool) -> Result<PathBuf> {
    let (flag, folder) = if is_release { ("--release", "release") } else { ("", "debug") };
    cargo(&format!("build --locked --package sonmat-c {flag}")).run()?;
    Ok(shell::target().join(folder).join(format!("{DLL_PREFIX}sonmat_c{DLL_SUFFIX}")))
}

pub fn test() -> Result<()> {
    bindings::check()?;
    files::check_quoted("docs/c.md", EXAMPLE)?;
    cargo("test --locked --package sonmat-c").run()?;
    let library = build(false)?;
    shell::need("gcc", "gcc libc6-dev")?;
    shell::need("g++", "g++")?;
    command("g++", &format!("-std=c++11 {STRICT} -fsyntax-only -x c++ {EXAMPLE}")).run()?;

    let example = library.with_file_name(format!("c-example{EXE_SUFFIX}"));
    link_shared(compiler(&example).arg(EXAMPLE), &library).run()?;
    let printed = checked(&example)?.arg("examples/arena").read()?;
    ensure!(printed.contains("damage") && printed.contains("won"), "the example printed {printed}");

    let tests = library.with_file_name(format!("c-tests{EXE_SUFFIX}"));
    let mut compiler = compiler(&tests);
    compiler.args(test_sources()?);
    if IS_LINUX {
        // Linked statically, the library's calls to the allocator can be counted.
        compiler.arg(library.with_file_name("libsonmat_c.a")).args([
            "-DCOUNTS_ALLOCATIONS",
            "-Wl,--gc-sections,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign",
            "-lm",
            "-lpthread",
            "-ldl",
        ]);
    } else {
        link_shared(&mut compiler, &library);
    }
    compiler.run()?;
    checked(&tests)?.run()
}

pub fn test_sources() -> Result<impl Iterator<Item = PathBuf>> {
    let folder = Path::new("bindings/c/tests");
    let sources = files::under(folder)?.into_iter().map(|name| folder.join(name));
    Ok(sources.filter(|path| path.extension().is_some_and(|own| own == "c")))
}

/// The output goes beside the library, where Windows looks for it.
fn compiler(output: &Path) -> Command {
    let mut compiler = command("gcc", &format!("-std=c99 {STRICT} -o"));
    compiler.arg(output);
    compiler
}

fn link_shared<'c>(compiler: &'c mut Command, library: &Path) -> &'c mut Command {
    if let Some(folder) = library.parent().filter(|_| !cfg!(windows)) {
        compiler.arg(format!("-Wl,-rpath,{}", folder.display()));
    }
    compiler.arg(library)
}

/// Under valgrind, where there is one.
fn checked(program: &Path) -> Result<Command> {
    if !IS_LINUX {
        return Ok(Command::new(program));
    }
    shell::need("valgrind", "valgrind")?;
    let mut valgrind = command("valgrind", "--quiet --error-exitcode=1 --leak-check=full");
    // The suppressions name whole functions, whatever has been inlined into them.
    valgrind
        .args(["--read-inline-info=no", "--suppressions=bindings/c/tests/valgrind.supp"])
        .arg(program);
    Ok(valgrind)
}

pub fn dist(folder: &Path) -> Result<()> {
    let (shared, staging) = (build(true)?, tempfile::tempdir()?);
    let name = format!("sonmat-c-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let root = staging.path().join(&name);
    let others: &[&str] = if cfg!(target_env = "msvc") {
        &["sonmat_c.dll.lib", "sonmat_c.lib"]
    } else {
        &["libsonmat_c.a"]
    };
    for library in others.iter().map(|name| shared.with_file_name(name)).chain([shared.clone()]) {
        files::copy(&library, root.join("lib").join(library.file_name().unwrap_or_default()))?;
    }
    for (from, to) in [
        ("bindings/c/include", "include"),
        ("bindings/c/example", "example"),
        ("examples/arena", "example/arena"),
        ("docs/c.md", "README.md"),
    ] {
        files::copy(from, root.join(to))?;
    }
    notices::write("--package sonmat-c", &root)?;
    files::archive(staging.path(), &name, &folder.join(format!("{name}.tar.gz")))
}
