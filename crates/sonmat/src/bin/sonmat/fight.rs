//! `sonmat fight`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use sonmat::{Log, RunOptions, Time};
use sonmat_diagnostics::text;
use sonmat_lab::JSON_FORMAT;

use crate::args::{Input, Sides};
use crate::output::Output;
use crate::replay::{PACK_NOTE, SIDE_NOTES};
use crate::results::{Kind, ResultFile};
use crate::transcript::{Detail, Transcript};
use crate::{Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    sides: Sides,
    /// The fight's seed, as an error gives it
    #[arg(long, default_value_t = RunOptions::default().seed)]
    seed: u64,
    /// Play this fight, counted from 0, of the `sim` that has the same seed
    #[arg(long, value_name = "N")]
    index: Option<u64>,
    /// Advance in steps of this length, as a game would; the events are the same
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    step_ms: u64,
    /// Write the fight and its pack to a file, for `sonmat replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print only a hash of the events, which is the same in every binding and on every platform
    #[arg(long, conflicts_with_all = ["explain", "all"])]
    digest: bool,
    #[command(flatten)]
    detail: Detail,
}

pub fn run(args: &Arguments, output: &Output) -> Outcome {
    let pack = args.input.open()?;
    output.messages(pack.diagnostics());
    let claim =
        |path| ResultFile::claim(Some(path), ("fight.json", Kind::Recording), &args.input.loading);
    let file = args.record.as_ref().map(claim).transpose()?;
    let seed = args.index.map_or(args.seed, |index| sonmat::fight_seed(args.seed, index));
    let sides = [args.sides.a.as_str(), args.sides.b.as_str()];
    let [a, b] = args.sides.parties();
    let mut recorder =
        pack.recorder(pack.versus_parties(&a, &b)?, seed).map_err(|fault| pack.explain(&fault))?;
    let transcript =
        (!args.digest).then(|| Transcript::start(output, args.detail, sides, seed)).transpose()?;
    let (mut log, mut stepped) = (Log::new(&pack), Ok(()));
    while recorder.battle().outcome().is_none() && stepped.is_ok() {
        stepped = recorder.advance(Time::from_millis(args.step_ms), &mut log);
        let entries = log.take();
        transcript.iter().try_for_each(|transcript| transcript.print(&entries))?;
    }
    if args.digest && stepped.is_ok() {
        output.result(&json!({"format": JSON_FORMAT, "digest": log.digest()}), || log.digest())?;
    }
    // A fight that fails is the one most worth keeping.
    if let Some(file) = file {
        let mut recording = recorder.recording()?;
        let notes = SIDE_NOTES.into_iter().zip(sides.map(str::to_owned));
        let is_as_written = args.input.loading.is_as_written();
        let folder =
            is_as_written.then(|| (PACK_NOTE, args.input.path.to_string_lossy().into_owned()));
        recording.notes.extend(notes.chain(folder).map(|(key, note)| (key.to_owned(), note)));
        let path = file.write(&recording.to_bytes())?;
        output.tell(text!("Recorded to {path}", path = path.display()));
    }
    if let Err(fault) = &stepped {
        crate::transcript::failure(
            &pack.explain(fault).into(),
            recorder.battle().now().seconds(),
            output,
        );
    }
    Ok(Verdict::failed_if(stepped.is_err()))
}
