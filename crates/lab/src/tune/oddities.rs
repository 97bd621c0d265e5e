//! A character's numbers that are far from its peers' values in the same column, as a typo is.

use sonmat_engine::UnitKind;

use super::numbers::{Number, Numbers};
use crate::estimate::median;
use crate::slices::sample_evenly;

/// The peers that are enough to tell what is usual.
const MOST_PEERS: usize = 40;
/// A number is odd from this many spreads away. Peers who are all alike count as having the least spread, in logarithms.
const ODD: f64 = 2.5;
const LEAST_SPREAD: f64 = 0.08;
/// Makes a median distance the standard deviation of a normal spread.
const DEVIATIONS: f64 = 1.4826;

#[derive(Clone, Debug)]
pub(crate) struct Oddity {
    pub number: Number,
    pub usual: f64,
}

impl Numbers<'_> {
    /// The odd numbers that make a character stronger if `lean` is above 0, and else weaker. The
    /// oddest comes first.
    pub fn oddities(&self, unit: UnitKind, peers: &[UnitKind], lean: f64) -> Vec<Oddity> {
        let theirs: Vec<_> = sample_evenly(peers, MOST_PEERS)
            .filter(|peer| **peer != unit)
            .map(|peer| self.of(*peer))
            .collect();
        let judge = |number: &Number| {
            // A row that most of its peers have too, such as a plain attack, sets nobody apart.
            let has_row = |numbers: &[Number]| numbers.iter().any(|other| other.row == number.row);
            if theirs.iter().filter(|own| has_row(own)).count() * 2 > theirs.len() {
                return None;
            }
            let is_like = |other: &&Number| {
                other.is_stat == number.is_stat
                    && other.row != number.row
                    && other.table_and_column() == number.table_and_column()
            };
            let values: Vec<f64> = theirs
                .iter()
                .flat_map(|own| own.iter())
                .filter(is_like)
                .map(|other| other.edit.value)
                .collect();
            // Skills differ by design, so it takes several to tell what is usual for one.
            let usual =
                (values.len() >= if number.is_stat { 1 } else { 3 }).then(|| median(&values))?;
            let distance = |value: f64| libm::log(value / usual);
            let spread = DEVIATIONS
                * median(&values.iter().map(|value| distance(*value).abs()).collect::<Vec<_>>());
            let oddness = distance(number.edit.value) * number.sign * lean.signum()
                / spread.max(LEAST_SPREAD);
            (oddness >= ODD).then(|| (oddness, Oddity { number: number.clone(), usual }))
        };
        let mut found: Vec<(f64, Oddity)> = self.of(unit).iter().filter_map(judge).collect();
        found.sort_by(|x, y| y.0.total_cmp(&x.0));
        found.into_iter().map(|(_, oddity)| oddity).collect()
    }
}
