//! A curve's value at a time, as Unreal's `FRichCurve` and `FSimpleCurve` give it.

use serde_json::Value;
use sonmat_diagnostics::{Text, text};
use sonmat_formula::ceil;

use super::value::{self, checked_number};

/// Unreal marks a curve that has no default value with the largest 32-bit float.
const NO_DEFAULT: f64 = 3.4e38;
/// The slices in which a weighted segment is searched for a time, and the halvings of the slice that has it.
const SEARCH_STEPS: u32 = 64;

pub(crate) struct RichCurve {
    /// In order of time.
    keys: Vec<Key>,
    before: Extrapolation,
    after: Extrapolation,
    default: Option<f64>,
}

/// What a curve gives at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub value: f64,
    /// The time of the key whose value it is, if it is just that.
    pub key: Option<f64>,
}

#[derive(Clone, Copy, Default)]
struct Key {
    time: f64,
    value: f64,
    /// How the curve goes from this key to the next.
    mode: Mode,
    arrive: Tangent,
    leave: Tangent,
}

#[derive(Clone, Copy, Default)]
struct Tangent {
    slope: f64,
    /// The length of its handle, where that is set by hand.
    weight: Option<f64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Linear,
    Constant,
    Cubic,
}

#[derive(Clone, Copy, PartialEq)]
enum Extrapolation {
    Cycle,
    CycleWithOffset,
    Oscillate,
    Linear,
    Constant,
}

// Each is in the order of Unreal's enum, since an export may give the number.
const MODES: [(&str, Mode); 4] = [
    ("RCIM_Linear", Mode::Linear),
    ("RCIM_Constant", Mode::Constant),
    ("RCIM_Cubic", Mode::Cubic),
    // Unreal takes any mode that is neither of the first two for cubic.
    ("RCIM_None", Mode::Cubic),
];
const EXTRAPOLATIONS: [(&str, Extrapolation); 6] = [
    ("RCCE_Cycle", Extrapolation::Cycle),
    ("RCCE_CycleWithOffset", Extrapolation::CycleWithOffset),
    ("RCCE_Oscillate", Extrapolation::Oscillate),
    ("RCCE_Linear", Extrapolation::Linear),
    ("RCCE_Constant", Extrapolation::Constant),
    // Unreal repeats a curve for any setting that is neither linear nor constant.
    ("RCCE_None", Extrapolation::Cycle),
];
/// Whether the arriving and the leaving tangent have a weight.
const WEIGHTS: [(&str, (bool, bool)); 4] = [
    ("RCTWM_WeightedNone", (false, false)),
    ("RCTWM_WeightedArrive", (true, false)),
    ("RCTWM_WeightedLeave", (false, true)),
    ("RCTWM_WeightedBoth", (true, true)),
];

/// A member that may be missing, but must be one of an enum's values if it is there.
fn choice<T: Copy>(object: &Value, key: &str, known: &[(&str, T)]) -> Result<Option<T>, Text> {
    let parse = |written: &Value| {
        let text = value::text(written).unwrap_or_default();
        let by_name = known.iter().find(|(name, _)| name.eq_ignore_ascii_case(&text));
        let found = by_name.or_else(|| known.get(text.parse::<usize>().ok()?));
        found.map(|(_, choice)| *choice).ok_or_else(|| {
            text!(
                "its `{key}` is {written}, and Unreal has only such as `{known}`",
                key,
                written,
                known = known[0].0
            )
        })
    };
    value::get(object, key).map(parse).transpose()
}

impl Key {
    /// An export leaves out the members that are 0.
    fn read(key: &Value, shared_mode: Mode) -> Result<Self, Text> {
        let number = |name| checked_number(key, name).map(Option::unwrap_or_default);
        let tangent = |slope, weight, is_weighted: bool| -> Result<Tangent, Text> {
            Ok(Tangent { slope: number(slope)?, weight: is_weighted.then_some(number(weight)?) })
        };
        let (arrives, leaves) = choice(key, "TangentWeightMode", &WEIGHTS)?.unwrap_or_default();
        Ok(Self {
            time: number("Time")?,
            value: number("Value")?,
            mode: choice(key, "InterpMode", &MODES)?.unwrap_or(shared_mode),
            arrive: tangent("ArriveTangent", "ArriveTangentWeight", arrives)?,
            leave: tangent("LeaveTangent", "LeaveTangentWeight", leaves)?,
        })
    }

    fn sample(&self) -> Sample {
        Sample { value: self.value, key: Some(self.time) }
    }

    /// The value at a time on the straight line through two keys.
    fn along_line(&self, other: &Self, time: f64) -> Sample {
        if other.time == self.time {
            return self.sample();
        }
        let rise = (other.value - self.value) * (time - self.time) / (other.time - self.time);
        Sample { value: self.value + rise, key: None }
    }

