//! What a host draws.

use crate::battle::Battle;
use crate::error::{Error, Failure};
use crate::raw::{Out, list};
use crate::values::{
    Flat, Outcome, Point, ProjectileKind, ShotId, Side, SkillId, UnitId, UnitKind, engine_id, flat,
};

/// How far a battle has come.
#[repr(C)]
#[derive(Default)]
pub struct Progress {
    /// Seconds since it began. They stop at its end.
    now: f64,
    /// The rounds that have begun; 0 in real time.
    round: u32,
    outcome: Outcome,
    /// When the next thing happens, unless a command comes first: infinite if nothing will.
    next_due: f64,
    /// Whether it has an outcome, or the recording that it plays has run out.
    is_over: bool,
    reserved: [u32; 5],
}

/// Where a unit or a projectile is.
#[repr(C)]
#[derive(Default)]
pub struct Placement {
    /// Where the rules have it, as of the last tick.
    position: Point,
    /// Where to draw it now, so that it moves smoothly at any frame rate.
    drawn: Point,
    /// At a length of 1.
    facing: Point,
    /// For each second. A host that moves units itself takes this as their wish.
    velocity: Point,
    radius: f64,
    reserved: [u32; 6],
}

/// A unit that stands, or is on the bench.
#[repr(C)]
#[derive(Default)]
pub struct UnitState {
    id: UnitId,
    kind: UnitKind,
    side: Side,
    /// The hits in its combo.
    combo: u32,
    health: f64,
    max_health: f64,
    /// All zero where there is no plane.
    placement: Placement,
    /// Seconds into the timeline of its skill. They stand still in a hit-stop, as an animation should.
    cast_time: f64,
    /// The skill that it is in, if any.
    casting: SkillId,
    is_benched: bool,
    faction: u32,
    reserved: [u32; 7],
}

/// A projectile in flight.
#[repr(C)]
#[derive(Default)]
pub struct Projectile {
    shot: ShotId,
    kind: ProjectileKind,
    placement: Placement,
    reserved: [u32; 6],
}

flat! {
    sonmat::Placement => Placement: |own| Placement {
        position: own.position.flat(),
        drawn: own.drawn.flat(),
        facing: own.facing.flat(),
        velocity: own.velocity.flat(),
        radius: own.radius,
        ..Placement::default()
    };
}

/// A battle's time, round and outcome.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_progress(battle: Battle, result: Out<Progress>) -> Error {
    result.give(|| {
        battle.with(|own| {
            let (now, round) = (own.battle.now().seconds(), own.battle.round());
            let next_due = Some(own.battle.next_due())
                .filter(|time| *time < sonmat::Time::NEVER)
                .map_or(f64::INFINITY, Flat::flat);
            let (outcome, is_over) = (own.battle.outcome().flat(), own.battle.is_over());
            Ok(Progress { now, round, outcome, next_due, is_over, ..Progress::default() })
        })
    })
}

/// The units that stand, and then those on the bench.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_units(
    battle: Battle,
    buffer: Out<UnitState>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            let battle = &own.battle;
            let standing = battle.units().map(|unit| (unit, false));
            let benched = battle.bench().map(|unit| (unit, true));
            for ((id, kind, side), is_benched) in standing.chain(benched) {
                let (casting, cast_time) = battle.casting(id).unzip();
                let [health, max_health] =
                    battle.gauge(id, sonmat::ResourceId::HEALTH).unwrap_or_default();
                push(UnitState {
                    id: id.flat(),
                    kind: kind.flat(),
                    side: side.flat(),
                    combo: battle.combo(id),
                    health,
                    max_health,
                    placement: battle.placement(id).flat(),
                    cast_time: cast_time.flat(),
                    casting: casting.flat(),
                    is_benched,
                    faction: battle.faction(id).unwrap_or_default().into(),
                    ..UnitState::default()
                });
            }
            Ok(())
        })
    })
}

/// Where one unit is, also after it has fallen.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_placement(
    battle: Battle,
    unit: UnitId,
    result: Out<Placement>,
) -> Error {
    result.give(|| {
        let placement = battle.with(|own| Ok(own.battle.placement(engine_id(unit))))?;
        let missing = || Failure::not_found(format!("the battle has no plane, or no unit {unit}"));
        placement.map(Flat::flat).ok_or_else(missing)
    })
}

/// The projectiles in flight, oldest first.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_projectiles(
    battle: Battle,
    buffer: Out<Projectile>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            for (shot, kind, placement) in own.battle.projectiles() {
                let (shot, kind, placement) = (shot.flat(), kind.flat(), placement.flat());
                push(Projectile { shot, kind, placement, ..Projectile::default() });
            }
            Ok(())
        })
    })
}

/// With turns, the units that the host has to choose for. One that has fallen can only be switched.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_awaited(
    battle: Battle,
    buffer: Out<UnitId>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            own.battle.awaited().map(Flat::flat).for_each(push);
            Ok(())
        })
    })
}

/// The fighters that have fallen, and can be revived or removed.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_fallen(
    battle: Battle,
    buffer: Out<UnitId>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            own.battle.fallen().map(|(unit, ..)| unit.flat()).for_each(push);
            Ok(())
        })
    })
}
