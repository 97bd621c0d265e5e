//! The command line's speed, beside its peers. `cargo xtask bench` builds and installs all that it needs, and runs it.

mod creatures;
mod duel;
mod growth;
mod jobs;
mod lab;
mod measure;
mod packs;
mod raid;
mod rpg_maker;
mod search;

use anyhow::{Result, ensure};

type Part = (&'static str, fn() -> Result<()>);

const PARTS: [Part; 9] = [
    ("raid", raid::compare),
    ("duel", duel::compare),
    ("creatures", creatures::compare),
    ("search", search::compare),
    ("rpg-maker", rpg_maker::compare),
    ("growth", growth::compare),
    ("scaling", jobs::scaling),
    ("jobs", jobs::whole),
    ("lab", lab::compare),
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
