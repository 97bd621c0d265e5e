//! `cargo xtask`: builds and tests the parts that need more than cargo, and installs what they need.

mod arm;
mod cli;
mod shell;
mod toolchain;
mod web;

use anyhow::Result;
use clap::Parser;

use crate::shell::{Run, cargo};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every test
    Test,
    /// Write this system's packages to target/dist
    Dist,
    /// Build the npm package in bindings/wasm
    Wasm,
    /// Build the site in web/dist, and serve it on loopback
    Web {
        /// Only build it
        #[arg(long)]
        build: bool,
    },
}

fn main() -> Result<()> {
    std::env::set_current_dir(shell::repository())?;
    match Task::parse() {
        Task::Test => {
            cargo("test --locked").run()?;
            arm::test()?;
            web::test()
        }
        Task::Dist => {
            let folder = shell::target().join("dist");
            if folder.exists() {
                std::fs::remove_dir_all(&folder)?;
            }
            std::fs::create_dir_all(&folder)?;
            cli::dist(&folder)?;
            web::dist(&folder)
        }
        Task::Wasm => web::package(),
        Task::Web { build } => {
            web::site()?;
            if build { Ok(()) } else { web::serve() }
        }
    }
}
