//! A fight from its first instant: its rules, its commands and its events, so that it can be played again and checked.

mod commands;
mod format_1;
mod named;
mod picks;
mod playback;
mod verify;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, text};
use sonmat_engine::{
    Battle, Command, CommandError, EventKind, Fault, Fighter, Setup, Sink, Time, UnitId,
};
use sonmat_pack::Seal;
use sonmat_tables::Files;

use self::commands::{NamedCommand, Sent};
use self::named::NamedSetup;
use self::picks::{Captured, NamedPick};
pub use self::playback::Playback;
pub use self::verify::{Terms, Verified};
use crate::{Loader, Log, Pack};

const SEAL: Seal =
    Seal { noun: text!("recording"), format: 2, remedy: text!("record the fight again") };

/// A battle that keeps what is done to it, and what happens.
#[derive(Clone, Debug)]
pub struct Recorder {
    pack: Pack,
    setup: Arc<Setup>,
    battle: Battle,
    commands: Vec<(Time, Sent)>,
    captured: Captured,
}

/// What a [`Recorder`] has kept. It holds its pack, so it plays anywhere.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Recording {
    /// The host's own remarks, such as the names of the sides.
    pub notes: BTreeMap<String, String>,
    rules_hash: String,
    /// As text, since a seed can be too large for a JSON reader's numbers.
    seed: String,
    setup: NamedSetup,
    commands: Vec<(Time, NamedCommand)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    picks: Vec<NamedPick>,
    until: Time,
    /// The kinds of event that there were then. A later Sonmat may have more, which are no divergence.
    kinds: Vec<String>,
    events: Vec<Value>,
    pack: BTreeMap<String, String>,
}

impl Pack {
    /// Starts a battle that is recorded.
    pub fn recorder(&self, setup: Setup, seed: u64) -> Result<Recorder, Fault> {
        let battle = self.battle(setup.clone(), seed)?;
        Ok(Recorder {
            pack: self.clone(),
            setup: setup.into(),
            battle,
            commands: Vec::new(),
            captured: Captured::default(),
        })
    }
}

/// The engine is compiled once for each type of sink, and a game should not carry more copies for its recordings.
fn erased(sink: &mut impl Sink) -> &mut dyn Sink {
    sink
}

impl AsRef<Battle> for Recorder {
    fn as_ref(&self) -> &Battle {
        &self.battle
    }
}

impl Recorder {
    /// The battle, to look at.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// As [`Battle::reset`]. The recording starts afresh.
    pub fn reset(&mut self, seed: u64) -> Result<(), Fault> {
        self.commands.clear();
        self.captured = Captured::default();
        self.battle.reset(seed)
    }

    /// As [`Battle::copy_from`]. What a rollback undoes leaves the recording too.
    pub fn copy_from(&mut self, other: &Self) {
        (self.pack, self.setup) = (other.pack.clone(), Arc::clone(&other.setup));
        self.battle.copy_from(&other.battle);
        self.commands.clone_from(&other.commands);
        self.captured.events.clone_from(&other.captured.events);
        self.captured.picks.clone_from(&other.captured.picks);
    }

    /// As [`Battle::advance`].
    pub fn advance(&mut self, by: Time, sink: &mut impl Sink) -> Result<(), Fault> {
        self.battle.advance(by, &mut erased(&mut (&mut self.captured, sink)))
    }

    /// As [`Battle::command`]. One that is refused changes nothing, and is not kept.
    pub fn command(&mut self, command: Command, sink: &mut impl Sink) -> Result<(), CommandError> {
        let sent_at = self.battle.now();
        let result = self.battle.command(command, &mut erased(&mut (&mut self.captured, sink)));
        if !matches!(result, Err(CommandError::Refused(_))) {
            self.commands.push((sent_at, Sent::Command(command)));
        }
        result
    }

    /// As [`Battle::spawn`].
    pub fn spawn(
        &mut self,
        fighter: &Fighter,
        sink: &mut impl Sink,
    ) -> Result<UnitId, CommandError> {
        let sent_at = self.battle.now();
        let result = self.battle.spawn(fighter, &mut erased(&mut (&mut self.captured, sink)));
        if !matches!(result, Err(CommandError::Refused(_))) {
            self.commands.push((sent_at, Sent::Spawn(fighter.clone())));
        }
        result
    }

    /// The fight so far.
    pub fn recording(&self) -> Result<Recording, Diagnostics> {
        let (pack, mut log) = (&self.pack, Log::new(&self.pack));
        self.captured.events.iter().for_each(|(time, event)| log.event(*time, *event));
        let files = pack.inner.draft.to_files();
        let text = |(name, bytes): (&str, &[u8])| {
            (name.to_owned(), String::from_utf8_lossy(bytes).into_owned())
        };
        let command = |(time, sent): &(Time, Sent)| Ok((*time, NamedCommand::of(sent, pack)?));
        Ok(Recording {
            notes: BTreeMap::new(),
            rules_hash: hex(pack.rules_hash()),
            seed: self.battle.seed().to_string(),
            setup: NamedSetup::of(&self.setup, pack)?,
            commands: self.commands.iter().map(command).collect::<Result<_, Diagnostics>>()?,
            picks: self.captured.picks.iter().map(|pick| NamedPick::of(*pick, pack)).collect(),
            until: self.battle.now(),
            kinds: EventKind::ALL.iter().map(|kind| kind.name().to_owned()).collect(),
            events: log.take(),
            pack: files.iter().map(text).collect(),
        })
    }
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

impl Recording {
    /// The recording as JSON, with a format version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        SEAL.close(self)
    }

    /// Reads a recording. `file` names it in messages.
    pub fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, Diagnostics> {
        let recording: Self = SEAL.open(file, bytes, format_1::migrate)?;
        recording.seed.parse::<u64>().map(|_| recording).map_err(|_| SEAL.damaged(file))
    }

    /// The fight's seed.
    pub fn seed(&self) -> u64 {
        self.seed.parse().unwrap_or_default()
    }

    /// The pack that it was recorded with.
    pub fn pack(&self) -> Result<Pack, Diagnostics> {
        Loader::new().read(
            &self.pack.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Files>(),
        )
    }

    /// Whether it was recorded with this pack's rules.
    pub fn has_rules_of(&self, pack: &Pack) -> bool {
        self.rules_hash == hex(pack.rules_hash())
            || (self.setup.ties.is_some()
                && self.rules_hash == hex(pack.inner.draft.rules_hash_without_ties()))
    }

    /// Plays the fight again under a pack, and stops at the first event that is not the one recorded.
    pub fn replay(&self, pack: &Pack, sink: &mut impl Sink) -> Result<(), Diagnostics> {
        self.play(pack)?.advance(Time::NEVER, sink)
    }
}
