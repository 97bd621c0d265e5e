//! A notify, and the settings that decide whether it fires.

use std::rc::Rc;

use serde_json::{Map, Value};
use sonmat_diagnostics::Text;

use super::ObjectPath;
use super::value::{self, checked_number};

/// Unreal's own notify for montages, which is always a branching point.
const MONTAGE_NOTIFY: &str = "AnimNotify_PlayMontageNotify";

/// A notify, or a state if it has a duration.
#[derive(Clone, Debug)]
pub(crate) struct Notify {
    pub name: String,
    /// Its class, or its state's class.
    pub class: String,
    pub time: f64,
    pub duration: f64,
    pub properties: Rc<Map<String, Value>>,
    pub defaults: Defaults,
    pub trigger: Trigger,
}

/// The values of a notify's class, which hold wherever the notify sets none.
#[derive(Clone, Debug)]
pub(crate) enum Defaults {
    /// It has no class, or its dialect writes every value.
    NotNeeded,
    /// They are those of this Blueprint or class, which has not been found.
    Missing(Rc<ObjectPath>),
    /// Several exported classes could be its own.
    Ambiguous,
    Known(Rc<Map<String, Value>>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trigger {
    pub is_state: bool,
    pub chance: f64,
    /// The blend weight that its montage must have.
    pub(super) least_weight: f64,
    /// The editor's nudges, which put its start and its end on one side of an edge. They are no part of its time.
    pub(super) nudges: [f64; 2],
}

impl Trigger {
    pub(super) fn read(item: &Value, class: &str, is_state: bool) -> Result<Self, Text> {
        let number = |key, default| checked_number(item, key).map(|own| own.unwrap_or(default));
        // A branching point skips the queue, where chance and weight are tested. A state never rolls.
        let tick_type = value::get(item, "MontageTickType").and_then(value::text);
        let is_queued = tick_type.as_deref() != Some("BranchingPoint") && class != MONTAGE_NOTIFY;
        let chance = number("NotifyTriggerChance", 1.0)?.clamp(0.0, 1.0);
        let least_weight = number("TriggerWeightThreshold", 0.0)?;
        Ok(Self {
            is_state,
            chance: if is_queued && !is_state { chance } else { 1.0 },
            least_weight: if is_queued { least_weight } else { 0.0 },
            nudges: [0.0; 2],
        })
    }
}

fn is_same_key(x: &str, y: &str) -> bool {
    let fold = |key: &str| key.replace(' ', "").to_ascii_lowercase();
    fold(x) == fold(y)
}

impl Notify {
    pub fn end(&self) -> f64 {
        self.time + self.duration
    }

    /// The start and the end that the engine compares with its position.
    pub(super) fn trigger_times(&self) -> (f64, f64) {
        let [start, end] = self.trigger.nudges;
        (self.time + start, self.end() + start + end)
    }

    /// Its own values, and then those of its class that it leaves alone.
    fn values(&self) -> impl Iterator<Item = (&String, &Value)> {
        let inherited = match &self.defaults {
            Defaults::Known(defaults) => Some(defaults.iter()),
            _ => None,
        };
        let is_left = |key: &str| !self.properties.keys().any(|own| is_same_key(own, key));
        let inherited = inherited.into_iter().flatten().filter(move |(key, _)| is_left(key));
        self.properties.iter().chain(inherited)
    }

    pub fn property(&self, key: &str) -> Option<&Value> {
        self.values().find(|(known, _)| is_same_key(known, key)).map(|(_, value)| value)
    }

    /// The gameplay tags among its properties, written as `(TagName="A.B")` or as an object.
    pub fn tags(&self) -> impl Iterator<Item = String> {
        self.values().filter_map(|(key, property)| {
            let text = value::text(property)?;
            match text.split_once("TagName=") {
                Some((_, rest)) => Some(
                    rest.trim_start_matches(['"', '\\'])
                        .split(['"', '\\', ')', ','])
                        .next()?
                        .to_owned(),
                ),
                None => value::mentions(key, "tag").then_some(text),
            }
        })
    }

    pub fn has_tag(&self, wanted: &str) -> bool {
        self.tags().any(|tag| tag.eq_ignore_ascii_case(wanted))
    }

    /// Whether its name or its class has `keyword` in it.
    pub fn is(&self, keyword: &str) -> bool {
        value::mentions(&self.name, keyword) || value::mentions(&self.class, keyword)
    }
}
