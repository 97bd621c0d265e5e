//! The duel through `sim`, beside a hand-written loop that makes the same rolls. Both run on one thread.
//!
//! `cargo bench --bench duel`

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use sonmat::{Pack, RunOptions, Side, fight_seed};
use sonmat_engine::Rolls;

const FIGHTS: u64 = 300_000;
const ROUNDS: usize = 7;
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

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (work(), start.elapsed())
}

fn fighter(pack: &Pack, id: &str) -> Result<Fighter, Box<dyn std::error::Error>> {
    let battle = pack.battle(pack.versus(id, id)?, SEED)?;
    let (unit, ..) = battle.units().next().ok_or("no unit")?;
    let stat = |name: &str| {
        pack.stat(name).and_then(|stat| battle.stat(unit, stat)).ok_or(format!("no stat {name}"))
    };
    Ok(Fighter {
        hp: stat("max_hp")?,
        atk: stat("atk")?,
        def: stat("def")?,
        crit_rate: stat("crit_rate")?,
        crit_damage: stat("crit_damage")?,
        accuracy: stat("accuracy")?,
        evasion: stat("evasion")?,
        block_rate: stat("block_rate")?,
        parry_rate: stat("parry_rate")?,
        delay_ms: (stat("attack_delay")? * 1000.0).round() as u64,
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let pack = Pack::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/duel"))?;
    let (hero, ogre) = (fighter(&pack, "hero")?, fighter(&pack, "ogre")?);
    let options = RunOptions::default().seed(SEED).runs(FIGHTS);
    let mut rounds = Vec::new();
    // The two take turns, so that a noisy moment hits both.
    for _ in 0..ROUNDS {
        let (hand, hand_time) = timed(|| by_hand(black_box(&hero), black_box(&ogre)));
        let (matchup, engine_time) = timed(|| pack.sim("hero", "ogre", &options));
        let matchup = matchup?;
        let millis = (matchup.seconds.mean * 1000.0 * FIGHTS as f64).round() as u64;
        assert_eq!(
            (matchup.wins_a, millis),
            (hand.wins, hand.millis),
            "the two must fight the same fights"
        );
        let rate = |time: Duration| hand.attacks as f64 / time.as_secs_f64() / 1e6;
        rounds.push((engine_time.div_duration_f64(hand_time), rate(hand_time), rate(engine_time)));
    }
    rounds.sort_by(|x, y| x.0.total_cmp(&y.0));
    let (ratio, hand, engine) = rounds[ROUNDS / 2];
    println!("hero against ogre, {FIGHTS} fights, the median of {ROUNDS} rounds");
    println!("hand-written loop  {hand:6.1} million attacks a second");
    println!("sonmat             {engine:6.1} million attacks a second");
    println!(
        "CPU time           {ratio:6.2} times the loop's ({:.2} to {:.2})",
        rounds[0].0,
        rounds[ROUNDS - 1].0
    );
    Ok(())
}
