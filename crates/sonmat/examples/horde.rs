//! A battle that the game runs: `cargo run --example horde`. It spawns enemies without end, rolls loot, and respawns the hero.

use sonmat::{Command, Event, Fighter, Pack, Point, Setup, Side, Time, fight_seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pack = Pack::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/horde"))?;
    let fighter =
        |id, side| pack.unit(id).map(|kind| Fighter::new(kind, side)).ok_or("no such unit");
    let mut setup = Setup::new([fighter("stormcaller", Side::A)?]);
    (setup.is_endless, setup.room) = (true, 64);
    let (mut battle, mut events) = (pack.battle(setup, 7)?, Vec::new());
    let (hero, level) =
        (battle.units().next().ok_or("no hero")?.0, pack.stat("level").ok_or("no level")?);
    // The game's own dice, which are no part of the battle.
    let mut dice = (0..).map(|count| fight_seed(7, count));
    let mut roll = |sides: u64| dice.next().unwrap_or(0) % sides;
    let (mut kills, mut respawn_at) = (0, None);

    for second in 0..180 {
        let mut enemy =
            fighter(["ghoul", "ghoul", "spitter", "bloater"][roll(4) as usize], Side::B)?;
        enemy.position = Some(Point::at_degrees(roll(360) as f64) * 18.0);
        enemy.stats.push((level, f64::from(1 + second / 15)));
        battle.spawn(&enemy, &mut events)?;
        if respawn_at == Some(second) {
            battle.command(Command::Revive { unit: hero, health: 1e9 }, &mut events)?;
        }
        battle.advance(Time::SECOND, &mut events)?;
        for (time, event) in std::mem::take(&mut events) {
            let Event::Fell { unit, .. } = event else { continue };
            if unit == hero {
                println!("{time}: the hero falls after {kills} kills");
                respawn_at = Some(second + 3);
                continue;
            }
            kills += 1;
            battle.command(Command::Remove { unit }, &mut events)?;
            if roll(8) == 0 && battle.fallen().all(|(unit, ..)| unit != hero) {
                let affix = ["of_might", "of_vigour", "of_reach", "of_haste"][roll(4) as usize];
                let (status, value) =
                    (pack.status(affix).ok_or("no such affix")?, (50 + roll(150)) as f64 / 1000.0);
                let equip = Command::Apply {
                    unit: hero,
                    status,
                    source: hero,
                    stacks: 1,
                    value: Some(value),
                    duration: None,
                };
                battle.command(equip, &mut events)?;
                println!("{time}: a ring {affix}, +{:.1}%", value * 100.0);
            }
        }
    }
    println!("{kills} kills in {}", battle.now());
    Ok(())
}
