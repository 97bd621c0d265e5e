//! The yardstick `encounters`: what each character adds to a party's clear rate.

mod best;
mod describe;
mod levels;
mod trainers;
mod trial;
mod wipes;

use std::collections::BTreeMap;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;

pub(crate) use self::levels::wall;
pub(crate) use self::trial::Trial;
use crate::Estimate;
use crate::fights::{Bout, Edit, Lab};
use crate::metrics::Average;
use crate::model::Shift;
use crate::ranking::{Effort, Ranker, Rating, Ratings};
use crate::scenario::{Draw, Encounter, MANY};

/// What the clear rates of all encounters may cost together, where they rank and where they are only shown.
const STEPS: [f64; 2] = [3e6, 1e6];
const FEWEST_RUNS: u64 = 300;
const MOST_RUNS: u64 = 3000;
/// The fewest fights of an encounter in which a search plays.
const SEARCHED_RUNS: u64 = 100;

/// Every encounter, with the parties that fight it.
#[derive(Clone)]
pub(crate) struct Gauntlet<'a> {
    lab: &'a Lab<'a>,
    pub stages: Vec<Stage<'a>>,
    edits: Vec<Edit>,
}

#[derive(Clone)]
pub(crate) struct Stage<'a> {
    pub encounter: &'a Encounter,
    pub draw: Draw,
    /// The fights behind its clear rate. Its other figures use a fraction of this.
    pub runs: u64,
}

impl<'a> Stage<'a> {
    pub fn new(lab: &Lab<'_>, encounter: &'a Encounter, runs: u64) -> Self {
        Self { encounter, draw: encounter.draw(lab.pack, runs, lab.options.seed), runs }
    }

    /// The bouts of the pack's own teams against this encounter.
    pub fn team_bouts(&self, lab: &Lab<'_>) -> Vec<Bout> {
        let (encounter, fights) = (self.encounter, 0..self.runs.div_ceil(5));
        let bout = |team: &String| {
            Bout::new(
                encounter.party(team.clone(), lab.pack.teams[team].units()),
                encounter.enemy.clone(),
                lab.options.seed,
                fights.clone(),
            )
        };
        encounter.teams(lab.pack).into_iter().map(bout).collect()
    }

    /// A smaller trial for the tuner, on other seeds than the analysis's.
    pub fn try_out(
        &self,
        lab: &Lab<'_>,
        edits: &[Edit],
        effort: Effort,
    ) -> Result<Trial, Diagnostics> {
        let runs = self.runs.div_ceil(if effort == Effort::Probe { 8 } else { 3 });
        let draw = self.encounter.draw(lab.pack, runs, !lab.options.seed);
        Ok(Trial::of(&draw, &lab.play(edits, &draw.bouts)?))
    }
}

impl<'a> Gauntlet<'a> {
    /// `ranks` says that the encounters are the yardstick, and so worth more fights.
    pub fn new(
        lab: &'a Lab<'a>,
        encounters: &'a [Encounter],
        ranks: bool,
    ) -> Result<Self, Diagnostics> {
        let (pack, seed, mut stages) = (lab.pack, lab.options.seed, Vec::new());
        for encounter in encounters {
            let steps = STEPS[usize::from(!ranks)] / encounters.len() as f64;
            let pilots = encounter.draw(pack, 8, seed).bouts;
            let (affordable, is_searched) =
                (lab.affordable(&pilots, steps)?, pilots.iter().any(|bout| bout.is_searched(pack)));
            let least = if is_searched { SEARCHED_RUNS } else { FEWEST_RUNS };
            // Rounded, so that a small edit seldom changes which fights are played.
            let runs =
                (crate::round_step(affordable.max(1.0) * 1.2) as u64).clamp(least, MOST_RUNS);
            let parties = encounter.count_parties();
            let all = if ranks && parties <= MANY && !is_searched { 2 * parties as u64 } else { 0 };
            let runs = lab.options.paired_runs(runs.max(all));
            stages.push(Stage::new(lab, encounter, runs));
        }
        Ok(Self { lab, stages, edits: Vec::new() })
    }

