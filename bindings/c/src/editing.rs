//! What a host does to a battle from outside its rules.

use std::sync::Arc;

use sonmat::Command;

use crate::battle::{Battle, Hosted};
use crate::commands::{carry_out, send};
use crate::error::{Error, Failure};
use crate::raw::{Code, In, Out};
use crate::refusal::Refusal;
use crate::setup::Setup;
use crate::values::{Flat, InstanceId, Outcome, StatusId, UnitId, engine_id, optional_id, time_of};

/// A fighter that has come in, or why it has not.
#[repr(C)]
#[derive(Default)]
pub struct Spawned {
    unit: UnitId,
    refusal: Refusal,
}

/// Brings a copy of one fighter of a setup in now. The setup is of the battle's pack, and can serve any number of times.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_spawn(
    battle: Battle,
    setup: Setup,
    fighter: UnitId,
    result: Out<Spawned>,
) -> Error {
    result.give(|| {
        setup.with_fighter(fighter, |of_setup, fighter| {
            battle.with(|Hosted { pack, battle, listeners }| {
                if !Arc::ptr_eq(of_setup, pack) {
                    return Err(Failure::bad_argument(
                        "the setup is of another pack than the battle",
                    ));
                }
                let answer =
                    battle.spawn(fighter, listeners).map_err(|stop| Failure::stop(pack, stop))?;
                Ok(Spawned { unit: answer.ok().flat(), refusal: answer.err().flat() })
            })
        })
    })
}

/// Takes a unit out of the battle, or frees a fallen one's place.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_remove(
    battle: Battle,
    unit: UnitId,
    result: Out<Refusal>,
) -> Error {
    send(battle, Command::Remove { unit: engine_id(unit) }, result)
}

/// Brings a fallen fighter back with this much health.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_revive(
    battle: Battle,
    unit: UnitId,
    health: f64,
    result: Out<Refusal>,
) -> Error {
    send(battle, Command::Revive { unit: engine_id(unit), health }, result)
}

/// Puts a status on a unit, whatever its tags say. With no source it is the unit's own. A value or seconds that are not null replace the status's.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_apply(
    battle: Battle,
    unit: UnitId,
    status: StatusId,
    source: UnitId,
    stacks: u16,
    value: In<f64>,
    seconds: In<f64>,
    result: Out<Refusal>,
) -> Error {
    result.give(|| {
        let (unit, status, value) = (engine_id(unit), engine_id(status), value.optional("value")?);
        let duration =
            seconds.optional("seconds")?.map(|seconds| time_of(seconds, "seconds")).transpose()?;
        carry_out(
            battle,
            Command::Apply {
                unit,
                status,
                source: optional_id(source).unwrap_or(unit),
                stacks,
                value,
                duration,
            },
        )
    })
}

/// Takes one instance of a status off a unit, or with 0 all.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_dispel(
    battle: Battle,
    unit: UnitId,
    status: StatusId,
    instance: InstanceId,
    result: Out<Refusal>,
) -> Error {
    send(
        battle,
        Command::Dispel {
            unit: engine_id(unit),
            status: engine_id(status),
            instance: optional_id(instance),
        },
        result,
    )
}

/// Ends the battle.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_end(
    battle: Battle,
    outcome: Code<Outcome>,
    result: Out<Refusal>,
) -> Error {
    result.give(|| {
        let outcome = match outcome.read("outcome")? {
            Outcome::None => return Err(Failure::bad_argument("an end needs an outcome")),
            Outcome::WonByA => sonmat::Outcome::Won(sonmat::Side::A),
            Outcome::WonByB => sonmat::Outcome::Won(sonmat::Side::B),
            Outcome::Draw => sonmat::Outcome::Draw,
            Outcome::TimedOut => sonmat::Outcome::TimedOut,
            Outcome::FledByA => sonmat::Outcome::Fled(sonmat::Side::A),
            Outcome::FledByB => sonmat::Outcome::Fled(sonmat::Side::B),
        };
        carry_out(battle, Command::End { outcome })
    })
}
