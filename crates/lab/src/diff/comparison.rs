//! The same figures under two sets of rules.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_engine::rules::Row;
use sonmat_pack::{Pack, Yardstick};

use super::{Effect, TierChange};
use crate::dps::Roster;
use crate::duels::Leagues;
use crate::fights::{Bout, Lab, Reach, unless_broken};
use crate::metrics::{Ending, Results, paired_change};
use crate::model::Finding;
use crate::ranking::{Ranker, Ratings};
use crate::scenario::Scenarios;

#[derive(Default)]
pub(crate) struct Comparison {
    /// How many figures were compared, counting those that no change can reach.
    pub count: usize,
    /// The figures that differ, even if only by noise.
    pub moved: Vec<Effect>,
    pub tiers: Vec<TierChange>,
    /// The findings that only the new version has.
    pub findings: Vec<Finding>,
    /// The addresses of the rows behind the figures that differ.
    behind: BTreeSet<String>,
}

/// Why two versions are compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To let a change through or not.
    Verdict,
    /// To list a tuning's side effects, which should not cost more than the tuning did.
    SideEffects,
}

/// The old version and the new.
pub(super) struct Versions<'a> {
    pub labs: [&'a Lab<'a>; 2],
    pub purpose: Purpose,
    pub scenarios: [Scenarios; 2],
    /// The characters that both have.
    pub kept: BTreeMap<&'a str, [UnitKind; 2]>,
    /// Whether no character was added or removed.
    have_same_ids: bool,
}

impl<'a> Versions<'a> {
    /// `left_out` has the ids of characters that are not to be compared.
    fn new(
        labs: [&'a Lab<'a>; 2],
        purpose: Purpose,
        left_out: &BTreeSet<String>,
    ) -> Result<Self, Diagnostics> {
        let characters = |lab: &'a Lab<'a>| {
            let all =
                lab.pack.characters().map(|unit| (lab.pack.rules.units[unit].id.as_str(), unit));
            all.filter(|(id, _)| !left_out.contains(*id))
        };
        let [old, new] =
            labs.map(|lab| Scenarios::of(lab, characters(lab).map(|(_, unit)| unit).collect()));
        let by_id = labs.map(|lab| characters(lab).collect::<BTreeMap<_, _>>());
        let kept = by_id[0]
            .iter()
            .filter_map(|(id, old)| Some((*id, [*old, *by_id[1].get(id)?])))
            .collect();
        let have_same_ids = by_id[0].keys().eq(by_id[1].keys());
        Ok(Self { labs, purpose, scenarios: [old?, new?], kept, have_same_ids })
    }

    /// Whether the rules that a character can reach differ.
    pub fn has_changed(&self, units: [UnitKind; 2]) -> bool {
        let [old, new] = [0, 1].map(|version| {
            self.labs[version]
                .fingerprint(&[self.labs[version].reach(Row::Unit(units[version]))], &[])
                .digest()
        });
        old != new
    }

    /// Whether these bouts can have different results in the two versions.
    pub fn differ(&self, bouts: [&[Bout]; 2]) -> Result<bool, Diagnostics> {
        let prints = |version: usize| -> Result<Vec<u128>, Diagnostics> {
            bouts[version]
                .iter()
                .map(|bout| Ok(self.labs[version].fingerprint_of(bout, &[])?.digest()))
                .collect()
        };
        Ok(prints(0)? != prints(1)?)
    }
}

pub(super) fn is_real(effect: &Effect) -> bool {
    effect.change.is_clear_of_noise()
}

/// A measure of the same bouts under both versions, in points.
pub(super) fn effect(
    who: (&str, Option<&str>),
    measure: &'static str,
    results: [&[&Results]; 2],
    of: fn(&Ending) -> f64,
) -> Effect {
    let mean = |results: &[&Results]| {
        let of_bout = |results: &&Results| {
            results.endings.iter().map(of).sum::<f64>() / results.endings.len() as f64
        };
        results.iter().map(of_bout).sum::<f64>() / results.len() as f64
    };
    let (change, [before, after]) = (paired_change(results[0], results[1], of), results.map(mean));
    Effect {
        id: who.0.to_owned(),
        against: who.1.map(str::to_owned),
        measure,
        before,
        after,
        change,
        size: change.mean,
    }
}

