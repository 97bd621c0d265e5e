//! Finding the step at which a figure leaps over its target.

use std::cell::RefCell;

use serde::Serialize;
use sonmat_diagnostics::Diagnostics;

use super::gauge::Value;
use super::search::{Search, Setting, with_step};
use crate::fights::unless_broken;

/// One step of a knob, with the target between the figures on its two sides.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Jump {
    /// The knob's address.
    pub path: String,
    /// Its two values, the lower first.
    pub values: [f64; 2],
    /// The figure at each.
    pub figures: [f64; 2],
}

impl Search<'_> {
    /// The jump nearest to `best`, if settings were seen on both sides of a target and none between them meets it.
    pub(super) fn jump(&self, best: &Setting, index: usize) -> Result<Option<Jump>, Diagnostics> {
        let pause = RefCell::new(None);
        let read = |setting: &Setting| {
            let values = unless_broken(self.gauge.read(&self.moves(setting), None));
            Some(values.map_err(|own| pause.replace(Some(own))).ok()??[index])
        };
        let jump = self.jump_by(best, index, &read);
        pause.take().map_or(Ok(jump), Err)
    }

    fn jump_by(
        &self,
        best: &Setting,
        index: usize,
        read: &dyn Fn(&Setting) -> Option<Value>,
    ) -> Option<Jump> {
        let target = &self.gauge.targets[index];
        let is_above = |setting: &Setting| Some(read(setting)?.value.mean > target.high);
        let side = is_above(best)?;
        let distance = |setting: &&Setting| {
            setting.iter().zip(best).map(|(x, y)| x.abs_diff(*y)).sum::<usize>()
        };
        let beyond = self
            .settings_tried()
            .filter(|setting| is_above(setting) == Some(!side))
            .min_by_key(distance)?;

        // One knob at a time is turned toward that setting. The one that crosses the target is then narrowed by halves.

        let (mut near, mut dial) = (best.clone(), 0);
        while is_above(&with_step(&near, dial, beyond[dial]))? == side {
            (near[dial], dial) = (beyond[dial], dial + 1);
        }
        let mut steps = [near[dial], beyond[dial]];
        while steps[0].abs_diff(steps[1]) > 1 {
            let middle = steps[0].midpoint(steps[1]);
            steps[usize::from(is_above(&with_step(&near, dial, middle))? != side)] = middle;
        }
        steps.sort_unstable();
        let [low, high] =
            [read(&with_step(&near, dial, steps[0]))?, read(&with_step(&near, dial, steps[1]))?];
        let is_leap =
            [low, high].iter().all(|read| read.mostly_finished() && !target.is_met_by(read));
        is_leap.then(|| Jump {
            path: self.dials[dial].edit.path().to_owned(),
            values: steps.map(|step| self.dials[dial].values[step]),
            figures: [low.value.mean, high.value.mean],
        })
    }
}
