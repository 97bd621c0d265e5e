//! `sonmat sim`

use clap::Args;
use sonmat_diagnostics::text;

use crate::args::{Input, Sides, Simulation};
use crate::output::Output;
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    sides: Sides,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let (pack, [a, b]) = (args.input.open()?, args.sides.parties());
    output.messages(pack.diagnostics());
    let matchup =
        args.simulation.run(output.language, |options| pack.sim_parties(&a, &b, options))?;
    output.result(&matchup, || {
        sonmat_report::matchup(&a.units, &b.units, &matchup, output.language)
    })?;
    if args.simulation.target_error.is_some_and(|target| matchup.win_rate_a.ci95 > target) {
        output.tell(text!("The run reached its cap on fights before its target error."));
    }
    Ok(Verdict::Passed)
}
