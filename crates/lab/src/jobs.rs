//! The jobs as callers see them: their messages are in the language of the options. Within a job they stay English.

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{Pack, Party};

use crate::model::Analysis;
use crate::{Axis, Diff, Matchup, Matrix, Request, RunOptions, Subject, Sweep, Tuning, Weights};

fn translated<T>(result: Result<T, Diagnostics>, options: &RunOptions) -> Result<T, Diagnostics> {
    result.map_err(|failure| failure.translated(options.language))
}

/// Ranks a pack's characters. One that cannot be measured is reported and left out; it fails only if none can be.
pub fn analyze(pack: &Pack, options: &RunOptions) -> Result<Analysis, Diagnostics> {
    let mut analysis = translated(crate::analysis::analyze(pack, options), options)?;
    analysis.diagnostics.translate(options.language);
    Ok(analysis)
}

/// Finds the change, and what else it does.
pub fn tune(pack: &Pack, request: &Request, options: &RunOptions) -> Result<Tuning, Diagnostics> {
    let mut tuning = translated(crate::tune::tune(pack, request, options), options)?;
    tuning.notes.translate(options.language);
    Ok(tuning)
}

/// Plays one party against another many times.
pub fn simulate(
    pack: &Pack,
    a: &Party,
    b: &Party,
    options: &RunOptions,
) -> Result<Matchup, Diagnostics> {
    translated(crate::matchup::simulate(pack, a, b, options), options)
}

/// Plays every pair of `ids`, or of the pack's characters if there are none. A lone character meets the other units.
pub fn matrix(pack: &Pack, ids: &[String], options: &RunOptions) -> Result<Matrix, Diagnostics> {
    translated(crate::matrix::matrix(pack, ids, options), options)
}

/// The weights of `a`: in win rate against `b`, or in rotation DPS without one.
pub fn weights(
    pack: &Pack,
    a: &str,
    b: Option<&str>,
    options: &RunOptions,
) -> Result<Weights, Diagnostics> {
    translated(crate::weights::weights(pack, a, b, options), options)
}

/// Measures at every combination of the axes' steps, on the same seeds.
pub fn sweep(
    pack: &Pack,
    axes: &[Axis],
    subject: &Subject,
    options: &RunOptions,
) -> Result<Sweep, Diagnostics> {
    translated(crate::sweep::sweep(pack, axes, subject, options), options)
}

/// Fights whatever a changed row can reach, under both versions, and the matchup of `sides`.
pub fn diff(
    old: &Pack,
    new: &Pack,
    sides: Option<(&str, &str)>,
    options: &RunOptions,
) -> Result<Diff, Diagnostics> {
    translated(crate::diff::diff(old, new, sides, options), options)
}
