//! The command line.

mod analyze;
mod apply;
mod args;
mod check;
mod diff;
mod fight;
mod files;
mod findings;
mod help;
mod import;
mod inspect;
mod new;
mod output;
mod progress;
mod replay;
mod results;
mod schema;
mod sim;
mod study;
mod suggest;
mod transcript;
mod tune;
mod usage;
mod watch;

use std::process::ExitCode;

use clap::CommandFactory;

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
    let cli = usage::parse();
    let output = Output::new(cli.json, cli.command.folder()).in_language(cli.lang.into());
    let outcome = match &cli.command {
        Command::Analyze(args) => analyze::run(args, &output),
        Command::Import(args) => import::run(args, &output),
        Command::Inspect(args) => inspect::run(args, &output),
        Command::Check(args) => check::run(args, &output),
        Command::Fight(args) => fight::run(args, &output),
        Command::Replay(args) => replay::run(args, &output),
        Command::Sim(args) => sim::run(args, &output),
        Command::Matrix(args) => study::matrix(args, &output),
        Command::Weights(args) => study::weights(args, &output),
        Command::Sweep(args) => study::sweep(args, &output),
        Command::Tune(args) => tune::run(args, &output),
        Command::Diff(args) => diff::run(args, &output),
        Command::New(args) => new::run(args, &output),
        Command::Schema { of } => schema::run(*of, &output),
        Command::Completions { shell } => completions(*shell, &output),
    };
    match outcome {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::FAILURE,
        Err(diagnostics) => {
            if cli.json && matches!(cli.command, Command::Fight(_) | Command::Replay(_)) {
                transcript::failure(&diagnostics, 0.0, &output);
            } else {
                output.failure(&diagnostics);
            }
            let is_usage =
                diagnostics.iter().all(|found| ["bad-target", "bad-knob"].contains(&found.code));
            ExitCode::from(if is_usage { 2 } else { 1 })
        }
    }
}

fn completions(shell: clap_complete::Shell, output: &Output) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sonmat", &mut script);
    output.line(&String::from_utf8_lossy(&script)).map(|()| Verdict::Passed)
}
