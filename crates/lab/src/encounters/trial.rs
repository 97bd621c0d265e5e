//! One encounter's parties, fought: the clear rate, and what each member is worth.

use std::collections::BTreeMap;
use std::sync::Arc;

use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

use crate::Estimate;
use crate::metrics::{Average, Record, Results};
use crate::ranking::{Rating, Ratings, references};
use crate::scenario::{Draw, Encounter, by_role, leagues_at};

/// Outside these clear rates, too few fights are in doubt to tell members apart.
const IN_DOUBT: std::ops::RangeInclusive<f64> = 0.05..=0.95;
/// Margins are divided by the share of health that the winner loses, but by no less than this.
const LEAST_AT_STAKE: f64 = 0.1;

pub(crate) struct Trial {
    /// One for each party of the draw.
    pub records: Vec<Record>,
    pub is_sample: bool,
    pub all: Average,
    /// The parties that have each member.
    pub with: BTreeMap<UnitKind, Average>,
}

impl Trial {
    pub fn of(draw: &Draw, results: &[Results]) -> Self {
        let (mut all, mut with) = (Average::default(), BTreeMap::<UnitKind, Average>::new());
        for (party, results) in draw.parties.iter().zip(results) {
            let own = Average::of(&results.record);
            all = all.with(own);
            for seat in party {
                let sum = with.entry(seat.unit).or_default();
                *sum = sum.with(own);
            }
        }
        Self {
            records: results.iter().map(|results| results.record).collect(),
            is_sample: draw.is_sample,
            all,
            with,
        }
    }

    /// All of its fights together.
    pub fn total(&self) -> Record {
        Record::sum(self.records.iter().copied())
    }

    pub fn clear_rate(&self) -> Estimate {
        self.all.clear_rate(self.is_sample).unwrap_or_default()
    }

    pub fn margin(&self) -> Estimate {
        self.all.margin(self.is_sample).unwrap_or_default()
    }

    pub fn is_lopsided(&self) -> bool {
        !IN_DOUBT.contains(&self.clear_rate().mean)
    }

    /// A measure of the parties with a member, less that of those without.
    pub fn worth(
        &self,
        unit: UnitKind,
        measure: fn(&Average, bool) -> Option<Estimate>,
    ) -> Option<Estimate> {
        let with = self.with.get(&unit)?;
        Some(
            measure(with, self.is_sample)?.less(measure(&self.all.without(*with), self.is_sample)?),
        )
    }

    /// Each member against those who could have its seat: of its role, or all of them if it is alone in that.
    ///
    /// In an even fight a lead of ten points is a ratio of 1.2, as it is for a win rate of 60%. Nearer to 0 or 1 there are
    /// fewer points to be had, so each counts for more.
    pub fn ratings(&self, pack: &Pack, encounter: &Encounter) -> Ratings {
        let rate = self.clear_rate().mean;
        let (measure, per_point): (fn(&Average, bool) -> _, _) = match self.is_lopsided() {
            true => (Average::margin, 1.0 / (1.0 - self.margin().mean.abs()).max(LEAST_AT_STAKE)),
            false => (Average::clear_rate, 1.0 / libm::sqrt(rate * (1.0 - rate))),
        };
        let mut ratings = Ratings::new();
        for slot in &encounter.slots {
            let (units, count) = (slot.units(), slot.candidates.len() as f64);
            // Parties without a member have more of its rivals, so its worth overstates its gap to
            // the mean by `count / (count - 1)`.
            let strength = |unit: &UnitKind| {
                Some((*unit, self.worth(*unit, measure)?.per(count / (count - 1.0) / per_point)))
            };
            let strengths: BTreeMap<UnitKind, Estimate> =
                units.iter().filter_map(strength).collect();
            let known: Vec<UnitKind> = strengths.keys().copied().collect();
            for league in leagues_at(pack, &known, encounter.level)
                .iter()
                .filter(|league| league.members.len() > 1)
            {
                for role in by_role(pack, &league.members) {
                    let peers: Arc<[UnitKind]> =
                        if role.len() > 1 { &role[..] } else { &league.members }.into();
                    let usual = references(
                        &peers.iter().map(|peer| strengths[peer].mean).collect::<Vec<_>>(),
                    );
                    for (unit, usual) in
                        peers.iter().zip(usual).filter(|(unit, _)| role.contains(unit))
                    {
                        // The reference has an error too: that of one peer, or less for a median.
                        let ci95 = strengths[unit].ci95 * if peers.len() == 2 { 2.0 } else { 1.2 };
                        let (own, mut lead) = (strengths[unit].mean, strengths[unit].mean - usual);
                        // One who helps a party is no dead weight just because its only peer helps more.
                        if peers.len() == 2 && league.members.len() > 2 {
                            lead = lead.clamp(own.min(0.0), own.max(0.0));
                        }
                        let ratio = Estimate { mean: 1.0 + lead, ci95 };
                        let figure = self.worth(*unit, Average::clear_rate);
                        ratings.insert(*unit, Rating { ratio, figure, peers: Arc::clone(&peers) });
                    }
                }
            }
        }
        ratings
    }
}
