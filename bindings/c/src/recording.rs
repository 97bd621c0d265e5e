//! Making, playing and verifying recordings.

use sonmat::{Recording, Terms};
use sonmat_host::Driver;

use crate::battle::Battle;
use crate::error::Error;
use crate::pack::Pack;
use crate::raw::{In, Out, Text, list};
use crate::setup::Setup;
use crate::values::{Flat, Outcome};

/// What a recording came to under the server's own rules.
#[repr(C)]
#[derive(Default)]
pub struct Verified {
    /// The time at which it stops.
    now: f64,
    /// The battle's checksum then.
    checksum: u64,
    /// None if it stops before the battle's end.
    outcome: Outcome,
    reserved: [u32; 7],
}

/// Starts a battle that keeps all that happens. It allocates as it goes, and cannot be reseeded or reloaded.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_record(setup: Setup, seed: u64, result: Out<Battle>) -> Error {
    result.give(|| Battle::start(setup, seed, true))
}

/// The fight so far of a battle that is recorded, as JSON with no terminator.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_recording(
    battle: Battle,
    buffer: Out<u8>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| Ok(own.battle.recording()?))?.into_iter().for_each(push);
        Ok(())
    })
}

/// A battle that sends a recording's commands to itself, takes no others, and fails if it diverges.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_play(
    pack: Pack,
    bytes: In<u8>,
    length: usize,
    result: Out<Battle>,
) -> Error {
    result.give(|| {
        let pack = pack.get()?;
        let playback =
            Recording::from_bytes("the recording", bytes.read(length, "bytes")?)?.play(&pack)?;
        Ok(Battle::of(pack, Driver::Playback(playback.into())))
    })
}

/// Plays a client's recording of the battle that a setup and a seed give, or fails with why it is refused.
/// `allow` has the kinds of command that it may send besides a player's, with commas between, and is usually empty.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_verify(
    setup: Setup,
    seed: u64,
    bytes: In<u8>,
    length: usize,
    allow: Text,
    result: Out<Verified>,
) -> Error {
    result.give(|| {
        // The setup is not kept locked, so that many threads can verify against one.
        let (pack, mut terms) =
            setup.with(|pack, setup| Ok((pack.clone(), Terms::new(setup.clone(), seed))))?;
        let kinds = allow.read("allow")?.split(',').map(str::trim);
        terms.allow = kinds.filter(|kind| !kind.is_empty()).map(str::to_owned).collect();
        let own = pack.verify(bytes.read(length, "bytes")?, &terms)?;
        Ok(Verified {
            now: own.now.flat(),
            checksum: own.checksum,
            outcome: own.outcome.flat(),
            ..Verified::default()
        })
    })
}
