//! Commands with names in place of ids.

use serde::Deserialize;
use sonmat::{Command, InstanceId, Log, Outcome, Pack, Point, Refusal, ShotId, Time, UnitId};
use sonmat_engine::Id;

use crate::setup::{NamedFighter, NamedSide};

/// What a host asks of a battle.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct NamedCommand(Kind);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
enum Kind {
    Cast {
        unit: Unit,
        skill: String,
        target: Unit,
    },
    CastAt {
        unit: Unit,
        skill: String,
        point: [f64; 2],
    },
    Press {
        unit: Unit,
        skill: String,
        target: Option<Unit>,
    },
    Signal {
        unit: Unit,
        signal: String,
    },
    Send {
        unit: Unit,
        signal: String,
        #[serde(default)]
        numbers: Vec<f64>,
        target: Option<Unit>,
        point: Option<[f64; 2]>,
    },
    Walk {
        unit: Unit,
        direction: [f64; 2],
    },
    Face {
        unit: Unit,
        direction: [f64; 2],
    },
    Place {
        unit: Unit,
        position: [f64; 2],
    },
    Hit {
        shot: ShotId,
        target: Option<Unit>,
        position: [f64; 2],
    },
    Switch {
        unit: Unit,
        to: Unit,
    },
    Pass {
        unit: Unit,
    },
    Apply {
        unit: Unit,
        status: String,
        source: Option<Unit>,
        stacks: Option<u16>,
        value: Option<f64>,
        duration: Option<f64>,
    },
    Dispel {
        unit: Unit,
        status: String,
        instance: Option<InstanceId>,
    },
    Revive {
        unit: Unit,
        health: f64,
    },
    Remove {
        unit: Unit,
    },
    End {
        winner: Option<NamedSide>,
    },
    Spawn {
        fighter: Box<NamedFighter>,
    },
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a unit's name, or its id")]
enum Unit {
    Name(String),
    /// From 1, as in C.
    Id(u16),
}

pub(crate) enum Resolved<'a> {
    Command(Command),
    /// Still by name, since a name that the pack lacks is an error in a fighter, as in a setup, and not a refusal.
    Spawn(&'a NamedFighter),
}

impl NamedCommand {
    /// A name that the battle or the pack lacks is a refusal.
    pub(crate) fn resolve(&self, pack: &Pack, log: &Log) -> Result<Resolved<'_>, Refusal> {
        let find = |unit: &Unit| match unit {
            Unit::Name(name) => log.unit(name),
            Unit::Id(id) => id.checked_sub(1).map(|index| UnitId::at(index.into())),
        };
        let actor = |unit: &Unit| find(unit).ok_or(Refusal::NoSuchUnit);
        let other = |unit: &Unit| find(unit).ok_or(Refusal::NoSuchTarget);
        let optional = |unit: &Option<Unit>| unit.as_ref().map(other).transpose();
        let skill_of = |id: &str| pack.skill(id).ok_or(Refusal::NoSuchSkill);
        let signal_of = |id: &str| pack.signal(id).ok_or(Refusal::NoSuchSignal);
        let status_of = |id: &str| pack.status(id).ok_or(Refusal::NoSuchRow);
        let at = |&[x, y]: &[f64; 2]| Point::new(x, y);
        let command = match &self.0 {
            Kind::Cast { unit, skill, target } => Command::Cast {
                unit: actor(unit)?,
                skill: skill_of(skill)?,
                target: other(target)?,
            },
            Kind::CastAt { unit, skill, point } => {
                Command::CastAt { unit: actor(unit)?, skill: skill_of(skill)?, point: at(point) }
            }
            Kind::Press { unit, skill, target } => Command::Press {
                unit: actor(unit)?,
                skill: skill_of(skill)?,
                target: optional(target)?,
            },
            Kind::Signal { unit, signal } => {
                Command::Signal { unit: actor(unit)?, signal: signal_of(signal)? }
            }
            Kind::Send { unit, signal, numbers: given, target, point } => {
                let mut numbers = [0.0; 4];
                numbers.get_mut(..given.len()).ok_or(Refusal::BadValue)?.copy_from_slice(given);
                Command::Send {
                    unit: actor(unit)?,
                    signal: signal_of(signal)?,
                    numbers,
                    target: optional(target)?,
                    point: point.as_ref().map(at),
                }
            }
            Kind::Walk { unit, direction } => {
                Command::Walk { unit: actor(unit)?, direction: at(direction) }
            }
            Kind::Face { unit, direction } => {
                Command::Face { unit: actor(unit)?, direction: at(direction) }
            }
            Kind::Place { unit, position } => {
                Command::Place { unit: actor(unit)?, position: at(position) }
            }
            Kind::Hit { shot, target, position } => {
                Command::Hit { shot: *shot, target: optional(target)?, position: at(position) }
            }
            Kind::Switch { unit, to } => {
                Command::Switch { unit: actor(unit)?, to: find(to).ok_or(Refusal::NotOnBench)? }
            }
            Kind::Pass { unit } => Command::Pass { unit: actor(unit)? },
            Kind::Apply { duration: Some(seconds), .. } if *seconds < 0.0 => {
                return Err(Refusal::BadValue);
            }
            Kind::Apply { unit, status, source, stacks, value, duration } => Command::Apply {
                unit: actor(unit)?,
                status: status_of(status)?,
                source: actor(source.as_ref().unwrap_or(unit))?,
                stacks: stacks.unwrap_or(1),
                value: *value,
                duration: duration.map(Time::from_seconds),
            },
            Kind::Dispel { unit, status, instance } => Command::Dispel {
                unit: actor(unit)?,
                status: status_of(status)?,
                instance: *instance,
            },
            Kind::Revive { unit, health } => {
                Command::Revive { unit: actor(unit)?, health: *health }
            }
            Kind::Remove { unit } => Command::Remove { unit: actor(unit)? },
            Kind::End { winner } => Command::End {
                outcome: winner.map_or(Outcome::Draw, |side| Outcome::Won(side.into())),
            },
            Kind::Spawn { fighter } => return Ok(Resolved::Spawn(fighter)),
        };
        Ok(Resolved::Command(command))
    }
}
