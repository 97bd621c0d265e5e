//! An RPG Maker MV or MZ project to a pack's files. `docs/rpg-maker.md` describes what is read.
//!
//! `read` gives the database as `data` has it, `formula` translates its JavaScript, `course` follows the maps to the order of the
//! fights, and `emit` writes all of that as a pack.

mod apply;
mod course;
mod data;
mod emit;
mod equipment;
mod formula;
mod read;

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::Change;
use sonmat_pack::import::{Edited, Imported, Importer};
use sonmat_tables::Source;

/// Where the database is: in a project, in a deployed game, in a macOS one, and where it is itself the folder.
const FOLDERS: [&str; 4] = ["data/", "www/data/", "Contents/Resources/app.nw/data/", ""];
/// Any two of these show a project, so that one which lacks a file is told so.
const MARKS: [&str; 4] = ["System.json", "MapInfos.json", "Troops.json", "Actors.json"];

/// A folder that holds a project or a deployed game.
#[derive(Clone, Copy, Debug)]
pub struct Project {
    data: &'static str,
}

impl Project {
    /// The project in a source, if there is one.
    pub fn detect(source: &dyn Source) -> Option<Self> {
        let holds = |folder: &&str| {
            MARKS.iter().filter(|name| source.has(&format!("{folder}{name}"))).count() >= 2
        };
        FOLDERS.into_iter().find(holds).map(|data| Self { data })
    }
}

impl Importer for Project {
    fn import(&self, source: &dyn Source) -> Result<Imported, Diagnostics> {
        let mut findings = Diagnostics::default();
        let game = read::game(source, self.data, &mut findings);
        let files = game.map(|game| emit::pack(&game, &mut findings));
        findings.tidy();
        match files {
            Some((files, places)) => Ok(Imported { files, findings, places: places.into() }),
            None => Err(findings),
        }
    }

    fn edit(&self, source: &mut Edited<'_>, change: &Change) -> Result<(), Diagnostics> {
        apply::edit(source, change)
    }
}
