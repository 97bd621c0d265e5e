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
use sonmat_pack::Change;
use sonmat_pack::import::{Edited, Imported, Importer};
use sonmat_tables::Source;

pub use inspect::{Inspection, MontageView, NotifyView, RowView, SectionView, TableView};
pub use profile::{Profile, expect_fields};
pub use suggest::{Suggestion, Undecided, suggest_profile};

/// The profile that is used, without being named, when it is in an export's folder.
pub const PROFILE: &str = "profile.toml";

impl Importer for Profile {
    fn import(&self, source: &dyn Source) -> Result<Imported, Diagnostics> {
        import(source, self)
    }

    fn edit(&self, source: &mut Edited<'_>, change: &Change) -> Result<(), Diagnostics> {
        apply::edit(source, self, change)
    }

    fn import_edited(&self, source: &Edited<'_>) -> Result<Imported, Diagnostics> {
        match source.files.read(self.file()) {
            Ok(_) => import(source, &Self::read(&source.files, self.file())?),
            Err(_) => import(source, self),
        }
    }
}

fn import(source: &dyn Source, profile: &Profile) -> Result<Imported, Diagnostics> {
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