impl Comparison {
    pub fn of(
        labs: [&Lab<'_>; 2],
        sides: Option<(&str, &str)>,
        purpose: Purpose,
    ) -> Result<Self, Diagnostics> {
        let versions = Versions::new(labs, purpose, &BTreeSet::new())?;
        let (findings, looping) = match purpose {
            Purpose::Verdict => versions.new_probe_findings()?,
            Purpose::SideEffects => Default::default(),
        };
        if looping.is_empty() {
            return Self::of_versions(versions, sides, findings);
        }
        // A new finding already fails the change.
        if !findings.is_empty() {
            return Ok(Self { findings, ..Self::default() });
        }
        // Fights that loop give no figure, so the others are compared without those characters. If
        // the loop is still reached, as an enemy's is, nothing is measured.
        let others = Versions::new(labs, purpose, &looping)
            .and_then(|versions| Self::of_versions(versions, sides, findings));
        Ok(unless_broken(others)?.unwrap_or_default())
    }

    fn of_versions(
        mut versions: Versions<'_>,
        sides: Option<(&str, &str)>,
        findings: Vec<Finding>,
    ) -> Result<Self, Diagnostics> {
        let (labs, mut comparison) = (versions.labs, Self { findings, ..Self::default() });
        comparison.findings.extend(versions.settle_players()?);
        let rosters = comparison.compare_dps(&versions)?;
        let by_encounters = comparison.compare_encounters(&versions)?;
        comparison.compare_duels(&versions, sides)?;
        let is_same = versions.have_same_ids
            && !versions.kept.values().any(|units| versions.has_changed(*units));
        let ratings = |version: usize| match versions.scenarios[version].yardstick {
            Yardstick::Dps => rosters[version].rank(),
            Yardstick::Duels if is_same => Ok(Ratings::new()),
            Yardstick::Duels => Leagues::new(labs[version], &versions.scenarios[version])?.rank(),
            _ => Ok(by_encounters[version].clone()),
        };
        let ratings = [ratings(0)?, ratings(1)?];
        for (id, units) in &versions.kept {
            let tier = |version: usize| {
                ratings[version]
                    .get(&units[version])
                    .map(|rating| rating.tier(&labs[version].pack.analysis.tiers))
            };
            let moved = tier(0).zip(tier(1)).filter(|(from, to)| from != to);
            comparison.tiers.extend(moved.map(|(from, to)| TierChange {
                id: (*id).to_owned(),
                from,
                to,
            }));
        }
        comparison.moved.sort_by(|x, y| y.size.abs().total_cmp(&x.size.abs()));
        Ok(comparison)
    }

    /// The figures that moved beyond noise, largest first.
    pub fn real(&self) -> impl Iterator<Item = Effect> {
        self.moved.iter().filter(|effect| is_real(effect)).cloned()
    }

    /// Whether a figure that the value at an address can reach has moved at all.
    pub fn shows(&self, pack: &Pack, address: &str) -> bool {
        let is_behind = |row| self.behind.contains(&pack.address_of(row));
        pack.is_rule(address) && pack.owner_of(address).map_or(!self.moved.is_empty(), is_behind)
    }

    /// `reaches` gives what is behind the figure in each version.
    pub(super) fn add(
        &mut self,
        versions: &Versions<'_>,
        effect: Effect,
        reaches: impl Fn(usize) -> Vec<Arc<Reach>>,
    ) {
        self.count += 1;
        if effect.change.mean.abs() > 1e-9 {
            self.moved.push(effect);
            for version in [0, 1] {
                let rows: BTreeSet<Row> =
                    reaches(version).iter().flat_map(|reach| &reach.rows).copied().collect();
                self.behind.extend(
                    rows.into_iter().map(|row| versions.labs[version].pack.address_of(row)),
                );
            }
        }
    }

    /// Where DPS ranks, everyone is measured, for the tiers. Otherwise only those who can differ are.
    fn compare_dps<'a>(&mut self, versions: &Versions<'a>) -> Result<[Roster<'a>; 2], Diagnostics> {
        let (labs, rosters) =
            (versions.labs, versions.labs.map(|lab| Roster::new(lab, lab.options.clone())));
        let print = |version: usize, unit| {
            rosters[version].fingerprint(unit, labs[version].options).digest()
        };
        let reached: Vec<_> = versions
            .kept
            .iter()
            .filter(|(_, units)| print(0, units[0]) != print(1, units[1]))
            .collect();
        let measure = |version: usize| {
            let of_reached: Vec<UnitKind> =
                reached.iter().map(|(_, units)| units[version]).collect();
            let scenarios = &versions.scenarios[version];
            rosters[version].sized_for(scenarios).measure(
                if scenarios.yardstick == Yardstick::Dps {
                    &scenarios.characters
                } else {
                    &of_reached
                },
            )
        };
        let rosters = [measure(0)?, measure(1)?];
        self.count += 3 * (versions.kept.len() - reached.len());
        for (id, units) in reached {
            let [was, is] = [0, 1].map(|version| rosters[version].figures[&units[version]].each());
            for ((measure, was), (_, is)) in was.into_iter().zip(is) {
                let (change, before, after) = (is.change_from(was), was.dps.mean, is.dps.mean);
                let size =
                    if before > 0.0 { change.mean / before } else { f64::from(change.mean > 0.0) };
                let effect = Effect {
                    id: (*id).to_owned(),
                    against: None,
                    measure,
                    before,
                    after,
                    change,
                    size,
                };
                self.add(versions, effect, |version| rosters[version].reaches(units[version]));
            }
        }
        Ok(rosters)
    }
}
