//! The balance analysis: every figure that the report shows. `docs/analysis.md` gives the method.

mod characters;
mod proposals;
mod standings;

use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::{Pack, Yardstick};

use self::characters::Cast;
use crate::duels::{self, Leagues};
use crate::encounters::{self, Gauntlet};
use crate::estimate::median;
use crate::fights::Lab;
use crate::model::{Analysis, Assumption};
use crate::ranking::Ranker;
use crate::scenario::{MANY, Scenarios};
use crate::tune::{Guards, Numbers, Proposer};
use crate::{JSON_FORMAT, RunOptions, dps};

/// Ranks a pack's characters. One that cannot be measured is reported and left out; it fails only if none can be.
pub fn analyze(pack: &Pack, options: &RunOptions) -> Result<Analysis, Diagnostics> {
    let (options, mut findings) = (&options.remembering(), pack.findings.clone());
    let lab = &Lab::new(pack, options);
    let mut scenarios = Scenarios::of(lab, characters::sound(pack, &mut findings))?;
    note_samples(lab, &scenarios, &mut findings);
    let mut cast = Cast::measure(lab, &scenarios, &mut findings)?;
    if cast.characters.len() < scenarios.characters.len() {
        scenarios = Scenarios::of(lab, cast.characters.keys().copied().collect())?;
    }
    let (yardstick, has_turns) = (scenarios.yardstick, pack.rules.turns.is_some());

    let gauntlet = Gauntlet::new(lab, &scenarios.encounters, yardstick == Yardstick::Encounters)?;
    let trials = gauntlet.trials(&[])?;
    let encounters = gauntlet.describe(&trials)?;
    // A pack with turns has its win rates under any yardstick.
    let has_duels = yardstick == Yardstick::Duels || (has_turns && !scenarios.fighters.is_empty());
    let leagues = has_duels.then(|| Leagues::new(lab, &scenarios.fighters)).transpose()?;
    leagues.iter().try_for_each(|leagues| cast.add_duels(leagues, has_turns))?;
    let runs = leagues.as_ref().map(|leagues| leagues.runs);

    let mut ranker: Box<dyn Ranker> = match (yardstick, leagues) {
        (Yardstick::Encounters, _) => Box::new(gauntlet.clone()),
        (Yardstick::Duels, Some(leagues)) => Box::new(leagues),
        _ => Box::new(cast.roster.clone()),
    };
    let (ratings, numbers) = (ranker.rank()?, Numbers::new(lab, yardstick != Yardstick::Dps));
    let guards = (yardstick == Yardstick::Encounters)
        .then_some(Guards { gauntlet: &gauntlet, numbers: &numbers });
    let proposer = Proposer { numbers: &numbers, yardstick, ranker: &mut *ranker, guards };
    let proposed =
        options.proposes.then(|| proposer.propose(&ratings)).transpose()?.unwrap_or_default();
    let shifts =
        if proposed.edits.is_empty() { Vec::new() } else { gauntlet.shifts(&proposed.edits)? };
    let proposals =
        proposals::describe(&cast, &gauntlet, yardstick, &ratings, (&proposed, &shifts))?;

    let scores: Vec<f64> = cast.roster.scores().values().map(|score| score.mean).collect();
    let dummy_defences = cast
        .roster
        .defences()
        .iter()
        .map(|(stat, value)| (pack.rules.stats[*stat].id.clone(), *value))
        .collect();
    let left_out = pack
        .characters()
        .filter(|unit| !cast.characters.contains_key(unit))
        .map(|unit| pack.rules.units[unit].id.clone())
        .collect();
    let mut characters = standings::rank(cast, yardstick, &ratings, &numbers);
    let checks = dps::checks(pack, &characters, &mut findings);
    findings.tidy();
    Ok(Analysis {
        format: JSON_FORMAT,
        name: pack
            .name_ko
            .clone()
            .filter(|_| options.language == sonmat_pack::Language::Korean)
            .or(pack.name.clone()),
        language: options.language,
        seed: options.seed,
        settings: pack.analysis.clone(),
        yardstick,
        has_turns,
        runs,
        level: pack.analysis.level.map(u16::from),
        dummy_defences,
        median_score: median(&scores),
        roles: dps::roles(&mut characters),
        elements: duels::strengths(pack, &characters, options.language),
        characters,
        left_out,
        wall: encounters::wall(&encounters),
        encounters,
        proposed: options.proposes,
        proposals,
        shifts: shifts.concat(),
        trainers: gauntlet.trainers(&trials),
        checks,
        assumptions: (pack.analysis.assumed.iter())
            .map(|(setting, value)| Assumption { setting: setting.clone(), value: value.clone() })
            .collect(),
        diagnostics: findings,
    })
}

/// Before any long work, so that the user can narrow the pool instead.
fn note_samples(lab: &Lab<'_>, scenarios: &Scenarios, findings: &mut Diagnostics) {
    for encounter in
        scenarios.encounters.iter().filter(|_| scenarios.yardstick == Yardstick::Encounters)
    {
        let count = encounter.count_parties();
        if count > MANY {
            let count = if count < 1e15 { format!("{count}") } else { format!("{count:.1e}") };
            let message = format!(
                "`{}` has {count} legal parties, too many to fight all, so it takes a sample",
                encounter.id
            );
            lab.options.progress.note(&message);
            let remedy = "for sharper figures, give it `slots` or a `pool` under `[analysis.encounters]`, or raise `--runs`";
            findings.note("sampled-parties", Place::default(), message, remedy);
        }
    }
}
