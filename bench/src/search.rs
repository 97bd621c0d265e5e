//! How well the search plays on each budget, and what a rollout costs.

use anyhow::{Result, anyhow};
use sonmat_engine::{Appraisal, Battle, Event, Sink, Time};
use sonmat_pack::{Draft, Party};
use sonmat_tables::Folder;

use crate::measure::{ROUNDS, cpu_seconds, print_ratio, sonmat, spread};

const MIRROR: &str = "sim examples/creatures --a red --b red --policy-b greedy --json";
/// Each policy, with its fights.
const PLAYERS: [(&str, u32); 5] = [
    ("greedy", 4000),
    ("search:16", 800),
    ("search:64", 400),
    ("search:250", 200),
    ("search", 100),
];
const PLAIN_FIGHTS: u64 = 2000;

#[derive(Default)]
struct Rollouts(u32);

impl Sink for Rollouts {
    fn event(&mut self, _: Time, _: Event) {}

    fn searched(&mut self, appraisal: &Appraisal<'_>) {
        self.0 += appraisal.rollouts;
    }
}

pub fn compare() -> Result<()> {
    println!("Six creatures against the same six, played by `greedy`");
    for (policy, runs) in PLAYERS {
        let ran = sonmat(&format!("{MIRROR} --policy {policy} --runs {runs}"))?;
        let [mean, ci95] = ["mean", "ci95"].map(|key| ran.number(&format!("/win_rate_a/{key}")));
        println!("  {policy:12} wins {:5.1}% ± {:.1}", 100.0 * mean?, 100.0 * ci95?);
    }
    let pack = Draft::read(&Folder::new("examples/creatures")).and_then(Draft::compile);
    let pack = pack.map_err(|faults| anyhow!("{faults}"))?;
    let play = |policy: &str, seeds: std::ops::Range<u64>| {
        let [a, b] = [policy, "greedy"].map(|name| Party::new("red").played_by(Some(name.into())));
        let setup = pack.versus_parties(&a, &b).map_err(|faults| anyhow!("{faults}"))?;
        let mut battle = Battle::new(pack.rules.clone(), setup, 0)?;
        let mut rollouts = Rollouts::default();
        for seed in seeds {
            battle.reset(seed)?;
            battle.finish(&mut rollouts)?;
        }
        anyhow::Ok(f64::from(rollouts.0))
    };
    let round = |seed: u64| {
        let (rollouts, searched) = cpu_seconds(|| play("search", seed..seed + 1));
        let (played, plain) = cpu_seconds(|| play("greedy", 0..PLAIN_FIGHTS));
        played?;
        Ok([searched / rollouts?, plain / PLAIN_FIGHTS as f64])
    };
    let rounds = (0..ROUNDS as u64).map(round).collect::<Result<Vec<_>>>()?;
    print_ratio("A rollout", "the CPU time of a whole fight by `greedy`", &rounds);
    println!(
        "  {:.0} rollouts a second on one thread",
        spread(rounds.iter().map(|own| 1.0 / own[0]))[1]
    );
    Ok(())
}
