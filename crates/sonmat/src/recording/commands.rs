//! Commands with names in place of ids.

use serde::{Deserialize, Serialize};
use sonmat_diagnostics::{Diagnostics, text};
use sonmat_engine::{
    Battle, Command, CommandError, Fighter, InstanceId, Outcome, Point, ShotId, Sink, Time, UnitId,
};

use super::named::{NamedFighter, found, unrecordable};
use crate::Pack;

/// What a host has done to a battle.
#[derive(Clone, Debug)]
pub(super) enum Sent {
    Command(Command),
    Spawn(Fighter),
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum NamedCommand {
    Cast {
        unit: UnitId,
        skill: String,
        target: UnitId,
    },
    CastAt {
        unit: UnitId,
        skill: String,
        point: Point,
    },
    Press {
        unit: UnitId,
        skill: String,
        target: Option<UnitId>,
    },
    Signal {
        unit: UnitId,
        signal: String,
    },
    Send {
        unit: UnitId,
        signal: String,
        numbers: [f64; 4],
        target: Option<UnitId>,
        point: Option<Point>,
    },
    Walk {
        unit: UnitId,
        direction: Point,
    },
    Face {
        unit: UnitId,
        direction: Point,
    },
    Place {
        unit: UnitId,
        position: Point,
    },
    Hit {
        shot: ShotId,
        target: Option<UnitId>,
        position: Point,
    },
    Switch {
        unit: UnitId,
        to: UnitId,
    },
    Pass {
        unit: UnitId,
    },
    Apply {
        unit: UnitId,
        status: String,
        source: UnitId,
        stacks: u16,
        value: Option<f64>,
        duration: Option<Time>,
    },
    Dispel {
        unit: UnitId,
        status: String,
        instance: Option<InstanceId>,
    },
    Revive {
        unit: UnitId,
        health: f64,
    },
    Remove {
        unit: UnitId,
    },
    End {
        outcome: Outcome,
    },
    Spawn {
        fighter: NamedFighter,
    },
}

/// Sorts every kind of command by who may send it, with the name that a recording has under `do`.
macro_rules! kinds {
    (choices { $($choice:ident $choice_name:literal,)* } privileged { $($privileged:ident $privileged_name:literal,)* }) => {
        /// The kinds that only a game's own code sends, to any unit. A client that may send one can cheat with it.
        pub(super) const PRIVILEGED: &[&str] = &[$($privileged_name),*];

        impl NamedCommand {
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$choice { .. } => $choice_name,)*
                    $(Self::$privileged { .. } => $privileged_name,)*
                }
            }

            /// The unit whose player has chosen this. Nothing for a [`PRIVILEGED`] kind.
            pub fn chooser(&self) -> Option<UnitId> {
                match self {
                    $(Self::$choice { unit, .. })|* => Some(*unit),
                    $(Self::$privileged { .. })|* => None,
                }
            }
        }
    };
}

kinds! {
    choices {
        Cast "cast", CastAt "cast_at", Press "press", Walk "walk", Face "face", Switch "switch", Pass "pass",
    }
    privileged {
        Signal "signal", Send "send", Place "place", Hit "hit", Apply "apply", Dispel "dispel",
        Revive "revive", Remove "remove", End "end", Spawn "spawn",
    }
}

impl Sent {
    pub fn send(self, battle: &mut Battle, sink: &mut impl Sink) -> Result<(), CommandError> {
        match self {
            Self::Command(command) => battle.command(command, sink),
            Self::Spawn(fighter) => battle.spawn(&fighter, sink).map(drop),
        }
    }
}

/// Translates each kind one way and the other. In brackets is its one field that is a row of the pack.
macro_rules! translations {
    (@noun skill) => { text!("skill") };
    (@noun status) => { text!("status") };
    (@noun signal) => { text!("signal") };
    ($($kind:ident { $($field:ident),* } $([$row:ident])?,)*) => {
        impl NamedCommand {
            pub fn of(sent: &Sent, pack: &Pack) -> Result<Self, Diagnostics> {
                let rules = &pack.inner.rules;
                Ok(match *sent {
                    Sent::Spawn(ref fighter) => Self::Spawn { fighter: NamedFighter::of(fighter, pack)? },
                    $(Sent::Command(Command::$kind { $($field,)* $($row)? }) => {
                        Self::$kind { $($field,)* $($row: translations!(@name rules $row $row).clone())? }
                    })*
                    Sent::Command(_) => return Err(unrecordable(text!("this kind of command"))),
                })
            }

            pub fn resolve(&self, pack: &Pack) -> Result<Sent, Diagnostics> {
                Ok(match *self {
                    Self::Spawn { ref fighter } => Sent::Spawn(fighter.resolve(pack)?),
                    $(Self::$kind { $($field,)* $(ref $row)? } => {
                        Sent::Command(Command::$kind { $($field,)* $($row: found(pack.$row($row), translations!(@noun $row), $row)?)? })
                    })*
                })
            }
        }
    };
    (@name $rules:ident skill $id:ident) => { $rules.skills[$id].id };
    (@name $rules:ident status $id:ident) => { $rules.statuses[$id].id };
    (@name $rules:ident signal $id:ident) => { $rules.signals[$id] };
}

translations! {
    Cast { unit, target } [skill],
    CastAt { unit, point } [skill],
    Press { unit, target } [skill],
    Signal { unit } [signal],
    Send { unit, numbers, target, point } [signal],
    Walk { unit, direction },
    Face { unit, direction },
    Place { unit, position },
    Hit { shot, target, position },
    Switch { unit, to },
    Pass { unit },
    Apply { unit, source, stacks, value, duration } [status],
    Dispel { unit, instance } [status],
    Revive { unit, health },
    Remove { unit },
    End { outcome },
}
