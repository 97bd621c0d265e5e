//! The figures of some characters. After an edit, only those whom it reaches are measured anew.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Row;
use sonmat_engine::{StatId, UnitKind};
use sonmat_pack::{Fingerprint, Pack, Yardstick};

use super::arena::Arena;
use super::character::{self, Measured};
use super::dummy::Defences;
use super::figures::Figures;
use super::scores::{self, Parts};
use crate::fights::{Edit, Lab, Reach, bears_on, par_map};
use crate::model::Standing;
use crate::ranking::{Effort, Ranker, Rating, Ratings, ratio, references};
use crate::scenario::{Scenarios, leagues};
use crate::{Estimate, RunOptions};

/// Where DPS does not rank, the whole roster has about this many fights for each figure, and each character at least `FEWEST_SECONDARY_RUNS`.
const SECONDARY_RUNS: u64 = 1200;
const FEWEST_SECONDARY_RUNS: u64 = 16;
/// Where DPS does not rank, a roster larger than this gets no search for orders, and no weights.
const FEW: usize = 24;

#[derive(Clone)]
pub(crate) struct Roster<'a> {
    lab: &'a Lab<'a>,
    pub options: RunOptions,
    /// A hash of the analysis's settings.
    settings: u128,
    defences: Arc<Defences>,
    edits: Vec<Edit>,
    pub figures: BTreeMap<UnitKind, Arc<Figures>>,
    /// The groups of characters that are compared with each other.
    leagues: Arc<[Arc<[UnitKind]>]>,
}

impl<'a> Roster<'a> {
    /// With nobody measured yet.
    pub fn new(lab: &'a Lab<'a>, options: RunOptions) -> Self {
        let settings = Fingerprint::default()
            .with_debug(&lab.pack.analysis)
            .with(lab.pack.is_one_sided())
            .digest();
        let (defences, (edits, figures, leagues)) =
            (Arc::new(Defences::of(lab.pack)), Default::default());
        Self { lab, options, settings, defences, edits, figures, leagues }
    }

    /// Where another yardstick ranks, DPS is only shown beside it, and has fewer fights.
    pub fn sized_for(&self, scenarios: &Scenarios) -> Self {
        let (count, mut roster) = (scenarios.characters.len(), self.clone());
        if scenarios.yardstick != Yardstick::Dps {
            let usual = (SECONDARY_RUNS / count.max(1) as u64).max(FEWEST_SECONDARY_RUNS);
            let runs = self.options.runs_or(usual).min(if count <= FEW { u64::MAX } else { usual });
            roster.options =
                RunOptions { is_rough: count > FEW, ..self.options.clone().runs(runs) };
        }
        roster
    }

    pub fn measure(self, units: &[UnitKind]) -> Result<Self, Diagnostics> {
        let pack = self.lab.pack;
        // A bad row holds placeholder values, and a figure from those would mislead.
        if units.iter().any(|unit| pack.fault_behind(*unit).is_some()) {
            return Err(pack.findings.clone());
        }
        let figures = par_map(units, |unit| self.figures_of(*unit, &self.options, None))?;
        Ok(self.with(units.iter().copied().zip(figures).collect()))
    }

    pub fn with(self, figures: BTreeMap<UnitKind, Arc<Figures>>) -> Self {
        let (pack, units) = (self.lab.pack, figures.keys().copied().collect::<Vec<_>>());
        let leagues = leagues(pack, &units);
        Self {
            figures,
            leagues: leagues.into_iter().map(|league| league.members.into()).collect(),
            ..self
        }
    }

    pub fn defences(&self) -> &[(StatId, f64)] {
        &self.defences.medians
    }

    /// All that a report says of a character's DPS.
    pub fn describe(&self, unit: UnitKind) -> Result<Arc<Measured>, Diagnostics> {
        let (lab, options) = (self.lab, &self.options);
        let key = || self.fingerprint(unit, options).with_debug(options.language).digest();
        lab.recall(key, || {
            let arena = Arena::new(lab.pack, unit, self.defences(), options);
            character::measure(&arena, (!options.is_rough).then_some(&lab.variants))
                .map_err(|fault| lab.pack.explain(&fault).into())
        })
    }

