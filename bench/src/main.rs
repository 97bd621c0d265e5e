//! The command line's speed, beside its peers. `cargo xtask bench` builds and installs all that it needs, and runs it.

mod creatures;
mod duel;
mod jobs;
mod measure;

use anyhow::{Result, ensure};

type Part = (&'static str, fn() -> Result<()>);

const PARTS: [Part; 4] = [
    ("duel", duel::compare),
    ("creatures", creatures::compare),
    ("scaling", jobs::scaling),
    ("jobs", jobs::whole),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = PARTS.map(|(name, _)| name);
    for name in &wanted {
        ensure!(names.contains(&name.as_str()), "`{name}` is not one of {}", names.join(", "));
    }
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|own| own == name) {
            run()?;
            println!();
        }
    }
    Ok(())
}
