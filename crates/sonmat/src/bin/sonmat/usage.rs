//! Parsing the arguments, with help and usage errors in the language that they ask for.

use std::error::Error;
use std::ffi::OsString;
use std::fmt;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};
use sonmat::{Diagnostics, Language, Place, Text, text};

use crate::args::Cli;
use crate::help;
use crate::output::Output;

/// Why a value was refused, in words that can still be translated after clap has carried them.
#[derive(Debug)]
pub struct BadValue(pub Text);

impl fmt::Display for BadValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.english())
    }
}

impl Error for BadValue {}

/// A function as the parser of an argument's value.
pub fn read_by<T>(
    read: fn(&str) -> Result<T, Text>,
) -> impl Fn(&str) -> Result<T, BadValue> + Clone {
    move |text| read(text).map_err(BadValue)
}

/// Exits after a request for help, or a usage error.
pub fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        if !asks_for_korean(&std::env::args_os().collect::<Vec<_>>()) {
            error.exit()
        }
        let Some((message, remedy)) = explained(&error) else {
            help::in_korean(Cli::command()).try_get_matches().err().unwrap_or(error).exit()
        };
        let failure = Diagnostics::of_error("bad-usage", Place::default(), message, remedy);
        Output::new(false, None).in_language(Language::Korean).failure(&failure);
        std::process::exit(error.exit_code())
    })
}

/// Clap stops at the first error or `--help`, which may come before `--lang`.
fn asks_for_korean(words: &[OsString]) -> bool {
    words.iter().any(|word| word == "--lang=ko")
        || words.windows(2).any(|own| own == ["--lang", "ko"])
}

/// The message and the remedy of a usage error. A request for help has none.
fn explained(error: &clap::Error) -> Option<(Text, Text)> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|own| !own.is_empty());
    let name = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand));
    let (name, value) = (name.unwrap_or_default(), part(ContextKind::InvalidValue));
    let message = match (error.kind(), value) {
        _ if !error.use_stderr() => return None,
        (ErrorKind::UnknownArgument, _) => text!("this command takes no `{name}`", name),
        (ErrorKind::InvalidSubcommand, _) => text!("there is no command `{name}`", name),
        (ErrorKind::MissingSubcommand, _) => text!("a command is missing"),
        (ErrorKind::MissingRequiredArgument, _) => text!("this command needs `{name}`", name),
        (ErrorKind::ArgumentConflict, _) => match part(ContextKind::PriorArg) {
            Some(other) if other != name => text!("`{name}` cannot go with `{other}`", name, other),
            _ => text!("`{name}` is given twice", name),
        },
        (ErrorKind::InvalidValue, None) => text!("`{name}` needs a value", name),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            value,
        ) => {
            text!("`{name}` cannot be `{value}`", name, value = value.unwrap_or_default())
        }
        _ => return None,
    };
    let why = error.source().map(|why| match why.downcast_ref::<BadValue>() {
        Some(own) => own.0.clone(),
        None => Text::relayed(why),
    });
    let near =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let near = near.into_iter().find_map(part).map(|name| text!("did you mean `{name}`?", name));
    let choices = part(ContextKind::ValidValue).map(|list| text!("use one of {list}", list));
    Some((message, why.or(near).or(choices).unwrap_or(text!("see `--help`"))))
}
