//! The few round changes that bring one figure to its aim. It takes each number to move the figure one way, so that a
//! handful of candidates will do where each costs thousands of fights.

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::Pack;

use super::numbers::Number;
use crate::fights::{Edit, par_map, unless_broken};
use crate::ranking::Effort;

/// A group of levers is enough if its best closes this share of the gap. No lever is used that
/// closes less than `WORTH_AN_EDIT`.
const PROMISING: f64 = 0.3;
const WORTH_AN_EDIT: f64 = 0.05;
/// A lever that falls short stops at this share of what it can give, since the rest may take far more.
const ENOUGH_OF_GAIN: f64 = 0.9;

/// A number, and its steps each way from its value. The way that should help comes first.
#[derive(Clone)]
pub(super) struct Lever {
    number: Number,
    ways: Vec<Vec<f64>>,
    /// Whether its last step is the value that it should have had, and so is taken whole.
    restores: bool,
}

/// A number with its new value.
#[derive(Clone, Debug)]
pub(crate) struct Tweak {
    pub number: Number,
    pub to: f64,
    /// The round step that is half as far.
    pub(super) halfway: f64,
}

/// A figure must reach `value`: from below if `sign` is 1, and from above if it is -1.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub value: f64,
    pub sign: f64,
}

pub(super) type Rate<'r> = &'r (dyn Fn(&[Edit], Effort) -> Result<f64, Diagnostics> + Sync);

impl Tweak {
    pub fn edit(&self) -> Edit {
        self.number.edit.to(self.to)
    }
}

impl Lever {
    /// `sign` is 1 to make its unit stronger. Steps are about a `parts`th of its value.
    pub fn usual(pack: &Pack, number: &Number, sign: f64, parts: f64) -> Option<Self> {
        let (value, steps) =
            (number.edit.value, number.knob(number.usual_range(), parts)?.steps_in(pack));
        let down: Vec<f64> = steps.iter().rev().copied().filter(|step| *step < value).collect();
        let up: Vec<f64> = steps.into_iter().filter(|step| *step > value).collect();
        let ways = if sign * number.sign > 0.0 { [up, down] } else { [down, up] };
        Some(Self {
            number: number.clone(),
            ways: ways.into_iter().filter(|way| !way.is_empty()).collect(),
            restores: false,
        })
    }

    /// A lever that moves a number toward its usual value among the character's peers.
    pub fn restoring(pack: &Pack, number: &Number, usual: f64) -> Option<Self> {
        let (value, parts) = (number.edit.value, 20.0 * (number.edit.value / usual).max(1.0));
        let mut steps =
            number.knob([value.min(usual * 0.95), value.max(usual * 1.05)], parts)?.steps_in(pack);
        steps.retain(|step| *step != value);
        steps.sort_by(|x, y| (x - value).abs().total_cmp(&(y - value).abs()));
        (!steps.is_empty()).then(|| Self {
            number: number.clone(),
            ways: vec![steps],
            restores: true,
        })
    }
}

/// What a lever gives at its last step.
struct Probe<'l> {
    lever: &'l Lever,
    steps: &'l [f64],
    gain: f64,
}

impl Probe<'_> {
    /// The relative change that it would take to gain `need`. One that falls short comes after all that do not.
    fn cost(&self, need: f64) -> (bool, f64) {
        let size = (self.steps[self.steps.len() - 1] / self.lever.number.edit.value - 1.0).abs();
        if self.gain >= need { (false, size * need / self.gain) } else { (true, -self.gain) }
    }
}

/// Turns one lever at a time, from the first of the groups that has a promising one.
pub(super) fn mend(
    groups: &[Vec<Lever>],
    aim: Aim,
    most_tweaks: usize,
    rate: Rate<'_>,
) -> Result<Vec<Tweak>, Diagnostics> {
    let mut tweaks: Vec<Tweak> = Vec::new();
    while tweaks.len() < most_tweaks {
        let made: Vec<Edit> = tweaks.iter().map(Tweak::edit).collect();
        let progress = |more: Option<Edit>, effort| {
            Ok(aim.sign * rate(&[&made, more.as_slice()].concat(), effort)?)
        };
        let now = progress(None, Effort::Close)?;
        let need = aim.sign * aim.value - now;
        if need <= 0.0 {
            break;
        }
        let is_free =
            |lever: &&Lever| made.iter().all(|edit| edit.path() != lever.number.edit.path());
        let Some(best) = best_probe(
            groups.iter().map(|group| group.iter().filter(is_free).collect()),
            need,
            &progress,
        )?
        else {
            break;
        };
        let enough = match best.gain < need {
            true if !best.lever.restores => now + ENOUGH_OF_GAIN * best.gain,
            _ => now + need,
        };
        let (number, mut steps) = (&best.lever.number, 0..best.steps.len() - 1);
        while !steps.is_empty() {
            let middle = steps.start.midpoint(steps.end);
            let seen =
                unless_broken(progress(Some(number.edit.to(best.steps[middle])), Effort::Close))?;
            steps = if seen.is_some_and(|seen| seen >= enough) {
                steps.start..middle
            } else {
                middle + 1..steps.end
            };
        }
        tweaks.push(Tweak {
            number: number.clone(),
            to: best.steps[steps.end],
            halfway: best.steps[steps.end / 2],
        });
    }
    Ok(tweaks)
}

fn best_probe<'l>(
    groups: impl Iterator<Item = Vec<&'l Lever>>,
    need: f64,
    progress: &(dyn Fn(Option<Edit>, Effort) -> Result<f64, Diagnostics> + Sync),
) -> Result<Option<Probe<'l>>, Diagnostics> {
    let (start, mut probes) = (progress(None, Effort::Probe)?, Vec::new());
    let probe = |lever: &&'l Lever| {
        for steps in &lever.ways {
            let far = lever.number.edit.to(steps[steps.len() - 1]);
            let gain =
                unless_broken(progress(Some(far), Effort::Probe))?.map_or(0.0, |seen| seen - start);
            // Only a lever that does harm is tried the other way.
            if gain > -WORTH_AN_EDIT * need {
                return Ok::<_, Diagnostics>((gain >= WORTH_AN_EDIT * need).then_some(Probe {
                    lever,
                    steps,
                    gain,
                }));
            }
        }
        Ok(None)
    };
    for group in groups {
        probes.extend(par_map(&group, probe)?.into_iter().flatten());
        if probes.iter().any(|probe| probe.gain >= PROMISING * need) {
            break;
        }
    }
    Ok(probes.into_iter().min_by(|x, y| {
        x.cost(need).partial_cmp(&y.cost(need)).unwrap_or(std::cmp::Ordering::Equal)
    }))
}
