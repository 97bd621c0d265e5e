use std::collections::BTreeSet;

use serde_json::{Map, Value};
use sonmat_diagnostics::Place;

use super::sequences::Segment;
use super::value;

/// An animation montage. Its times are as played, after `RateScale`.
#[derive(Debug)]
pub(crate) struct Montage {
    pub name: String,
    pub place: Place,
    pub duration: f64,
    /// In order of time.
    pub notifies: Vec<Notify>,
    /// Whether its sections chain for ever, so that its length is no time that it takes.
    pub loops: bool,
    /// What is wrong with it. It is reported only if something uses the montage.
    pub fault: Option<String>,
    /// The sequences that it plays and the export lacks. Any of them could hold its hit.
    pub missing_sequences: BTreeSet<String>,
    pub(super) scale: f64,
    pub(super) segments: Vec<Segment>,
}

/// What a dialect reads of a montage.
#[derive(Default)]
pub(super) struct Timing {
    pub duration: f64,
    /// The `RateScale`, which its times have been divided by.
    pub scale: f64,
    pub notifies: Vec<Notify>,
    pub loops: bool,
    pub segments: Vec<Segment>,
}

#[derive(Clone, Debug)]
pub(crate) struct Notify {
    pub name: String,
    /// Its class, or its state's class.
    pub class: String,
    pub time: f64,
    pub duration: f64,
    pub properties: Map<String, Value>,
}

impl Montage {
    pub(super) fn new(name: String, place: Place, timing: Result<Timing, String>) -> Self {
        let timing = timing
            .and_then(|timing| check_times(timing.duration, &timing.notifies).map(|()| timing));
        let fault = timing.as_ref().err().cloned();
        let Timing { duration, scale, mut notifies, loops, segments } = timing.unwrap_or_default();
        notifies.sort_by(|x, y| x.time.total_cmp(&y.time));
        Self {
            name,
            place,
            duration,
            notifies,
            loops,
            fault,
            missing_sequences: BTreeSet::new(),
            scale,
            segments,
        }
    }
}

/// Numbers that are each in range can still overflow once they are added or scaled.
pub(super) fn check_times(duration: f64, notifies: &[Notify]) -> Result<(), String> {
    let ends = notifies.iter().map(|notify| notify.time + notify.duration);
    if ends.chain([duration]).all(f64::is_finite) {
        Ok(())
    } else {
        Err("its length or a notify's time is too large for a number, at its rate".to_owned())
    }
}

impl Timing {
    /// Its length and scale alone.
    pub fn of(asset: &Value) -> Result<Self, String> {
        let length = value::checked_number(asset, "SequenceLength")?
            .filter(|length| *length >= 0.0)
            .ok_or("it has no `SequenceLength` of 0 or more")?;
        let scale =
            value::checked_number(asset, "RateScale")?.filter(|scale| *scale > 0.0).unwrap_or(1.0);
        Ok(Self { duration: length / scale, scale, ..Self::default() })
    }
}

impl Notify {
    pub fn property(&self, key: &str) -> Option<&Value> {
        let spaceless = |text: &str| text.replace(' ', "");
        self.properties
            .iter()
            .find(|(known, _)| spaceless(known).eq_ignore_ascii_case(&spaceless(key)))
            .map(|(_, value)| value)
    }

    /// The gameplay tags among its properties, written as `(TagName="A.B")` or as an object.
    pub fn tags(&self) -> impl Iterator<Item = String> {
        self.properties.iter().filter_map(|(key, property)| {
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
