//! Clear rates under both versions: of all parties, of those with a changed character, and of the pack's own teams.

use sonmat_diagnostics::Diagnostics;
use sonmat_pack::Yardstick;

use super::comparison::{Comparison, Versions, effect};
use crate::encounters::{Gauntlet, Stage, Trial};
use crate::fights::{Bout, Keeps};
use crate::metrics::{Ending, Results};
use crate::ranking::Ratings;

fn paired(bouts: &[Bout]) -> Vec<Bout> {
    bouts.iter().map(|bout| bout.clone().keeping(Keeps::Endings)).collect()
}

impl Comparison {
    /// Gives each version's ratings, where the encounters rank and a change reaches any.
    pub(super) fn compare_encounters(
        &mut self,
        versions: &Versions<'_>,
    ) -> Result<[Ratings; 2], Diagnostics> {
        let (labs, ranks) = (
            versions.labs,
            versions.scenarios.iter().any(|scenarios| scenarios.yardstick == Yardstick::Encounters),
        );
        let [old, new] = [0, 1].map(|version| {
            Gauntlet::new(labs[version], &versions.scenarios[version].encounters, ranks)
        });
        let (mut old, mut new) = (old?, new?);
        let twin = |stage: &Stage<'_>| {
            new.stages
                .iter()
                .find(|own| own.encounter.id == stage.encounter.id)
                .map(|stage| stage.encounter)
        };
        let twins = old.stages.iter().filter_map(|stage| {
            Some((stage.clone(), Stage::new(labs[1], twin(stage)?, stage.runs)))
        });
        (old.stages, new.stages) = twins.unzip();
        let mut reached = Vec::new();
        for stages in old.stages.iter().zip(&new.stages).map(<[_; 2]>::from) {
            reached.push(versions.differ([&stages[0].draw.bouts, &stages[1].draw.bouts])?);
            self.compare_teams(versions, stages)?;
        }
        let (are_all_needed, mut trials) =
            (ranks && reached.contains(&true), [Vec::new(), Vec::new()]);
        for (stages, is_reached) in
            old.stages.iter().zip(&new.stages).map(<[_; 2]>::from).zip(reached)
        {
            if !is_reached && !are_all_needed {
                self.count += 1;
                continue;
            }
            let [before, after] = [0, 1].map(|version| {
                labs[version].play_with_progress(&[], &paired(&stages[version].draw.bouts))
            });
            let results = [before?, after?];
            let both = [0, 1].map(|version| Trial::of(&stages[version].draw, &results[version]));
            self.compare_parties(versions, stages, &results, &both);
            trials.iter_mut().zip(both).for_each(|(trials, trial)| trials.push(trial));
        }
        Ok(if are_all_needed {
            [old.combine(&trials[0]), new.combine(&trials[1])]
        } else {
            Default::default()
        })
    }

    fn compare_parties(
        &mut self,
        versions: &Versions<'_>,
        stages: [&Stage<'_>; 2],
        results: &[Vec<Results>; 2],
        trials: &[Trial; 2],
    ) {
        let (id, bouts) = (stages[0].encounter.id.as_str(), stages.map(|stage| &stage.draw.bouts));
        let reaches = |version: usize| versions.labs[version].reaches_of_bouts(bouts[version]);
        let are_same =
            bouts[0].iter().map(|bout| &bout.a.units).eq(bouts[1].iter().map(|bout| &bout.a.units));
        let all = results.each_ref().map(|own| own.iter().collect::<Vec<_>>());
        let mut overall = |measure, of, figure: fn(&Trial) -> crate::Estimate| {
            let mut effect = effect((id, None), measure, [&all[0], &all[1]], of);
            // The two versions drew different parties, so the fights do not pair up.
            if !are_same {
                effect.change = figure(&trials[1]).less(figure(&trials[0]));
                effect.size = effect.change.mean;
            }
            self.add(versions, effect, reaches);
        };
        overall("clear_rate", Ending::cleared, Trial::clear_rate);
        if trials.iter().all(Trial::is_lopsided) {
            overall("margin", |ending| ending.margin, Trial::margin);
        }
        let changed: Vec<_> = versions
            .kept
            .iter()
            .filter(|(_, units)| {
                trials[0].with.contains_key(&units[0]) && versions.has_changed(**units)
            })
            .collect();
        if !are_same || changed.len() == trials[0].with.len() {
            return;
        }
        for (member, units) in changed {
            let has_it = |place: &usize| {
                stages[0].draw.parties[*place].iter().any(|seat| seat.unit == units[0])
            };
            let own = results.each_ref().map(|own| {
                (0..own.len()).filter(has_it).map(|place| &own[place]).collect::<Vec<_>>()
            });
            self.add(
                versions,
                effect((member, Some(id)), "clear_rate", [&own[0], &own[1]], Ending::cleared),
                reaches,
            );
        }
    }

    fn compare_teams(
        &mut self,
        versions: &Versions<'_>,
        stages: [&Stage<'_>; 2],
    ) -> Result<(), Diagnostics> {
        let [old, new] =
            [0, 1].map(|version| paired(&stages[version].team_bouts(versions.labs[version])));
        for bouts in old
            .iter()
            .filter_map(|old| Some([old, new.iter().find(|new| new.a.units == old.a.units)?]))
        {
            let bouts = bouts.map(std::slice::from_ref);
            if !versions.differ(bouts)? {
                self.count += 1;
                continue;
            }
            let [before, after] = [0, 1]
                .map(|version| versions.labs[version].play_one(&[], bouts[version][0].clone()));
            let who = (bouts[0][0].a.units.as_str(), Some(stages[0].encounter.id.as_str()));
            let effect = effect(who, "clear_rate", [&[&before?], &[&after?]], Ending::cleared);
            self.add(versions, effect, |version| {
                versions.labs[version].reaches_of_bouts(bouts[version])
            });
        }
        Ok(())
    }
}
