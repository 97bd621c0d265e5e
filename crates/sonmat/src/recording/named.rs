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
    /// `random` or `greedy`.
    #[serde(default)]
    manner: Option<String>,
    #[serde(default)]
    resources: Vec<(String, f64)>,
    #[serde(default)]
    statuses: Option<Vec<String>>,
    #[serde(default)]
    granted: Vec<String>,
    #[serde(default)]
    is_wild: bool,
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
    Switch { unit: UnitId, to: UnitId },
    Pass { unit: UnitId },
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

impl NamedFighter {
    fn of(fighter: &Fighter, pack: &Pack) -> Result<Self, Diagnostics> {
        let (rules, &Fighter { side, immortal, position, wave, is_wild, .. }) =
            (&pack.inner.rules, fighter);
        let (is_hosts, manner) = match fighter.control {
            Control::Pack => (false, None),
            Control::Host => (true, None),
            Control::Random => (false, Some("random".to_owned())),
            Control::Greedy => (false, Some("greedy".to_owned())),
            _ => return Err(unrecordable("a policy that is not the pack's")),
        };
        Ok(Self {
            unit: pack.id_of_unit(fighter.kind).to_owned(),
            side,
            is_hosts,
            stats: fighter
                .stats
                .iter()
                .map(|(id, value)| (rules.stats[*id].id.clone(), *value))
                .collect(),
            immortal,
            position,
            wave,
            manner,
            resources: fighter
                .resources
                .iter()
                .map(|(id, value)| (rules.resources[*id].id.clone(), *value))
                .collect(),
            statuses: fighter
                .statuses
                .as_ref()
                .map(|list| list.iter().map(|id| rules.statuses[*id].id.clone()).collect()),
            granted: fighter.granted.iter().map(|id| rules.skills[*id].id.clone()).collect(),
            is_wild,
        })
    }

    fn resolve(&self, pack: &Pack) -> Result<Fighter, Diagnostics> {
        let mut fighter =
            Fighter::new(found(pack.unit(&self.unit), "unit", &self.unit)?, self.side);
        for (name, value) in &self.stats {
            fighter.stats.push((found(pack.stat(name), "stat", name)?, *value));
        }
        for (name, value) in &self.resources {
            fighter.resources.push((found(pack.resource(name), "resource", name)?, *value));
        }
        for name in &self.granted {
            fighter.granted.push(found(pack.skill(name), "skill", name)?);
        }
        let status = |name: &String| found(pack.status(name), "status", name);
        fighter.statuses =
            self.statuses.as_ref().map(|list| list.iter().map(status).collect()).transpose()?;
        (fighter.immortal, fighter.position, fighter.wave, fighter.is_wild) =
            (self.immortal, self.position, self.wave, self.is_wild);
        Ok(fighter.controlled_by(match self.manner.as_deref() {
            _ if self.is_hosts => Control::Host,
            Some("random") => Control::Random,
            Some("greedy") => Control::Greedy,
            _ => Control::Pack,
        }))
    }
}

impl NamedSetup {
    pub fn of(setup: &Setup, pack: &Pack) -> Result<Self, Diagnostics> {
        let &Setup { time_limit, ignores_space, host_moves_units, host_detects_hits, .. } = setup;
        let fighters = setup
            .fighters
            .iter()
            .map(|fighter| NamedFighter::of(fighter, pack))
            .collect::<Result<_, _>>()?;
        Ok(Self { fighters, time_limit, ignores_space, host_moves_units, host_detects_hits })
    }

    pub fn resolve(&self, pack: &Pack) -> Result<Setup, Diagnostics> {
        let fighters = self.fighters.iter().map(|fighter| fighter.resolve(pack));
        let mut setup = Setup::new(fighters.collect::<Result<Vec<_>, _>>()?);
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
            Command::Switch { unit, to } => Self::Switch { unit, to },
            Command::Pass { unit } => Self::Pass { unit },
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
            Self::Switch { unit, to } => Command::Switch { unit, to },
            Self::Pass { unit } => Command::Pass { unit },
        })
    }
}
