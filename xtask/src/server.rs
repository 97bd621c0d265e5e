//! The example in which a JavaScript client plays, and a Python server verifies.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::shell::{self, Run, command};
use crate::venv::Venv;

const EXAMPLE: &str = "bindings/examples";
const ANSWERS: [&str; 6] =
    ["verified", "other-setup", "other-seed", "other-rules", "illegal-command", "damaged-file"];

/// With the packages of the checkout, which their own tests have built.
pub fn test() -> Result<()> {
    run(&crate::python::prepare()?, Path::new(EXAMPLE), &shell::repository().join("examples/gacha"))
}

/// With the wheel and the npm tarball of a folder, installed where nothing of the checkout is at hand.
pub fn try_packages(folder: &Path) -> Result<()> {
    let trial = tempfile::tempdir()?;
    let package = |ending: &str| -> Result<_> {
        let is_it = |name: &std::path::PathBuf| {
            name.to_str().is_some_and(|own| own.starts_with("sonmat-") && own.ends_with(ending))
        };
        Ok(folder.join(
            files::under(folder)?
                .into_iter()
                .find(is_it)
                .with_context(|| format!("no {ending} was written"))?,
        ))
    };
    files::copy(EXAMPLE, trial.path())?;
    files::copy("examples/gacha", trial.path().join("gacha"))?;
    let venv = Venv::create(trial.path().join("venv"))?;
    venv.install().arg("--no-index").arg(package(".whl")?).run()?;
    command("npm", "install --silent --prefix .")
        .arg(package(".tgz")?)
        .current_dir(&trial)
        .run()?;
    run(&venv, trial.path(), Path::new("gacha"))
}

fn run(venv: &Venv, folder: &Path, pack: &Path) -> Result<()> {
    let mut server = command(venv.python(), "server.py")
        .arg(pack)
        .current_dir(folder)
        .stdout(Stdio::piped())
        .spawn()?;
    let address =
        server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
    let client =
        |address| command("node", "client.mjs").arg(pack).arg(address).current_dir(folder).read();
    let printed = address.context("the server did not start").and_then(client);
    server.kill()?;
    server.wait()?;
    let printed = printed?;
    let answers: Vec<_> = printed.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    ensure!(answers == ANSWERS, "the client printed {printed}");
    println!("{printed}");
    Ok(())
}