    /// Each encounter's trial, in full.
    pub fn trials(&self, edits: &[Edit]) -> Result<Vec<Trial>, Diagnostics> {
        let bouts: Vec<Bout> =
            self.stages.iter().flat_map(|stage| stage.draw.bouts.iter().cloned()).collect();
        let mut results = &self.lab.play_with_progress(edits, &bouts)?[..];
        let trial = |stage: &Stage<'_>| {
            Trial::of(&stage.draw, results.split_off(..stage.draw.bouts.len()).unwrap_or_default())
        };
        Ok(self.stages.iter().map(trial).collect())
    }

    /// For each encounter, what edits do to its clear rate: that of all parties first, and then each team's.
    pub fn shifts(&self, edits: &[Edit]) -> Result<Vec<Vec<Shift>>, Diagnostics> {
        let (before, after) = (self.trials(&[])?, self.trials(edits)?);
        let shifts = |((stage, before), after): ((&Stage<'_>, Trial), Trial)| {
            let shift = |team, before, after| Shift {
                encounter: stage.encounter.id.clone(),
                team,
                before,
                after,
            };
            let (bouts, mut shifts) = (
                stage.team_bouts(self.lab),
                vec![shift(None, before.clear_rate(), after.clear_rate())],
            );
            for ((bout, before), after) in
                bouts.iter().zip(self.lab.play(&[], &bouts)?).zip(self.lab.play(edits, &bouts)?)
            {
                shifts.push(shift(
                    Some(bout.a.units.clone()),
                    before.record.clear_rate(),
                    after.record.clear_rate(),
                ));
            }
            Ok(shifts)
        };
        self.stages.iter().zip(before).zip(after).map(shifts).collect()
    }

    /// The places of the encounters whose worths [`Self::combine`] takes the mean of.
    pub fn rated_by(&self, trials: &[Trial], unit: UnitKind) -> Vec<usize> {
        let has_worth = |place: &usize| trials[*place].worth(unit, Average::clear_rate).is_some();
        let (lopsided, in_doubt): (Vec<_>, Vec<_>) =
            (0..trials.len()).filter(has_worth).partition(|place| trials[*place].is_lopsided());
        if in_doubt.is_empty() { lopsided } else { in_doubt }
    }

    /// Rates each character by its encounters that are in doubt. If all are lopsided, it goes by
    /// margins.
    pub fn combine(&self, trials: &[Trial]) -> Ratings {
        let mut each = BTreeMap::<UnitKind, Vec<(bool, Rating)>>::new();
        for (stage, trial) in self.stages.iter().zip(trials) {
            for (unit, rating) in trial.ratings(self.lab.pack, stage.encounter) {
                each.entry(unit).or_default().push((trial.is_lopsided(), rating));
            }
        }
        let overall = |(unit, all): (UnitKind, Vec<(bool, Rating)>)| {
            let by_margin = all.iter().all(|(is_lopsided, _)| *is_lopsided);
            let counted: Vec<&Rating> =
                all.iter().filter(|own| own.0 == by_margin).map(|(_, rating)| rating).collect();
            let ratio =
                Estimate::mean_of(&counted.iter().map(|rating| rating.ratio).collect::<Vec<_>>())?;
            let figure = Estimate::mean_of(
                &counted.iter().filter_map(|rating| rating.figure).collect::<Vec<_>>(),
            );
            Some((unit, Rating { ratio, figure, peers: counted[0].peers.clone() }))
        };
        each.into_iter()
            .filter(|(unit, _)| self.lab.pack.units[*unit].ranked)
            .filter_map(overall)
            .collect()
    }
}

impl Ranker for Gauntlet<'_> {
    fn accept(&mut self, edits: &[Edit]) -> Result<(), Diagnostics> {
        self.edits = edits.to_vec();
        Ok(())
    }

    fn rank(&self) -> Result<Ratings, Diagnostics> {
        Ok(self.combine(&self.trials(&self.edits)?))
    }

    fn rate(&self, unit: UnitKind, trying: &[Edit], effort: Effort) -> Result<f64, Diagnostics> {
        let edits = [&self.edits, trying].concat();
        let trials =
            crate::fights::par_map(&self.stages, |stage| stage.try_out(self.lab, &edits, effort))?;
        Ok(self.combine(&trials).get(&unit).map_or(1.0, |rating| rating.ratio.mean))
    }
}
