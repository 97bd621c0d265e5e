use std::fmt;

use sonmat_diagnostics::{Text, text};

use crate::Time;

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A formula had no defined value.
    UndefinedValue,
    /// A formula gave a time below zero.
    NegativeTime,
    /// A unit acted over and over while next to no time passed.
    EndlessActing,
    /// Triggers or statuses kept setting each other off.
    EndlessChain,
    /// The fighters cannot make a battle.
    BadSetup,
    /// The battle cannot be played to its end, since the host has a choice to make or is to end it. It can still go on.
    AwaitsHost,
}

impl FaultKind {
    /// A stable name for this kind.
    pub fn code(self) -> &'static str {
        match self {
            Self::UndefinedValue => "undefined-value",
            Self::NegativeTime => "negative-time",
            Self::EndlessActing => "endless-acting",
            Self::EndlessChain => "endless-chain",

            Self::BadSetup => "bad-setup",
            Self::AwaitsHost => "awaits-host",
        }
    }

    /// How to fix this kind.
    pub fn remedy(self) -> &'static str {
        self.remedy_text().as_fixed().unwrap_or_default()
    }

    /// The same, for a message in any language.
    pub fn remedy_text(self) -> Text {
        match self {
            Self::UndefinedValue => {
                text!("look for a division by zero, and guard it with `if` or `max`")
            }
            Self::NegativeTime => {
                text!("correct the values that it reads, or give it a least value with `max`")
            }
            Self::EndlessActing => {
                text!(
                    "give the skill a duration, a cooldown or a cost, or the status a longer period; \
                 if this pace is meant, raise `limits.steps_per_second`"
                )
            }
            Self::EndlessChain => {
                text!("break the cycle with a condition, or narrow a trigger's `from`")
            }
            Self::BadSetup => {
                text!("give each side at least one unit, and each of them `hp` above 0")
            }
            Self::AwaitsHost => {
                text!("send a command for each of `awaited`, or `End` for a battle that is endless")
            }
        }
    }
}

pub(crate) type Fallible<T = ()> = Result<T, Fault>;

/// A fault in a pack that only shows in a fight. The battle stops there, and its result must not be counted.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault(Box<Detail>);

#[derive(Clone, Debug, PartialEq)]
struct Detail {
    kind: FaultKind,
    address: String,
    what: Text,
    time: Time,
    seed: u64,
}

impl Fault {
    #[cold]
    pub(crate) fn new(kind: FaultKind, address: &str, what: Text, time: Time, seed: u64) -> Self {
        Self(Box::new(Detail { kind, address: address.to_owned(), what, time, seed }))
    }

    /// The kind of fault.
    pub fn kind(&self) -> FaultKind {
        self.0.kind
    }

    /// The address of the value or row at fault, such as `hits.physical.damage`.
    pub fn address(&self) -> &str {
        &self.0.address
    }

    /// What went wrong, when, and in which fight.
    pub fn message(&self) -> String {
        self.message_text().english()
    }

    /// The same, for a message in any language.
    pub fn message_text(&self) -> Text {
        text!(
            "{what}, at {time} of the fight with seed {seed}",
            what = self.0.what,
            time = self.0.time,
            seed = self.0.seed
        )
    }

    /// All that `Display` shows, for a message in any language.
    pub fn text(&self) -> Text {
        text!(
            "{address}: {message}; {remedy}",
            address = self.address(),
            message = self.message_text(),
            remedy = self.kind().remedy_text()
        )
    }

    /// The seed that plays this fight again.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().english())
    }
}

impl std::error::Error for Fault {}
