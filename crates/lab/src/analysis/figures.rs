//! A character's simulated DPS and nothing else, for the jobs that measure many variants.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Fault, UnitKind};
use sonmat_pack::{AnalysisSettings, Pack};

use super::arena::Arena;
use super::kit::Kit;
use super::model::Standing;
use super::scenarios::{Played, Player};
use super::tiers;
use crate::samples::Samples;
use crate::{Estimate, RunOptions};

#[derive(Clone, Debug)]
pub(crate) struct Figures {
    pub basic: Figure,
    pub rotation: Figure,
    pub burst: Figure,
    /// The rows that they rest on.
    rows: Arc<BTreeSet<String>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub dps: Estimate,
    damage: Arc<Samples>,
    seconds: f64,
}

impl Figure {
    pub(super) fn of(played: &Played) -> Self {
        Self {
            dps: played.dps(),
            damage: played.ledger.samples.clone().into(),
            seconds: played.plan.window.seconds(),
        }
    }

    /// On paired seeds, where the two windows are alike.
    pub fn change_from(&self, before: &Self) -> Estimate {
        if self.seconds == before.seconds {
            self.damage.change_from(&before.damage).per(self.seconds)
        } else {
            Estimate {
                mean: self.dps.mean - before.dps.mean,
                ci95: libm::hypot(self.dps.ci95, before.dps.ci95),
            }
        }
    }
}

impl Figures {
    pub fn of(pack: &Pack, unit: UnitKind, options: &RunOptions) -> Result<Self, Fault> {
        Self::within(&Arena::new(pack, unit, options))
    }

    pub(super) fn within(arena: &Arena<'_>) -> Result<Self, Fault> {
        let kit = Kit::measure(arena, &[])?;
        let player = Player::new(arena, &kit);
        // A search often has only one variant to measure at a time.
        let (rotation, burst) = rayon::join(|| player.rotation(), || player.ranked_burst());
        Ok(Self::of_played(arena, [&player.basic()?, &rotation?, &burst?]))
    }

    pub(super) fn of_played(arena: &Arena<'_>, scenarios: [&Played; 3]) -> Self {
        let [basic, rotation, burst] = scenarios.map(Figure::of);
        Self { basic, rotation, burst, rows: arena.pack.rows_behind(arena.unit).into() }
    }

    pub fn each(&self) -> [(&'static str, &Figure); 3] {
        [("basic", &self.basic), ("rotation", &self.rotation), ("burst", &self.burst)]
    }

    /// The half-width of the score that ranks, taking its parts' errors to add up.
    pub fn score_error(&self, settings: &AnalysisSettings, standing: &Standing) -> f64 {
        let error = settings.weights.rotation * self.rotation.dps.ci95
            + settings.weights.burst * self.burst.dps.ci95;
        if standing.score > 0.0 {
            error * standing.ranking_score(settings) / standing.score
        } else {
            0.0
        }
    }
}

/// The figures of some of a pack's characters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster(pub BTreeMap<UnitKind, Figures>);

impl Roster {
    pub fn measure(
        pack: &Pack,
        units: impl Iterator<Item = UnitKind>,
        options: &RunOptions,
    ) -> Result<Self, Diagnostics> {
        let units: Vec<UnitKind> = units.collect();
        // A bad row has only stand-ins, and a figure from those would mislead.
        if !pack.is_sound() && units.iter().any(|unit| pack.fault_behind(*unit).is_some()) {
            return Err(pack.findings.clone());
        }
        let measured: Vec<_> =
            units.par_iter().map(|unit| Ok((*unit, Figures::of(pack, *unit, options)?))).collect();
        measured
            .into_iter()
            .collect::<Result<_, Fault>>()
            .map(Self)
            .map_err(|fault| pack.explain(&fault).into())
    }

    /// The roster in a variant of its pack. Only those whom the changed values can reach, or `again` picks, are measured anew.
    pub fn after<'p>(
        &self,
        variant: &Pack,
        paths: impl Iterator<Item = &'p str>,
        again: impl Fn(UnitKind) -> bool,
        options: &RunOptions,
    ) -> Result<Self, Diagnostics> {
        let rows: Vec<&str> =
            paths.map(|path| path.rsplit_once('.').map_or(path, |(row, _)| row)).collect();
        let dummy = variant.named_dummy();
        let touches = |behind: &BTreeSet<String>| rows.iter().any(|row| behind.contains(*row));
        let is_local = |row: &&str| {
            row.split_once('.').is_some_and(|(table, _)| {
                [variant.rules.unit_table, "skills", "statuses"].contains(&table)
            })
        };
        let reaches_all = !rows.iter().all(is_local)
            || dummy.is_some_and(|dummy| touches(&variant.rows_behind(dummy)));
        let is_reached =
            |unit: &UnitKind| reaches_all || again(*unit) || touches(&self.0[unit].rows);
        let mut roster = self.clone();
        roster
            .0
            .extend(Self::measure(variant, self.0.keys().copied().filter(is_reached), options)?.0);
        Ok(roster)
    }

    pub fn standings(&self, pack: &Pack) -> BTreeMap<UnitKind, Standing> {
        let utility =
            |unit: &UnitKind| pack.units[*unit].utility.map_or(0.0, |utility| utility.total());
        let parts: Vec<tiers::Parts> = self
            .0
            .iter()
            .map(|(unit, figures)| {
                [figures.rotation.dps.mean, figures.burst.dps.mean, utility(unit)]
            })
            .collect();
        if parts.is_empty() {
            BTreeMap::new()
        } else {
            self.0.keys().copied().zip(tiers::standings(&parts, &pack.analysis).0).collect()
        }
    }
}
