//! The hero against the ogre of `examples/duel`: through `sonmat sim`, by hand in Rust, and in Python.

use std::hint::black_box;

use anyhow::{Result, ensure};
use sonmat_engine::{Rolls, Side, fight_seed};

use crate::measure::{ROUNDS, cpu_seconds, print_peer, print_ratio, program, run, spread};
use crate::packs::Variant;

const FIGHTS: u64 = 400_000;
const SEED: u64 = 1;

struct Fighter {
    hp: f64,
    atk: f64,
    def: f64,
    crit_rate: f64,
    crit_damage: f64,
    accuracy: f64,
    evasion: f64,
    block_rate: f64,
    parry_rate: f64,
    delay_ms: u64,
}

const HERO: Fighter = Fighter {
    hp: 600.0,
    atk: 42.0,
    def: 20.0,
    crit_rate: 0.15,
    crit_damage: 1.8,
    accuracy: 0.95,
    evasion: 0.1,
    block_rate: 0.15,
    parry_rate: 0.1,
    delay_ms: 833,
};
const OGRE: Fighter = Fighter {
    hp: 700.0,
    atk: 52.0,
    def: 16.0,
    crit_rate: 0.05,
    crit_damage: 1.5,
    accuracy: 0.9,
    evasion: 0.05,
    block_rate: 0.05,
    parry_rate: 0.0,
    delay_ms: 1000,
};

#[derive(Debug, Default)]
struct Totals {
    wins: u64,
    attacks: u64,
    millis: u64,
}

#[inline]
fn swing(a: &Fighter, b: &Fighter, rolls: &mut Rolls) -> f64 {
    if rolls.roll() >= a.accuracy - b.evasion {
        return 0.0;
    }
    let blocked = rolls.roll() < b.block_rate;
    let parried = rolls.roll() < b.parry_rate;
    let base = a.atk * (1.0 + rolls.roll() * 0.2) - b.def * 0.5;
    let critical = if rolls.roll() < a.crit_rate { a.crit_damage } else { 1.0 };
    let guard = if blocked { 0.3 } else { 1.0 } * if parried { 0.5 } else { 1.0 };
    ((base * critical * guard + 1e-9) as i64).max(1) as f64
}

fn by_hand(a: &Fighter, b: &Fighter) -> Totals {
    let mut totals = Totals::default();
    for index in 0..FIGHTS {
        let seed = fight_seed(SEED, index);
        let (mut rolls_a, mut rolls_b) =
            (Rolls::of_fighter(seed, Side::A, 0), Rolls::of_fighter(seed, Side::B, 0));
        let (mut hp_a, mut hp_b, mut next_a, mut next_b, mut now) =
            (a.hp, b.hp, a.delay_ms, b.delay_ms, 0);
        while hp_a > 0.0 && hp_b > 0.0 {
            totals.attacks += 1;
            if next_a <= next_b {
                hp_b -= swing(a, b, &mut rolls_a);
                (now, next_a) = (next_a, next_a + a.delay_ms);
            } else {
                hp_a -= swing(b, a, &mut rolls_b);
                (now, next_b) = (next_b, next_b + b.delay_ms);
            }
        }
        totals.wins += u64::from(hp_a > 0.0);
        totals.millis += now;
    }
    totals
}

pub fn attacks_in_a_fight() -> f64 {
    by_hand(&HERO, &OGRE).attacks as f64 / FIGHTS as f64
}

/// Each critical hit gives rage, which changes no result.
fn with_a_trigger() -> Result<Variant> {
    Variant::of("examples/duel")?
        .with_rows("statuses", "id\nfury")?
        .with_rows("triggers", "id,status,on,if\nfury,fury,hit_dealt,hit.critical")?
        .with_rows("actions", "id,trigger,do,what,amount\nfury,fury,gain,rage,10")?
        .with_setting("resources", "rage = { start = 0 }")?
        .with_setting("defaults.units", "statuses = \"fury\"\nrage = 1000")
}

/// The condition is read before each attack, and always holds.
fn with_a_condition() -> Result<Variant> {
    Variant::of("examples/duel")?
        .with_rows("policies", "id,policy,skill,if\nswing,careful,attack,b.hp > 0")?
        .with_setting("defaults.units", "policy = \"careful\"")
}

/// Each round's attacks a second, by hand and by Sonmat; and the win rate.
fn race(pack: &Variant) -> Result<(Vec<[f64; 2]>, f64)> {
    let line = format!("sim --a hero --b ogre --runs {FIGHTS} --seed {SEED} --threads 1 --json");
    let (mut rounds, mut win_rate) = (Vec::new(), 0.0);
    for _ in 0..ROUNDS {
        let (hand, seconds) = cpu_seconds(|| by_hand(black_box(&HERO), black_box(&OGRE)));
        let own = run(program("BENCH_SONMAT", &line)?.arg(pack.path()))?;
        let is_same = own.totals(FIGHTS)? == (hand.wins, hand.millis);
        ensure!(is_same, "the loop and the engine must fight the same fights");
        rounds.push([seconds, own.cpu].map(|cpu| hand.attacks as f64 / cpu));
        win_rate = hand.wins as f64 / FIGHTS as f64;
    }
    Ok((rounds, win_rate))
}

pub fn compare() -> Result<()> {
    let (rounds, win_rate) = race(&Variant::of("examples/duel")?)?;
    let [hand, own] = [0, 1].map(|who| spread(rounds.iter().map(|paces| paces[who]))[1]);
    println!("The duel, in attacks, on one thread\n  {:22} {own:12.0} a second", "sonmat sim");
    print_peer("Rust, by hand", hand, own);
    for peer in ["NumPy", "Python", "SimPy"] {
        let ran = run(&mut program("BENCH_PYTHON", &format!("bench/peers/duel.py {peer}"))?)?;
        let error = (win_rate * (1.0 - win_rate) / ran.number("/fights")?).sqrt();
        let is_same = (ran.number("/win_rate")? - win_rate).abs() < 5.0 * error;
        ensure!(is_same, "{peer} has another win rate, so it plays another duel");
        print_peer(peer, ran.number("/attacks")? / ran.number("/seconds")?, own);
    }
    let of = "the hand-written loop's";
    print_ratio("CPU time", of, &rounds);
    print_ratio("With a trigger", of, &race(&with_a_trigger()?)?.0);
    print_ratio("With a condition", of, &race(&with_a_condition()?)?.0);

    Ok(())
}