    /// The value at a time on the Bézier segment to the next key.
    fn along_cubic(&self, next: &Self, time: f64) -> Sample {
        let span = next.time - self.time;
        let (out, back) = (self.leave.reach(span), next.arrive.reach(span));
        let along = if self.leave.weight.or(next.arrive.weight).is_none() {
            (time - self.time) / span
        } else {
            solve([self.time, self.time + out, next.time - back, next.time], time)
        };
        let handles = (self.value + out * self.leave.slope, next.value - back * next.arrive.slope);
        Sample { value: bezier([self.value, handles.0, handles.1, next.value], along), key: None }
    }
}

impl Tangent {
    /// How far in time its handle lies from its key, in a segment of this length.
    fn reach(self, span: f64) -> f64 {
        self.weight.map_or(span / 3.0, |weight| weight / (1.0 + self.slope * self.slope).sqrt())
    }
}

fn bezier([a, b, c, d]: [f64; 4], along: f64) -> f64 {
    let mix = |from: f64, to: f64| from + (to - from) * along;
    mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)))
}

/// How far along a segment it is at a time. Long handles can make it pass that time thrice, and Unreal takes the last.
fn solve(times: [f64; 4], time: f64) -> f64 {
    let mut width = 1.0 / f64::from(SEARCH_STEPS);
    let mut starts = (0..SEARCH_STEPS).rev().map(|slice| f64::from(slice) * width);
    let mut along = starts.find(|start| bezier(times, *start) <= time).unwrap_or(0.0);
    for _ in 0..SEARCH_STEPS {
        width /= 2.0;
        if bezier(times, along + width) <= time {
            along += width;
        }
    }
    along
}

impl RichCurve {
    /// A curve as an export writes it, with `Keys`.
    pub fn read(curve: &Value) -> Result<Self, Text> {
        // A simple curve has one mode for all its keys, and no tangents.
        let is_stepped = choice(curve, "InterpMode", &MODES)? == Some(Mode::Constant);
        let mode = if is_stepped { Mode::Constant } else { Mode::Linear };
        let keys = value::list(curve, "Keys");
        let keys = keys.iter().filter(|key| !key.is_null()).map(|key| Key::read(key, mode));
        let beyond = |name| {
            choice(curve, name, &EXTRAPOLATIONS).map(|own| own.unwrap_or(Extrapolation::Constant))
        };
        Ok(Self {
            before: beyond("PreInfinityExtrap")?,
            after: beyond("PostInfinityExtrap")?,
            default: checked_number(curve, "DefaultValue")?.filter(|value| *value < NO_DEFAULT),
            ..Self::of_keys(keys.collect::<Result<_, _>>()?)
        })
    }

    /// A curve of times and values alone, which is flat beyond its ends.
    pub fn through(points: impl Iterator<Item = (f64, f64)>, is_stepped: bool) -> Self {
        let mode = if is_stepped { Mode::Constant } else { Mode::Linear };
        let keys = points.map(|(time, value)| Key { time, value, mode, ..Key::default() });
        Self::of_keys(keys.collect())
    }

    fn of_keys(mut keys: Vec<Key>) -> Self {
        keys.sort_by(|x, y| x.time.total_cmp(&y.time));
        let flat = Extrapolation::Constant;
        Self { keys, before: flat, after: flat, default: None }
    }

    /// The time and the value of each key.
    pub fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        self.keys.iter().map(|key| (key.time, key.value))
    }

    /// Nothing for a curve with neither keys nor a default value.
    pub fn at(&self, time: f64) -> Option<Sample> {
        let keys = &self.keys;
        let Some((first, last)) = keys.first().zip(keys.last()) else {
            return self.default.map(|value| Sample { value, key: None });
        };
        if first.time == last.time || (first.time..=last.time).contains(&time) {
            return Some(self.within(time));
        }
        let (rule, end, neighbour, direction) = if time < first.time {
            (self.before, first, &keys[1], -1.0)
        } else {
            (self.after, last, &keys[keys.len() - 2], 1.0)
        };
        let length = last.time - first.time;
        let cycles = direction * ceil((time - end.time).abs() / length);
        let repeated = time - cycles * length;
        Some(match rule {
            Extrapolation::Constant => end.sample(),
            Extrapolation::Linear => end.along_line(neighbour, time),
            Extrapolation::Oscillate if cycles % 2.0 != 0.0 => {
                self.within(first.time + last.time - repeated)
            }
            Extrapolation::Cycle | Extrapolation::Oscillate => self.within(repeated),
            Extrapolation::CycleWithOffset => {
                let offset = cycles * (last.value - first.value);
                Sample { value: self.within(repeated).value + offset, key: None }
            }
        })
    }

    fn within(&self, time: f64) -> Sample {
        let passed = self.keys.partition_point(|key| key.time <= time);
        let key = &self.keys[passed.saturating_sub(1)];
        match (self.keys.get(passed).filter(|_| key.time < time), key.mode) {
            (Some(next), Mode::Linear) => key.along_line(next, time),
            (Some(next), Mode::Cubic) => key.along_cubic(next, time),
            _ => key.sample(),
        }
    }
}
