//! Results kept fight by fight, so that two variants can be compared on the same seeds.

use std::collections::BTreeMap;

use super::Totals;
use crate::Estimate;
use crate::estimate::Tally;

/// Each fight's seed, with its result in millionths.
#[derive(Clone, Debug, Default)]
pub(crate) struct Samples(Vec<(u64, i128)>);

impl Samples {
    pub fn push(&mut self, seed: u64, value: i128) {
        self.0.push((seed, value));
    }

    /// The mean of this less `before`, over the seeds that both have. A lone fight had no rolls, and stands for every seed.
    pub fn change_from(&self, before: &Self) -> Estimate {
        let mut tally = Tally::default();
        match (self.0.as_slice(), before.0.as_slice()) {
            (after, [(_, only)]) => {
                after.iter().for_each(|(_, value)| tally.add(value.saturating_sub(*only)))
            }
            ([(_, only)], before) => {
                before.iter().for_each(|(_, value)| tally.add(only.saturating_sub(*value)))
            }
            (after, before) => {
                let before: BTreeMap<u64, i128> = before.iter().copied().collect();
                after
                    .iter()
                    .filter_map(|(seed, value)| Some(value.saturating_sub(*before.get(seed)?)))
                    .for_each(|change| tally.add(change));
            }
        }
        tally.estimate()
    }
}

impl Totals for Samples {
    fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
