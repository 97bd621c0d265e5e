//! A fight from its first instant: its rules, its commands and its events, so that it can be played again and checked.

mod named;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_engine::{Battle, Command, CommandError, Event, EventKind, Fault, Setup, Sink, Time};
use sonmat_tables::Files;
use xxhash_rust::xxh3::xxh3_64;

use self::named::{NamedCommand, NamedSetup};
use crate::{Loader, Log, Pack};

const FORMAT: u64 = 1;
const CHECKSUM: &str = "checksum";

/// A battle that keeps what is done to it, and what happens.
#[derive(Clone, Debug)]
pub struct Recorder {
    pack: Pack,
    setup: Setup,
    battle: Battle,
    commands: Vec<(Time, Command)>,
    events: Vec<(Time, Event)>,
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
        Ok(Recorder { pack: self.clone(), setup, battle, commands: Vec::new(), events: Vec::new() })
    }
}

impl Recorder {
    /// The battle, to look at.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// As [`Battle::advance`].
    pub fn advance(&mut self, by: Time, sink: &mut impl Sink) -> Result<(), Fault> {
        self.battle.advance(by, &mut (&mut self.events, sink))
    }

    /// As [`Battle::command`]. One that is refused changes nothing, and is not kept.
    pub fn command(&mut self, command: Command, sink: &mut impl Sink) -> Result<(), CommandError> {
        let result = self.battle.command(command, &mut (&mut self.events, sink));
        if !matches!(result, Err(CommandError::Refused(_))) {
            self.commands.push((self.battle.now(), command));
        }
        result
    }

    /// The fight so far.
    pub fn recording(&self) -> Result<Recording, Diagnostics> {
        let (pack, mut log) = (&self.pack, Log::new(&self.pack));
        self.events.iter().for_each(|(time, event)| log.event(*time, *event));
        let files = pack.inner.draft.to_files();
        let text = |(name, bytes): (&str, &[u8])| {
            (name.to_owned(), String::from_utf8_lossy(bytes).into_owned())
        };
        let command =
            |(time, command): &(Time, Command)| Ok((*time, NamedCommand::of(*command, pack)?));
        Ok(Recording {
            notes: BTreeMap::new(),
            rules_hash: hex(pack.rules_hash()),
            seed: self.battle.seed().to_string(),
            setup: NamedSetup::of(&self.setup, pack)?,
            commands: self.commands.iter().map(command).collect::<Result<_, Diagnostics>>()?,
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

fn checksum(document: &Value) -> Value {
    hex(xxh3_64(document.to_string().as_bytes())).into()
}

impl Recording {
    /// The recording as JSON, with a format version and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut document = serde_json::json!({"format": FORMAT, "is": "a Sonmat recording"});
        let own = serde_json::to_value(self).expect("every key is a string");
        own.as_object().into_iter().flatten().for_each(|(key, part)| document[key] = part.clone());
        document[CHECKSUM] = checksum(&document);
        format!("{document}\n").into_bytes()
    }

    /// Reads a recording. `file` names it in messages.
    pub fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, Diagnostics> {
        let fail = |code, what: &str, remedy| {
            Diagnostics::of_error(code, Place::file(file), format!("`{file}` {what}"), remedy)
        };
        let damaged = || {
            fail(
                "damaged-file",
                "is not a recording, or is cut short or damaged",
                "record the fight again",
            )
        };
        let mut document: Value = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        if let Some(format) = document["format"].as_u64().filter(|format| *format > FORMAT) {
            let what = format!("has format {format}, and this Sonmat reads up to {FORMAT}");
            return Err(fail("unknown-format", &what, "update Sonmat"));
        }
        let written = document.as_object_mut().and_then(|parts| parts.shift_remove(CHECKSUM));
        let recording = (written == Some(checksum(&document)))
            .then(|| serde_json::from_value::<Self>(document).ok());
        recording
            .flatten()
            .filter(|recording| recording.seed.parse::<u64>().is_ok())
            .ok_or_else(damaged)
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
    }

    /// Plays the fight again under a pack, and stops at the first event that is not the one recorded.
    pub fn replay(&self, pack: &Pack, sink: &mut impl Sink) -> Result<(), Diagnostics> {
        let mut battle = pack
            .battle(self.setup.resolve(pack)?, self.seed())
            .map_err(|fault| pack.explain(&fault))?;
        let mut checker =
            Checker { recording: self, log: Log::new(pack), sink, matched: 0, found: None };
        let commands = self.commands.iter().map(|(time, command)| (*time, Some(command)));
        // A battle that was never advanced has not even had its first instant.
        let rest = (!self.events.is_empty()).then_some((self.until, None));
        for (time, command) in commands.chain(rest) {
            let mut result =
                battle.advance(time - battle.now(), &mut checker).map_err(CommandError::Fault);
            if let Some(command) = command.filter(|_| result.is_ok() && checker.found.is_none()) {
                result = battle.command(command.resolve(pack)?, &mut checker);
            }
            match (checker.found.take(), result) {
                (Some(found), _) => return Err(checker.divergence(&format!("gives {found}"))),
                (None, Err(CommandError::Fault(fault))) => return Err(pack.explain(&fault).into()),
                (None, Err(refusal)) => {
                    return Err(
                        checker.divergence(&format!("refuses the command at {time}: {refusal}"))
                    );
                }
                (None, Ok(())) => {}
            }
        }
        if checker.matched < self.events.len() {
            Err(checker.divergence("has no event by then"))
        } else {
            Ok(())
        }
    }
}

/// Passes events on for as long as they are those recorded.
struct Checker<'r, S> {
    recording: &'r Recording,
    log: Log<'r>,
    sink: &'r mut S,
    matched: usize,
    /// The first entry that differs.
    found: Option<Value>,
}

impl<S> Checker<'_, S> {
    fn divergence(&self, what: &str) -> Diagnostics {
        let expected = self
            .recording
            .events
            .get(self.matched)
            .map_or_else(|| "nothing more".to_owned(), Value::to_string);
        let message = format!(
            "the replay diverges at event {}: the recording has {expected}, and the replay {what}",
            self.matched + 1
        );
        Diagnostics::of_error(
            "diverged",
            Place::default(),
            message,
            "look at what has changed in the rules behind that event",
        )
    }
}

impl<S: Sink> Sink for Checker<'_, S> {
    fn event(&mut self, time: Time, event: Event) {
        self.log.event(time, event);
        for entry in self.log.take() {
            if self.found.is_some()
                || !self.recording.kinds.iter().any(|kind| entry["kind"] == *kind)
            {
                continue;
            }
            let expected = self.recording.events.get(self.matched).and_then(Value::as_object);
            if expected
                .is_some_and(|expected| expected.iter().all(|(key, value)| entry[key] == *value))
            {
                self.matched += 1;
            } else {
                self.found = Some(entry);
            }
        }
        if self.found.is_none() {
            self.sink.event(time, event);
        }
    }
}
