//! A first profile, guessed from the names and values in an export.

mod links;
mod notifies;
mod page;
mod sections;
mod sheets;
mod survey;
mod vocabulary;

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use sonmat_diagnostics::{Diagnostic, Diagnostics, Place, Text, text};
use sonmat_tables::{Layouts, Source};
use toml::Value;

use self::page::Page;
use self::survey::Survey;
use crate::Profile;
use crate::data::ExportData;
use crate::export::Export;

/// A profile to start from.
#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    /// The file's text, with comments.
    pub profile: String,
    /// The settings that the export does not settle.
    pub undecided: Vec<Undecided>,
}

impl Suggestion {
    /// The profile with answers to some of `undecided`, by their places. An empty answer leaves its setting out.
    pub fn answered(&self, answers: &BTreeMap<usize, String>) -> String {
        let mut profile = self.profile.clone();
        // From the end, so that the earlier places stay true.
        for (place, answer) in answers.iter().rev() {
            let (Some(open), answer) = (self.undecided.get(*place), answer.trim()) else {
                continue;
            };
            let line = if answer.is_empty() { String::new() } else { open.line(answer) };
            profile.replace_range(open.written.clone(), &line);
        }
        profile
    }

    /// Says in its first line that it has this error as it stands. The other lines keep their numbers.
    pub fn mark_failing(&mut self, error: &Diagnostic) {
        let said = error.message_text().english().replace(char::is_control, " ");
        let end = self.profile.find('\n').unwrap_or(0);
        let line = format!(
            "# THIS FIRST PROFILE FAILS AS IT STANDS: {said}. `sonmat check` lists every error; start with the lines marked CHECK."
        );
        self.profile.replace_range(..end, &line);
        for Undecided { written, .. } in &mut self.undecided {
            *written = written.start - end + line.len()..written.end - end + line.len();
        }
    }
}

/// A setting that needs someone who knows the game.
#[derive(Clone, Debug, Serialize)]
pub struct Undecided {
    /// Its dotted key.
    pub setting: String,
    /// What it could be. The first is in the profile, if there is any.
    pub candidates: Vec<String>,
    /// What to ask.
    #[serde(skip)]
    pub question: Text,
    /// Its key within its section, its candidates as TOML has them, and the bytes of the profile that set it.
    #[serde(skip)]
    key: String,
    #[serde(skip)]
    values: Vec<Value>,
    #[serde(skip)]
    written: Range<usize>,
}

impl Undecided {
    /// The candidate that is in the profile, if one is.
    pub fn guess(&self) -> Option<&str> {
        self.candidates.first().filter(|_| !self.written.is_empty()).map(String::as_str)
    }

    /// An answer is text if the candidates are, and otherwise whatever TOML takes it for.
    fn line(&self, answer: &str) -> String {
        let known = self.candidates.iter().position(|own| own == answer);
        let is_text = self.values.first().is_some_and(Value::is_str);
        let typed = || answer.parse::<Value>().ok().filter(|_| !is_text);
        let value = known.map(|place| self.values[place].clone()).or_else(typed);
        format!("{} = {}\n", self.key, value.unwrap_or_else(|| answer.into()))
    }
}

/// Guesses a profile. What cannot be read goes to `findings`.
pub fn suggest_profile(
    source: &dyn Source,
    layouts: &Layouts,
    findings: &mut Diagnostics,
) -> Result<Suggestion, Diagnostics> {
    let export = Export::read(source, layouts, findings);
    let defaults = Profile::defaults()?;
    let data = ExportData::new(&export, &defaults);
    let surveys: Vec<Survey<'_>> =
        export.tables.iter().filter_map(|table| Survey::of(table, (&export, &data))).collect();
    if surveys.is_empty() {
        let mut failure = findings.clone();
        export
            .tables
            .iter()
            .filter_map(|table| table.rows.as_ref().err())
            .for_each(|faults| failure.append(faults.clone()));
        let remedy = text!("export the game's tables into it, as JSON, CSV or .xlsx");
        failure.error(
            "missing-table",
            Place::default(),
            text!("the folder has no table with a row in it"),
            remedy,
        );
        return Err(failure);
    }
    let mut page = Page::default();
    page.comment("A first profile, guessed from names and values. Look at each line marked CHECK, then run `sonmat analyze`.");
    page.comment("`sonmat inspect FILE` shows a file's fields, and `sonmat schema profile` lists every setting.");
    page.set("format", 1);
    if sheets::write(&mut page, &export) {
        return Ok(page.finish());
    }
    let goes_by_level = sections::write(&mut page, &surveys);
    if goes_by_level {
        page.section("levels");
        page.doubt(
            "level",
            text!("Some values go by level. Which level is to be analysed?"),
            vec![1.into()],
        );
    }
    notifies::write(&mut page, &export, &defaults.config.notifies);
    Ok(page.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_replaces_its_own_line_in_a_profile_that_is_marked_as_failing() {
        let mut page = Page::default();
        page.comment("A first profile.");
        page.doubt("level", Text::default(), vec![1.into()]);
        page.set("first", 0);
        let mut suggestion = page.finish();
        let errors =
            Diagnostics::of_error("no-rows", Place::default(), Text::default(), Text::default());
        suggestion.mark_failing(errors.first().unwrap());

        let profile = suggestion.answered(&BTreeMap::from([(0, "30".to_owned())]));
        let settings: Vec<_> = profile.lines().filter(|line| !line.starts_with('#')).collect();
        assert_eq!(settings, ["level = 30", "first = 0"]);
    }
}
