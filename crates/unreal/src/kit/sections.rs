//! Which of a montage's sections a skill plays, and which are the swings of a combo.

use sonmat_diagnostics::{Place, Text, suggest, text};

use super::skill_rows::SkillRow;
use super::{Importer, has_known_hit};
use crate::export::{Ending, Montage, Playback, Route};
use crate::profile::SkillSettings;

/// What one section has, when it is played alone.
#[derive(Clone, Copy)]
struct Contents {
    has_hit: bool,
    has_window: bool,
}

impl Playback<'_> {
    pub(super) fn first_section(&self) -> &str {
        let first = self.route.sections.first();
        first.map_or("", |first| &self.montage.timing.sections[*first].name)
    }

    /// Its montage's name, and its first section's where it plays only a part.
    pub(super) fn name(&self) -> String {
        let sections = self.montage.timing.sections.iter().enumerate();
        let mut lasting = sections.filter(|(_, section)| section.end > section.start);
        if lasting.all(|(index, _)| self.route.sections.contains(&index)) {
            self.montage.name.clone()
        } else {
            format!("{} ({})", self.montage.name, self.first_section())
        }
    }
}

impl<'a> Importer<'a> {
    /// Plays each of a skill's montages once. Nothing if one cannot be used, which is reported.
    pub(super) fn play_skill(
        &mut self,
        row: &SkillRow,
        settings: &SkillSettings,
        key: &str,
        subject: &Text,
    ) -> Option<Vec<Playback<'a>>> {
        let montages = self.resolve(&row.montages, subject, &row.place)?;
        let key = format!("{key}.sections");
        let (named, place) = if settings.sections.is_empty() {
            (row.section.as_slice(), row.place.clone())
        } else {
            (settings.sections.as_slice(), self.profile.place(&key))
        };
        self.check_sections(&montages, named, subject, &place);
        let mut playbacks = Vec::new();
        for montage in montages {
            let given = indices(montage, named);
            let route = montage.timing.sections.route(&given, &[]);
            if given.is_empty() {
                let remedy = text!(
                    "if the game jumps there, list the sections that it plays in `{key}` in the profile",
                    key
                );
                self.report_unreached(montage, &route.sections, subject, remedy);
            }
            playbacks.push(self.play(montage, route, row.play_rate.unwrap_or(1.0), subject)?);
        }
        Some(playbacks)
    }

    /// Plays montages as the swings of a combo. They start at the `named` sections, where a montage has any of those.
    pub(super) fn play_swings(
        &mut self,
        montages: &[&'a Montage],
        named: &[String],
        play_rate: f64,
        subject: &Text,
    ) -> Option<Vec<Playback<'a>>> {
        let mut swings = Vec::new();
        for montage in montages {
            let given = indices(montage, named);
            let routes = if given.is_empty() {
                self.find_swings(montage, subject)
            } else {
                routes_from(montage, &given)
            };
            let count = routes.len();
            for (index, route) in routes.into_iter().enumerate() {
                let mut swing = self.play(montage, route, play_rate, subject)?;
                // A state that begins on the edge between two swings is the later one's.
                if index + 1 < count {
                    let end = swing.duration;
                    swing.notifies.retain(|notify| !notify.trigger.is_state || notify.time < end);
                }
                swings.push(swing);
            }
        }
        Some(swings)
    }

    /// Warns of each name that is no section of these montages.
    pub(super) fn check_sections(
        &mut self,
        montages: &[&Montage],
        named: &[String],
        subject: &Text,
        place: &Place,
    ) {
        for name in named {
            if montages.iter().all(|montage| montage.timing.sections.find(name).is_none()) {
                let sections = montages.iter().flat_map(|montage| montage.timing.sections.iter());
                let known = sections.map(|section| &section.name).filter(|own| !own.is_empty());
                self.findings.warning(
                    "unknown-reference",
                    place.clone(),
                    text!(
                        "no montage of {subject} has a section `{name}`, so it is passed over",
                        subject,
                        name
                    ),
                    suggest(name, known),
                );
            }
        }
    }

    fn play(
        &mut self,
        montage: &'a Montage,
        route: Route,
        play_rate: f64,
        subject: &Text,
    ) -> Option<Playback<'a>> {
        let played = montage.play(self.export, route, play_rate);
        played.map_err(|fault| self.report_unusable(montage, &fault, subject)).ok()
    }

    /// The game jumps from swing to swing, so a swing is a run of linked sections with a hit that play does not otherwise
    /// reach. A cancel window between two hits of one run parts it too.
    fn find_swings(&mut self, montage: &Montage, subject: &Text) -> Vec<Route> {
        let sections = &montage.timing.sections;
        if sections.len() < 2 {
            return vec![sections.route(&[], &[])];
        }
        let contents: Vec<_> = (0..sections.len()).map(|at| self.contents(montage, at)).collect();
        let is_linked_to = |index: &usize| sections.iter().any(|other| other.next == Some(*index));
        let (linked, unlinked): (Vec<_>, Vec<_>) = (0..sections.len()).partition(is_linked_to);
        let (mut runs, mut is_reached) = (Vec::new(), vec![false; sections.len()]);
        for start in [sections.opening()].into_iter().chain(unlinked).chain(linked) {
            let run = sections.route(&[start], &[]).sections;
            if run.iter().any(|index| contents[*index].has_hit && !is_reached[*index]) {
                run.iter().for_each(|index| is_reached[*index] = true);
                runs.push(run);
            }
        }
        runs.sort();
        let mut starts = Vec::new();
        for run in runs {
            starts.push(run[0]);
            let (mut has_hit, mut has_window) = (false, false);
            for index in run {
                if has_hit && has_window && contents[index].has_hit && !starts.contains(&index) {
                    starts.push(index);
                    has_window = false;
                }
                has_hit |= contents[index].has_hit;
                has_window |= has_hit && contents[index].has_window;
            }
        }
        if starts.is_empty() {
            starts.push(sections.opening());
        }
        let remedy = text!(
            "if the game plays others, list the sections at which its swings start in the character's `sections` in the profile"
        );
        if starts != [sections.opening()] {
            let names = quoted(montage, starts.iter().copied());
            let message = text!(
                "the swings of `{name}` are taken to start at {names}",
                name = montage.name,
                names
            );
            self.findings.note(
                "sections-as-swings",
                montage.place.clone(),
                message,
                remedy.clone(),
            );
        }
        let routes = routes_from(montage, &starts);
        let played: Vec<usize> = routes.iter().flat_map(|route| route.sections.clone()).collect();
        self.report_unreached(montage, &played, subject, remedy);
        routes
    }

    fn contents(&self, montage: &Montage, section: usize) -> Contents {
        let settings = &self.profile.config.notifies;
        let route = Route { sections: vec![section], ending: Ending::HandsOver };
        // A section that cannot be played may hit, and its fault is reported where it is played.
        let Ok(mut played) = montage.play(self.export, route, 1.0) else {
            return Contents { has_hit: true, has_window: false };
        };
        played.notifies.retain(|notify| !notify.trigger.is_state || notify.time < played.duration);
        Contents {
            has_hit: has_known_hit(&played.notifies, settings),
            has_window: played.notifies.iter().any(|notify| notify.is(&settings.cancel_window)),
        }
    }

    /// It is a warning where a hit is lost, and a note otherwise.
    fn report_unreached(
        &mut self,
        montage: &Montage,
        played: &[usize],
        subject: &Text,
        remedy: Text,
    ) {
        let sections = montage.timing.sections.iter().enumerate();
        let unreached: Vec<usize> = sections
            .filter(|(index, section)| section.end > section.start && !played.contains(index))
            .map(|(index, _)| index)
            .collect();
        if unreached.is_empty() {
            return;
        }
        let names = quoted(montage, unreached.iter().copied());
        let message = text!(
            "{subject} never reaches {names} of `{name}`",
            subject,
            names,
            name = montage.name
        );
        let place = montage.place.clone();
        if unreached.iter().any(|index| self.contents(montage, *index).has_hit) {
            let message = text!("{message}, so the hits there do not count", message);
            self.findings.warning("unreached-section", place, message, remedy);
        } else {
            self.findings.note("unreached-section", place, message, remedy);
        }
    }
}

fn indices(montage: &Montage, names: &[String]) -> Vec<usize> {
    names.iter().filter_map(|name| montage.timing.sections.find(name)).collect()
}

/// Each swing follows its links until another swing starts.
fn routes_from(montage: &Montage, starts: &[usize]) -> Vec<Route> {
    starts.iter().map(|start| montage.timing.sections.route(&[*start], starts)).collect()
}

fn quoted(montage: &Montage, sections: impl Iterator<Item = usize>) -> Text {
    let names: Vec<String> =
        sections.map(|index| format!("`{}`", montage.timing.sections[index].name)).collect();
    let list = names.join(", ");
    if names.len() == 1 {
        text!("the section {list}", list)
    } else {
        text!("the sections {list}", list)
    }
}