    pub fn reaches(&self, unit: UnitKind) -> Vec<Arc<Reach>> {
        [unit, self.lab.pack.named_dummy().unwrap_or(self.lab.pack.blank)]
            .map(|unit| self.lab.reach(Row::Unit(unit)))
            .into()
    }

    /// Equal for two characters that must have the same figures, in this pack or in another.
    pub fn fingerprint(&self, unit: UnitKind, options: &RunOptions) -> Fingerprint {
        let defences: Vec<_> =
            self.defences().iter().map(|(stat, value)| (stat, value.to_bits())).collect();
        let how =
            (options.seed, options.runs, options.target_error.map(f64::to_bits), options.is_rough);
        self.lab.fingerprint(&self.reaches(unit), &self.edits).with((self.settings, defences, how))
    }

    /// Given the figures from `before` a change, it starts from their orders and skips the basic
    /// scenario.
    fn figures_of(
        &self,
        unit: UnitKind,
        options: &RunOptions,
        before: Option<&Figures>,
    ) -> Result<Arc<Figures>, Diagnostics> {
        let hints = before.map_or(&[][..], |before| &before.orders);
        let measure = |pack: &Pack| {
            let mut arena = Arena::new(pack, unit, self.defences(), options);
            arena.hints = hints;
            Figures::within(&arena).map_err(|fault| self.lab.pack.explain(&fault).into())
        };
        self.lab.recall(
            || self.fingerprint(unit, options).with(hints).digest(),
            || {
                let reaches = self.reaches(unit);
                let own: Vec<Edit> =
                    self.edits.iter().filter(|edit| bears_on(edit, &reaches)).cloned().collect();
                self.lab.variants.with(&own, measure)
            },
        )
    }

    /// The roster with these edits in place of its own. Those in `again` are measured even if no edit reaches them.
    pub fn after(
        &self,
        edits: &[Edit],
        again: &[UnitKind],
        options: &RunOptions,
    ) -> Result<Self, Diagnostics> {
        let (lab, same) =
            (self.lab, self.edits.iter().zip(edits).take_while(|(x, y)| x == y).count());
        let changed = || self.edits[same..].iter().chain(&edits[same..]);
        let holders = |edit: &Edit| match edit.owner() {
            Some(row) => lab.holders().get(&row).cloned().unwrap_or_default(),
            None => lab.pack.characters().collect(),
        };
        let mut reached: BTreeSet<UnitKind> = changed().flat_map(holders).collect();
        let mut roster = Self { edits: edits.to_vec(), ..self.clone() };
        if !self.defences.is_empty()
            && changed().any(|edit| !matches!(edit.owner(), Some(Row::Skill(_))))
        {
            let renew =
                |pack: &Pack| Ok((*self.defences).clone().renewed(pack, reached.iter().copied()));
            roster.defences = Arc::new(lab.variants.with(edits, renew)?);
        }
        let dummy = lab.pack.named_dummy().map(|dummy| lab.reach(Row::Unit(dummy)));
        if roster.defences() != self.defences()
            || changed().any(|edit| dummy.is_some() && bears_on(edit, dummy.as_slice()))
        {
            reached.extend(self.figures.keys());
        }
        reached.extend(again);
        let units: Vec<UnitKind> =
            reached.into_iter().filter(|unit| self.figures.contains_key(unit)).collect();
        let is_candidate = options.is_rough && !self.options.is_rough;
        let figures = par_map(&units, |unit| {
            roster.figures_of(*unit, options, is_candidate.then(|| &*self.figures[unit]))
        })?;
        roster.figures.extend(units.into_iter().zip(figures));
        Ok(roster)
    }

    fn parts(&self, part: fn(&Estimate) -> f64, with_utility: bool) -> Vec<Parts> {
        let parts = |(unit, figures): (&UnitKind, &Arc<Figures>)| {
            let utility = self.lab.pack.units[*unit].utility.filter(|_| with_utility);
            [
                part(&figures.rotation.dps),
                part(&figures.burst.dps),
                utility.map_or(0.0, |utility| utility.total()),
            ]
        };
        self.figures.iter().map(parts).collect()
    }

