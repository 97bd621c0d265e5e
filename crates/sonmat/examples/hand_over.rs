//! Saves a fight in its middle, for any platform or binding to go on with, and prints the digest of the rest.
//!
//! `cargo run --example hand_over examples/arena hero boss 2.5 fight.snapshot`

use sonmat::{Discard, Log, Pack, Time};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, a, b, seconds, file] = &arguments[..] else {
        return Err("give a pack, two sides, a time in seconds and a file to write".into());
    };
    let pack = Pack::open(folder)?;
    let mut battle = pack.battle(pack.versus(a, b)?, 1)?;
    battle.advance(Time::from_seconds(seconds.parse()?), &mut Discard)?;
    std::fs::write(file, pack.snapshot(&battle)?)?;

    let mut log = Log::new(&pack);
    log.introduce_all(&battle);
    battle.finish(&mut log)?;
    println!("{}", log.digest());
    Ok(())
}
