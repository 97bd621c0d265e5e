//! The manifest's notes for the report: what is not modelled, how levels were estimated, and what gear is useless.

use indexmap::IndexSet;
use sonmat_diagnostics::{Language, Place, Text, text};
use toml::Value;

use super::Writer;
use super::gaps::Gap;
use super::manifest::table;
use crate::course::Course;
use crate::data::{Id, Row};

/// A note lists this many names, and counts the rest.
const NAMED: usize = 6;

/// The first few of some names, if there are any.
pub(super) fn name_list(names: impl IntoIterator<Item = String>) -> Option<Text> {
    let names: IndexSet<String> = names.into_iter().collect();
    let first = names.iter().take(NAMED).cloned().collect::<Vec<_>>().join(", ");
    match names.len().saturating_sub(NAMED) {
        _ if first.is_empty() => None,
        0 => Some(Text::verbatim(first)),
        more => Some(text!("{first} and {more} more", first, more)),
    }
}

impl Writer<'_> {
    pub(super) fn notes(&mut self, course: &Course) -> Value {
        let note = |heading: Text, text: Text, troops: &[Id]| {
            let encounters: Vec<String> = troops.iter().map(|id| format!("troop_{id}")).collect();
            let words = [
                ("heading", heading.english().into()),
                ("heading_ko", heading.render(Language::Korean).into()),
                ("text", text.english().into()),
                ("text_ko", text.render(Language::Korean).into()),
            ];
            table(words.into_iter().chain([("encounters", encounters.into())]))
        };
        let mut notes = Vec::new();
        for Gap { id, words, troops } in self.gaps(course) {
            self.findings.note(
                "not-modelled",
                Place::default(),
                text!("not modelled: {words}", words),
                text!("the figures are those of the stock rules without it"),
            );
            notes.push((id.to_owned(), note(text!("Not modelled"), words, &troops)));
        }
        for (id, words) in self.level_assumptions(course) {
            notes.push((id.to_owned(), note(text!("How the levels were estimated"), words, &[])));
        }
        for (id, words) in self.useless_gear(course) {
            notes.push((id.to_owned(), note(text!("Gear that is never worth using"), words, &[])));
        }
        table(notes)
    }

    fn level_assumptions(&self, course: &Course) -> Vec<(&'static str, Text)> {
        let method = text!(
            "The party crosses each map once, wins every fight, and starts each one rested, with its starting equipment and no items."
        );
        let (lost, unreached, unknown) = (self.game.lost_maps, course.unreached, course.unknown);
        let unmet = self.game.troops.values().filter(|own| {
            !course.meetings.contains_key(&own.id) && !self.game.enemies_of(own.id).is_empty()
        });
        let unmet = name_list(unmet.map(Row::label));
        let counted = [
            (
                "unmet",
                usize::from(unmet.is_some()),
                text!(
                    "Troops that no map or event calls, and which are left out: {unmet}.",
                    unmet = unmet.unwrap_or_default()
                ),
            ),
            (
                "lost_maps",
                lost,
                text!(
                    "Maps that could not be read: {lost}. Their EXP is missing, every actor is in the party from the start, and troops that are met nowhere come last.",
                    lost
                ),
            ),
            (
                "unreached",
                unreached,
                text!(
                    "Maps with fights that no transfer leads to: {unreached}. They come last, in the editor's order.",
                    unreached
                ),
            ),
            (
                "unknown_troops",
                unknown,
                text!(
                    "Battles whose troop a variable names, and which are left out: {unknown}.",
                    unknown
                ),
            ),
        ];
        let others = counted
            .into_iter()
            .filter(|(_, count, _)| *count > 0)
            .map(|(id, _, words)| (id, words));
        [("course", method)].into_iter().chain(others).collect()
    }
}
