//! The search over the knobs' steps: every setting where they are few, and one knob at a time otherwise.

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::Pack;

use super::Knob;
use super::gauge::{Gauge, Value};
use crate::fights::{Edit, par_map, unless_broken};

/// Up to this many settings, all are tried.
const FEW: usize = 128;
/// The steps that one look along a knob takes.
const PROBES: usize = 5;
/// The knobs that are looked at closely in a round.
const SHORTLIST: usize = 4;
const MOST_ROUNDS: usize = 40;
/// What touching one more value costs, as a relative change: one edit of 20% beats two of 8%.
const EDIT_COST: f64 = 0.1;

/// A knob's steps, with its present value among them.
pub(super) struct Dial {
    /// With its present value.
    pub edit: Edit,
    pub values: Vec<f64>,
    home: usize,
}

/// A step for each dial.
pub(super) type Setting = Vec<usize>;

/// How far a setting is from the targets, and then how much it changes. Less is better.
type Cost = (f64, f64);

impl Dial {
    pub fn new(knob: &Knob, pack: &Pack) -> Result<Self, Diagnostics> {
        if knob.path().contains(".*.") {
            let (place, remedy) = (
                Place::default().address(knob.path()),
                text!(
                    "give a knob for each row, or turn the default under `[stats]` or `[defaults]`"
                ),
            );
            return Err(Diagnostics::of_error(
                "bad-knob",
                place,
                text!("a patch changes one value at a time, so `*` cannot be tuned"),
                remedy,
            ));
        }
        let (current, mut values) = (pack.draft.number(knob.path())?, knob.steps_in(pack));
        let home = values.partition_point(|value| *value < current);
        if values.get(home) != Some(&current) {
            values.insert(home, current);
        }
        Ok(Self { edit: Edit::new(pack, knob.path(), current), values, home })
    }

    pub fn current(&self) -> f64 {
        self.values[self.home]
    }

    fn size(&self, step: usize) -> f64 {
        let scale = if self.current() == 0.0 {
            self.values[self.values.len() - 1] - self.values[0]
        } else {
            self.current().abs()
        };
        if step == self.home {
            0.0
        } else {
            EDIT_COST + (self.values[step] - self.current()).abs() / scale
        }
    }
}

pub(super) struct Search<'a> {
    pub gauge: &'a Gauge<'a>,
    pub dials: &'a [Dial],
    costs: BTreeMap<Setting, Cost>,
    /// For each target, the least and the greatest figure seen, each with its noise.
    extremes: Vec<(f64, f64)>,
}

impl<'a> Search<'a> {
    pub fn new(gauge: &'a Gauge<'a>, dials: &'a [Dial]) -> Self {
        Self {
            gauge,
            dials,
            costs: BTreeMap::new(),
            extremes: vec![(f64::MAX, f64::MIN); gauge.targets.len()],
        }
    }

    pub fn tried(&self) -> usize {
        self.costs.len()
    }

    pub fn settings_tried(&self) -> impl Iterator<Item = &Setting> {
        self.costs.keys()
    }

    /// Whether settings were seen on both sides of a target's point, so that the nearest step is near it.
    pub fn brackets(&self, target: usize) -> bool {
        let ((least, most), point) = (self.extremes[target], self.gauge.targets[target].low);
        self.gauge.targets[target].miss(point.max(least).min(most)) == 0.0
    }

    /// The values that a setting changes.
    pub fn moves(&self, setting: &Setting) -> Vec<Edit> {
        self.dials
            .iter()
            .zip(setting)
            .filter(|(dial, step)| dial.home != **step)
            .map(|(dial, step)| dial.edit.to(dial.values[*step]))
            .collect()
    }

    /// Replaces what the search saw of a setting with a better reading.
    pub fn correct(&mut self, setting: Setting, values: &[Value]) {
        self.costs.insert(setting.clone(), self.cost(&setting, values));
    }

    pub fn best(&mut self) -> Result<Setting, Diagnostics> {
        let home: Setting = self.dials.iter().map(|dial| dial.home).collect();
        let mut best = self.least([home.clone()])?;
        if self.costs[&best].0 == 0.0 {
            return Ok(best);
        }
        if self
            .dials
            .iter()
            .try_fold(1usize, |count, dial| count.checked_mul(dial.values.len()))
            .is_some_and(|count| count <= FEW)
        {
            let widen = |settings: Vec<Setting>, dial: usize| {
                settings
                    .iter()
                    .flat_map(|setting| self.along(setting, dial, 0..self.dials[dial].values.len()))
                    .collect()
            };
            let all = (0..self.dials.len()).fold(vec![home], widen);
            return self.least(all);
        }
        for _ in 0..MOST_ROUNDS {
            let dials = self.shortlist(&best)?;
            let candidates = dials
                .into_iter()
                .map(|dial| self.along_dial(&best, dial))
                .collect::<Result<Vec<_>, _>>()?;
            let next = self.least([best.clone()].into_iter().chain(candidates))?;
            if next == best {
                break;
            }
            best = next;
        }
        Ok(best)
    }

