//! A montage's sections, and the routes that their links make.

use serde_json::Value;
use sonmat_diagnostics::{Text, text};

use super::engine_montage::linked_time;
use super::value::{self, checked_number};

const MOST_SECTIONS: usize = 256;

#[derive(Debug)]
pub(crate) struct Section {
    pub name: String,
    pub start: f64,
    pub end: f64,
    pub next: Option<usize>,
}

/// In order of time. A montage that lists none plays as one.
#[derive(Debug, Default)]
pub(crate) struct Sections(Vec<Section>);

/// The sections that one use of a montage plays, in order.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub sections: Vec<usize>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Its last section has no link, and the montage blends out.
    Stops,
    /// Its last section links back to one that it has played.
    Loops,
    /// Something else carries on from its last section.
    HandsOver,
}

impl Sections {
    pub(super) fn read(montage: &Value, length: f64) -> Result<Self, Text> {
        let items = value::list(montage, "CompositeSections");
        if items.len() > MOST_SECTIONS {
            return Err(text!("it has over {MOST_SECTIONS} sections", MOST_SECTIONS));
        }
        let mut written = Vec::new();
        for item in items.iter().filter(|item| !item.is_null()) {
            if !item.is_object() && !value::items(item).is_empty() {
                return Err(text!("its section {item} is not an object", item));
            }
            let text = |key| {
                let text = value::get(item, key).and_then(value::text);
                text.filter(|text| !text.is_empty() && !text.eq_ignore_ascii_case("None"))
            };
            let start = match value::get(item, "LinkValue") {
                Some(_) => linked_time(item)?,
                None => checked_number(item, "StartTime")?.map_or_else(|| linked_time(item), Ok)?,
            };
            let name = text("SectionName").unwrap_or_default();
            written.push((start.clamp(0.0, length), name, text("NextSectionName")));
        }
        written.sort_by(|x, y| x.0.total_cmp(&y.0));
        match written.first_mut() {
            Some(first) => first.0 = 0.0,
            None => written.push((0.0, String::new(), None)),
        }
        let index_of = |name: &String| written.iter().position(|own| is_same(&own.1, name));
        let section = |(index, (start, name, next)): (usize, &(f64, String, Option<String>))| {
            Section {
                name: name.clone(),
                start: *start,
                end: written.get(index + 1).map_or(length, |after| after.0),
                // As in the engine, a link to a name that no section has is no link.
                next: next.as_ref().and_then(index_of),
            }
        };
        Ok(Self(written.iter().enumerate().map(section).collect()))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|section| is_same(&section.name, name))
    }

    /// Where play begins unless the game names a section. One of no length at the start is passed over.
    pub fn opening(&self) -> usize {
        self.0.iter().position(|section| section.end > 0.0).unwrap_or(0)
    }

    /// Plays the `given` sections, or else the opening one, and then follows the links short of any of `stops`.
    pub fn route(&self, given: &[usize], stops: &[usize]) -> Route {
        let mut sections = if given.is_empty() { vec![self.opening()] } else { given.to_vec() };
        loop {
            let last = sections.last().and_then(|last| self.0.get(*last));
            let ending = match last.and_then(|last| last.next) {
                None => Ending::Stops,
                // A list of sections says how often its own are played.
                Some(next) if given.len() > 1 && given.contains(&next) => Ending::HandsOver,
                Some(next) if sections.contains(&next) => Ending::Loops,
                Some(next) if stops.contains(&next) => Ending::HandsOver,
                Some(next) => {
                    sections.push(next);
                    continue;
                }
            };
            return Route { sections, ending };
        }
    }
}

impl std::ops::Deref for Sections {
    type Target = [Section];

    fn deref(&self) -> &[Section] {
        &self.0
    }
}

fn is_same(x: &str, y: &str) -> bool {
    x.eq_ignore_ascii_case(y.trim())
}
