//! Who fights, and who moves them.

use std::sync::Arc;

use num_enum::TryFromPrimitive;
use sonmat::Fighter;

use crate::error::{Done, Error, Failure, guard};
use crate::handles::Registry;
use crate::pack::Pack;
use crate::raw::{Code, Out, Text};
use crate::rows::Table;
use crate::values::{Side, UnitId, UnitKind, faction_of, time_of};

/// Who fights. Any number of battles can start from one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Setup {
    handle: u64,
}

/// Something that is off in a setup until it is enabled.
#[repr(u32)]
#[derive(Clone, Copy, TryFromPrimitive)]
pub enum Mode {
    /// The engine only says how units want to move, and the host places them.
    HostMovesUnits = 1,
    /// The host reports whom shapes and projectiles hit.
    HostDetectsHits = 2,
    /// There is no plane: every shape covers everyone, and every projectile lands at once.
    IgnoresSpace = 3,
    /// Only the host, or the setup's own time limit, ends the battle. A side may be empty.
    Endless = 4,
    /// Who goes first at one instant is drawn, whatever the pack says.
    FairTies = 5,
    /// Whoever is first in the setup goes first at one instant, whatever the pack says.
    TiesBySetup = 6,
}

static SETUPS: Registry<(Arc<sonmat::Pack>, sonmat::Setup)> = Registry::new("setup");

impl Setup {
    pub fn with<R>(
        self,
        work: impl FnOnce(&Arc<sonmat::Pack>, &mut sonmat::Setup) -> Done<R>,
    ) -> Done<R> {
        SETUPS.with(self.handle, |(pack, setup)| work(pack, setup))
    }
}

/// A setup with nobody in it.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_new(pack: Pack, result: Out<Setup>) -> Error {
    result.give(|| Ok(Setup { handle: SETUPS.add((pack.get()?, sonmat::Setup::new([]))) }))
}

/// One unit, team or trainer against another, each played by its policy. Side A comes first.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_versus(pack: Pack, a: Text, b: Text, result: Out<Setup>) -> Error {
    result.give(|| {
        let pack = pack.get()?;
        let setup = pack.versus(a.read("a")?, b.read("b")?).map_err(Failure::not_found)?;
        Ok(Setup { handle: SETUPS.add((pack, setup)) })
    })
}

/// Frees a setup. Its battles live on.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_free(setup: Setup) -> Error {
    guard(|| SETUPS.free(setup.handle))
}

/// Adds a fighter, and gives the id that it will have in battle.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_add(
    setup: Setup,
    kind: UnitKind,
    side: Code<Side>,
    result: Out<UnitId>,
) -> Error {
    result.give(|| {
        let side = match side.read("side")? {
            Side::A => sonmat::Side::A,
            Side::B => sonmat::Side::B,
            Side::None => return Err(Failure::bad_argument("a fighter needs a side")),
        };
        setup.with(|pack, setup| {
            setup.fighters.push(Fighter::new(Table::Units.row(pack, kind)?, side));
            Ok(setup.fighters.len() as u32)
        })
    })
}

/// Turns a mode on.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_enable(setup: Setup, mode: Code<Mode>) -> Error {
    guard(|| {
        setup.with(|_, setup| {
            mode.read("mode").map(|mode| match mode {
                Mode::HostMovesUnits => setup.host_moves_units = true,
                Mode::HostDetectsHits => setup.host_detects_hits = true,
                Mode::IgnoresSpace => setup.ignores_space = true,
                Mode::Endless => setup.is_endless = true,
                Mode::FairTies => setup.ties = Some(sonmat::Ties::Fair),
                Mode::TiesBySetup => setup.ties = Some(sonmat::Ties::Setup),
            })
        })
    })
}

/// Replaces the pack's limit on a fight's length.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_time_limit(setup: Setup, seconds: f64) -> Error {
    guard(|| {
        setup.with(|_, setup| time_of(seconds, "seconds").map(|time| setup.time_limit = Some(time)))
    })
}

/// How many spawned units there can be at once before the battle allocates.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_set_room(setup: Setup, units: u16) -> Error {
    guard(|| {
        setup.with(|_, setup| {
            setup.room = units;
            Ok(())
        })
    })
}

/// Has two factions leave each other alone.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_setup_add_truce(setup: Setup, first: u32, second: u32) -> Error {
    guard(|| {
        setup.with(|_, setup| {
            setup.truces.push([faction_of(first)?, faction_of(second)?]);
            Ok(())
        })
    })
}
