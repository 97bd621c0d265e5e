//! Rollback netcode, and trying a move on a copy.

use crate::battle::{Battle, Hosted};
use crate::error::{Error, Failure, guard};
use crate::handles::Registry;
use crate::raw::Out;

/// Rolls a battle back after every frame and has the game play those frames again, to find the first that differs.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SyncTest {
    handle: u64,
}

static SYNC_TESTS: Registry<sonmat::SyncTest<Hosted>> = Registry::new("sync test");

/// A hash of the whole state, by which two machines tell whether they still agree. A copy or a restored snapshot has the same.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_checksum(battle: Battle, result: Out<u64>) -> Error {
    result.give(|| battle.with(|own| Ok(own.battle.checksum())))
}

/// Becomes a copy of another battle, with its unread events, feel, digest and recording.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_copy_from(battle: Battle, other: Battle) -> Error {
    guard(|| battle.copy_from(other))
}

/// Goes on from here with other rolls, so that a copy tells nothing of what its original will roll.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_reseed(battle: Battle, seed: u64) -> Error {
    battle.change(|Hosted { pack, battle, .. }| {
        battle.live().map(|battle| battle.reseed(seed)).map_err(|stop| Failure::stop(pack, stop))
    })
}

/// A sync test that goes back this many frames, from 1 to 255.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_sync_test_new(depth: u32, result: Out<SyncTest>) -> Error {
    result.give(|| {
        let depth = u8::try_from(depth).ok().filter(|depth| *depth > 0);
        let depth = depth.ok_or_else(|| Failure::bad_argument("`depth` is not from 1 to 255"))?;
        Ok(SyncTest { handle: SYNC_TESTS.add(sonmat::SyncTest::new(depth)) })
    })
}

/// Checks the frame that was just played, and gives the one to play now, from 0. It fails at the first frame that differs.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_sync_test_next_frame(
    test: SyncTest,
    battle: Battle,
    result: Out<u32>,
) -> Error {
    result
        .give(|| SYNC_TESTS.with(test.handle, |test| battle.with(|own| Ok(test.next_frame(own)?))))
}

/// Frees a sync test.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_sync_test_free(test: SyncTest) -> Error {
    guard(|| SYNC_TESTS.free(test.handle))
}
