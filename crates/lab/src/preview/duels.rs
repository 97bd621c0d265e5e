//! Win rates in both versions.

use std::collections::BTreeMap;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;

use super::{Figures, Pair, Ranked};
use crate::Estimate;
use crate::duels::Leagues;
use crate::fights::{Bout, Keeps};
use crate::metrics::{Ending, Results, paired_change};
use crate::model::Replay;

impl Pair<'_> {
    pub(super) fn by_duels(&self) -> Result<Ranked, Diagnostics> {
        let [old, new] =
            [0, 1].map(|version| Leagues::new(self.labs[version], &self.scenarios[version]));
        let leagues = [old?, new?];
        let bouts = leagues.each_ref().map(|leagues| {
            let bouts = leagues.part_of_bouts(self.sharpness.one_in());
            bouts.into_iter().map(|bout| bout.keeping(Keeps::Endings)).collect::<Vec<_>>()
        });
        let [old, new] = [0, 1].map(|version| self.labs[version].play(&[], &bouts[version]));
        let results = [old?, new?];
        let ratings = [0, 1].map(|version| leagues[version].ratings(&results[version]));
        let are_same = bouts[0].iter().map(Bout::identity).eq(bouts[1].iter().map(Bout::identity));
        // The bouts that each character has as side A, and as side B.
        let mut places = BTreeMap::<UnitKind, [Vec<usize>; 2]>::new();
        for (place, sides) in leagues[1].sides().enumerate() {
            (0..2).for_each(|side| places.entry(sides[side]).or_default()[side].push(place));
        }
        let change = |places: &[usize], measure: fn(&Ending) -> f64| {
            let [before, after]: [Vec<&Results>; 2] =
                results.each_ref().map(|own| places.iter().map(|place| &own[*place]).collect());
            paired_change(&before, &after, measure)
        };
        let figures = places.iter().filter_map(|(unit, [first, second])| {
            let halves = || [change(first, Ending::won), change(second, |own| 1.0 - own.won())];
            let bout = &bouts[1][*first.first()?];
            let figures = Figures {
                before: self.twin(*unit).and_then(|twin| ratings[0].get(&twin)?.figure),
                after: ratings[1].get(unit)?.figure?,
                paired: are_same.then(|| Estimate::mean_of(&halves())).flatten(),
                replay: Some(Replay::of_first_fight(bout)),
            };
            Some((*unit, figures))
        });
        Ok(Ranked { figures: figures.collect(), ratings })
    }
}
