//! Whole commands: how they scale, and what they take in time and memory.

use std::path::Path;

use anyhow::Result;

use crate::measure::{ROUNDS, program, run, sonmat, spread};

const FIGHTS: u64 = 1_000_000;

pub fn scaling() -> Result<()> {
    let duel = |runs: u64, threads: u32| {
        sonmat(&format!("sim examples/duel --a hero --b ogre --runs {runs} --threads {threads}"))
    };
    let gains = (0..ROUNDS).map(|_| Ok(duel(FIGHTS, 1)?.wall / duel(FIGHTS, 2)?.wall));
    let [least, gain, most] = spread(gains.collect::<Result<Vec<_>>>()?);
    println!(
        "Scaling of the duel\n  Two threads: {gain:.2} times as fast as one ({least:.2} to {most:.2})"
    );
    let (few, many) = (duel(FIGHTS, 1)?, duel(10 * FIGHTS, 1)?);
    let (time, [before, after]) = (many.cpu / few.cpu, [few.megabytes, many.megabytes]);
    println!(
        "  Ten times the runs: {time:.1} times the CPU time, and {after:.1} MB against {before:.1} MB"
    );
    Ok(())
}

pub fn whole() -> Result<()> {
    println!("Whole jobs, on all cores");
    job("analyze examples/roster", None)?;
    job("analyze examples/creatures", None)?;
    match std::env::var_os("SONMAT_SAMPLES") {
        Some(samples) => {
            let export = Path::new(&samples).join("unreal/palworld");
            job("analyze --profile profiles/palworld.toml", Some(&export))?;
        }
        None => println!(
            "  SONMAT_SAMPLES is not set, so there is no export of 138 characters to analyse"
        ),
    }
    job("matrix examples/creatures --runs 1000", None)
}

fn job(line: &str, export: Option<&Path>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let ran = run(program("BENCH_SONMAT", line)?
        .args(export)
        .arg("--out")
        .arg(folder.path().join("out")))?;
    println!("  {line:42} {:6.2} s {:6.0} MB", ran.wall, ran.megabytes);
    Ok(())
}
