//! What each stat and skill is worth, in win rate or in DPS.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Rules;
use sonmat_engine::{Fault, Fighter, Setup, Side, SkillId, StatId};
use sonmat_pack::Pack;

use crate::matchup::Results;
use crate::raising::{ban, raise, weighable};
use crate::{Estimate, JSON_FORMAT, RunOptions, Undecided, analysis};

const DEFAULT_RUNS: u64 = 100_000;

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
    /// The fights behind that figure that nobody won.
    #[serde(flatten)]
    pub undecided: Undecided,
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
    /// The fights behind the result that nobody won.
    #[serde(flatten)]
    pub undecided: Undecided,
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
        Self { format: JSON_FORMAT, measure, base, undecided: Undecided::default(), stats, skills }
    }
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
    let stats: BTreeSet<StatId> = own().flat_map(|fighter| weighable(pack, fighter)).collect();
    let skills: BTreeSet<SkillId> =
        own().flat_map(|fighter| rules.units[fighter.kind].skills.iter().copied()).collect();
    options.progress.begin((stats.len() + skills.len()) as u64);
    let base = Results::of(rules, setup, options.seed, runs)?;
    let worth = |id: &str, name: &str, change: &dyn Fn(&mut Arc<Rules>, &mut Fighter)| {
        let (mut rules, mut setup) = (Arc::clone(rules), setup.clone());
        for fighter in setup.fighters.iter_mut().filter(|fighter| fighter.side == Side::A) {
            change(&mut rules, fighter);
        }
        let results = Results::of(&rules, &setup, options.seed, runs)?;
        options.progress.advance(1);
        Ok(Worth {
            id: id.to_owned(),
            name: name.to_owned(),
            result: results.wins.estimate().mean,
            change: results.wins.change_from(&base.wins),
            undecided: results.record.undecided(),
        })
    };
    let of_stat = |stat: &StatId| {
        let id = &rules.stats[*stat].id;
        worth(id, id, &|rules, fighter| raise(rules, fighter, *stat))
    };
    let of_skill = |skill: &SkillId| {
        let name = pack.skills[*skill].name.get(options.language);
        worth(&rules.skills[*skill].id, name, &|rules, fighter| ban(rules, fighter, *skill))
    };
    let stats = stats.iter().map(of_stat).collect::<Result<_, Fault>>()?;
    let skills = skills.iter().map(of_skill).collect::<Result<_, Fault>>()?;
    let weights = Weights::new("win_rate", base.wins.estimate(), stats, skills);
    Ok(Weights { undecided: base.record.undecided(), ..weights })
}
