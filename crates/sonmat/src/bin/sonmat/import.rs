//! `sonmat import`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use sonmat::{Diagnostics, Loader, Place};
use sonmat_diagnostics::text;
use sonmat_lab::JSON_FORMAT;

use crate::check::summary;
use crate::files::write_folder;
use crate::output::Output;
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// The folder of your own sheets, an Unreal export or an RPG Maker project
    pub path: PathBuf,
    /// Where to write the pack, or the suggested profile [default for a profile: standard output]
    #[arg(long, value_name = "DIR", required_unless_present = "suggest_profile")]
    pub out: Option<PathBuf>,
    /// Write a commented first profile from what the export holds, and no pack
    #[arg(long)]
    suggest_profile: bool,
    /// How to read the export [default: profile.toml in its folder]
    #[arg(long, value_name = "FILE")]
    pub profile: Option<PathBuf>,
    /// Replace files that are there with other contents
    #[arg(long)]
    pub force: bool,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let Some(out) = args.out.as_ref().filter(|_| !args.suggest_profile) else {
        return crate::suggest::run(args, output);
    };
    let pack =
        args.profile.iter().fold(Loader::new(), Loader::profile).keep_going().open(&args.path)?;
    let files = pack.imported().ok_or_else(not_an_export)?;
    if out.canonicalize().is_ok_and(|out| args.path.canonicalize().is_ok_and(|path| path == out)) {
        let message = text!("a pack in the export's own folder would hide the export from then on");
        return Err(Diagnostics::of_error(
            "would-overwrite",
            Place::default(),
            message,
            text!("choose another folder for `--out`"),
        ));
    }
    write_folder(out, files, args.force)?;
    output.all_messages(pack.diagnostics());
    let diagnostics = output.translated(pack.diagnostics());
    let document =
        json!({"format": JSON_FORMAT, "counts": pack.counts(), "diagnostics": diagnostics});
    output.result(&document, || {
        text!(
            "Wrote {out}: {summary}",
            out = out.display(),
            summary = summary(&pack.counts(), &diagnostics)
        )
        .render(output.language)
    })?;
    Ok(Verdict::failed_if(pack.diagnostics().has_errors()))
}

pub fn not_an_export() -> Diagnostics {
    let place = Place::file(sonmat_pack::MANIFEST);
    Diagnostics::of_error(
        "not-an-export",
        place,
        text!("this folder is a pack already"),
        text!("use it as it is"),
    )
}
