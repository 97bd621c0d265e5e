//! A first profile, guessed from the names and values in an export.

mod links;
mod notifies;
mod page;
mod sections;
mod survey;
mod vocabulary;

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_tables::{Layouts, Source};

use self::page::Page;
use self::survey::Survey;
use crate::Profile;
use crate::export::Export;

/// A profile to start from.
#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    /// The file's text, with comments.
    pub profile: String,
    /// The settings that the export does not settle.
    pub undecided: Vec<Undecided>,
}

/// A setting that needs someone who knows the game.
#[derive(Clone, Debug, Serialize)]
pub struct Undecided {
    /// Its dotted key.
    pub setting: String,
    /// What it could be. The first is in the profile, if there is any.
    pub candidates: Vec<String>,
}

/// Guesses a profile. What cannot be read goes to `findings`.
pub fn suggest_profile(
    source: &dyn Source,
    layouts: &Layouts,
    findings: &mut Diagnostics,
) -> Result<Suggestion, Diagnostics> {
    let export = Export::read(source, layouts, findings);
    let surveys: Vec<Survey<'_>> =
        export.tables.iter().filter_map(|table| Survey::of(table, &export)).collect();
    if surveys.is_empty() {
        let mut failure = findings.clone();
        export
            .tables
            .iter()
            .filter_map(|table| table.rows.as_ref().err())
            .for_each(|faults| failure.append(faults.clone()));
        let remedy = "export the game's tables into it, as JSON, CSV or .xlsx";
        failure.error(
            "missing-table",
            Place::default(),
            "the folder has no table with a row in it",
            remedy,
        );
        return Err(failure);
    }
    let mut page = Page::default();
    page.comment("A first profile, guessed from names and values. Look at each line marked CHECK, then run `sonmat analyze`.");
    page.comment("`sonmat inspect FILE` shows a file's fields, and `sonmat schema profile` lists every setting.");
    page.set("format", 1);
    let goes_by_level = sections::write(&mut page, &surveys);
    if goes_by_level {
        page.section("levels");
        page.doubt(
            "level",
            "Some values go by level. Which level is to be analysed?",
            vec![1.into()],
        );
    }
    notifies::write(&mut page, &export, &Profile::defaults()?.config.notifies);
    Ok(page.finish())
}
