//! A setup and commands with names in place of ids, which mean nothing under edited tables.

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_engine::{Command, Control, Fighter, Point, Setup, ShotId, Side, Time, UnitId};

use crate::Pack;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct NamedSetup {
    fighters: Vec<NamedFighter>,
    time_limit: Option<Time>,
    ignores_space: bool,
    host_moves_units: bool,
    host_detects_hits: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct NamedFighter {
    unit: String,
    side: Side,
    is_hosts: bool,
    stats: Vec<(String, f64)>,
    immortal: bool,
    position: Option<Point>,
    wave: u16,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum NamedCommand {
    Cast { unit: UnitId, skill: String, target: UnitId },
    Press { unit: UnitId, skill: String, target: Option<UnitId> },
    Signal { unit: UnitId, signal: String },
    Walk { unit: UnitId, direction: Point },
    Face { unit: UnitId, direction: Point },
    Place { unit: UnitId, position: Point },
    Hit { shot: ShotId, target: Option<UnitId>, position: Point },
}

fn found<T>(id: Option<T>, noun: &str, name: &str) -> Result<T, Diagnostics> {
    id.ok_or_else(|| {
        let message =
            format!("the recording uses the {noun} `{name}`, which this pack does not have");
        Diagnostics::of_error(
            "other-rules",
            Place::default(),
            message,
            "replay it with the pack that it holds",
        )
    })
}

fn unrecordable(what: &str) -> Diagnostics {
    Diagnostics::of_error(
        "bad-setup",
        Place::default(),
        format!("{what} cannot be recorded"),
        "leave it out",
    )
}

impl NamedSetup {
    pub fn of(setup: &Setup, pack: &Pack) -> Result<Self, Diagnostics> {
        let fighter = |fighter: &Fighter| {
            let &Fighter { side, immortal, position, wave, .. } = fighter;
            let is_hosts = match fighter.control {
                Control::Pack => false,
                Control::Host => true,
                _ => return Err(unrecordable("a policy that is not the pack's")),
            };
            let stats = fighter
                .stats
                .iter()
                .map(|(stat, value)| (pack.inner.rules.stats[*stat].id.clone(), *value))
                .collect();
            Ok(NamedFighter {
                unit: pack.id_of_unit(fighter.kind).to_owned(),
                side,
                is_hosts,
                stats,
                immortal,
                position,
                wave,
            })
        };
        let &Setup { time_limit, ignores_space, host_moves_units, host_detects_hits, .. } = setup;
        let fighters = setup.fighters.iter().map(fighter).collect::<Result<_, _>>()?;
        Ok(Self { fighters, time_limit, ignores_space, host_moves_units, host_detects_hits })
    }

    pub fn resolve(&self, pack: &Pack) -> Result<Setup, Diagnostics> {
        let mut setup = Setup::new([]);
        for named in &self.fighters {
            let mut fighter =
                Fighter::new(found(pack.unit(&named.unit), "unit", &named.unit)?, named.side);
            for (name, value) in &named.stats {
                fighter.stats.push((found(pack.stat(name), "stat", name)?, *value));
            }
            (fighter.immortal, fighter.position, fighter.wave) =
                (named.immortal, named.position, named.wave);
            setup.fighters.push(fighter.controlled_by(if named.is_hosts {
                Control::Host
            } else {
                Control::Pack
            }));
        }
        (setup.time_limit, setup.ignores_space) = (self.time_limit, self.ignores_space);
        (setup.host_moves_units, setup.host_detects_hits) =
            (self.host_moves_units, self.host_detects_hits);
        Ok(setup)
    }
}

impl NamedCommand {
    pub fn of(command: Command, pack: &Pack) -> Result<Self, Diagnostics> {
        let rules = &pack.inner.rules;
        Ok(match command {
            Command::Cast { unit, skill, target } => {
                Self::Cast { unit, skill: rules.skills[skill].id.clone(), target }
            }
            Command::Press { unit, skill, target } => {
                Self::Press { unit, skill: rules.skills[skill].id.clone(), target }
            }
            Command::Signal { unit, signal } => {
                Self::Signal { unit, signal: rules.signals[signal].clone() }
            }
            Command::Walk { unit, direction } => Self::Walk { unit, direction },
            Command::Face { unit, direction } => Self::Face { unit, direction },
            Command::Place { unit, position } => Self::Place { unit, position },
            Command::Hit { shot, target, position } => Self::Hit { shot, target, position },
            _ => return Err(unrecordable("this kind of command")),
        })
    }

    pub fn resolve(&self, pack: &Pack) -> Result<Command, Diagnostics> {
        let skill_of = |name: &str| found(pack.skill(name), "skill", name);
        Ok(match *self {
            Self::Cast { unit, ref skill, target } => {
                Command::Cast { unit, skill: skill_of(skill)?, target }
            }
            Self::Press { unit, ref skill, target } => {
                Command::Press { unit, skill: skill_of(skill)?, target }
            }
            Self::Signal { unit, ref signal } => {
                Command::Signal { unit, signal: found(pack.signal(signal), "signal", signal)? }
            }
            Self::Walk { unit, direction } => Command::Walk { unit, direction },
            Self::Face { unit, direction } => Command::Face { unit, direction },
            Self::Place { unit, position } => Command::Place { unit, position },
            Self::Hit { shot, target, position } => Command::Hit { shot, target, position },
        })
    }
}
