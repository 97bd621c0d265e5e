//! What is kept of fights.

mod average;
mod meters;
mod probe;
mod record;
mod samples;
mod uses;

use serde::{Deserialize, Serialize};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Battle, Fault, Setup, Time};

pub(crate) use self::average::Average;
pub(crate) use self::meters::{Meter, Meters, READINGS};
pub(crate) use self::probe::{Probe, is_loop};
pub(crate) use self::record::{Ending, Record};
pub(crate) use self::samples::Samples;
pub(crate) use self::uses::Uses;
use crate::Estimate;
use crate::estimate::{Tally, millionths};

/// Sums over fights. They are merged in the order of the fights.
pub(crate) trait Totals: Default + Send {
    fn merge(&mut self, other: Self);
}

/// What came of a bout. Where nothing rolls, the endings and the meters are those of one fight.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Results {
    pub record: Record,
    pub endings: Vec<Ending>,
    pub meters: Meters,
    pub probes: Vec<Probe>,
}

impl Totals for Results {
    fn merge(&mut self, other: Self) {
        self.record.merge(other.record);
        self.endings.extend(other.endings);
        self.meters.merge(other.meters);
        self.probes.extend(other.probes);
    }
}

impl Results {
    pub fn play(&mut self, battle: &mut Battle, rules: &Rules, setup: &Setup) -> Result<(), Fault> {
        self.endings.push(self.record.play(battle, rules, setup)?);
        Ok(())
    }

    pub fn play_metered(
        &mut self,
        battle: &mut Battle,
        rules: &Rules,
        setup: &Setup,
        interval: Time,
    ) -> Result<(), Fault> {
        self.meters.play(battle, rules, setup, interval)?;
        self.play(battle, rules, setup)
    }

    /// Each fight's ending, with a lone one standing for all.
    pub fn each_ending(&self) -> impl Iterator<Item = &Ending> {
        self.endings.iter().cycle().take(self.record.runs() as usize)
    }
}

/// How a measure changed between the same bouts under two sets of rules, fight by fight.
pub(crate) fn paired_change(
    before: &[&Results],
    after: &[&Results],
    measure: impl Fn(&Ending) -> f64,
) -> Estimate {
    let mut tally = Tally::default();
    let is_exact = before.iter().chain(after).all(|results| !results.record.rolled);
    for (before, after) in before.iter().zip(after) {
        let pairs = before.each_ending().zip(after.each_ending()).take(if is_exact {
            1
        } else {
            usize::MAX
        });
        pairs.for_each(|(before, after)| tally.add(millionths(measure(after) - measure(before))));
    }
    if is_exact { Estimate { mean: tally.mean(), ci95: 0.0 } } else { tally.estimate() }
}
