//! Commands with names in place of ids.

use serde::Deserialize;
use sonmat::{Command, CommandError, Log, Pack, Point, Refusal};

use crate::convert::Done;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Named {
    Cast { unit: String, skill: String, target: String },
    Press { unit: String, skill: String, target: Option<String> },
    Signal { unit: String, signal: String },
    Walk { unit: String, direction: [f64; 2] },
    Face { unit: String, direction: [f64; 2] },
    Switch { unit: String, to: String },
    Pass { unit: String },
}

impl Named {
    pub fn resolve(&self, pack: &Pack, log: &Log) -> Result<Command, Refusal> {
        let actor = |name: &str| log.unit(name).ok_or(Refusal::NoSuchUnit);
        let other = |name: &str| log.unit(name).ok_or(Refusal::NoSuchTarget);
        let skill_of = |id: &str| pack.skill(id).ok_or(Refusal::NoSuchSkill);
        let point = |&[x, y]: &[f64; 2]| Point::new(x, y);
        Ok(match self {
            Self::Cast { unit, skill, target } => Command::Cast {
                unit: actor(unit)?,
                skill: skill_of(skill)?,
                target: other(target)?,
            },
            Self::Press { unit, skill, target } => Command::Press {
                unit: actor(unit)?,
                skill: skill_of(skill)?,
                target: target.as_deref().map(other).transpose()?,
            },
            Self::Signal { unit, signal } => Command::Signal {
                unit: actor(unit)?,
                signal: pack.signal(signal).ok_or(Refusal::NoSuchSignal)?,
            },
            Self::Walk { unit, direction } => {
                Command::Walk { unit: actor(unit)?, direction: point(direction) }
            }
            Self::Face { unit, direction } => {
                Command::Face { unit: actor(unit)?, direction: point(direction) }
            }
            Self::Switch { unit, to } => {
                Command::Switch { unit: actor(unit)?, to: log.unit(to).ok_or(Refusal::NotOnBench)? }
            }
            Self::Pass { unit } => Command::Pass { unit: actor(unit)? },
        })
    }
}

/// A refusal is an answer, and a fault is thrown.
pub fn refusal(pack: &Pack, error: CommandError) -> Done<&'static str> {
    match error {
        CommandError::Fault(fault) => Err(pack.explain(&fault).into()),
        CommandError::Refused(refusal) => Ok(refusal.code()),
        _ => Ok("refused"),
    }
}
