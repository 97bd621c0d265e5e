//! The seam for importers: another tool's data to a pack's files, and tuned values back into that data.

mod places;
mod tables;

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_tables::{Files, Settings, Source, plain_number};

pub use self::places::{Items, Places};
pub use self::tables::Tables;
pub use crate::read::read_part;
pub use crate::schema::{Holds, holds, natural_id, table_named};
use crate::{Change, Draft, MANIFEST, Patch, schema};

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
        let mut expected = self.import(source)?.draft()?;
        expected.overlay(&Patch::new(changes.to_vec()), "")?;
        let mut edited = Edited::of(source, Files::default());
        changes.iter().try_for_each(|change| self.edit(&mut edited, change))?;
        check_same(&expected, &self.import_edited(&edited)?.draft()?, changes)?;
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
    /// Where its rows and values are written in the data.
    pub places: Arc<Places>,
}

impl Imported {
    /// The pack, with messages that point into the data.
    pub fn draft(&self) -> Result<Draft, Diagnostics> {
        let mut settings = Settings::read(&self.files, MANIFEST)?;
        self.places.settings.iter().for_each(|written| settings.written_in(written));
        Ok(Draft { places: Arc::clone(&self.places), ..Draft::of(settings, &self.files)? })
    }
}

/// Data with some of its files replaced.
pub struct Edited<'s> {
    source: &'s dyn Source,
    /// The replacements.
    pub files: Files,
}

impl<'s> Edited<'s> {
    pub(crate) fn of(source: &'s dyn Source, files: Files) -> Self {
        Self { source, files }
    }
}

impl Source for Edited<'_> {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files.read(name).or_else(|_| self.source.read(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.source.names()
    }
}

/// A pack's files, with those of the data that its tables name, such as its maps.
pub fn with_named_files(files: Files, data: &dyn Source) -> Files {
    struct Copying<'s>(RefCell<Files>, &'s dyn Source);

    impl Source for Copying<'_> {
        fn read(&self, name: &str) -> io::Result<Vec<u8>> {
            let own = self.0.borrow().read(name);
            own.or_else(|_| {
                self.1.read(name).inspect(|bytes| self.0.borrow_mut().insert(name, bytes.clone()))
            })
        }

        fn names(&self) -> io::Result<Vec<String>> {
            self.1.names()
        }
    }

    let copying = Copying(files.into(), data);
    // Its faults are reported when the pack is loaded.
    _ = Draft::read(&copying);
    copying.0.into_inner()
}

impl Change {
    /// Says why it cannot be written back.
    pub fn refusal(&self, code: &'static str, what: Text) -> Diagnostics {
        let remedy = text!(
            "make the edit that the patch names by hand, and until then lay it over the export with `--patch`"
        );
        self.refusal_with(code, what, remedy)
    }

    /// The same, with a better remedy than editing by hand.
    pub fn refusal_with(&self, code: &'static str, what: Text, remedy: Text) -> Diagnostics {
        let file = self.source.as_ref().map(|at| at.file.clone());
        crate::write_back::refusal((&self.path, file), code, what, remedy)
    }
}

/// Fails if the edits changed more than was verified, as happens where one field feeds several values.
fn check_same(expected: &Draft, found: &Draft, changes: &[Change]) -> Result<(), Diagnostics> {
    let (places, expected, found) = (&expected.places, expected.values(), found.values());
    for (address, wanted) in &expected {
        let (own, number) =
            (found.get(address).map_or("nothing", String::as_str), plain_number(wanted));
        let is_figure = [schema::UNITS, schema::SKILLS]
            .iter()
            .any(|table| address.split('.').next() == Some(table));
        // An importer works the rest out from these, such as the order of a policy's lines.
        let counts = (is_figure && number.is_some())
            || places.of_row(address).is_some()
            || changes.iter().any(|change| change.path == *address);
        let is_same = match number.zip(plain_number(own)) {
            Some((wanted, own)) => (own - wanted).abs() <= 1e-5 * wanted.abs().max(1.0),
            None => own == wanted,
        };
        if counts && !is_same {
            let own = found.get(address).map_or(text!("nothing"), Text::verbatim);
            return Err(Diagnostics::of_error(
                "shared-value",
                Place::default().address(address),
                text!(
                    "the edits would make `{address}` {own}, and the result was verified with {wanted}",
                    address,
                    own,
                    wanted
                ),
                text!(
                    "give that value a field of its own, or lay the patch over the export with `--patch`"
                ),
            ));
        }
    }
    Ok(())
}
