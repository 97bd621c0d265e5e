//! The options that JavaScript gives.

use serde::Deserialize;
use sonmat::{Diagnostics, Language, RunOptions, Text, text};
use sonmat_host::{Overrides, Seed, bad_argument};

/// A job in slices starts again each time, so a slice works for this many times as long as it took to find its place.
const WORK_TO_REPLAY: f64 = 4.0;

/// How to load.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loading {
    pub set: Overrides,
    pub lang: Language,
}

/// How to run a job.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    seed: Option<Seed>,
    runs: Option<u64>,
    target_error: Option<f64>,
    proposals: Option<bool>,
}

impl Options {
    pub fn checked(&self) -> Result<RunOptions, Diagnostics> {
        let refusal = |name, [least, most]: [String; 2]| {
            bad_argument(
                name,
                text!("it is out of range"),
                text!("give from {least} to {most}", least, most),
            )
        };
        let (runs, errors) = (RunOptions::RUNS, RunOptions::TARGET_ERRORS);
        if self.runs.is_some_and(|own| !runs.contains(&own)) {
            return Err(refusal("runs", [runs.start(), runs.end()].map(u64::to_string)));
        }
        if self.target_error.is_some_and(|own| !errors.contains(&own)) {
            return Err(refusal("targetError", [errors.start(), errors.end()].map(f64::to_string)));
        }
        let mut options = RunOptions::default().runs(self.runs.unwrap_or(0));
        options.seed = self.seed.map_or(options.seed, |seed| seed.0);
        (options.target_error, options.proposes) =
            (self.target_error, self.proposals.unwrap_or(true));
        Ok(options)
    }
}

/// Says yes for this many milliseconds from the first time that it is asked.
pub fn for_a_slice(millis: f64) -> impl FnMut() -> bool + Send {
    let (start, mut end) = (js_sys::Date::now(), None);
    move || {
        let now = js_sys::Date::now();
        now <= *end.get_or_insert_with(|| now + millis.max(WORK_TO_REPLAY * (now - start)))
    }
}

/// Texts in the command line's notation, such as `units.ogre.atk=40..60`.
pub fn parsed<T>(
    name: &str,
    texts: &[String],
    read: fn(&str) -> Result<T, Text>,
) -> Result<Vec<T>, Diagnostics> {
    let parse =
        |own: &String| read(own).map_err(|why| bad_argument(name, Text::verbatim(own), why));
    texts.iter().map(parse).collect()
}
