//! The best parties, and the pairs that are worth more together.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{UnitKind, fight_seed};
use sonmat_pack::Pack;

use super::{Stage, Trial};
use crate::estimate::CLEAR_OF_NOISE;
use crate::fights::{Bout, Lab};
use crate::metrics::{Average, Record, Totals};
use crate::model::{PartyRate, Replay, Synergy};
use crate::scenario::Seat;

const SHOWN: usize = 5;
/// How many parties get a second round of fights. Each further round drops half of them.
const CONTENDERS: usize = 20;
/// A pair's gain must be clear of noise, and this many points.
const LEAST_GAIN: f64 = 0.05;
/// A larger party has more pairs than anyone would read.
const LARGEST_PAIRED: usize = 12;

pub(super) fn better_first(x: &Record, y: &Record) -> std::cmp::Ordering {
    y.clear_rate()
        .mean
        .total_cmp(&x.clear_rate().mean)
        .then(y.margin.mean().total_cmp(&x.margin.mean()))
}

impl Stage<'_> {
    /// The best parties. They won partly by luck, so their figures come from fresh seeds.
    pub(super) fn best(&self, lab: &Lab<'_>, trial: &Trial) -> Result<Vec<PartyRate>, Diagnostics> {
        let mut contenders: Vec<(usize, Record)> =
            trial.records.iter().copied().enumerate().collect();

        contenders.sort_by(|x, y| better_first(&x.1, &y.1));
        let mut seen = BTreeSet::new();
        contenders.retain(|(place, _)| seen.insert(&self.draw.parties[*place]));
        // One or two fights say little of a party, and its members' worths say more.
        let likeliest: Vec<usize> = self.likeliest(trial).take(CONTENDERS / 2).collect();
        contenders.sort_by_key(|(place, _)| !likeliest.contains(place));
        contenders.truncate(CONTENDERS);
        let bouts = |contenders: &[(usize, Record)], seed: u64, runs: u64| -> Vec<Bout> {
            contenders
                .iter()
                .map(|(place, _)| Bout { seed, fights: 0..runs, ..self.draw.bouts[*place].clone() })
                .collect()
        };
        let mut runs = self.runs.div_ceil(120);
        while contenders.len() > SHOWN {
            let results =
                lab.play(&[], &bouts(&contenders, fight_seed(lab.options.seed, runs), runs))?;
            contenders
                .iter_mut()
                .zip(results)
                .for_each(|((_, record), more)| record.merge(more.record));
            contenders.sort_by(|x, y| better_first(&x.1, &y.1));
            contenders.truncate((contenders.len() / 2).max(SHOWN));
            runs *= 2;
        }
        let fresh = bouts(&contenders, lab.options.seed.wrapping_add(1), self.runs.div_ceil(12));
        let mut rated: Vec<_> = contenders.iter().zip(&fresh).zip(lab.play(&[], &fresh)?).collect();
        rated.sort_by(|x, y| better_first(&x.1.record, &y.1.record));
        let rate = |(((place, _), bout), results): (
            (&(usize, Record), &Bout),
            crate::metrics::Results,
        )| {
            self.party_rate(lab.pack, &self.draw.parties[*place], bout, &results.record)
        };
        Ok(rated.into_iter().map(rate).collect())
    }

    /// The places of the draw's parties, by the sum of their members' margins, the greatest first.
    fn likeliest(&self, trial: &Trial) -> impl Iterator<Item = usize> {
        let worths: BTreeMap<UnitKind, f64> = trial
            .with
            .keys()
            .filter_map(|unit| Some((*unit, trial.worth(*unit, Average::margin)?.mean)))
            .collect();
        let sum =
            |party: &Vec<Seat>| party.iter().filter_map(|seat| worths.get(&seat.unit)).sum::<f64>();
        let mut sums: Vec<(usize, f64)> = self.draw.parties.iter().map(sum).enumerate().collect();
        sums.sort_by(|x, y| y.1.total_cmp(&x.1));
        sums.into_iter().map(|(place, _)| place)
    }

    pub(super) fn party_rate(
        &self,
        pack: &Pack,
        seats: &[Seat],
        bout: &Bout,
        record: &Record,
    ) -> PartyRate {
        PartyRate {
            id: None,
            units: seats.iter().map(|seat| pack.rules.units[seat.unit].id.clone()).collect(),
            builds: seats
                .iter()
                .map(|seat| seat.build.map(|build| self.encounter.builds[build].0.clone()))
                .collect(),
            clear_rate: record.clear_rate(),
            seconds: record.length.estimate(),
            replay: Replay::of(bout, None),
        }
    }

    /// A pair's gain is what one is worth beside the other, less what it is worth without.
    pub(super) fn pairs(&self, pack: &Pack, trial: &Trial) -> Vec<Synergy> {
        let mut together = BTreeMap::<[UnitKind; 2], Average>::new();
        for (party, record) in self
            .draw
            .parties
            .iter()
            .zip(&trial.records)
            .filter(|(party, _)| party.len() <= LARGEST_PAIRED)
        {
            let own = Average::of(record);
            for (place, first) in party.iter().enumerate() {
                for second in &party[place + 1..] {
                    let sum = together.entry([first.unit, second.unit]).or_default();
                    *sum = sum.with(own);
                }
            }
        }
        let synergy = |(units, both): ([UnitKind; 2], Average)| {
            let [first, second] = units.map(|unit| trial.with[&unit].without(both));
            let neither = trial.all.without(both).without(first).without(second);
            let rate = |parties: Average| parties.clear_rate(trial.is_sample);
            let gain = rate(both)?.less(rate(second)?).less(rate(first)?.less(rate(neither)?));
            let units = units.map(|unit| pack.rules.units[unit].id.clone());
            (gain.mean >= LEAST_GAIN.max(CLEAR_OF_NOISE * gain.ci95))
                .then_some(Synergy { units, gain })
        };
        let mut pairs: Vec<Synergy> = together.into_iter().filter_map(synergy).collect();
        pairs.sort_by(|x, y| y.gain.mean.total_cmp(&x.gain.mean));
        pairs.truncate(SHOWN);
        pairs
    }
}
