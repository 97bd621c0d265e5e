//! `sonmat diff`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use sonmat::{Diagnostics, Diff};
use sonmat_diagnostics::{Text, text};
use sonmat_report::Summary;

use crate::args::{Input, Loading, Simulation, open};
use crate::output::Output;
use crate::usage::read_by;
use crate::{Outcome, Verdict, findings};

#[derive(Args)]
pub struct Arguments {
    /// The pack or export before the change
    old: PathBuf,
    /// The one after it, which --set and --patch apply to
    new: PathBuf,
    #[command(flatten)]
    loading: Loading,
    /// Exit with 1 if a DPS figure moved by more than this share, or a win rate, a clear rate or a margin by more than this many points
    #[arg(long, value_name = "PERCENT", value_parser = read_by(limit))]
    fail_over: Option<f64>,
    /// Also compare this unit's or team's win rate against --b
    #[arg(long, value_name = "ID", requires = "b")]
    a: Option<String>,
    /// The opponent of --a
    #[arg(long, value_name = "ID", requires = "a")]
    b: Option<String>,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    diff: &'a Diff,
    failed: bool,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    // With two folders, a bare file name would not say which is at fault.
    let within = |folder: &PathBuf, failure: Diagnostics| {
        let mut placed = Diagnostics::default();
        for found in failure.iter().cloned() {
            let place = &mut placed.push(found).place;
            place.file =
                place.file.take().map(|file| Output::new(false, Some(folder)).locate(&file));
        }
        placed
    };
    let old =
        open(args.loading.unchanged(), &args.old).map_err(|failure| within(&args.old, failure))?;
    let new =
        open(args.loading.loader(), &args.new).map_err(|failure| within(&args.new, failure))?;
    output.messages(&within(&args.new, new.diagnostics().clone()));
    let mut diff = args.simulation.run(output.language, |options| {
        old.diff(&new, args.a.as_deref().zip(args.b.as_deref()), options)
    })?;
    let data = Input { path: args.new.clone(), loading: args.loading.clone() }.arguments();
    findings::explain(&mut diff.findings, &new, &data, output.language);
    let failed = !diff.findings.is_empty()
        || args.fail_over.is_some_and(|limit| diff.exceeds(limit))
        || new.diagnostics().has_errors();
    output.result(&Document { diff: &diff, failed }, || {
        Summary::of_diff(&diff, args.fail_over, output.language).markdown()
    })?;
    Ok(Verdict::failed_if(failed))
}

/// A bare 5 could mean 5% or 500%, so it is refused.
fn limit(text: &str) -> Result<f64, Text> {
    let share = sonmat_lab::share(text)?;
    if share >= 0.0 && (share < 1.0 || text.ends_with('%')) {
        Ok(share)
    } else {
        Err(text!("write it as `5%` or `0.05`"))
    }
}