    /// The score that ranks, taking its parts' errors to add up.
    pub fn scores(&self) -> BTreeMap<UnitKind, Estimate> {
        let (means, errors) = (
            self.parts(|estimate| estimate.mean, true),
            self.parts(|estimate| estimate.ci95, false),
        );
        let [means, errors] = scores::ranking(&means, &errors, &self.lab.pack.analysis);
        self.figures
            .keys()
            .copied()
            .zip(means.into_iter().zip(errors).map(|(mean, ci95)| Estimate { mean, ci95 }))
            .collect()
    }

    /// The error of each score's change from that of its `twin` in another roster, on paired seeds.
    pub fn errors_of_changes(
        &self,
        before: &Self,
        twin: impl Fn(UnitKind) -> Option<UnitKind>,
    ) -> BTreeMap<UnitKind, f64> {
        let errors = |(unit, own): (&UnitKind, &Arc<Figures>)| {
            let was = twin(*unit).and_then(|twin| before.figures.get(&twin));
            was.filter(|was| !Arc::ptr_eq(was, own)).map_or([0.0; 3], |was| {
                let [rotation, burst] =
                    [own.rotation.change_from(&was.rotation), own.burst.change_from(&was.burst)];
                [rotation.ci95, burst.ci95, 0.0]
            })
        };
        let errors: Vec<Parts> = self.figures.iter().map(errors).collect();
        let [_, errors] = scores::ranking(
            &self.parts(|estimate| estimate.mean, true),
            &errors,
            &self.lab.pack.analysis,
        );
        self.figures.keys().copied().zip(errors).collect()
    }

    pub fn standings(&self) -> BTreeMap<UnitKind, Standing> {
        let mut both: Vec<(UnitKind, Parts)> =
            self.figures.keys().copied().zip(self.parts(|estimate| estimate.mean, true)).collect();
        // By id, so that ties do not depend on the order of the files.
        both.sort_by_key(|(unit, _)| &self.lab.pack.rules.units[*unit].id);
        let (units, parts): (Vec<UnitKind>, Vec<Parts>) = both.into_iter().unzip();
        units.into_iter().zip(scores::standings(&parts, &self.lab.pack.analysis)).collect()
    }

    fn ratings<'r>(
        scores: &BTreeMap<UnitKind, Estimate>,
        peers: &'r Arc<[UnitKind]>,
    ) -> impl Iterator<Item = (UnitKind, Estimate)> + use<'r> {
        let own: Vec<Estimate> = peers.iter().map(|peer| scores[peer]).collect();
        let usual = references(&own.iter().map(|score| score.mean).collect::<Vec<_>>());
        let over = |(score, usual): (Estimate, f64)| Estimate {
            mean: ratio(score.mean, usual),
            ci95: score.ci95 / usual.max(1e-9),
        };
        peers.iter().copied().zip(own.into_iter().zip(usual).map(over))
    }
}

impl Ranker for Roster<'_> {
    fn accept(&mut self, edits: &[Edit]) -> Result<(), Diagnostics> {
        *self = self.after(edits, &[], &self.options)?;
        Ok(())
    }

    fn rank(&self) -> Result<Ratings, Diagnostics> {
        let scores = self.scores();
        let league = |peers: &Arc<[UnitKind]>| -> Vec<_> {
            Self::ratings(&scores, peers)
                .map(|(unit, ratio)| {
                    (unit, Rating { ratio, figure: None, peers: Arc::clone(peers) })
                })
                .collect()
        };
        Ok(self.leagues.iter().filter(|peers| peers.len() > 1).flat_map(league).collect())
    }

    fn rate(&self, unit: UnitKind, trying: &[Edit], _: Effort) -> Result<f64, Diagnostics> {
        let options = self.options.clone().rough().seed(!self.options.seed);
        let scores = self.after(&[&self.edits, trying].concat(), &[], &options)?.scores();
        let league = self.leagues.iter().find(|peers| peers.contains(&unit));
        let own =
            league.and_then(|peers| Self::ratings(&scores, peers).find(|(own, _)| *own == unit));
        Ok(own.map_or(1.0, |(_, ratio)| ratio.mean))
    }
}
