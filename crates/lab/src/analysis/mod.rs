//! The balance analysis: every figure that the report shows. `docs/analysis.md` gives the method.

mod characters;
mod fights;
mod proposals;
mod standings;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_engine::UnitKind;
use sonmat_pack::{Pack, Yardstick};

use self::characters::Measurements;
use self::fights::BestPlay;
use crate::duels::{self, Leagues};
use crate::encounters::{self, Gauntlet};
use crate::estimate::median;
use crate::fights::Lab;
use crate::model::{Analysis, Assumption, Finding};
use crate::ranking::Ranker;
use crate::scenario::{MANY, Scenarios};
use crate::tune::{Guards, Numbers, Proposer};
use crate::{JSON_FORMAT, RunOptions, dps, findings};

/// Ranks a pack's characters. One that cannot be measured is reported and left out; it fails only if none can be.
pub fn analyze(pack: &Pack, options: &RunOptions) -> Result<Analysis, Diagnostics> {
    let (options, mut diagnostics) = (&options.remembering(), pack.findings.clone());
    let (lab, mut units) =
        (&Lab::new(pack, options), characters::without_errors(pack, &mut diagnostics));
    let scenarios = Scenarios::of(lab, units.clone())?;
    note_samples(lab, &scenarios, &mut diagnostics);
    let findings::Probed { mut findings, unplayable } = findings::probe(lab, &scenarios)?;
    let mut looping = Vec::from_iter(unplayable);
    loop {
        for unit in units.extract_if(.., |unit| looping.contains(unit)) {
            let message = text!(
                "`{id}` is not ranked, because its fights run into an endless loop",
                id = pack.rules.units[unit].id
            );
            let place = pack.place(&pack.rules.address_of_unit(unit));
            diagnostics.error(
                "endless-loop",
                place,
                message,
                text!("break the loop that the findings name"),
            );
        }
        let failure = match rank(lab, units.clone(), findings.clone(), diagnostics.clone()) {
            Ok(analysis) => return Ok(analysis),
            Err(failure) => failure,
        };
        // Leave out the characters in the loop and rank the rest. A loop among enemies is fatal.
        match findings::behind_failure(lab, &failure)? {
            Some((finding, within)) if within.iter().any(|unit| units.contains(unit)) => {
                findings.extend(finding.adds_to(&findings).then_some(finding));
                looping = within;
            }
            _ => return Err(failure),
        }
    }
}

fn rank(
    lab: &Lab<'_>,
    units: Vec<UnitKind>,
    mut findings: Vec<Finding>,
    mut diagnostics: Diagnostics,
) -> Result<Analysis, Diagnostics> {
    let (pack, options) = (lab.pack, lab.options);
    let mut scenarios = Scenarios::of(lab, units)?;
    let mut measured = Measurements::measure(lab, &scenarios, &mut diagnostics)?;
    // With findings to show, a report is worth having even with nobody to rank.
    if measured.characters.is_empty() && findings.is_empty() {
        let (message, remedy) = (
            text!("there is no character to rank"),
            text!("fix the other errors, or add a unit with a skill"),
        );
        diagnostics.error("no-characters", Place::default(), message, remedy);
        diagnostics.tidy();
        return Err(diagnostics);
    }
    if measured.characters.len() < scenarios.characters.len() {
        scenarios = Scenarios::of(lab, measured.characters.keys().copied().collect())?;
    }
    let mut scenarios = scenarios.played(lab)?;
    let best_play = BestPlay::find(lab, &mut scenarios)?;
    findings.extend(best_play.findings()?);
    findings.sort_by_key(|finding| finding.code);
    let (yardstick, has_turns) = (scenarios.yardstick, pack.rules.turns.is_some());

    let gauntlet = Gauntlet::new(lab, &scenarios.encounters, yardstick == Yardstick::Encounters)?;
    let trials = gauntlet.trials(&[])?;
    let encounters = gauntlet.describe(&trials)?;
    // A pack with turns has its win rates under any yardstick.
    let has_duels = yardstick == Yardstick::Duels || (has_turns && !scenarios.fighters.is_empty());
    let leagues = has_duels.then(|| Leagues::new(lab, &scenarios)).transpose()?;
    leagues.iter().try_for_each(|leagues| measured.add_duels(leagues, has_turns))?;
    for (unit, play) in best_play.ranges(&measured.characters, &encounters)? {
        measured.characters.entry(unit).and_modify(|own| own.play = Some(play));
    }
    let runs = leagues.as_ref().map(|leagues| leagues.runs);

    let mut ranker: Box<dyn Ranker> = match (yardstick, leagues) {
        (Yardstick::Encounters, _) => Box::new(gauntlet.clone()),
        (Yardstick::Duels, Some(leagues)) => Box::new(leagues),
        _ => Box::new(measured.roster.clone()),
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
        proposals::describe(&measured, &gauntlet, yardstick, &ratings, (&proposed, &shifts))?;

    let scores: Vec<f64> = measured.roster.scores().values().map(|score| score.mean).collect();
    let dummy_defences = measured
        .roster
        .defences()
        .iter()
        .map(|(stat, value)| (pack.rules.stats[*stat].id.clone(), *value))
        .collect();
    let left_out = pack
        .characters()
        .filter(|unit| !measured.characters.contains_key(unit))
        .map(|unit| pack.rules.units[unit].id.clone())
        .collect();
    let policy = |unit: &UnitKind| {
        (pack.rules.units[*unit].id.clone(), scenarios.players.of(*unit).to_owned())
    };
    let policies = measured.characters.keys().map(policy).collect();
    let mut characters = standings::rank(measured, yardstick, &ratings, &numbers);
    let checks = dps::checks(pack, &characters, &mut diagnostics);
    fights::note_endless(lab, &scenarios, (&characters, &encounters), &mut diagnostics);
    diagnostics.tidy();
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
        median_score: if scores.is_empty() { 0.0 } else { median(&scores) },
        roles: dps::roles(&mut characters),
        elements: duels::strengths(pack, &characters, options.language),
        characters,
        left_out,
        wall: encounters::wall(&encounters),
        encounters,
        findings,
        search: best_play.effort(),
        proposed: options.proposes,
        proposals,
        shifts: shifts.concat(),
        trainers: gauntlet.trainers(&trials),
        checks,
        assumptions: (pack.analysis.assumed.iter())
            .map(|(setting, value)| Assumption { setting: setting.clone(), value: value.clone() })
            .collect(),
        diagnostics,
        policies,
    })
}

/// Notes the encounters whose parties are sampled. It runs before any long work, so that the user
/// can narrow the pool instead.
fn note_samples(lab: &Lab<'_>, scenarios: &Scenarios, diagnostics: &mut Diagnostics) {
    for encounter in
        scenarios.encounters.iter().filter(|_| scenarios.yardstick == Yardstick::Encounters)
    {
        let count = encounter.count_parties();
        if count > MANY {
            let count = if count < 1e15 { format!("{count}") } else { format!("{count:.1e}") };
            let message = text!(
                "`{id}` has {count} legal parties, too many to fight all, so it takes a sample",
                id = encounter.id,
                count
            );
            lab.options.progress.note(&message.render(lab.options.language));
            let remedy = text!(
                "for sharper figures, give it `slots` or a `pool` under `[analysis.encounters]`, or raise `--runs`"
            );
            diagnostics.note("sampled-parties", Place::default(), message, remedy);
        }
    }
}
