//! Running other programs, from the repository's root.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

pub fn repository() -> &'static Path {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    own.parent().unwrap_or(own)
}

pub fn target() -> PathBuf {
    repository().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A program with the words of `line` as its arguments. Add paths with `arg`, since they may have spaces.
pub fn command(program: impl AsRef<Path>, line: &str) -> Command {
    let program = program.as_ref();
    let found = program.to_str().and_then(find);
    let mut command = Command::new(found.as_deref().unwrap_or(program));
    command.args(line.split_whitespace());
    // Build scripts that watch these would otherwise run again for each change between `cargo` and `cargo xtask`.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo(line: &str) -> Command {
    command("cargo", line)
}

/// The command line and the examples, in `target/debug`. `cargo build` would give their dependencies other features than
/// `cargo test` does, and so compile the whole workspace again.
pub fn build_test_programs() -> Result<()> {
    cargo("test --locked --no-run --quiet").run()
}

/// A program on the `PATH`. On Windows, npm is a batch file, which `Command` does not look for.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{program}{end}"))))
        .find(|path| path.is_file())
}

pub trait Run {
    /// Fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
    /// As `run`, and gives what it printed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let words = std::iter::once(self.get_program()).chain(self.get_args());
        let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{line}`: is it installed?"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Installs Debian's packages for a program that is not on the `PATH`.
pub fn need(program: &str, packages: &str) -> Result<()> {
    if find(program).is_some() {
        return Ok(());
    }
    if find("apt-get").is_none() {
        bail!("`{program}` is not on the PATH. Install it: Debian calls it {packages}");
    }
    let is_root = command("id", "-u").read()? == "0";
    for line in ["update -qq", &format!("install -qq --yes --no-install-recommends {packages}")] {
        let line = format!("DEBIAN_FRONTEND=noninteractive apt-get {line}");
        command(if is_root { "env" } else { "sudo" }, &line).run()?;
    }
    Ok(())
}
