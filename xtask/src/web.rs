//! The npm package, and the site that is built on it.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{self, Run, cargo, command};
use crate::toolchain::cargo_for;
use crate::{function_order, notices};

const TARGET: &str = "wasm32-unknown-unknown";
const GENERATED: &str = "bindings/wasm/generated";

/// The games' engine and the lab: each crate, and the name of its module.
const MODULES: [(&str, &str); 2] = [("sonmat-wasm", "sonmat"), ("sonmat-lab-wasm", "sonmat_lab")];

pub fn package() -> Result<()> {
    for (package, module) in MODULES {
        // One at a time, or the engine would get the lab's features. Naming the lab's libraries both times gives their
        // dependencies the same features, so that nothing is built twice.
        let libraries = "--package sonmat-report --package sonmat-rpgmaker";
        cargo_for(
            TARGET,
            &format!("build --locked --profile wasm --package {package} {libraries}"),
        )?
        .run()?;
        let built = format!("wasm/{}.wasm", package.replace('-', "_"));
        Bindgen::new()
            .input_path(shell::target().join(TARGET).join(built))
            .out_name(module)
            .web(true)?
            .typescript(true)
            // Checks each argument's type, and that an object has not been freed, before the engine is entered.
            .debug(true)
            .omit_default_module_path(false)
            .generate(GENERATED)?;
        let file = Path::new(GENERATED).join(format!("{module}_bg.wasm"));
        fs::write(&file, function_order::sorted_by_name(&fs::read(&file)?)?)?;
    }
    let packages = MODULES.map(|(package, _)| format!("--package {package}")).join(" ");
    notices::write(&format!("{packages} --target {TARGET}"), GENERATED)
}

pub fn dist(folder: &Path) -> Result<()> {
    package()?;
    shell::need("npm", "nodejs npm")?;
    let mut pack = command("npm", "pack --silent --workspace bindings/wasm --pack-destination");
    let tarball = folder.join(pack.arg(folder).read()?);

    // The manual's examples, as a new user would run them.
    let trial = tempfile::tempdir()?;
    let manual = fs::read_to_string("docs/javascript.md")?;
    cargo("run --quiet --locked --release -- new")
        .arg(trial.path().join("examples/duel"))
        .read()?;
    command("npm", "install --silent --prefix .").arg(tarball).current_dir(&trial).run()?;
    let examples = manual.split("```").filter_map(|block| block.strip_prefix("js"));
    for (example, expected) in examples.zip(["hero deals", "ci95"]) {
        fs::write(trial.path().join("example.mjs"), example)?;
        let printed = command("node", "example.mjs").current_dir(&trial).read()?;
        ensure!(printed.contains(expected), "an example on the npm tarball printed `{printed}`");
    }
    Ok(())
}

pub fn site() -> Result<()> {
    package()?;
    install_packages(".")?;
    command("npm", "run build --workspace web").run()
}

pub fn serve() -> Result<()> {
    command("npm", "run serve --workspace web").run()
}

pub fn test() -> Result<()> {
    site()?;
    install_browsers()?;
    shell::build_test_programs()?;
    command("npm", "test --workspace web").run()
}

pub fn install_browsers() -> Result<()> {
    let browsers = ["chromium-browser", "google-chrome"];
    if std::env::var_os("CHROMIUM").is_none()
        && !browsers.iter().any(|name| shell::find(name).is_some())
    {
        shell::need("chromium", "chromium")?;
    }
    if std::env::var_os("FIREFOX").is_none() && shell::find("firefox").is_none() {
        shell::need("firefox-esr", "firefox-esr")?;
    }
    Ok(())
}

pub fn install_packages(folder: &str) -> Result<()> {
    shell::need("npm", "nodejs npm")?;
    let changed =
        |name| fs::metadata(Path::new(folder).join(name)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        command("npm", "ci --silent").current_dir(folder).run()?;
    }
    Ok(())
}
