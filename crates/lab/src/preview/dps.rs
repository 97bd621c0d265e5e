//! DPS scores in both versions.

use sonmat_diagnostics::Diagnostics;

use super::{Figures, Pair, Ranked, Sharpness};
use crate::Estimate;
use crate::dps::Roster;
use crate::ranking::Ranker;

impl Pair<'_> {
    pub(super) fn by_dps(&self) -> Result<Ranked, Diagnostics> {
        let [old, new] = [0, 1].map(|version| {
            let options = self.labs[version].options.clone();
            let options =
                if self.sharpness == Sharpness::Rough { options.rough() } else { options };
            Roster::new(self.labs[version], options).measure(&self.scenarios[version].characters)
        });
        let (old, new) = (old?, new?);
        let (before, errors) = (old.scores(), new.errors_of_changes(&old, |unit| self.twin(unit)));
        let figures = new.scores().into_iter().map(|(unit, after)| {
            let before = self.twin(unit).and_then(|twin| before.get(&twin).copied());
            let paired = before
                .map(|before| Estimate { mean: after.mean - before.mean, ci95: errors[&unit] });
            (unit, Figures { before, after, paired, replay: None })
        });
        Ok(Ranked { figures: figures.collect(), ratings: [old.rank()?, new.rank()?] })
    }
}
