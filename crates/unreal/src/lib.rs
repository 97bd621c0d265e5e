//! Unreal's exports, through a profile, to a pack's files. `docs/unreal.md` describes both.
//!
//! The work goes in four stages: `export` reads the files, `query` selects and joins rows, `kit` works out
//! characters and skills, and `emit` writes them as a pack.

mod apply;
mod emit;
mod export;
mod inspect;
mod kit;
mod profile;
mod query;
mod suggest;

use sonmat_diagnostics::Diagnostics;
use sonmat_tables::{Files, Source};

pub use apply::edited_files;
pub use inspect::{Inspection, MontageView, NotifyView, RowView, SectionView, TableView};
pub use profile::{Profile, expect_fields};
pub use suggest::{Suggestion, Undecided, suggest_profile};

/// The profile that is used, without being named, when it is in an export's folder.
pub const PROFILE: &str = "profile.toml";

/// An export as a pack.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The pack's files.
    pub files: Files,
    /// What was left out or guessed, and why.
    pub findings: Diagnostics,
}

/// Imports an export. A bad row is reported and left out; it fails only when there is nothing to go on.
pub fn import(source: &dyn Source, profile: &Profile) -> Result<Imported, Diagnostics> {
    let mut findings = profile.settings.findings.clone();
    let export = export::Export::read(source, &profile.config.files, &mut findings);
    let origin = |table: &export::DataTable| {
        table.sheet.iter().fold(table.file.clone(), |file, sheet| format!("{file}#{sheet}"))
    };
    let files: Vec<String> = source
        .names()
        .unwrap_or_default()
        .into_iter()
        .chain(export.tables.iter().map(origin))
        .collect();
    profile.config.files.check(&files, &profile.settings, &mut findings);
    let roster = kit::Roster::build(&export, profile, &mut findings);
    drop(export);
    findings.tidy();
    match roster {
        Some(roster) => Ok(Imported { files: emit::pack(&roster, profile), findings }),
        None => Err(findings),
    }
}
