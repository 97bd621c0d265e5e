//! A recording as it plays again, checked event by event.

use serde_json::Value;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_engine::{Battle, CommandError, Event, Pick, Sink, Time};

use super::{Recording, erased};
use crate::{Log, Pack};

/// A battle that sends a recording's commands to itself.
#[derive(Clone, Debug)]
pub struct Playback {
    pack: Pack,
    battle: Battle,
    sent: usize,
    is_over: bool,
    checker: Checker,
    failure: Option<Diagnostics>,
}

#[derive(Clone, Debug)]
struct Checker {
    recording: Recording,
    log: Log,
    matched: usize,
    picks: std::vec::IntoIter<Pick>,
    /// The first entry that differs.
    found: Option<Value>,
    /// For an untrusted recording: events must match in full, with no leeway for kinds and fields of a later release.
    is_strict: bool,
}

/// Passes events on for as long as they are those recorded.
struct Gate<'g, S>(&'g mut Checker, &'g mut S);

impl Recording {
    /// The fight at its first instant under a pack, to be watched at any pace.
    pub fn play(&self, pack: &Pack) -> Result<Playback, Diagnostics> {
        let battle = pack
            .battle(self.setup.resolve(pack)?, self.seed())
            .map_err(|fault| pack.explain(&fault))?;
        let picks = self
            .picks
            .iter()
            .map(|pick| pick.resolve(pack))
            .collect::<Result<Vec<_>, _>>()?
            .into_iter();
        let checker = Checker {
            recording: self.clone(),
            log: Log::new(pack),
            matched: 0,
            picks,
            found: None,
            is_strict: false,
        };
        // A battle that was never advanced has not even had its first instant.
        let is_over = self.events.is_empty() && self.commands.is_empty();
        Ok(Playback { pack: pack.clone(), battle, sent: 0, is_over, checker, failure: None })
    }
}

impl Playback {
    /// Every event must be there in full.
    pub(super) fn strict(mut self) -> Self {
        self.checker.is_strict = true;
        self
    }

    /// The battle, to look at.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Whether the recording has run out, which may be before the battle's end.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// As [`Battle::advance`]. It fails for good at the first event that is not the one recorded.
    pub fn advance(&mut self, by: Time, sink: &mut impl Sink) -> Result<(), Diagnostics> {
        if !self.is_over {
            self.failure = self.play_to(self.battle.now() + by, sink).err();
            self.is_over |= self.failure.is_some();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn play_to(&mut self, goal: Time, sink: &mut impl Sink) -> Result<(), Diagnostics> {
        let Self { pack, battle, checker, .. } = self;
        loop {
            let next = checker.recording.commands.get(self.sent).cloned();
            let due = next.as_ref().map_or(checker.recording.until, |(time, _)| *time);
            let result =
                battle.advance(due.min(goal) - battle.now(), &mut erased(&mut Gate(checker, sink)));
            checker.judge(result.map_err(CommandError::Fault), due, pack)?;
            if goal < due {
                return Ok(());
            }
            let Some((_, command)) = next else { break };
            let result = command.resolve(pack)?.send(battle, &mut erased(&mut Gate(checker, sink)));
            checker.judge(result, due, pack)?;
            self.sent += 1;
        }
        self.is_over = true;
        if checker.matched < checker.recording.events.len() {
            return Err(checker.divergence(text!("has no event by then")));
        }
        Ok(())
    }
}

impl Checker {
    fn judge(
        &self,
        result: Result<(), CommandError>,
        time: Time,
        pack: &Pack,
    ) -> Result<(), Diagnostics> {
        match (&self.found, result) {
            (Some(found), _) => Err(self.divergence(text!("gives {found}", found))),
            (None, Err(CommandError::Fault(fault))) => Err(pack.explain(&fault).into()),
            (None, Err(refusal)) if self.is_strict => Err(super::verify::refusal(
                "illegal-command",
                text!(
                    "the rules refuse the command at {time}: {refusal}",
                    time,
                    refusal = refusal.text()
                ),
            )),
            (None, Err(refusal)) => Err(self.divergence(text!(
                "refuses the command at {time}: {refusal}",
                time,
                refusal = refusal.text()
            ))),
            (None, Ok(())) => Ok(()),
        }
    }

    fn divergence(&self, what: Text) -> Diagnostics {
        let expected = self.recording.events.get(self.matched);
        let expected = expected.map_or_else(|| text!("nothing more"), Text::verbatim);
        let message = text!(
            "the replay diverges at event {matched}: the recording has {expected}, and the replay {what}",
            matched = self.matched + 1,
            expected,
            what
        );
        if self.is_strict {
            return super::verify::refusal("diverged", message);
        }
        let remedy = text!("look at what has changed in the rules behind that event");
        Diagnostics::of_error("diverged", Place::default(), message, remedy)
    }
}

impl<S: Sink> Sink for Gate<'_, S> {
    fn event(&mut self, time: Time, event: Event) {
        let Self(Checker { recording, log, matched, found, is_strict, .. }, sink) = self;
        log.event(time, event);
        for entry in log.take() {
            let is_known = *is_strict || recording.kinds.iter().any(|kind| entry["kind"] == *kind);
            if found.is_some() || !is_known {
                continue;
            }
            let expected = recording.events.get(*matched).and_then(Value::as_object);
            if expected.is_some_and(|fields| {
                if *is_strict {
                    entry.as_object() == Some(fields)
                } else {
                    fields.iter().all(|(key, own)| entry[key] == *own)
                }
            }) {
                *matched += 1;
            } else {
                *found = Some(entry);
            }
        }
        if found.is_none() {
            sink.event(time, event);
        }
    }

    fn recall(&mut self) -> Option<Pick> {
        self.0.picks.next()
    }
}
