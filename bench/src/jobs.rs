//! Whole commands: how they scale, and what they take in time and memory.

use std::path::Path;

use anyhow::Result;

use crate::measure::{ROUNDS, print_ratio, program, run, sonmat, spread};

const FIGHTS: u64 = 200_000;

pub fn scaling() -> Result<()> {
    let duel = |runs: u64, threads: u32| {
        sonmat(&format!("sim examples/duel --a hero --b ogre --runs {runs} --threads {threads}"))
    };
    println!("Scaling of the duel");
    let rounds =
        (0..ROUNDS).map(|_| Ok([1.0 / duel(FIGHTS, 2)?.wall, 1.0 / duel(FIGHTS, 1)?.wall]));
    print_ratio("Two threads", "the pace of one", &rounds.collect::<Result<Vec<_>>>()?);
    // Ten short runs around the long one see as much of the machine's noise as it does.
    let five = || (0..5).map(|_| duel(FIGHTS, 1)).collect::<Result<Vec<_>>>();
    let (first, many, last) = (five()?, duel(10 * FIGHTS, 1)?, five()?);
    let few = || first.iter().chain(&last);
    let time = many.cpu / (few().map(|ran| ran.cpu).sum::<f64>() / 10.0);
    let (before, after) = (spread(few().map(|ran| ran.megabytes))[1], many.megabytes);
    println!(
        "  Ten times the runs: {time:.1} times the CPU time, and {after:.1} MB against {before:.1} MB"
    );
    Ok(())
}

pub fn whole() -> Result<()> {
    println!("Whole jobs, on all cores");
    job("analyze examples/raid", None)?;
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

pub fn job(line: &str, export: Option<&Path>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let ran = run(program("BENCH_SONMAT", line)?
        .args(export)
        .arg("--out")
        .arg(folder.path().join("out")))?;
    println!("  {line:42} {:6.2} s {:6.0} MB", ran.wall, ran.megabytes);
    Ok(())
}
