//! From a yardstick's figures to tiers. Each character is set against its peers, so an even roster has no outlier.

use std::collections::BTreeMap;
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Tiers;

use crate::Estimate;
use crate::estimate::median;
use crate::fights::Edit;
use crate::model::Tier;

/// A character that has no rating has too few peers to be judged.
pub(crate) type Ratings = BTreeMap<UnitKind, Rating>;

#[derive(Clone, Debug)]
pub(crate) struct Rating {
    /// Its strength, where 1 is its peers'.
    pub ratio: Estimate,
    /// The yardstick's own figure: a win rate or a worth.
    pub figure: Option<Estimate>,
    /// The characters that it is compared with, itself included.
    pub peers: Arc<[UnitKind]>,
}

/// How sharp a search needs a figure to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// To tell which knob helps.
    Probe,
    /// To tell how far to turn it.
    Close,
}

/// A yardstick, set up for one pack.
pub(crate) trait Ranker: Sync {
    /// Puts these edits in place of the earlier ones.
    fn accept(&mut self, edits: &[Edit]) -> Result<(), Diagnostics>;

    /// Everyone's rating, in full and on the analysis's own seeds.
    fn rank(&self) -> Result<Ratings, Diagnostics>;

    /// One character's ratio with some more edits, roughly and on other seeds.
    fn rate(&self, unit: UnitKind, trying: &[Edit], effort: Effort) -> Result<f64, Diagnostics>;
}

impl Rating {
    /// Nobody is called an outlier for a lead that may be noise.
    pub fn tier(&self, tiers: &Tiers) -> Tier {
        match tier(self.ratio.mean, tiers) {
            tier if self.distance() > self.ratio.ci95 => tier,
            tier => tier.clamp(Tier::SPlus, Tier::B),
        }
    }

    pub fn distance(&self) -> f64 {
        (self.ratio.mean - 1.0).abs()
    }
}

pub(crate) fn tier(ratio: f64, tiers: &Tiers) -> Tier {
    let starts = [
        (tiers.op, Tier::Op),
        (tiers.s_plus, Tier::SPlus),
        (tiers.s, Tier::S),
        (tiers.a, Tier::A),
        (tiers.b, Tier::B),
    ];
    // The nudge keeps a ratio of exactly 1.3 from falling short by float noise.
    starts.into_iter().find(|(start, _)| ratio + 1e-9 >= *start).map_or(Tier::C, |(_, tier)| tier)
}

/// A figure as a multiple of another. Against 0, any more counts as very much more.
pub(crate) fn ratio(value: f64, usual: f64) -> f64 {
    match usual {
        _ if value == usual => 1.0,
        _ if usual > 0.0 => value / usual,
        _ => 1000.0,
    }
}

/// What each of some peers is set against: their median, or of two the other, since the midpoint would hide half the gap.
pub(crate) fn references(figures: &[f64]) -> Vec<f64> {
    match figures {
        [x, y] => vec![*y, *x],
        _ => vec![median(figures); figures.len()],
    }
}
