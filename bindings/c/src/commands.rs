//! What a host asks of a battle. A refusal is a result, and not an error.

use sonmat::Command;

use crate::battle::{Battle, Hosted};
use crate::error::{Done, Error, Failure};
use crate::raw::{In, Out};
use crate::refusal::Refusal;
use crate::values::{Flat, Point, ShotId, SignalId, SkillId, UnitId, engine_id, optional_id};

pub fn send(battle: Battle, command: Command, result: Out<Refusal>) -> Error {
    result.give(|| carry_out(battle, command))
}

pub fn carry_out(battle: Battle, command: Command) -> Done<Refusal> {
    battle.with(|Hosted { pack, battle, listeners }| {
        Ok(battle
            .command(command, listeners)
            .map_err(|stop| Failure::stop(pack, stop))?
            .err()
            .flat())
    })
}

/// Starts a skill now, or its follow-up if that is on offer.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_cast(
    battle: Battle,
    unit: UnitId,
    skill: SkillId,
    target: UnitId,
    result: Out<Refusal>,
) -> Error {
    let command =
        Command::Cast { unit: engine_id(unit), skill: engine_id(skill), target: engine_id(target) };
    send(battle, command, result)
}

/// In real time, starts a skill that is aimed at a point.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_cast_at(
    battle: Battle,
    unit: UnitId,
    skill: SkillId,
    point: Point,
    result: Out<Refusal>,
) -> Error {
    send(
        battle,
        Command::CastAt { unit: engine_id(unit), skill: engine_id(skill), point: point.into() },
        result,
    )
}

/// Casts for a player's button: it is kept if a little early, and with no target aims at the first legal one, or else the nearest enemy.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_press(
    battle: Battle,
    unit: UnitId,
    skill: SkillId,
    target: UnitId,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Press {
        unit: engine_id(unit),
        skill: engine_id(skill),
        target: optional_id(target),
    };
    send(battle, command, result)
}

/// Walks whenever the unit is free, until the next such command. A length of 1 is full speed, and zero stops.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_walk(
    battle: Battle,
    unit: UnitId,
    direction: Point,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Walk { unit: engine_id(unit), direction: direction.into() };
    send(battle, command, result)
}

/// Turns a unit at once.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_face(
    battle: Battle,
    unit: UnitId,
    direction: Point,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Face { unit: engine_id(unit), direction: direction.into() };
    send(battle, command, result)
}

/// Tells a unit's triggers of something that the engine cannot see.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_signal(
    battle: Battle,
    unit: UnitId,
    signal: SignalId,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Signal { unit: engine_id(unit), signal: engine_id(signal) };
    send(battle, command, result)
}

/// Signals with up to four numbers, a target and a point for the triggers to use. The target may be 0, and the point null.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_send(
    battle: Battle,
    unit: UnitId,
    signal: SignalId,
    numbers: In<f64>,
    count: usize,
    target: UnitId,
    point: In<Point>,
    result: Out<Refusal>,
) -> Error {
    result.give(|| {
        let (given, mut numbers) = (numbers.read(count, "numbers")?, [0.0; 4]);
        let too_many = || Failure::bad_argument("a signal takes at most four numbers");
        numbers.get_mut(..count).ok_or_else(too_many)?.copy_from_slice(given);
        let (unit, signal, target) = (engine_id(unit), engine_id(signal), optional_id(target));
        carry_out(
            battle,
            Command::Send {
                unit,
                signal,
                numbers,
                target,
                point: point.optional("point")?.map(Into::into),
            },
        )
    })
}

/// Says where the host's own physics has a unit.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_place(
    battle: Battle,
    unit: UnitId,
    position: Point,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Place { unit: engine_id(unit), position: position.into() };
    send(battle, command, result)
}

/// Says that a projectile or a swept shape has met a unit there, or with no target a wall.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_hit(
    battle: Battle,
    shot: ShotId,
    target: UnitId,
    position: Point,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Hit {
        shot: engine_id(shot),
        target: optional_id(target),
        position: position.into(),
    };
    send(battle, command, result)
}

/// With turns, sends in a fighter from the bench: as the unit's turn, or for free if it has fallen.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_switch(
    battle: Battle,
    unit: UnitId,
    to: UnitId,
    result: Out<Refusal>,
) -> Error {
    let command = Command::Switch { unit: engine_id(unit), to: engine_id(to) };
    send(battle, command, result)
}

/// With turns, does nothing this round.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_pass(battle: Battle, unit: UnitId, result: Out<Refusal>) -> Error {
    let command = Command::Pass { unit: engine_id(unit) };
    send(battle, command, result)
}
