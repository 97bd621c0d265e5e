//! What each stat and skill is worth, in win rate or in DPS.

use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Control, Fault, Fighter, Setup, Side, SkillId, StatId, UnitKind};
use sonmat_pack::Pack;

use crate::matchup::wins;
use crate::{Estimate, JSON_FORMAT, RunOptions, analysis};

const DEFAULT_RUNS: u64 = 100_000;
/// A stat's weight is what this share more of it gains.
pub const STAT_STEP: f64 = 0.1;

/// What a side's stats and skills are worth.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Weights {
    /// The version of this document's shape.
    pub format: u32,
    /// `win_rate`, or `rotation` for DPS against the dummy.
    pub measure: &'static str,
    /// The figure with nothing changed.
    pub base: Estimate,
    /// The gain from 10% more of each stat, largest first.
    pub stats: Vec<Worth>,
    /// The change when each skill is banned, largest loss first.
    pub skills: Vec<Worth>,
}

/// What changing one thing does, on the same seeds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Worth {
    /// The stat or skill.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The figure after the change.
    pub result: f64,
    /// The change in the figure.
    pub change: Estimate,
}

impl Weights {
    pub(crate) fn new(
        measure: &'static str,
        base: Estimate,
        mut stats: Vec<Worth>,
        mut skills: Vec<Worth>,
    ) -> Self {
        stats.sort_by(|x, y| y.change.mean.abs().total_cmp(&x.change.mean.abs()));
        skills.sort_by(|x, y| x.change.mean.total_cmp(&y.change.mean));
        Self { format: JSON_FORMAT, measure, base, stats, skills }
    }
}

/// A stat of a unit's row with a step more of it, if it is a number other than 0.
pub(crate) fn raised(pack: &Pack, unit: UnitKind, stat: StatId) -> Option<(StatId, f64)> {
    let value = pack.rules.units[unit].base[stat].as_constant().filter(|value| *value != 0.0)?;
    // A tenth more than six shots would still be six.
    let is_whole_pool =
        value.fract() == 0.0 && pack.rules.resources.iter().any(|resource| resource.max == stat);
    let more = value * (1.0 + STAT_STEP);
    Some((stat, if is_whole_pool { sonmat_formula::ceil(more) } else { more }))
}

/// The weights of `a`: in win rate against `b`, or in rotation DPS without one.
pub fn weights(
    pack: &Pack,
    a: &str,
    b: Option<&str>,
    options: &RunOptions,
) -> Result<Weights, Diagnostics> {
    let weights = match b {
        Some(b) => in_matchup(pack, &pack.versus(a, b)?, options),
        None => analysis::dps_weights(pack, pack.character(a)?, options),
    };
    weights.map_err(|fault| pack.explain(&fault).into())
}

fn in_matchup(pack: &Pack, setup: &Setup, options: &RunOptions) -> Result<Weights, Fault> {
    let (rules, runs) = (&pack.rules, options.paired_runs(DEFAULT_RUNS));
    let own = || setup.fighters.iter().filter(|fighter| fighter.side == Side::A);
    let stats: Vec<StatId> = pack
        .column_stats
        .iter()
        .copied()
        .filter(|stat| own().any(|fighter| raised(pack, fighter.kind, *stat).is_some()))
        .collect();
    let skills: std::collections::BTreeSet<SkillId> =
        own().flat_map(|fighter| rules.units[fighter.kind].skills.iter().copied()).collect();
    options.progress.begin((stats.len() + skills.len()) as u64);
    let base = wins(rules, setup, options.seed, runs)?;
    let worth = |id: &str, name: &str, change: &dyn Fn(&mut Fighter)| {
        let mut changed = setup.clone();
        changed.fighters.iter_mut().filter(|fighter| fighter.side == Side::A).for_each(change);
        let samples = wins(rules, &changed, options.seed, runs)?;
        options.progress.advance(1);
        Ok(Worth {
            id: id.to_owned(),
            name: name.to_owned(),
            result: samples.estimate().mean,
            change: samples.change_from(&base),
        })
    };
    let of_stat = |stat: &StatId| {
        let id = &rules.stats[*stat].id;
        worth(id, id, &|fighter| fighter.stats.extend(raised(pack, fighter.kind, *stat)))
    };
    let of_skill = |skill: &SkillId| {
        worth(
            &rules.skills[*skill].id,
            pack.skills[*skill].name.get(options.language),
            &|fighter| {
                let policy = &rules.policies[rules.units[fighter.kind].policy];
                fighter.control = Control::Policy(policy.without(*skill));
            },
        )
    };
    let stats = stats.iter().map(of_stat).collect::<Result<_, Fault>>()?;
    Ok(Weights::new(
        "win_rate",
        base.estimate(),
        stats,
        skills.iter().map(of_skill).collect::<Result<_, Fault>>()?,
    ))
}
