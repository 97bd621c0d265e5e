//! The seam for importers: another tool's data to a pack's files, and tuned values back into that data.

use std::io;

use indexmap::IndexMap;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_tables::{Files, Layouts, Source, Table, plain_number, read_table};

use crate::{Change, Draft, Patch, Provenance, plain_layout, without_noise};

/// A folder that has been recognised as one tool's data.
pub trait Importer {
    /// A bad row is reported and left out. It fails only when there is nothing to go on.
    fn import(&self, source: &dyn Source) -> Result<Imported, Diagnostics>;

    /// Replaces the one value behind a change.
    fn edit(&self, source: &mut Edited<'_>, change: &Change) -> Result<(), Diagnostics>;

    /// As [`Self::import`], for an importer whose own settings may be among the edits.
    fn import_edited(&self, source: &Edited<'_>) -> Result<Imported, Diagnostics> {
        self.import(source)
    }

    /// The files that these changes touch, with just those values replaced. It writes nothing.
    fn edited_files(&self, source: &dyn Source, changes: &[Change]) -> Result<Files, Diagnostics> {
        // Read afresh, since a long search leaves time for the files to be edited.
        let mut expected = Draft::read(&self.import(source)?.files)?;
        expected.overlay(&Patch::new(changes.to_vec()), "")?;
        let mut edited = Edited { source, files: Files::default() };
        changes.iter().try_for_each(|change| self.edit(&mut edited, change))?;
        check_same(&expected, &Draft::read(&self.import_edited(&edited)?.files)?)?;
        Ok(edited.files)
    }
}

/// Data as a pack.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The pack's files.
    pub files: Files,
    /// What was left out or guessed, and why.
    pub findings: Diagnostics,
}

/// Data with some of its files replaced.
pub struct Edited<'s> {
    source: &'s dyn Source,
    /// The replacements.
    pub files: Files,
}

impl Source for Edited<'_> {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files.read(name).or_else(|_| self.source.read(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.source.names()
    }
}

impl Change {
    /// Says why it cannot be written back.
    pub fn refusal(&self, code: &'static str, what: &str) -> Diagnostics {
        let remedy = "make the edit that the patch names by hand, and until then lay it over the export with `--patch`";
        self.refusal_with(code, what, remedy)
    }

    /// The same, with a better remedy than editing by hand.
    pub fn refusal_with(&self, code: &'static str, what: &str, remedy: &str) -> Diagnostics {
        let mut place = Place::default().address(&self.path);
        place.file = self.source.as_ref().map(|at| at.file.clone());
        Diagnostics::of_error(
            code,
            place,
            format!("`{}` cannot be changed: {what}", self.path),
            remedy,
        )
    }
}

/// One field can feed several values, and then the edit is not the change that was verified.
fn check_same(expected: &Draft, found: &Draft) -> Result<(), Diagnostics> {
    let (expected, found) = (expected.values(), found.values());
    let figures = expected
        .iter()
        .filter(|(address, _)| address.starts_with("units.") || address.starts_with("skills."));
    for (address, text) in figures {
        let (Some(wanted), own) =
            (plain_number(text), found.get(address).and_then(|text| plain_number(text)))
        else {
            continue;
        };
        if own.is_none_or(|own| (own - wanted).abs() > 1e-5 * wanted.abs().max(1.0)) {
            let own = own.map_or_else(|| "nothing".to_owned(), |own| own.to_string());
            return Err(Diagnostics::of_error(
                "shared-value",
                Place::default().address(address),
                format!(
                    "the edits would make `{address}` {own}, and the result was verified with {wanted}"
                ),
                "give that value a field of its own, or lay the patch over the export with `--patch`",
            ));
        }
    }
    Ok(())
}

/// The tables of a pack that is being written.
pub struct Tables(IndexMap<&'static str, Table>);

impl Tables {
    /// Those that get no row are left out.
    pub fn new(order: &[&'static str]) -> Self {
        Self(order.iter().chain(&["sources"]).map(|name| (*name, Table::default())).collect())
    }

    /// Adds a row of named cells.
    pub fn push(&mut self, table: &'static str, cells: &[(String, String)]) {
        let cells = cells.iter().map(|(column, text)| (column.as_str(), text.as_str()));
        self.0.entry(table).or_default().push(cells);
    }

    /// Says where the value or the row at an address came from.
    pub fn push_source(&mut self, address: &str, source: Provenance) {
        let cells = [
            ("id", Some(address.to_owned())),
            ("file", Some(source.file)),
            ("line", source.line.map(|line| line.to_string())),
            ("cell", source.cell),
            ("table", source.table),
            ("row", source.row),
            ("field", source.field),
            ("scale", source.scale.map(|scale| without_noise(scale).to_string())),
            ("whole", source.is_whole.then(|| true.to_string())),
        ];
        self.push(
            "sources",
            &cells.map(|(column, text)| (column.to_owned(), text.unwrap_or_default())),
        );
    }

    /// Their files, and the manifest's sections that name those.
    pub fn written(&self) -> (Files, toml::Table) {
        let tables = || self.0.iter().filter(|(_, table)| !table.rows.is_empty());
        let file = |name: &str| format!("{name}.csv");
        let files: Files = tables().map(|(name, table)| (file(name), table.to_csv())).collect();
        // Rows can look like labels, totals or comments, and must not be taken for them.
        let misread = tables().filter(|(name, table)| {
            let sheet = read_table(&files, &file(name), name, &Layouts::default());
            !sheet.is_ok_and(|sheet| {
                sheet.findings.is_empty() && sheet.table.rows.len() == table.rows.len()
            })
        });
        let plain: toml::Table =
            misread.map(|(name, _)| (file(name), plain_layout().into())).collect();
        let named: toml::Table =
            tables().map(|(name, _)| ((*name).to_owned(), file(name).into())).collect();
        let sections =
            [("tables", named), ("files", plain)].into_iter().filter(|(_, own)| !own.is_empty());
        (files, sections.map(|(key, own)| (key.to_owned(), own.into())).collect())
    }
}
