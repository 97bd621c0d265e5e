//! Clear rates, margins, and what each member is worth, in both versions.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Yardstick;

use super::{Figures, Movement, Pair, Ranked, Sharpness};
use crate::Estimate;
use crate::encounters::{Gauntlet, Stage, Trial};
use crate::fights::{Bout, Keeps};
use crate::metrics::{Average, Ending, Results, paired_change};
use crate::model::Replay;

/// The fewest fights of an encounter.
const FEWEST_RUNS: u64 = 8;

/// What is read from an encounter's fights: of one fight, and of some parties.
#[derive(Clone, Copy)]
struct Measure {
    of_fight: fn(&Ending) -> f64,
    of_parties: fn(&Average, bool) -> Option<Estimate>,
}

const CLEAR_RATE: Measure = Measure { of_fight: Ending::cleared, of_parties: Average::clear_rate };
const MARGIN: Measure = Measure { of_fight: |ending| ending.margin, of_parties: Average::margin };

/// One version's encounters, fought.
struct Fought<'a> {
    gauntlet: Gauntlet<'a>,
    results: Vec<Vec<Results>>,
    trials: Vec<Trial>,
}

pub(super) struct Encounters {
    pub clear_rates: Vec<Movement>,
    pub margins: Vec<Movement>,
    pub members: Ranked,
    /// Whether the members' worths are in points of margin.
    pub by_margin: bool,
}

impl<'a> Pair<'a> {
    pub(super) fn encounters(&self) -> Result<Encounters, Diagnostics> {
        let old = self.fight(0, None)?;
        let new = self.fight(1, Some(&old.gauntlet))?;
        let (pack, language) = (self.labs[1].pack, self.labs[1].options.language);
        let (mut clear_rates, mut margins) = (Vec::new(), Vec::new());
        for (place, stage) in new.gauntlet.stages.iter().enumerate() {
            let (encounter, before) = (stage.encounter, old.trial_of(stage));
            let movement = |measure: Measure, known: Option<&Estimate>, bounds| {
                let of = |trial: &Trial| (measure.of_parties)(&trial.all, trial.is_sample);
                let figures = Figures {
                    before: before.and_then(of),
                    after: of(&new.trials[place]).unwrap_or_default(),
                    paired: new.change_from(&old, place, measure, |_| true),
                    replay: stage.draw.bouts.first().map(Replay::of_first_fight),
                };
                let enemy = encounter.enemies.first();
                Movement {
                    id: encounter.id.clone(),
                    name: encounter.name.get(language).to_owned(),
                    address: enemy.map(|own| pack.rules.address_of_unit(*own)).unwrap_or_default(),
                    ..Movement::of(figures.anchored(known.copied(), bounds))
                }
            };
            let [known, known_margin] =
                [&self.anchor.encounters, &self.anchor.margins].map(|own| own.get(&encounter.id));
            clear_rates.push(movement(CLEAR_RATE, known, 0.0..=1.0));
            // The baseline decides, by its full figures where those are known, so that rows do not come and go in a drag.
            if known.map_or(before.is_some_and(Trial::is_lopsided), |_| known_margin.is_some()) {
                margins.push(movement(MARGIN, known_margin, -1.0..=1.0));
            }
        }
        let by_margin = !margins.is_empty() && margins.len() == clear_rates.len();
        let members = self.members([&old, &new], by_margin);
        Ok(Encounters { clear_rates, margins, members, by_margin })
    }

    fn members(&self, [old, new]: [&Fought<'_>; 2], by_margin: bool) -> Ranked {
        let ratings = [old, new].map(|fought| fought.gauntlet.combine(&fought.trials));
        let figures = ratings[1].iter().filter_map(|(unit, rating)| {
            let twin = self.twin(*unit);
            let (before, after, error) = if by_margin {
                let (places, after) = new.worth_in_margin(*unit)?;
                let before = twin.and_then(|twin| Some(old.worth_in_margin(twin)?.1));
                (before, after, new.error_of_worth(old, *unit, &places, MARGIN))
            } else {
                let [was, is] =
                    [old, new].map(|fought| fought.gauntlet.rated_by(&fought.trials, *unit));
                let error = new.error_of_worth(old, *unit, &is, CLEAR_RATE).filter(|_| was == is);
                (twin.and_then(|twin| ratings[0].get(&twin)?.figure), rating.figure?, error)
            };
            let paired = before.zip(error);
            let paired =
                paired.map(|(before, ci95)| Estimate { mean: after.mean - before.mean, ci95 });
            Some((*unit, Figures { before, after, paired, replay: new.fight_of(*unit) }))
        });
        Ranked { figures: figures.collect(), ratings }
    }

    /// Short of an analysis's own figures, each encounter has as many fights as in `baseline`, so that they pair up.
    fn fight(
        &self,
        version: usize,
        baseline: Option<&Gauntlet<'_>>,
    ) -> Result<Fought<'a>, Diagnostics> {
        let (lab, scenarios) = (self.labs[version], &self.scenarios[version]);
        let ranks = scenarios.yardstick == Yardstick::Encounters;
        let mut gauntlet = Gauntlet::new(lab, &scenarios.encounters, ranks)?;
        for stage in gauntlet.stages.iter_mut().filter(|_| self.sharpness != Sharpness::Full) {
            let mut known = baseline.into_iter().flat_map(|gauntlet| &gauntlet.stages);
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

impl Fought<'_> {
    fn place_of(&self, twin: &Stage<'_>) -> Option<usize> {
        self.gauntlet.stages.iter().position(|stage| stage.encounter.id == twin.encounter.id)
    }

    fn trial_of(&self, twin: &Stage<'_>) -> Option<&Trial> {
        Some(&self.trials[self.place_of(twin)?])
    }

    /// The encounters in which a member has a worth, and the mean of those.
    fn worth_in_margin(&self, unit: UnitKind) -> Option<(Vec<usize>, Estimate)> {
        let worth =
            |(place, trial): (_, &Trial)| Some((place, trial.worth(unit, Average::margin)?));
        let (places, worths): (_, Vec<_>) =
            self.trials.iter().enumerate().filter_map(worth).unzip();
        Some((places, Estimate::mean_of(&worths)?))
    }

    fn has(&self, (stage, party): (usize, usize), unit: UnitKind) -> bool {
        self.gauntlet.stages[stage].draw.parties[party].iter().any(|seat| seat.unit == unit)
    }

    fn fight_of(&self, unit: UnitKind) -> Option<Replay> {
        self.gauntlet.stages.iter().enumerate().find_map(|(place, stage)| {
            let party =
                (0..stage.draw.bouts.len()).find(|party| self.has((place, *party), unit))?;
            Some(Replay::of_first_fight(&stage.draw.bouts[party]))
        })
    }

    /// The change in a measure of some of an encounter's parties, if both versions played the same fights.
    fn change_from(
        &self,
        old: &Self,
        place: usize,
        measure: Measure,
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
            .then(|| paired_change(&before, &after, measure.of_fight))
    }

    /// The error of the change in a member's worth, which is a mean over the encounters at these places.
    fn error_of_worth(
        &self,
        old: &Self,
        unit: UnitKind,
        places: &[usize],
        measure: Measure,
    ) -> Option<f64> {
        let change = |place: &usize| {
            let [with, without] = [true, false].map(|wanted| {
                self.change_from(old, *place, measure, |party| {
                    self.has((*place, party), unit) == wanted
                })
            });
            Some(with?.less(without?))
        };
        Some(Estimate::mean_of(&places.iter().map(change).collect::<Option<Vec<_>>>()?)?.ci95)
    }
}
