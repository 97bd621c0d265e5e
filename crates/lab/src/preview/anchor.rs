//! Sharpening a rough figure with what is known of the baseline.
//!
//! A few fights tell a change far better than a figure, since both versions have the same luck in them. So where the
//! baseline's full figure is known, the new figure is that plus the change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Figures;
use crate::Estimate;

/// The baseline's figures, by id.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Anchor {
    /// Each with its strength, where 1 is its peers'.
    pub(super) characters: BTreeMap<String, (Estimate, Option<Estimate>)>,
    pub(super) encounters: BTreeMap<String, Estimate>,
    pub(super) margins: BTreeMap<String, Estimate>,
}

impl Figures {
    /// With `known` in place of the baseline's rough figure, and the new one moved by as much, within its bounds.
    pub(super) fn anchored(self, known: Option<Estimate>, bounds: RangeInclusive<f64>) -> Self {
        let Some((known, change)) = known.zip(self.change()) else { return self };
        let mut after = known.plus(change);
        after.mean = after.mean.clamp(*bounds.start(), *bounds.end());
        Self { before: Some(known), after, paired: Some(change), ..self }
    }

    /// The same for the strength that goes with this figure, whose error is in proportion to the figure's.
    pub(super) fn anchored_strength(
        &self,
        [before, after]: [Estimate; 2],
        known: Estimate,
    ) -> Estimate {
        let per_unit = if self.after.ci95 > 0.0 { after.ci95 / self.after.ci95 } else { 0.0 };
        let ci95 = self.change().unwrap_or_default().ci95 * per_unit;
        known.plus(Estimate { mean: after.mean - before.mean, ci95 })
    }
}
