//! Clear rates, and what each member is worth, in both versions.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Yardstick;

use super::{Figures, Movement, Pair, Ranked, Sharpness};
use crate::Estimate;
use crate::encounters::{Gauntlet, Stage, Trial};
use crate::fights::{Bout, Keeps};
use crate::metrics::{Ending, Results, paired_change};
use crate::model::Replay;

/// The fewest fights of an encounter.
const FEWEST_RUNS: u64 = 8;

/// One version's encounters, fought.
struct Fought<'a> {
    gauntlet: Gauntlet<'a>,
    results: Vec<Vec<Results>>,
    trials: Vec<Trial>,
}

impl<'a> Pair<'a> {
    pub(super) fn clear_rates(&self) -> Result<(Vec<Movement>, Ranked), Diagnostics> {
        let old = self.fight(0, None)?;
        let new = self.fight(1, Some(&old.gauntlet))?;
        let (pack, language) = (self.labs[1].pack, self.labs[1].options.language);
        let encounter = |(place, stage): (usize, &Stage<'_>)| {
            let (encounter, before) = (stage.encounter, old.place_of(stage));
            let figures = Figures {
                before: before.map(|before| old.trials[before].clear_rate()),
                after: new.trials[place].clear_rate(),
                paired: new.change_from(&old, place, |_| true),
                replay: stage.draw.bouts.first().map(first_fight),
            };
            let enemy = encounter.enemies.first();
            Movement {
                id: encounter.id.clone(),
                name: encounter.name.get(language).to_owned(),
                address: enemy.map(|unit| pack.rules.address_of_unit(*unit)).unwrap_or_default(),
                ..Movement::of(
                    figures.anchored(self.anchor.encounters.get(&encounter.id).copied(), true),
                )
            }
        };
        let encounters = new.gauntlet.stages.iter().enumerate().map(encounter).collect();
        let ratings = [&old, &new].map(|own| own.gauntlet.combine(&own.trials));
        let figures = ratings[1].iter().filter_map(|(unit, rating)| {
            let figures = Figures {
                before: self.twin(*unit).and_then(|twin| ratings[0].get(&twin)?.figure),
                after: rating.figure?,
                paired: None,
                replay: new.fight_of(*unit),
            };
            let paired = figures.before.zip(new.error_of_worth(&old, *unit));
            let paired = paired
                .map(|(before, ci95)| Estimate { mean: figures.after.mean - before.mean, ci95 });
            Some((*unit, Figures { paired, ..figures }))
        });
        Ok((encounters, Ranked { figures: figures.collect(), ratings }))
    }

    /// Short of an analysis's own figures, each encounter has as many fights as in `baseline`, so that they pair up.
    fn fight(
        &self,
        own: usize,
        baseline: Option<&Gauntlet<'_>>,
    ) -> Result<Fought<'a>, Diagnostics> {
        let (lab, scenarios) = (self.labs[own], &self.scenarios[own]);
        let ranks = scenarios.yardstick == Yardstick::Encounters;
        let mut gauntlet = Gauntlet::new(lab, &scenarios.encounters, ranks)?;
        for stage in gauntlet.stages.iter_mut().filter(|_| self.sharpness != Sharpness::Full) {
            let mut known = baseline.into_iter().flat_map(|own| &own.stages);
            let twin = known.find(|twin| twin.encounter.id == stage.encounter.id);
            let part = stage.runs.div_ceil(self.sharpness.one_in()).max(FEWEST_RUNS);
            *stage = Stage::new(lab, stage.encounter, twin.map_or(part, |twin| twin.runs));
        }
        let play = |stage: &Stage<'_>| {
            let bouts = stage.draw.bouts.iter().map(|bout| bout.clone().keeping(Keeps::Endings));
            lab.play(&[], &bouts.collect::<Vec<_>>())
        };
        let results = gauntlet.stages.iter().map(play).collect::<Result<Vec<_>, _>>()?;
        let trials = gauntlet.stages.iter().zip(&results);
        let trials = trials.map(|(stage, results)| Trial::of(&stage.draw, results)).collect();
        Ok(Fought { gauntlet, results, trials })
    }
}

fn first_fight(bout: &Bout) -> Replay {
    Replay::of(bout, Some(bout.fights.start))
}

impl Fought<'_> {
    fn place_of(&self, twin: &Stage<'_>) -> Option<usize> {
        self.gauntlet.stages.iter().position(|stage| stage.encounter.id == twin.encounter.id)
    }

    fn has(&self, (stage, party): (usize, usize), unit: UnitKind) -> bool {
        self.gauntlet.stages[stage].draw.parties[party].iter().any(|seat| seat.unit == unit)
    }

    fn fight_of(&self, unit: UnitKind) -> Option<Replay> {
        self.gauntlet.stages.iter().enumerate().find_map(|(place, stage)| {
            let party =
                (0..stage.draw.bouts.len()).find(|party| self.has((place, *party), unit))?;
            Some(first_fight(&stage.draw.bouts[party]))
        })
    }

    /// The change in the clear rate of some of an encounter's parties, if both versions played the same fights.
    fn change_from(
        &self,
        old: &Self,
        place: usize,
        counts: impl Fn(usize) -> bool,
    ) -> Option<Estimate> {
        let (stage, twin) =
            (&self.gauntlet.stages[place], old.place_of(&self.gauntlet.stages[place])?);
        let bouts = [&old.gauntlet.stages[twin], stage]
            .map(|own| own.draw.bouts.iter().map(Bout::identity));
        let [before, after]: [Vec<&Results>; 2] =
            [&old.results[twin], &self.results[place]].map(|all| {
                (0..all.len()).filter(|party| counts(*party)).map(|party| &all[party]).collect()
            });
        let [old_bouts, new_bouts] = bouts;
        (old_bouts.eq(new_bouts) && !after.is_empty())
            .then(|| paired_change(&before, &after, Ending::cleared))
    }

    /// The error of the change in a member's worth, which is a mean over the encounters that rate it.
    fn error_of_worth(&self, old: &Self, unit: UnitKind) -> Option<f64> {
        let rated = self.gauntlet.rated_by(&self.trials, unit);
        if rated != old.gauntlet.rated_by(&old.trials, unit) {
            return None;
        }
        let change = |place: &usize| {
            let [with, without] = [true, false].map(|wanted| {
                self.change_from(old, *place, |party| self.has((*place, party), unit) == wanted)
            });
            Some(with?.less(without?))
        };
        Some(Estimate::mean_of(&rated.iter().map(change).collect::<Option<Vec<_>>>()?)?.ci95)
    }
}
