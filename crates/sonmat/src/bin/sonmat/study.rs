//! `sonmat matrix`, `sonmat weights` and `sonmat sweep`: one question about a pack, one table in answer.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use sonmat::{Axis, Diagnostics, Pack, RunOptions};
use sonmat_report::Summary;

use crate::args::{Input, Play, Simulation, Subject};
use crate::output::Output;
use crate::results::{Kind, ResultFile};
use crate::usage::read_by;
use crate::{Outcome, Verdict};

#[derive(Args, Clone)]
pub struct Study {
    #[command(flatten)]
    pub input: Input,
    /// Where to write the page [default: a new folder under sonmat-reports, and with --json none]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(Args)]
pub struct MatrixArguments {
    #[command(flatten)]
    pub study: Study,
    /// The units or teams, with commas between [default: every character]
    #[arg(long, value_delimiter = ',')]
    ids: Vec<String>,
    /// Who plays everyone: random, greedy, search, or a policy of the pack [default: their own policies]
    #[arg(long, value_name = "NAME")]
    policy: Option<String>,
}

#[derive(Args)]
pub struct WeightsArguments {
    #[command(flatten)]
    pub study: Study,
    /// The unit or team to weigh
    #[arg(long, value_name = "ID")]
    a: String,
    /// Weigh in win rate against this one, and not in rotation DPS
    #[arg(long, value_name = "ID")]
    b: Option<String>,
}

#[derive(Args)]
pub struct SweepArguments {
    #[command(flatten)]
    pub study: Study,
    /// A value to sweep, such as units.*.level=1..20:1 (`*` is every row), or a list such as units.ogre.skills=club,axe; several make a grid
    #[arg(long, value_name = "TABLE.ROW.COLUMN=LOW..HIGH:STEP", required = true, value_parser = read_by(Axis::read))]
    knob: Vec<Axis>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    play: Play,
    /// Measure only this encounter's clear rate
    #[arg(long, value_name = "ID", conflicts_with = "a")]
    encounter: Option<String>,
}

pub fn matrix(args: &MatrixArguments, output: &Output) -> Outcome {
    Study { input: args.study.input.played_by(args.policy.as_ref()), ..args.study.clone() }.run(
        output,
        Some("matrix.html"),
        |pack, options| pack.matrix(&args.ids, options),
        Summary::of_matrix,
    )
}

pub fn weights(args: &WeightsArguments, output: &Output) -> Outcome {
    let job = |pack: &Pack, options: &RunOptions| pack.weights(&args.a, args.b.as_deref(), options);
    args.study
        .run(output, None, job, |weights, language| Summary::of_weights(&args.a, weights, language))
}

pub fn sweep(args: &SweepArguments, output: &Output) -> Outcome {
    let subject = match (&args.encounter, args.subject.a.as_deref(), args.subject.b.as_deref()) {
        (Some(id), ..) => sonmat::Subject::Encounter(id.clone()),
        (None, Some(a), Some(b)) => {
            let [a, b] = args.play.parties(a, b);
            sonmat::Subject::Matchup(a, b)
        }
        (None, a, _) => sonmat::Subject::new(a, None),
    };
    let job = |pack: &Pack, options: &RunOptions| pack.sweep_grid(&args.knob, &subject, options);
    args.study.run(output, Some("sweep.html"), job, Summary::of_sweep)
}

impl Study {
    /// `page` names the page that is written unasked, for a result that has a drawing.
    fn run<T: Serialize + Send>(
        &self,
        output: &Output,
        page: Option<&str>,
        job: impl FnOnce(&Pack, &RunOptions) -> Result<T, Diagnostics> + Send,
        summarise: impl FnOnce(&T, sonmat::Language) -> Summary,
    ) -> Outcome {
        let (pack, language) = (self.input.open()?, output.language);
        output.messages(pack.diagnostics());
        let wants_page = self.out.is_some() || (page.is_some() && !output.json);
        let page = (page.unwrap_or("weights.html"), Kind::Page);
        let file = wants_page
            .then(|| ResultFile::claim(self.out.as_ref(), page, &self.input.loading))
            .transpose()?;
        let result = self.simulation.run(language, |options| job(&pack, options))?;
        let summary = summarise(&result, language);
        let written =
            file.as_ref().map(|file| file.write(summary.html().as_bytes())).transpose()?;
        output.result(&result, || summary.terminal())?;
        written.map(|path| output.wrote("report", path, language)).transpose()?;
        Ok(Verdict::Passed)
    }
}
