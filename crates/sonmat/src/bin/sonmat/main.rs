//! The command line.

mod analyze;
mod args;
mod check;
mod fight;
mod import;
mod output;
mod progress;
mod sim;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command};
use self::output::Output;

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Passed }
    }
}

type Outcome = Result<Verdict, sonmat::Diagnostics>;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output::new(cli.json, cli.command.folder());
    let outcome = match &cli.command {
        Command::Analyze(args) => analyze::run(args, &output),
        Command::Import(args) => import::run(args, &output),
        Command::Check(args) => check::run(args, &output),
        Command::Fight(args) => fight::run(args, &output),
        Command::Sim(args) => sim::run(args, &output),
    };
    match outcome {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::FAILURE,
        Err(diagnostics) => {
            output.failure(&diagnostics);
            ExitCode::FAILURE
        }
    }
}
