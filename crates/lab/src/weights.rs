//! What each stat and skill is worth, in win rate or in DPS.

use std::collections::BTreeSet;
use std::sync::Arc;

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Rules;
use sonmat_engine::{Fault, Fighter, Setup, Side, SkillId, StatId};
use sonmat_pack::{Pack, Party};

use crate::fights::{Bout, Fights, Keeps, Lab};
use crate::metrics::{Ending, Results, paired_change};
use crate::model::{Weights, Worth};
use crate::raising::{ban, raise, weighable};
use crate::{RunOptions, dps};

const DEFAULT_RUNS: u64 = 100_000;
/// About how many stats and skills a side has, which share the fights where a search plays.
const USUAL_VARIANTS: usize = 10;

/// The weights of `a`: in win rate against `b`, or in rotation DPS without one.
pub fn weights(
    pack: &Pack,
    a: &str,
    b: Option<&str>,
    options: &RunOptions,
) -> Result<Weights, Diagnostics> {
    match b {
        Some(b) => {
            let bout = Bout::new(Party::new(a), Party::new(b), options.seed, 0..1);
            let runs =
                Lab::new(pack, options).default_runs(&[bout], USUAL_VARIANTS, DEFAULT_RUNS)?;
            in_matchup(pack, &pack.versus(a, b)?, options.paired_runs(runs), options)
                .map_err(|fault| pack.explain(&fault).into())
        }
        None => dps::weights(&Lab::new(pack, options), pack.character(a)?),
    }
}

fn play(rules: &Arc<Rules>, setup: &Setup, seed: u64, runs: u64) -> Result<Results, Fault> {
    let fights = Fights { rules, setup, seed };
    match fights.results(0..1, Keeps::Endings)? {
        first if first.record.rolled => {
            fights.run(0..runs, |battle, results: &mut Results| results.play(battle, rules, setup))
        }
        first => Ok(Results { record: first.record.scaled_to(runs), ..first }),
    }
}

fn in_matchup(
    pack: &Pack,
    setup: &Setup,
    runs: u64,
    options: &RunOptions,
) -> Result<Weights, Fault> {
    let rules = &pack.rules;
    let own = || setup.fighters.iter().filter(|fighter| fighter.side == Side::A);
    let stats: BTreeSet<StatId> = own().flat_map(|fighter| weighable(pack, fighter)).collect();
    let skills: BTreeSet<SkillId> =
        own().flat_map(|fighter| rules.units[fighter.kind].skills.iter().copied()).collect();
    options.progress.begin((stats.len() + skills.len()) as u64);
    let base = play(rules, setup, options.seed, runs)?;
    let worth = |id: &str, name: &str, change: &dyn Fn(&mut Arc<Rules>, &mut Fighter)| {
        let (mut rules, mut setup) = (Arc::clone(rules), setup.clone());
        for fighter in setup.fighters.iter_mut().filter(|fighter| fighter.side == Side::A) {
            change(&mut rules, fighter);
        }
        let results = play(&rules, &setup, options.seed, runs)?;
        options.progress.advance(1);
        Ok(Worth {
            id: id.to_owned(),
            name: name.to_owned(),
            result: results.record.win_rate().mean,
            change: paired_change(&[&base], &[&results], Ending::won),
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
    let weights = Weights::new("win_rate", base.record.win_rate(), stats, skills);
    Ok(Weights { undecided: base.record.undecided(), ..weights })
}
