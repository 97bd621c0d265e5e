//! `sonmat analyze`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use sonmat::analysis::Character;
use sonmat::{Analysis, Diagnostics, Memo, Place, Severity};
use sonmat_diagnostics::text;
use sonmat_report::Report;

use crate::args::{Input, Simulation};
use crate::files::new_folder;
use crate::output::{Output, to_json};
use crate::results::ResultFolder;
use crate::{Outcome, Verdict, findings, watch};

const PAGE: &str = "report.html";
/// The folder of a report that holds the imported pack.
pub const PACK_COPY: &str = "pack";
pub const FIGURES: &str = "analysis.json";
pub const PROPOSALS: &str = "proposals.toml";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,
    /// Where to write the report [default: a new folder under sonmat-reports]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Take a closer look at this character
    #[arg(long, value_name = "ID")]
    focus: Option<String>,
    /// Only rank, and look for no changes
    #[arg(long)]
    no_proposals: bool,
    /// Who plays every character: pack, random, greedy, search, or a policy of the pack [default: the best that is found for each]
    #[arg(long, value_name = "NAME")]
    policy: Option<String>,
    /// Exit with 1 if there is any error, warning, unmet expectation or broken play
    #[arg(long)]
    strict: bool,
    /// Write the report again whenever the data changes
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let folder = args.out.clone().unwrap_or_else(new_folder);
    ResultFolder(&folder).claim(&[PAGE, FIGURES, PROPOSALS], &args.input.loading)?;
    let memo = Arc::default();
    if !args.watch {
        return report(args, &folder, &memo, output);
    }
    let loading = &args.input.loading;
    let watched: Vec<&Path> = [&args.input.path]
        .into_iter()
        .chain(&loading.profile)
        .chain(&loading.patch)
        .map(PathBuf::as_path)
        .collect();
    watch::repeat(&watched, &folder, || {
        match report(args, &folder, &memo, output) {
            Ok(_) => memo.forget_unused(),
            Err(failure) => output.failure(&failure),
        }
        output.tell(text!("Watching for changes. Ctrl-C stops."));
    })
}

fn report(args: &Arguments, folder: &Path, memo: &Arc<Memo>, output: &Output) -> Outcome {
    let input = args.input.played_by(args.policy.as_ref());
    let pack = input.loading.loader().keep_going().open(&args.input.path)?;
    let mut analysis = args.simulation.run(output.language, |options| {
        let mut options = options.clone();
        (options.proposes, options.memo) = (!args.no_proposals, Some(Arc::clone(memo)));
        pack.analyze(&options)
    })?;
    findings::explain(&mut analysis.findings, &pack, &args.input.arguments(), analysis.language);
    let mut files = findings::record(&mut analysis.findings, &pack)?;
    let mut report = Report::new(&analysis, args.input.arguments());
    focus(args, &analysis.characters)?.into_iter().for_each(|character| report.focus_on(character));

    report.markdown().into_iter().for_each(|(name, text)| files.insert(name, text));
    files.insert(FIGURES, to_json(&analysis) + "\n");
    files.insert(PROPOSALS, analysis.patch().to_toml());
    files.insert(PAGE, report.html());
    ResultFolder(folder).write(&files)?;
    if let Some(imported) = pack.imported() {
        let copy = folder.join(PACK_COPY);
        match ResultFolder(&copy).check(imported) {
            Ok(()) => ResultFolder(&copy).write(imported)?,
            Err(_) => output.tell(text!(
                "{copy} has edits of your own, so it is left as it is.",
                copy = copy.display()
            )),
        }
    }
    output.messages(&analysis.diagnostics);
    output.result(&analysis, || report.terminal())?;
    output.wrote("report", &folder.join(PAGE), analysis.language)?;
    Ok(verdict(args, &analysis))
}

fn focus<'r>(
    args: &Arguments,
    ranked: &'r [Character],
) -> Result<Option<&'r Character>, Diagnostics> {
    let Some(id) = &args.focus else { return Ok(None) };
    ranked.iter().find(|one| one.id.eq_ignore_ascii_case(id)).map(Some).ok_or_else(|| {
        let remedy = sonmat_diagnostics::suggest(id, ranked.iter().map(|one| &one.id));
        Diagnostics::of_error(
            "unknown-unit",
            Place::default(),
            text!("no character `{id}` is ranked", id),
            remedy,
        )
    })
}

fn verdict(args: &Arguments, analysis: &Analysis) -> Verdict {
    let has_faults = analysis.diagnostics.iter().any(|found| found.severity != Severity::Note);
    Verdict::failed_if(args.strict && (has_faults || !analysis.findings.is_empty()))
}
