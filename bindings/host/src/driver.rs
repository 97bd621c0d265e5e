//! A battle that is played, played and recorded, or played back.

use std::ops::Deref;

use sonmat::{
    Battle, Command, CommandError, Diagnostics, Fault, Fighter, Pack, Playback, Recorder, Refusal,
    Setup, Sink, Time, UnitId, text,
};

use crate::bad_argument;

/// Who moves a battle on. Its sinks are of one type, so that the engine is compiled once.
#[allow(missing_docs, reason = "the module's line covers them")]
pub enum Driver {
    Live(Box<Battle>),
    Recorded(Box<Recorder>),
    Playback(Box<Playback>),
}

/// Why a call did not go through.
pub enum Stop {
    /// A fault in the pack, after which the battle cannot go on.
    Fault(Fault),
    /// A call that this battle does not take, or a recording that diverges.
    Other(Diagnostics),
}

impl Stop {
    /// With its place in the pack's files.
    pub fn explain(self, pack: &Pack) -> Diagnostics {
        match self {
            Self::Fault(fault) => pack.explain(&fault).into(),
            Self::Other(diagnostics) => diagnostics,
        }
    }
}

/// Separates a refusal, which the host gets as a value, from a fault, which it gets as an error.
pub fn answer<T>(result: Result<T, CommandError>) -> Result<Result<T, Refusal>, Stop> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(CommandError::Refused(refusal)) => Ok(Err(refusal)),
        Err(CommandError::Fault(fault)) => Err(Stop::Fault(fault)),
        Err(other) => {
            Err(Stop::Other(bad_argument("command", other.text(), text!("leave it out"))))
        }
    }
}

impl Deref for Driver {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        match self {
            Self::Live(battle) => battle,
            Self::Recorded(recorder) => recorder.battle(),
            Self::Playback(playback) => playback.battle(),
        }
    }
}

impl Clone for Driver {
    fn clone(&self) -> Self {
        match self {
            Self::Live(battle) => Self::Live(battle.clone()),
            Self::Recorded(recorder) => Self::Recorded(recorder.clone()),
            Self::Playback(playback) => Self::Playback(playback.clone()),
        }
    }

    fn clone_from(&mut self, other: &Self) {
        match (self, other) {
            (Self::Live(own), Self::Live(other)) => own.copy_from(other),
            (Self::Recorded(own), Self::Recorded(other)) => own.copy_from(other),
            (own, other) => *own = other.clone(),
        }
    }
}

impl From<Battle> for Driver {
    fn from(battle: Battle) -> Self {
        Self::Live(battle.into())
    }
}

impl Driver {
    /// A battle at its first instant.
    pub fn start(pack: &Pack, setup: Setup, seed: u64, is_recorded: bool) -> Result<Self, Fault> {
        Ok(if is_recorded {
            Self::Recorded(pack.recorder(setup, seed)?.into())
        } else {
            pack.battle(setup, seed)?.into()
        })
    }

    /// Whether the battle has ended, or its recording has run out.
    pub fn is_over(&self) -> bool {
        if let Self::Playback(playback) = self {
            playback.is_over()
        } else {
            self.outcome().is_some()
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, by: Time, mut sink: &mut dyn Sink) -> Result<(), Stop> {
        let never_returns = by == Time::NEVER && !self.has_end() && !self.is_over();
        match self {
            Self::Playback(playback) => playback.advance(by, &mut sink).map_err(Stop::Other),
            _ if never_returns => Err(Stop::Other(bad_argument(
                "seconds",
                text!("the battle is endless"),
                text!("give the length of a frame"),
            ))),
            Self::Live(battle) => battle.advance(by, &mut sink).map_err(Stop::Fault),
            Self::Recorded(recorder) => recorder.advance(by, &mut sink).map_err(Stop::Fault),
        }
    }

    /// Carries out a command now.
    pub fn command(
        &mut self,
        command: Command,
        mut sink: &mut dyn Sink,
    ) -> Result<Result<(), Refusal>, Stop> {
        answer(match self {
            Self::Recorded(recorder) => recorder.command(command, &mut sink),
            _ => self.live()?.command(command, &mut sink),
        })
    }

    /// Brings a fighter in now.
    pub fn spawn(
        &mut self,
        fighter: &Fighter,
        mut sink: &mut dyn Sink,
    ) -> Result<Result<UnitId, Refusal>, Stop> {
        answer(match self {
            Self::Recorded(recorder) => recorder.spawn(fighter, &mut sink),
            _ => self.live()?.spawn(fighter, &mut sink),
        })
    }

    /// Goes back to the first instant.
    pub fn reset(&mut self, seed: u64) -> Result<(), Stop> {
        match self {
            Self::Recorded(recorder) => recorder.reset(seed),
            _ => self.live()?.reset(seed),
        }
        .map_err(Stop::Fault)
    }

    /// The battle, for changes that a recording cannot hold. It fails while recording or playing back.
    pub fn live(&mut self) -> Result<&mut Battle, Stop> {
        let what = match self {
            Self::Live(battle) => return Ok(battle),
            Self::Recorded(_) => text!("it is being recorded"),
            Self::Playback(_) => text!("it plays a recording"),
        };
        Err(Stop::Other(bad_argument(
            "battle",
            what,
            text!("restore its snapshot, to take the fight over"),
        )))
    }

    /// The fight so far.
    pub fn recording(&self) -> Result<Vec<u8>, Diagnostics> {
        match self {
            Self::Recorded(recorder) => Ok(recorder.recording()?.to_bytes()),
            _ => Err(bad_argument(
                "battle",
                text!("it is not being recorded"),
                text!("ask for that as it starts"),
            )),
        }
    }
}
