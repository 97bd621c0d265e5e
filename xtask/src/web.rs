//! The npm package, and the site that is built on it.

use std::fs;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{self, Run, cargo, command};
use crate::toolchain::cargo_for;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn package() -> Result<()> {
    cargo_for(TARGET, "build --locked --package sonmat-wasm --profile wasm")?.run()?;
    Bindgen::new()
        .input_path(shell::target().join(TARGET).join("wasm/sonmat_wasm.wasm"))
        .out_name("sonmat")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate("bindings/wasm/generated")
}

pub fn site() -> Result<()> {
    package()?;
    install_packages()?;
    command("npm", "run build --workspace web").run()
}

pub fn serve() -> Result<()> {
    command("npm", "run serve --workspace web").run()
}

pub fn test() -> Result<()> {
    site()?;
    let browsers = ["chromium-browser", "google-chrome"];
    if std::env::var_os("CHROMIUM").is_none()
        && !browsers.iter().any(|name| shell::find(name).is_some())
    {
        shell::need("chromium", "chromium")?;
    }
    cargo("build --locked --bin sonmat").run()?;
    command("npm", "test --workspace web").run()
}

fn install_packages() -> Result<()> {
    shell::need("npm", "nodejs npm")?;
    let changed = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        command("npm", "ci --silent").run()?;
    }
    Ok(())
}
