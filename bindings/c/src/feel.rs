//! Camera shake, weapon trails and afterimages.

use crate::battle::Battle;
use crate::error::{Done, Error, Failure, guard};
use crate::raw::{Code, List, Out, list};
use crate::values::{CueId, Flat, Hand, Point, UnitId, engine_id, finite, time_of};

/// A position in the host's own space, with whatever axes it likes.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A corner of a ribbon, in the host's space.
#[repr(C)]
pub struct Vertex {
    x: f32,
    y: f32,
    z: f32,
    /// From 0 at the newest end to 1 where it has faded.
    u: f32,
    /// 0 at the weapon's base, and 1 at its tip.
    v: f32,
    alpha: f32,
}

/// One trail: a triangle strip of base and tip in turn, from the newest end.
#[repr(C)]
#[derive(Default)]
pub struct Ribbon {
    unit: UnitId,
    hand: Hand,
    cue: CueId,
    /// Where its strip starts among the vertices.
    first_vertex: u32,
    vertex_count: u32,
    reserved: [u32; 3],
}

/// One earlier pose of a unit.
#[repr(C)]
#[derive(Default)]
pub struct Ghost {
    unit: UnitId,
    cue: CueId,
    /// The instant that it shows, for the host to look up the frame of its animation.
    time: f64,
    position: Position,
    /// At a length of about 1.
    facing: Point,
    /// From 1 as it appears, to 0.
    alpha: f64,
    reserved: [u32; 4],
}

impl Position {
    fn read(self, name: &str) -> Done<sonmat::Position> {
        Ok([finite(self.x, name)?, finite(self.y, name)?, finite(self.z, name)?])
    }
}

/// Says where a unit is drawn, for its afterimages. Call it each frame.
///
/// `now` is the battle's time, here and below. Keep it running after the end, so that what is left can fade.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_feel_track_body(
    battle: Battle,
    unit: UnitId,
    now: f64,
    position: Position,
    facing: Point,
) -> Error {
    battle.change(|own| {
        let (now, position) = (time_of(now, "now")?, position.read("position")?);
        let facing = sonmat::Point::new(finite(facing.x, "facing")?, finite(facing.y, "facing")?);
        own.listeners.feel.track_body(engine_id(unit), now, position, facing);
        Ok(())
    })
}

/// Says where a weapon is drawn. Call it each frame, also while there is no trail.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_feel_track_weapon(
    battle: Battle,
    unit: UnitId,
    hand: Code<Hand>,
    now: f64,
    hilt: Position,
    tip: Position,
) -> Error {
    battle.change(|own| {
        let hand = match hand.read("hand")? {
            Hand::Left => sonmat::Hand::Left,
            Hand::Right => sonmat::Hand::Right,
            Hand::None => return Err(Failure::bad_argument("a weapon needs a hand")),
        };
        let (now, hilt, tip) = (time_of(now, "now")?, hilt.read("hilt")?, tip.read("tip")?);
        own.listeners.feel.track_weapon(engine_id(unit), hand, now, hilt, tip);
        Ok(())
    })
}

/// The player's setting: 1 is as designed, and 0 turns shake off.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_feel_set_shake_scale(battle: Battle, scale: f64) -> Error {
    battle.change(|own| finite(scale, "scale").map(|scale| own.listeners.feel.shake_scale = scale))
}

/// How far to move the camera. It is exactly zero once every shake has died away.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_feel_shake(battle: Battle, now: f64, result: Out<Point>) -> Error {
    result.give(|| battle.with(|own| Ok(own.listeners.feel.shake(time_of(now, "now")?).flat())))
}

/// The trails that can be seen, and the vertices of all of them.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_feel_ribbons(
    battle: Battle,
    now: f64,
    ribbons: Out<Ribbon>,
    ribbon_capacity: usize,
    ribbon_count: Out<usize>,
    vertices: Out<Vertex>,
    vertex_capacity: usize,
    vertex_count: Out<usize>,
) -> Error {
    guard(|| {
        let mut vertices = List::new(vertices, vertex_capacity, vertex_count)?;
        let mut ribbons = List::new(ribbons, ribbon_capacity, ribbon_count)?;
        battle.with(|own| {
            for ribbon in own.listeners.feel.ribbons(time_of(now, "now")?) {
                ribbons.push(Ribbon {
                    unit: ribbon.unit.flat(),
                    hand: ribbon.hand.flat(),
                    cue: ribbon.cue.flat(),
                    first_vertex: vertices.total as u32,
                    vertex_count: ribbon.vertices().len() as u32,
                    ..Ribbon::default()
                });
                for vertex in ribbon.vertices() {
                    let ([x, y, z], [u, v]) = (vertex.position, vertex.uv);
                    vertices.push(Vertex { x, y, z, u, v, alpha: vertex.alpha });
                }
            }
            Ok(())
        })?;
        ribbons.finish().and(vertices.finish())
    })
}

/// The ghosts that can be seen, oldest first for each afterimage.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_feel_ghosts(
    battle: Battle,
    now: f64,
    buffer: Out<Ghost>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        battle.with(|own| {
            for ghost in own.listeners.feel.ghosts(time_of(now, "now")?) {
                let [x, y, z] = ghost.position;
                push(Ghost {
                    unit: ghost.unit.flat(),
                    cue: ghost.cue.flat(),
                    time: ghost.time.seconds(),
                    position: Position { x, y, z },
                    facing: ghost.facing.flat(),
                    alpha: ghost.alpha,
                    ..Ghost::default()
                });
            }
            Ok(())
        })
    })
}
