//! Unreal's exports and spreadsheets, through a profile, to a pack's files. `docs/unreal.md` describes both.
//!
//! The work goes in four stages: `export` reads the files, `data` offers their tables to the mapping, `kit` works out
//! characters and skills, and `emit` writes them as a pack. A profile that draws all of the pack's tables needs no `kit`.

mod apply;
mod data;
mod emit;
mod export;
mod inspect;
mod kit;
mod profile;
mod suggest;
mod words;

use sonmat_diagnostics::Diagnostics;
use sonmat_mapping::{Context, Stop};
use sonmat_pack::import::{Edited, Imported, Importer, Places};
use sonmat_pack::{Change, MANIFEST};
use sonmat_tables::{Files, Source};

pub use inspect::{Inspection, MontageView, NotifyView, RowView, SectionView, TableView};
pub use profile::{Profile, draws_tables, manifest_schema, profile_schema};
pub use sonmat_mapping::{PROFILE, expect_fields};
pub use suggest::{Suggestion, Undecided, suggest_profile};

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
    let pack = write_pack(source, export, profile, &mut findings);
    findings.tidy();
    let Ok((mut files, mut places)) = pack else { return Err(findings) };
    places.settings = Some(profile.settings.clone()).filter(|_| profile.is_written());
    if profile.mappings.contains_key("maps") {
        files = sonmat_pack::import::with_named_files(files, source);
    }
    Ok(Imported { files, findings, places: places.into() })
}

fn write_pack(
    source: &dyn Source,
    export: export::Export,
    profile: &Profile,
    findings: &mut Diagnostics,
) -> Result<(Files, Places), Stop> {
    let (data, mut tables) = (data::ExportData::new(&export, profile), emit::tables());
    let context = Context::new(&data, &profile.settings, &profile.config.levels);
    let roster = profile
        .has_kits
        .then(|| kit::Roster::build(&export, &context, profile, findings))
        .transpose();
    roster.iter().flatten().for_each(|roster| emit::kits(roster, profile, &mut tables));
    let drawn = sonmat_mapping::draw(
        &context,
        &profile.mappings,
        (source, &profile.config.files),
        &mut tables,
        findings,
    );
    findings.append(data.findings());
    findings.append(context.findings());
    let (roster, ()) = (roster?, drawn?);
    let (mut files, sections) = tables.written();
    files.insert(MANIFEST, emit::manifest(roster.as_ref(), profile, sections));
    Ok((files, tables.places))
}
