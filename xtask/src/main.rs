//! `cargo xtask`: builds and tests the parts that need more than cargo, and installs what they need.

mod arm;
mod bench;
mod bindings;
mod c;
mod cli;
mod files;
mod function_order;
mod notices;
mod python;
mod server;
mod shell;
mod toolchain;
mod unity;
mod venv;
mod web;
mod windows;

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
    /// Measure the command line's speed beside its peers
    Bench {
        /// Some of raid, duel, creatures, search, rpg-maker, growth, scaling, jobs and lab [default: all], or studio alone
        parts: Vec<String>,
    },
    /// Generate the C header, the C# and TypeScript declarations, Unity's .meta files and the manual's tables
    Bindings,
    /// Test the C library
    C,
    /// Test the Python package
    Python,
    /// Test the Unity package, outside Unity
    Unity,
    /// Run the example of a server that verifies, after `python` and `wasm`
    Server,
    /// Check that the workspace compiles for Windows
    Windows,
    /// Run the C tests on the Windows library, under Wine
    Wine,
    /// Build the npm package in bindings/wasm
    Wasm,
    /// Build the studio and the games in web/dist, and serve them on loopback
    Web {
        /// Only build them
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
            c::test()?;
            python::test()?;
            unity::test()?;
            web::test()?;
            server::test()?;
            windows::check()
        }
        Task::Dist => {
            let folder = shell::target().join("dist");
            if folder.exists() {
                std::fs::remove_dir_all(&folder)?;
            }
            std::fs::create_dir_all(&folder)?;
            cli::dist(&folder)?;
            c::dist(&folder)?;
            python::dist(&folder)?;
            unity::dist(&folder)?;
            web::dist(&folder)?;
            server::try_packages(&folder)
        }
        Task::Bindings => bindings::write().and_then(|()| unity::write_metas()),
        Task::Bench { parts } => bench::run(&parts),
        Task::C => c::test(),
        Task::Unity => unity::test(),
        Task::Python => python::test(),
        Task::Server => server::test(),
        Task::Windows => windows::check(),
        Task::Wine => windows::wine(),
        Task::Wasm => web::package(),
        Task::Web { build } => {
            web::site()?;
            if build { Ok(()) } else { web::serve() }
        }
    }
}
