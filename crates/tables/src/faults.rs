//! The errors of the TOML parser and of serde, in a designer's terms.

use std::collections::BTreeSet;

use serde_path_to_error::Segment;
use sonmat_diagnostics::{Diagnostic, Diagnostics, Place, Severity, Text, suggest, text};

use crate::{Lines, Settings};

type Error = serde_path_to_error::Error<toml::de::Error>;

/// After this many, the parser has most likely lost its way.
const MOST_SYNTAX_ERRORS: usize = 20;
/// How much of a line is shown on each side of the fault.
const CONTEXT_BYTES: usize = 120;

/// The first error of each line.
pub(crate) fn syntax_errors(
    file: &str,
    text: &str,
    mut errors: Vec<toml::de::Error>,
) -> Diagnostics {
    let (lines, mut seen, mut findings) =
        (Lines::new(text), BTreeSet::new(), Diagnostics::default());
    errors.sort_by_key(|error| error.span().map(|span| span.start));
    errors.retain(|error| seen.insert(error.span().map(|span| lines.of(span.start))));
    for error in errors.iter().take(MOST_SYNTAX_ERRORS) {
        let span = error.span().unwrap_or_default();
        let at = text.floor_char_boundary(span.start);
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let start = start.max(text.floor_char_boundary(at.saturating_sub(CONTEXT_BYTES)));
        let line = text[start..text.ceil_char_boundary(at + CONTEXT_BYTES)]
            .lines()
            .next()
            .unwrap_or_default();
        let remedy = if line.contains(['“', '”', '‘', '’']) {
            text!("type plain quotes, not a word processor's curly ones")
        } else if line.contains(['\u{a0}', '\u{3000}']) {
            text!("type this line's spaces again: one is not a plain space")
        } else if line.contains('\\') {
            text!("write a path with `/`, or put it in single quotes")
        } else {
            text!("correct the TOML here; texts and formulas need quotes, and a key stands once")
        };
        let within = |offset: usize| line.floor_char_boundary(offset.saturating_sub(start));
        findings
            .error(
                "toml-syntax",
                Place::file(file).line(lines.of(at)),
                Text::relayed(error.message()),
                remedy,
            )
            .point_at(line, within(at)..within(span.end.max(at)));
    }
    findings
}

pub(crate) fn path_of(error: &Error) -> Vec<String> {
    let name = |segment: &Segment| match segment {
        Segment::Seq { index } => index.to_string(),
        other => other.to_string(),
    };
    error.path().iter().map(name).collect()
}

/// The key that a table lacks, if that is the error.
pub(crate) fn missing(error: &Error) -> Option<String> {
    Some(error.inner().message().strip_prefix("missing field `")?.split('`').next()?.to_owned())
}

/// The choice that a value differs from in case alone, if that is the error.
pub(crate) fn choice_meant(error: &Error) -> Option<&str> {
    let mut quoted =
        error.inner().message().strip_prefix("unknown variant ")?.split('`').skip(1).step_by(2);
    let typed = quoted.next()?;
    quoted.find(|known| *known != typed && known.eq_ignore_ascii_case(typed))
}

pub(crate) fn explain(settings: &Settings, error: &Error) -> Diagnostic {
    let (key, said) = (path_of(error).join("."), error.inner().message());
    let quoted: Vec<&str> = said.split('`').skip(1).step_by(2).collect();
    let (code, message, remedy) = match (quoted.split_first(), missing(error)) {
        (_, Some(missing)) => (
            "missing-setting",
            text!("the setting `{missing}` is missing", missing),
            text!("add `{missing} = ...`", missing),
        ),
        (Some((typed, known)), _) if said.starts_with("unknown field") => (
            "unknown-setting",
            text!("there is no setting `{typed}` here", typed),
            suggest(typed, known),
        ),
        (Some((typed, known)), _) if said.starts_with("unknown variant") => {
            ("bad-setting", text!("`{key}` cannot be `{typed}`", key, typed), suggest(typed, known))
        }
        _ => (
            "bad-setting",
            text!("`{key}`: {fault}", key, fault = Text::relayed(in_plain_words(said))),
            text!("give it a value of that kind"),
        ),
    };
    let place = if key.is_empty() { Place::file(&settings.file) } else { settings.place(&key) };
    Diagnostic::new(Severity::Error, code, place, message, remedy)
}

/// Serde names Rust's types.
fn in_plain_words(said: &str) -> String {
    let kinds = [
        ("a nonzero u16", "a whole number from 1 to 65535"),
        ("a nonzero u32", "a whole number from 1"),
        ("u16", "a whole number up to 65535"),
        ("u32", "a whole number"),
        ("usize", "a whole number"),
        ("i64", "a whole number"),
        ("f64", "a number"),
    ];
    let known = kinds.into_iter().find_map(|(rust, plain)| {
        Some(format!("{}expected {plain}", said.strip_suffix(rust)?.strip_suffix("expected ")?))
    });
    known.unwrap_or_else(|| said.to_owned())
}
