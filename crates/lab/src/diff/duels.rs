//! The duels of changed characters, under both versions.

use std::collections::{BTreeMap, BTreeSet};

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::{Party, Yardstick};

use super::comparison::{Comparison, Purpose, Versions, effect, is_real};
use crate::fights::{Bout, Keeps};
use crate::metrics::{Ending, Results};
use crate::options::POINT_RUNS;
use crate::scenario::leagues;
use crate::slices::sample_evenly;

/// Up to this many characters, every pair duels. In a larger roster, each changed character meets
/// from two to this many opponents.
const FEW: usize = 12;
/// The pairs that the changed characters of a larger roster share among them.
const PAIRS: usize = 120;
/// Where fights are long, each pair has fewer of them, so that a version takes about this many
/// steps.
const STEPS: f64 = 4e6;
const STEPS_FOR_SIDE_EFFECTS: f64 = 4e5;
const FEWEST_RUNS: u64 = 100;

impl Versions<'_> {
    fn pairs(&self) -> BTreeSet<[&str; 2]> {
        if self.purpose == Purpose::SideEffects && self.scenarios[1].yardstick == Yardstick::Dps {
            return BTreeSet::new();
        }
        let can_fight =
            self.scenarios.each_ref().map(|scenarios| BTreeSet::from_iter(&scenarios.fighters));
        let fighters = self.kept.iter().filter(|(_, units)| {
            [0, 1].iter().all(|version| can_fight[*version].contains(&units[*version]))
        });
        let ids: BTreeMap<_, &str> = fighters.map(|(id, units)| (units[1], *id)).collect();
        let ordered = |x: &'_ _, y: &'_ _| [ids[x].min(ids[y]), ids[x].max(ids[y])];
        if ids.len() <= FEW {
            return ids
                .keys()
                .flat_map(|x| ids.keys().filter(move |y| x < *y).map(move |y| ordered(x, y)))
                .collect();
        }
        let changed: BTreeSet<_> =
            ids.keys().filter(|unit| self.has_changed(self.kept[ids[*unit]])).collect();
        let (pack, each, mut pairs) =
            (self.labs[1].pack, (PAIRS / changed.len().max(1)).clamp(2, FEW), BTreeSet::new());
        for league in leagues(pack, &Vec::from_iter(ids.keys().copied())) {
            let (members, distances) = (&league.members, Vec::from_iter(1..league.members.len()));
            for (place, unit) in
                members.iter().enumerate().filter(|(_, unit)| changed.contains(unit))
            {
                pairs.extend(
                    sample_evenly(&distances, each).map(|distance| {
                        ordered(unit, &members[(place + distance) % members.len()])
                    }),
                );
            }
        }
        pairs
    }
}

impl Comparison {
    pub(super) fn compare_duels(
        &mut self,
        versions: &Versions<'_>,
        sides: Option<(&str, &str)>,
    ) -> Result<(), Diagnostics> {
        let (labs, options) = (versions.labs, versions.labs[0].options);
        let pairs = versions
            .pairs()
            .into_iter()
            .filter(|[a, b]| sides != Some((a, b)) && sides != Some((b, a)));
        let duel = |ids: [&str; 2], version: usize| {
            ids.map(|id| {
                versions.scenarios[version]
                    .players
                    .duellist(labs[version].pack, versions.kept[id][version])
            })
        };
        let named = sides.map(|(a, b)| ([a, b], [(); 2].map(|()| [a, b].map(Party::new))));
        let (mut ids, mut bouts) = (Vec::new(), [Vec::new(), Vec::new()]);
        for (pair, parties) in
            named.into_iter().chain(pairs.map(|pair| (pair, [duel(pair, 0), duel(pair, 1)])))
        {
            let [old, new] =
                parties.map(|[a, b]| Bout::new(a, b, options.seed, 0..1).keeping(Keeps::Endings));
            if versions.differ([std::slice::from_ref(&old), std::slice::from_ref(&new)])? {
                ids.push(pair);
                bouts[0].push(old);
                bouts[1].push(new);
            } else {
                self.count += 1;
            }
        }
        let steps =
            if versions.purpose == Purpose::Verdict { STEPS } else { STEPS_FOR_SIDE_EFFECTS };
        let affordable =
            labs[0].affordable(&bouts[0], steps)?.min(labs[1].affordable(&bouts[1], steps)?) as u64;
        let runs = options
            .paired_runs((affordable / ids.len().max(1) as u64).clamp(FEWEST_RUNS, POINT_RUNS));
        bouts.iter_mut().flatten().for_each(|bout| bout.fights = 0..runs);
        let results = [
            labs[0].play_with_progress(&[], &bouts[0])?,
            labs[1].play_with_progress(&[], &bouts[1])?,
        ];
        let compare = |place: usize, measure, of: fn(&Ending) -> f64| {
            let [old, new]: [&Results; 2] = [&results[0][place], &results[1][place]];
            effect((ids[place][0], Some(ids[place][1])), measure, [&[old], &[new]], of)
        };
        let reaches = |place: usize, version: usize| {
            labs[version].reaches_of_bouts(&bouts[version][place..=place])
        };
        for place in 0..ids.len() {
            self.add(versions, compare(place, "win_rate", Ending::won), |version| {
                reaches(place, version)
            });
            // An even match that turns into time-outs has the same win rate.
            let draws = compare(place, "draws", Ending::drawn);
            if draws.before + draws.after > 0.0 {
                self.add(versions, draws, |version| reaches(place, version));
            }
        }
        // A character that already won every fight shows a gain only in its margin.
        let seen = self
            .moved
            .iter()
            .filter(|effect| is_real(effect))
            .flat_map(|effect| [Some(effect.id.clone()), effect.against.clone()]);
        let seen: BTreeSet<String> = seen.flatten().collect();
        for place in (0..ids.len()).filter(|place| ids[*place].iter().all(|id| !seen.contains(*id)))
        {
            self.add(versions, compare(place, "margin", |ending| ending.margin), |version| {
                reaches(place, version)
            });
        }
        Ok(())
    }
}
