//! The pace of imported RPG Maker projects. They belong to other people, so `SONMAT_SAMPLES` says where they are.

use std::path::Path;

use anyhow::Result;

use crate::jobs::job;
use crate::measure::{ROUNDS, print_ratio, program, run, sonmat, spread};

const FIGHTS: f64 = 10_000.0;
/// Each project, with a fight of four actors that lasts four or five rounds.
const PROJECTS: [(&str, &str); 2] = [
    ("eternal-mazes", "--a actor_1,actor_2,actor_3,actor_4 --b troop_5 --level 1"),
    ("forgotten-traveller", "--a actor_1,actor_3,actor_5,actor_7 --b troop_5 --level 3"),
];

pub fn compare() -> Result<()> {
    println!("RPG Maker projects");
    let Some(samples) = std::env::var_os("SONMAT_SAMPLES") else {
        println!("  SONMAT_SAMPLES is not set, so there is no project to play");
        return Ok(());
    };
    let flags = format!("--runs {FIGHTS} --threads 1");
    for (name, sides) in PROJECTS {
        let folder = Path::new(&samples).join("rpg-maker").join(name);
        let round = |_| {
            let own =
                run(program("BENCH_SONMAT", &format!("sim {sides} --policy random {flags}"))?
                    .arg(&folder))?;
            Ok([own.cpu, sonmat(&format!("sim examples/creatures --a red --b blue {flags}"))?.cpu])
        };
        let rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
        print_ratio(name, "the CPU time of six creatures against six", &rounds);
        println!(
            "  {:.0} fights a second, with the import",
            spread(rounds.iter().map(|own| FIGHTS / own[0]))[1]
        );
        job("analyze", Some(&folder))?;
    }
    Ok(())
}