    /// The dials worth a close look: those already turned, which may come back, and those that help most.
    fn shortlist(&mut self, from: &Setting) -> Result<Vec<usize>, Diagnostics> {
        let (turned, mut others): (Vec<usize>, Vec<usize>) =
            (0..self.dials.len()).partition(|dial| from[*dial] != self.dials[*dial].home);
        if self.costs[from].0 == 0.0 {
            return Ok(turned);
        }
        let probes =
            |dial: &usize| self.along(from, *dial, spaced(0, self.dials[*dial].values.len() - 1));
        let probes: BTreeMap<usize, Vec<Setting>> =
            others.iter().map(|dial| (*dial, probes(dial))).collect();
        self.evaluate(probes.values().flatten().cloned().collect())?;
        let promise = |dial: &usize| {
            probes[dial]
                .iter()
                .map(|setting| self.costs[setting])
                .min_by(compare)
                .unwrap_or_default()
        };
        others.sort_by(|x, y| compare(&promise(x), &promise(y)));
        Ok(turned.into_iter().chain(others.into_iter().take(SHORTLIST)).collect())
    }

    /// The best step of one dial, by looking ever more closely around the best so far.
    fn along_dial(&mut self, from: &Setting, dial: usize) -> Result<Setting, Diagnostics> {
        let (mut low, mut high, mut best) = (0, self.dials[dial].values.len() - 1, from.clone());
        loop {
            let mut steps = spaced(low, high);
            steps.extend(
                [best[dial], self.dials[dial].home]
                    .into_iter()
                    .filter(|step| (low..=high).contains(step)),
            );
            best = self.least(self.along(from, dial, steps.iter().copied()))?;
            let below =
                steps.iter().copied().filter(|step| *step < best[dial]).max().unwrap_or(low);
            let above =
                steps.iter().copied().filter(|step| *step > best[dial]).min().unwrap_or(high);
            if high - low < PROBES {
                return Ok(best);
            }
            (low, high) = (below, above);
        }
    }

    fn along(
        &self,
        from: &Setting,
        dial: usize,
        steps: impl IntoIterator<Item = usize>,
    ) -> Vec<Setting> {
        steps.into_iter().map(|step| with_step(from, dial, step)).collect()
    }

    /// The first of the cheapest.
    fn least(
        &mut self,
        settings: impl IntoIterator<Item = Setting>,
    ) -> Result<Setting, Diagnostics> {
        let settings: Vec<Setting> = settings.into_iter().collect();
        self.evaluate(settings.clone())?;
        Ok(settings
            .into_iter()
            .min_by(|x, y| compare(&self.costs[x], &self.costs[y]))
            .unwrap_or_default())
    }

    fn evaluate(&mut self, mut settings: Vec<Setting>) -> Result<(), Diagnostics> {
        settings.sort();
        settings.dedup();
        settings.retain(|setting| !self.costs.contains_key(setting));
        let progress = &self.gauge.lab.options.progress;
        progress.begin(settings.len() as u64);
        let readings = par_map(&settings, |setting| {
            unless_broken(self.gauge.read(&self.moves(setting), None))
                .inspect(|_| progress.advance(1))
        })?;
        for (setting, values) in settings.into_iter().zip(readings) {
            for ((least, most), Value { value, .. }) in
                self.extremes.iter_mut().zip(values.iter().flatten())
            {
                (*least, *most) =
                    (least.min(value.mean - value.ci95), most.max(value.mean + value.ci95));
            }
            // A setting that breaks the pack, such as a cooldown of 0, is no candidate.
            let cost = values.map_or((f64::INFINITY, 0.0), |values| self.cost(&setting, &values));
            self.costs.insert(setting, cost);
        }
        Ok(())
    }

    fn cost(&self, setting: &Setting, values: &[Value]) -> Cost {
        let miss = |(target, read): (&super::Target, &Value)| {
            // With several knobs, some setting always hits a point a hair better by luck; within noise is as good as on it.
            let noise =
                if target.is_point() && self.dials.len() > 1 { read.value.ci95 } else { 0.0 };
            let miss =
                target.miss(target.low.clamp(read.value.mean - noise, read.value.mean + noise));
            let cut_off = if read.mostly_finished() { 0.0 } else { read.undecided.timeouts };
            cut_off + if miss > 0.0 { miss + read.slack } else { 0.0 }
        };
        (
            self.gauge.targets.iter().zip(values).map(miss).sum(),
            self.dials.iter().zip(setting).map(|(dial, step)| dial.size(*step)).sum(),
        )
    }
}

/// The same setting with one dial at another step.
pub(super) fn with_step(setting: &[usize], dial: usize, step: usize) -> Setting {
    [&setting[..dial], &[step], &setting[dial + 1..]].concat()
}

fn compare(x: &Cost, y: &Cost) -> std::cmp::Ordering {
    x.0.total_cmp(&y.0).then(x.1.total_cmp(&y.1))
}

fn spaced(low: usize, high: usize) -> Vec<usize> {
    (0..PROBES).map(|probe| low + (high - low) * probe / (PROBES - 1)).collect()
}
