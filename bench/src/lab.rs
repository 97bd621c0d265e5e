//! How the lab's cost follows the size of the job, and not that of the pack.

use anyhow::Result;

use crate::measure::{ROUNDS, Ran, print_ratio, program, run};
use crate::packs::{Variant, rows};

pub fn compare() -> Result<()> {
    println!("The lab, on all cores");
    let rosters = [roster(200)?, roster(20)?];
    let analyze = |pack| on(pack, "analyze");
    let rounds = (0..ROUNDS).map(|_| Ok([analyze(&rosters[0])?.cpu, analyze(&rosters[1])?.cpu]));
    print_ratio(
        "200 characters by DPS",
        "the CPU time of 20",
        &rounds.collect::<Result<Vec<_>>>()?,
    );
    let large = on(&roster(1000)?, "analyze")?;
    println!("  1,000 characters: {:.1} s, {:.0} MB", large.wall, large.megabytes);

    let unused = rows("id,duration,cooldown,rate,hit", 5000, |n| format!("idle{n},1,5,2,blow"));
    let padded = roster(10)?.with_rows("skills", &unused)?;
    let tune = "tune --target over_median.c0=0.9..1.1";
    let rounds = (0..ROUNDS).map(|_| Ok([on(&padded, tune)?.cpu, on(&padded, "check")?.cpu]));
    print_ratio(
        "A tuning beside 5,000 unused skills",
        "a load",
        &rounds.collect::<Result<Vec<_>>>()?,
    );
    Ok(())
}

fn on(pack: &Variant, line: &str) -> Result<Ran> {
    let (folder, mut command) = (tempfile::tempdir()?, program("BENCH_SONMAT", line)?);
    run(command.arg(pack.path()).current_dir(folder.path()))
}

/// Each has a swing and three skills of its own, and every tenth has a rate that is far too high.
fn roster(size: usize) -> Result<Variant> {
    let unit = |n| format!("c{n},1000,{},swing;c{n}_0;c{n}_1;c{n}_2", 90 + (n * 7 + 10) % 21);
    let skill = |place: usize| {
        let (n, own) = (place / 3, place % 3);
        let rate = if n % 10 == 0 && own == 0 { 9 } else { 3 + own };
        format!("c{n}_{own},1,{},{rate},blow", 5 + 3 * own + n % 4)
    };
    Variant::from_files(&[
        (
            "sonmat.toml",
            "format = 1\n[tables]\nunits = \"units.csv\"\nskills = \"skills.csv\"\n\
             [hits.blow]\ndamage = 'a.atk * skill.rate'\n[analysis]\nyardstick = 'dps'\n",
        ),
        ("units.csv", &rows("id,hp,atk,skills", size, unit)),
        (
            "skills.csv",
            &(rows("id,duration,cooldown,rate,hit", 3 * size, skill) + "swing,1,,1,blow\n"),
        ),
    ])
}
