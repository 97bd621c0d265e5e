//! Checking a recording that a client has sent. Nothing in it is trusted but the choices of its player.

use sonmat_diagnostics::{Diagnostics, Place, Text, suggest, text};
use sonmat_engine::{Control, Discard, Id, Outcome, Setup, Time, UnitId};

use super::Recording;
use super::commands::PRIVILEGED;
use super::named::NamedSetup;
use crate::Pack;

/// The battle that a server has granted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terms {
    /// Who fights. The client commands those with [`Control::Host`].
    pub setup: Setup,
    /// The server's choice, or else a client tries seeds until it wins.
    pub seed: u64,
    /// The kinds of command that it may send besides a player's, such as `signal` or `place`. None by default.
    pub allow: Vec<String>,
    /// 16 MiB by default.
    pub max_bytes: usize,
    /// 100,000 by default.
    pub max_commands: usize,
    /// An hour by default.
    pub max_time: Time,
}

/// What a recording came to under the server's own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// Nothing if the recording stops before the battle's end.
    pub outcome: Option<Outcome>,
    /// The time at which it stops.
    pub now: Time,
    /// The battle's [checksum](sonmat_engine::Battle::checksum) then.
    pub checksum: u64,
}

pub(super) fn refusal(code: &'static str, message: Text) -> Diagnostics {
    Diagnostics::of_error(code, Place::default(), message, text!("grant nothing for this battle"))
}

fn within<T: PartialOrd + std::fmt::Display>(
    found: T,
    limit: T,
    unit: Text,
) -> Result<(), Diagnostics> {
    let message =
        || text!("the recording has {found} {unit}, and the limit is {limit}", found, unit, limit);
    if found > limit { Err(refusal("over-limit", message())) } else { Ok(()) }
}

impl Terms {
    /// With the default limits.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self {
            setup,
            seed,
            allow: Vec::new(),
            max_bytes: 16 << 20,
            max_commands: 100_000,
            max_time: Time::from_seconds(3600.0),
        }
    }

    fn check_allowed(&self) -> Result<(), Diagnostics> {
        self.allow.iter().find(|kind| !PRIVILEGED.contains(&kind.as_str())).map_or(Ok(()), |kind| {
            let message = text!("`{kind}` is no kind of command that can be allowed", kind);
            Err(Diagnostics::of_error(
                "bad-argument",
                Place::default(),
                message,
                suggest(kind, PRIVILEGED.iter()),
            ))
        })
    }

    fn check_commands(&self, recording: &Recording) -> Result<(), Diagnostics> {
        let allows = |kind: &str| self.allow.iter().any(|own| own == kind);
        // A unit beyond the setup's is taken for one that the client has spawned.
        let plays = |unit: UnitId| match self.setup.fighters.get(unit.index()) {
            Some(fighter) => matches!(fighter.control, Control::Host),
            None => allows("spawn"),
        };
        let mut before = Time::ZERO;
        for (number, (time, command)) in (1..).zip(&recording.commands) {
            let kind = command.kind();
            let fault = match command.chooser() {
                _ if !(before..=recording.until).contains(time) => text!("is out of order"),
                Some(unit) if !plays(unit) => text!("is for a unit that the client does not play"),
                None if !allows(kind) => text!("is not a player's to send"),
                _ => {
                    before = *time;
                    continue;
                }
            };
            return Err(refusal(
                "illegal-command",
                text!("command {number}, `{kind}` at {time}, {fault}", number, kind, time, fault),
            ));
        }
        Ok(())
    }
}

impl Pack {
    /// Plays a client's recording under this pack and these terms, or says why it is refused.
    ///
    /// The tables in the recording are never loaded, and what its searches came to is searched again.
    pub fn verify(&self, recording: &[u8], terms: &Terms) -> Result<Verified, Diagnostics> {
        terms.check_allowed()?;
        within(recording.len(), terms.max_bytes, text!("bytes"))?;
        let recording = Recording::from_bytes("the recording", recording)?;
        within(recording.commands.len(), terms.max_commands, text!("commands"))?;
        within(recording.until.seconds(), terms.max_time.seconds(), text!("seconds"))?;
        if !recording.has_rules_of(self) {
            return Err(refusal(
                "other-rules",
                text!("the recording was played under other rules"),
            ));
        }
        if recording.seed() != terms.seed {
            let message = text!(
                "the recording has the seed {seed}, and not {granted}",
                seed = recording.seed(),
                granted = terms.seed
            );
            return Err(refusal("other-seed", message));
        }
        let granted = NamedSetup::of(&terms.setup, self)?;
        if let Some(key) = granted.first_difference(&recording.setup) {
            return Err(refusal(
                "other-setup",
                text!("the recording's `{key}` is not what was granted", key),
            ));
        }
        terms.check_commands(&recording)?;

        let seconds = recording.until.seconds() as u32;
        let mut playback = Recording { picks: Vec::new(), ..recording }.play(self)?.strict();
        // A second at a time, so that the work stops where the recording goes wrong.
        for by in (0..seconds).map(|_| Time::SECOND).chain([Time::NEVER]) {
            playback.advance(by, &mut Discard)?;
        }
        let battle = playback.battle();
        Ok(Verified { outcome: battle.outcome(), now: battle.now(), checksum: battle.checksum() })
    }
}
