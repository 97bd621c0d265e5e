//! Events, as one flat struct.

use crate::battle::Battle;
use crate::error::Error;
use crate::event_kinds::{EventKind, flatten};
use crate::raw::Out;
use crate::refusal::Refusal;
use crate::rows::Table;
use crate::values::{
    CueId, Hand, HitRuleId, Outcome, Point, ProjectileKind, ResourceId, ShakeId, ShapeId, ShotId,
    Side, SignalId, SkillId, StatusId, TriggerId, UnitId, UnitKind, flat,
};

/// A stretch of a skill in which something else holds.
#[repr(u32)]
#[derive(Clone, Copy, Default)]
pub enum Window {
    #[default]
    None = 0,
    /// Another skill may cut this one short.
    Cancel = 1,
    /// Hits and projectiles pass through.
    Invulnerable = 2,
    /// Hits are stopped.
    Parry = 3,
}

/// The skill, status or trigger that an action belongs to.
#[repr(C)]
#[derive(Default)]
pub struct Origin {
    table: Table,
    id: u32,
}

/// Something that happened. Its kind says which fields it sets, and the others are zero.
#[repr(C)]
#[derive(Default)]
pub struct Event {
    /// Seconds since the battle began.
    pub time: f64,
    /// A later library may give kinds that are not listed here: pass over those.
    pub kind: EventKind,
    pub unit: UnitId,
    pub source: UnitId,
    pub target: UnitId,
    pub owner: UnitId,
    pub killer: UnitId,
    pub shot: ShotId,
    pub unit_kind: UnitKind,
    pub skill: SkillId,
    pub status: StatusId,
    pub resource: ResourceId,
    pub trigger: TriggerId,
    pub signal: SignalId,
    pub rule: HitRuleId,
    pub shape: ShapeId,
    pub projectile: ProjectileKind,
    pub shake: ShakeId,
    pub cue: CueId,
    pub origin: Origin,
    pub side: Side,
    pub hand: Hand,
    pub window: Window,
    pub refusal: Refusal,
    pub outcome: Outcome,
    pub step: u32,
    pub stacks: u32,
    pub count: u32,
    pub wave: u32,
    pub round: u32,
    /// In seconds.
    pub length: f64,
    pub damage: f64,
    pub overkill: f64,
    pub health: f64,
    pub change: f64,
    pub overflow: f64,
    pub value: f64,
    pub scale: f64,
    pub chance: f64,
    pub position: Point,
    pub facing: Point,
    pub from: Point,
    pub by: Point,
    pub critical: bool,
    pub cancelled: bool,
    pub expired: bool,
    pub caught: bool,
    pub fled: bool,
    pub triggered: bool,
    pub broken: bool,
    pub absorbed: f64,
    /// A radius and an angle, or a length and a width.
    pub size: Point,
    pub reserved: [u32; 6],
}

flat! {
    sonmat::Window => Window: |window| match window {
        sonmat::Window::Cancel => Window::Cancel,
        sonmat::Window::Invulnerable => Window::Invulnerable,
        sonmat::Window::Parry => Window::Parry,
        _ => Window::None,
    };
    sonmat::Origin => Origin: |origin| match origin {
        sonmat::Origin::Skill(id) => Origin { table: Table::Skills, id: id.flat() },
        sonmat::Origin::Status(id) => Origin { table: Table::Statuses, id: id.flat() },
        sonmat::Origin::Trigger(id) => Origin { table: Table::Triggers, id: id.flat() },
        _ => Origin::default(),
    };
}

/// Takes the oldest unread events, as many as fit. The rest wait, so call until `count` is 0.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_battle_read_events(
    battle: Battle,
    buffer: Out<Event>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    count.give(|| {
        let buffer = buffer.buffer(capacity, "buffer")?;
        battle.with(|own| {
            let count = own.listeners.unread.len().min(capacity);
            for (index, (time, event)) in own.listeners.unread.drain(..count).enumerate() {
                buffer.put(index, flatten(time, event));
            }
            Ok(count)
        })
    })
}
