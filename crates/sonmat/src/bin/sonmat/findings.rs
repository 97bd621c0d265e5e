//! What the command line adds to findings: their sentences, their commands and their recordings.

use sonmat::analysis::{Finding, Replay};
use sonmat::{Diagnostics, Discard, Files, Language, Pack, Recording, Time};

use crate::replay::SIDE_NOTES;

/// The folder of a report that holds the recordings.
pub const RECORDINGS: &str = "findings";
/// In seconds. An endless fight has shown its loop by then.
const LONGEST_RECORDING: f64 = 600.0;

/// `data` is the arguments that load the pack.
pub fn explain(findings: &mut [Finding], pack: &Pack, data: &[String], language: Language) {
    for finding in findings {
        finding.message = Some(sonmat_report::sentence(finding, pack.has_turns(), language));
        finding.command = Some(sonmat_report::command(data, &finding.replay));
    }
}

/// Records each finding's fight, as files of a report.
pub fn record(findings: &mut [Finding], pack: &Pack) -> Result<Files, Diagnostics> {
    let mut files = Files::default();
    for (number, finding) in (1..).zip(findings) {
        let name = format!("{RECORDINGS}/{number}-{}.json", finding.code.code());
        files.insert(&name, recording(pack, &finding.replay)?.to_bytes());
        finding.recording = Some(name);
    }
    Ok(files)
}

fn recording(pack: &Pack, replay: &Replay) -> Result<Recording, Diagnostics> {
    let (a, b, seed) = (&replay.a, &replay.b, replay.fight_seed());
    let mut recorder =
        pack.recorder(pack.versus_parties(a, b)?, seed).map_err(|fault| pack.explain(&fault))?;
    // A loop ends its fight with a fault, and that is what there is to see.
    _ = recorder.advance(Time::from_seconds(LONGEST_RECORDING), &mut Discard);
    let mut recording = recorder.recording()?;
    recording
        .notes
        .extend(SIDE_NOTES.map(str::to_owned).into_iter().zip([a.units.clone(), b.units.clone()]));
    Ok(recording)
}
