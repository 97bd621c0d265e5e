//! The balance analysis: each character's DPS by formula and by fighting, and a ranking.
//!
//! `docs/analysis.md` gives the method.

mod arena;
mod causes;
mod character;
mod checks;
mod describe;
mod figures;
mod inputs;
mod kit;
mod ledger;
mod meter;
pub mod model;
mod scenarios;
mod search;
mod sheet;
mod tiers;
mod timeline;
mod traits;
mod window;
mod worth;

use rayon::prelude::*;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

pub(crate) use self::figures::{Figures, Roster};
pub use self::model::Analysis;
use self::model::{Assumption, Character};
pub(crate) use self::tiers::{median, tier};
pub(crate) use self::worth::dps_weights;
use crate::{JSON_FORMAT, RunOptions};

/// Ranks a pack's characters. One that cannot be measured is reported and left out; it fails only if none can be.
pub fn analyze(pack: &Pack, options: &RunOptions) -> Result<Analysis, Diagnostics> {
    let mut findings = pack.findings.clone();
    let units: Vec<UnitKind> = pack.characters().collect();
    options.progress.begin(units.len() as u64);
    let measure = |unit: &UnitKind| {
        let mut findings = Diagnostics::default();
        let character = measure(pack, *unit, options, &mut findings);
        options.progress.advance(1);
        (character, findings)
    };
    let (mut characters, mut left_out, mut roster) = (Vec::new(), Vec::new(), Roster::default());
    for (unit, (character, own)) in
        units.iter().zip(units.par_iter().map(measure).collect::<Vec<_>>())
    {
        findings.append(own);
        match character {
            Some((character, figures)) => {
                characters.push(character);
                roster.0.insert(*unit, figures);
            }
            None => left_out.push(pack.rules.units[*unit].id.clone()),
        }
    }
    if characters.is_empty() {
        findings.error(
            "no-characters",
            Place::default(),
            "there is no character to rank",
            "fix the other errors, or add a unit with a skill",
        );
        findings.tidy();
        return Err(findings);
    }
    let median_score = tiers::rank(&mut characters, &pack.analysis);
    // The figures are worth a report even if the tuner fails.
    let proposals = crate::tune::propose(pack, &roster, options).unwrap_or_else(|failure| {
        findings.append(failure);
        Vec::new()
    });
    let checks = checks::run(pack, &characters, &mut findings);
    findings.tidy();
    Ok(Analysis {
        roles: traits::describe(&mut characters),
        checks,
        format: JSON_FORMAT,
        name: pack.name.clone(),
        language: options.language,
        seed: options.seed,
        settings: pack.analysis.clone(),
        median_score,
        characters,
        left_out,
        proposals,
        assumptions: pack
            .analysis
            .assumed
            .iter()
            .map(|(setting, value)| Assumption { setting: setting.clone(), value: value.clone() })
            .collect(),
        diagnostics: findings,
    })
}

fn measure(
    pack: &Pack,
    unit: UnitKind,
    options: &RunOptions,
    findings: &mut Diagnostics,
) -> Option<(Character, Figures)> {
    let id = &pack.rules.units[unit].id;
    let arena = arena::Arena::new(pack, unit, options);
    if let Some(row) = pack.fault_behind(unit).or_else(|| pack.fault_behind(arena.dummy())) {
        findings.error(
            "left-out",
            pack.place(&row),
            format!("`{id}` is not ranked, because of the error in `{row}`"),
            "fix that error",
        );
        return None;
    }
    character::measure(&arena, options.language, findings)
        .map_err(|fault| {
            let found = findings.push(pack.explain(&fault));
            found.message = format!("`{id}` is not ranked: {}", found.message);
            if fault.kind() == sonmat_engine::FaultKind::UndefinedValue
                && pack.analysis.dummy.is_none()
            {
                found.remedy += "; the dummy's stats are 0, unless `analysis.dummy` names a unit";
            }
        })
        .ok()
}
