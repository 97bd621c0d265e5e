//! How the cost of a fight grows with its pack and its size, and what a copy costs.

use std::hint::black_box;

use anyhow::Result;
use sonmat_engine::{Battle, Discard, Time};

use crate::duel;
use crate::measure::{ROUNDS, cpu_seconds, print_ratio, program, run};
use crate::packs::{Variant, cost, rows};

pub fn compare() -> Result<()> {
    println!("Growth, in CPU time, on one thread");
    let (padded, plain) = (raid_with_unused_rows()?, Variant::of("bench/raid")?);
    let raids = [padded.battle("party", "boss")?, plain.battle("party", "boss")?];
    fights("11,000 rows that the raid does not use", "without them", raids, [2000; 2])?;
    fights("600 units a side", "60 a side", [crowd(600)?, crowd(60)?], [20, 200])?;
    let duels = [duel_with_passives(1000)?, duel_with_passives(100)?];
    fights("1,000 passives", "100", duels, [2000, 10_000])?;
    copying()?;
    chain_of_stats()
}

fn fights(what: &str, of: &str, mut battles: [Battle; 2], counts: [u64; 2]) -> Result<()> {
    let round = |_| Ok([cost(&mut battles[0], counts[0])?, cost(&mut battles[1], counts[1])?]);
    print_ratio(what, of, &(0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?);
    Ok(())
}

fn raid_with_unused_rows() -> Result<Variant> {
    let action = |n| match n {
        0..5000 => format!("idle{n},idle{n},,hit,attack,1"),
        _ => format!("idle{n},,idle{},hit,dot,1", n - 5000),
    };
    Variant::of("bench/raid")?
        .with_rows("skills", &rows("id,duration,cooldown", 5000, |n| format!("idle{n},1,5")))?
        .with_rows("statuses", &rows("id,duration", 3000, |n| format!("idle{n},5")))?
        .with_rows(
            "triggers",
            &rows("id,status,on", 3000, |n| format!("idle{n},idle{n},hit_dealt")),
        )?
        .with_rows("actions", &rows("id,skill,trigger,do,what,amount", 8000, action))
}

/// Each picks at random. All against one would waste most swings, and so be a longer fight as well as a larger one.
fn crowd(size: usize) -> Result<Battle> {
    let [heroes, ogres] = ["hero", "ogre"].map(|unit| vec![unit; size].join(";"));
    Variant::of("examples/duel")?
        .with_rows("teams", &format!("id,units\nheroes,{heroes}\nogres,{ogres}\n"))?
        .with_rows("policies", "id,policy,skill,target\nswing,spread,attack,random_enemy")?
        .with_setting("defaults.units", "policy = \"spread\"")?
        .battle("heroes", "ogres")
}

fn duel_with_passives(count: usize) -> Result<Battle> {
    let held: Vec<String> = (0..count).map(|n| format!("charm{n}")).collect();
    let modifier = |n| format!("charm{n},charm{n},atk,flat,{}", 1.0 / count as f64);
    Variant::of("examples/duel")?
        .with_rows("statuses", &rows("id", count, |n| format!("charm{n}")))?
        .with_rows("modifiers", &rows("id,status,stat,kind,value", count, modifier))?
        .with_setting("defaults.units", &format!("statuses = \"{}\"", held.join(";")))?
        .battle("hero", "ogre")
}

fn copying() -> Result<()> {
    const COPIES: u32 = 1_000_000;
    let mut battle = Variant::of("examples/duel")?.battle("hero", "ogre")?;
    let (mut original, mut copy) = (battle.clone(), battle.clone());
    original.advance(Time::from_millis(5000), &mut Discard)?;
    let (attacks, mut rounds) = (duel::attacks_in_a_fight(), Vec::new());
    for _ in 0..ROUNDS {
        let copies = || (0..COPIES).for_each(|_| black_box(&mut copy).copy_from(&original));
        let seconds = cpu_seconds(copies).1;
        rounds.push([seconds / f64::from(COPIES), cost(&mut battle, 20_000)? / attacks]);
    }
    print_ratio("Copying a duel", "an attack", &rounds);
    Ok(())
}

fn chain_of_stats() -> Result<()> {
    let pack = |length| {
        let chain = rows("link0 = \"atk\"", length, |n| format!("link{} = \"link{n} + 1\"", n + 1));
        Variant::of("examples/duel")?.with_setting("stats", &chain)
    };
    let check = |pack: &Variant| -> Result<f64> {
        Ok(run(program("BENCH_SONMAT", "check")?.arg(pack.path()))?.cpu)
    };
    let (long, short) = (pack(30_000)?, pack(3000)?);
    let rounds = (0..ROUNDS).map(|_| Ok([check(&long)?, check(&short)?]));
    print_ratio(
        "`check` on a chain of 30,000 stats",
        "3,000",
        &rounds.collect::<Result<Vec<_>>>()?,
    );
    Ok(())
}
