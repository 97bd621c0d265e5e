//! `sonmat replay`

use std::path::PathBuf;

use clap::Args;
use sonmat::{Diagnostics, Log, Pack, Place, Recording, Source};
use sonmat_diagnostics::text;
use sonmat_tables::Folder;

use crate::args::{Loading, open};
use crate::output::Output;
use crate::transcript::{Detail, Transcript, failure};
use crate::{Outcome, Verdict};

/// What `fight --record` notes in a recording.
pub const SIDE_NOTES: [&str; 2] = ["a", "b"];
pub const PACK_NOTE: &str = "pack";

#[derive(Args)]
#[command(mut_arg("set", |set| set.requires("pack")), mut_arg("patch", |patch| patch.requires("pack")), mut_arg("profile", |profile| profile.requires("pack")))]
pub struct Arguments {
    /// A recording, such as `fight --record` writes
    file: PathBuf,
    /// Play it under this pack or export, and not the one that it holds
    #[arg(long, value_name = "PATH")]
    pack: Option<PathBuf>,
    #[command(flatten)]
    loading: Loading,
    #[command(flatten)]
    detail: Detail,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let name = args.file.to_string_lossy();
    let recording = Recording::from_bytes(&name, &Folder::new("").bytes(&name)?)?;
    let pack = match &args.pack {
        Some(path) => open(args.loading.loader(), path)?,
        None => {
            output.messages(&warn_if_edited(&recording));
            recording.pack()?
        }
    };
    let sides = SIDE_NOTES.map(|side| recording.notes.get(side).map_or(side, String::as_str));
    let (transcript, mut log) =
        (Transcript::start(output, args.detail, sides, recording.seed())?, Log::new(&pack));
    let (result, entries) = (recording.replay(&pack, &mut log), log.take());
    transcript.print(&entries)?;
    match &result {
        Ok(()) => output.tell(text!("All {count} events are as recorded.", count = entries.len())),
        Err(faults) => failure(
            faults,
            entries.last().and_then(|entry| entry["t"].as_f64()).unwrap_or(0.0),
            output,
        ),
    }
    Ok(Verdict::failed_if(result.is_err()))
}

/// A replay that passes says nothing of the tables as they are now.
fn warn_if_edited(recording: &Recording) -> Diagnostics {
    let mut findings = Diagnostics::default();
    let is_pack = |path: &&String| std::path::Path::new(path).join(sonmat_pack::MANIFEST).is_file();
    let is_edited =
        |path: &&String| Pack::open(path).is_ok_and(|pack| !recording.has_rules_of(&pack));
    if let Some(path) = recording.notes.get(PACK_NOTE).filter(is_pack).filter(is_edited) {
        findings.warning(
            "other-rules",
            Place::default(),
            text!(
                "the rules in `{path}` have changed since, and this plays the recording's own",
                path
            ),
            text!("name that folder with `--pack` to see where the fight now diverges"),
        );
    }
    findings
}
