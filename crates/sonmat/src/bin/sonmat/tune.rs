//! `sonmat tune`

use std::path::PathBuf;

use clap::Args;
use sonmat::{Knob, Patch, Request, Target};
use sonmat_diagnostics::text;
use sonmat_report::Summary;

use crate::apply::apply;
use crate::args::{Input, Simulation, Subject};
use crate::output::Output;
use crate::results::{Kind, ResultFile};
use crate::usage::read_by;
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,
    /// A value to turn [default: the kits concerned, or for a clear rate the enemy's stats]
    #[arg(long, value_name = "TABLE.ROW.COLUMN=LOW..HIGH:STEP", value_parser = read_by(Knob::read))]
    knob: Vec<Knob>,
    /// A band or a point for win_rate, clear_rate.ENCOUNTER, seconds, basic.ID, rotation.ID, burst.ID, score.ID, over_median.ID, spread or spread.ROLE
    #[arg(long, value_name = "MEASURE=LOW..HIGH", required = true, value_parser = read_by(Target::read))]
    target: Vec<Target>,
    #[command(flatten)]
    subject: Subject,
    /// Where to write the patch [default: a new folder under sonmat-reports]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Also change those cells in the pack's or the export's files, if the result is verified. It would not hold without an override, so none is allowed
    #[arg(long, conflicts_with_all = ["set", "patch"])]
    apply: bool,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let (pack, language) = (args.input.open()?, output.language);
    output.messages(pack.diagnostics());
    let file =
        ResultFile::claim(args.out.as_ref(), ("patch.toml", Kind::Patch), &args.input.loading)?;
    let mut request = Request::default();
    (request.knobs, request.targets, request.a, request.b) =
        (args.knob.clone(), args.target.clone(), args.subject.a.clone(), args.subject.b.clone());
    let tuning = args.simulation.run(language, |options| pack.tune(&request, options))?;
    output.all_messages(&tuning.notes);
    let patch = Patch::new(tuning.changes.clone()).to_toml();
    let written = (!tuning.changes.is_empty() || args.out.is_some())
        .then(|| file.write(patch.as_bytes()))
        .transpose()?;
    output.result(&tuning, || Summary::of_tuning(&tuning, language).terminal())?;
    written.map(|path| output.wrote("patch", path, language)).transpose()?;
    // The rows that an error has left out are part of the game, so a figure without them verifies nothing.
    let reason_to_withhold = match (pack.diagnostics().has_errors(), tuning.verified) {
        (true, _) => Some(text!("the data has errors. Fix them, and tune again")),
        (false, false) => Some(text!("the result is not verified")),
        (false, true) => None,
    };
    if args.apply && reason_to_withhold.is_none() && !tuning.changes.is_empty() {
        match apply(&args.input, &tuning.changes) {
            Ok(edited) => {
                edited.iter().try_for_each(|path| output.wrote("edited", path, language))?
            }
            // The result has been printed, and must stay the only document.
            Err(failure) => {
                output.all_messages(&failure);
                return Ok(Verdict::Failed);
            }
        }
    }
    let withheld = reason_to_withhold.filter(|_| args.apply);
    if let Some(reason) = &withheld {
        output.tell(text!("Nothing was applied, since {reason}.", reason));
    }
    Ok(Verdict::failed_if(withheld.is_some() || tuning.missed_a_band()))
}
