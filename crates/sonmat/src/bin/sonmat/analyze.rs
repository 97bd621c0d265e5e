//! `sonmat analyze`

use std::path::{Path, PathBuf};

use clap::Args;
use sonmat::{Files, Severity};

use crate::args::{Input, Simulation};
use crate::output::{Output, to_json, write_folder};
use crate::{Outcome, Verdict};

const REPORTS: &str = "sonmat-reports";
const PAGE: &str = "report.html";

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,
    /// Where to write the report [default: a new folder under sonmat-reports]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Exit with 1 if there is any error or warning
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let pack = args.input.loading.loader().keep_going().open(&args.input.path)?;
    let analysis = args.simulation.run(|options| pack.analyze(options))?;
    let report = sonmat_report::Report::new(&analysis);

    let imported = pack.imported().into_iter().flat_map(Files::iter);
    let mut files: Files = imported.map(|(name, bytes)| (format!("pack/{name}"), bytes)).collect();
    files.insert("analysis.json", to_json(&analysis) + "\n");
    files.insert(PAGE, report.html());
    let folder = args.out.clone().unwrap_or_else(new_folder);
    write_folder(&folder, &files, true)?;

    output.messages(&analysis.diagnostics);
    output.result(&analysis, || report.terminal())?;
    let location = report.location(&folder.join(PAGE).display().to_string());
    if output.json {
        output.say(&location)
    } else {
        output.line(&location)?
    }
    Ok(Verdict::failed_if(
        args.strict && analysis.diagnostics.iter().any(|found| found.severity != Severity::Note),
    ))
}

/// Named for the local time, and never one that is there already.
fn new_folder() -> PathBuf {
    let stamp = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let numbered = |number: u32| {
        Path::new(REPORTS).join(if number == 1 {
            stamp.clone()
        } else {
            format!("{stamp}-{number}")
        })
    };
    (1..).map(numbered).find(|folder| !folder.exists()).unwrap_or_default()
}
