//! A game loop: `cargo run --example game_loop`. The player here walks at the boss, and mashes one button.

use sonmat::{Command, CommandError, Control, Event, EventKind, Pack, Subscription, Time};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pack = Pack::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/arena"))?;
    let mut setup = pack.versus("hero", "boss")?;
    setup.fighters[0].control = Control::Host;
    let (mut battle, mut feel) = (pack.battle(setup, 7)?, pack.feel());
    let units: Vec<_> = battle.units().map(|(unit, ..)| unit).collect();
    let (hero, boss, slash) = (units[0], units[1], pack.skill("slash").ok_or("no such skill")?);
    let mut numbers = Subscription::new([EventKind::Hit], |time, event| {
        if let Event::Hit { damage, target, .. } = event {
            println!("{time}: {damage} to the {}", if target == hero { "hero" } else { "enemy" });
        }
    });

    let mut most_shake: f64 = 0.0;
    while battle.outcome().is_none() {
        let mut listeners = (&mut feel, &mut numbers);
        // Input.
        let (own, other) = battle.placement(hero).zip(battle.placement(boss)).ok_or("no plane")?;
        let direction = other.position - own.position;
        let press = Command::Press { unit: hero, skill: slash, target: None };
        let command =
            if direction.length() > 2.5 { Command::Walk { unit: hero, direction } } else { press };
        match battle.command(command, &mut listeners) {
            Ok(()) | Err(CommandError::Refused(_)) => {}
            Err(fault) => return Err(fault.into()),
        }
        // A frame of any length.
        battle.advance(Time::from_micros(16_667), &mut listeners)?;
        // Drawing would use `own.drawn`, `battle.projectiles()`, `feel.ribbons(now)` and `feel.ghosts(now)` too.
        most_shake = most_shake.max(feel.shake(battle.now()).length());
    }
    println!(
        "{:?} after {}; the camera shook by up to {most_shake:.2}",
        battle.outcome(),
        battle.now()
    );
    Ok(())
}
