//! The analysis of a turn-based pack: win rates within each stage, elements, and trainers. `docs/turns.md` gives the method.

mod elements;
mod league;
pub mod model;
mod proposals;
mod trainers;

use std::collections::BTreeMap;

use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

use self::league::League;
pub use self::model::TurnAnalysis;
use crate::{JSON_FORMAT, RunOptions};

/// The fights of each pair.
const DEFAULT_RUNS: u64 = 200;

/// Ranks a pack's creatures. One whose rows have an error is reported and left out.
pub fn analyze(pack: &Pack, options: &RunOptions) -> Result<TurnAnalysis, Diagnostics> {
    let (mut findings, mut left_out) = (pack.findings.clone(), Vec::new());
    let mut stages = BTreeMap::<u16, Vec<UnitKind>>::new();
    for unit in pack.characters() {
        stages.entry(pack.units[unit].stage).or_default().push(unit);
    }
    let mut leave_out = |unit: UnitKind, place: &str, reason: String, remedy: &str| {
        let id = &pack.rules.units[unit].id;
        findings.warning(
            "left-out",
            pack.place(place),
            format!("`{id}` is not ranked, {reason}"),
            remedy,
        );
        left_out.push(id.clone());
    };
    for members in stages.values_mut() {
        members.retain(|unit| {
            let fault = pack.fault_behind(*unit);
            fault
                .inspect(|row| {
                    leave_out(
                        *unit,
                        row,
                        format!("because of the error in `{row}`"),
                        "fix that error",
                    )
                })
                .is_none()
        });
        if let [only] = members[..] {
            let (row, reason) =
                (pack.rules.address_of_unit(only), "since it is alone in its stage".to_owned());
            leave_out(only, &row, reason, "give it another `stage`, or set its `ranked` to no");
        }
    }
    stages.retain(|_, members| members.len() > 1);
    if stages.is_empty() {
        findings.error(
            "no-characters",
            Place::default(),
            "no stage has two creatures to compare",
            "fix the other errors, or add some",
        );
        findings.tidy();
        return Err(findings);
    }
    let mut options = options.clone().runs(options.paired_runs(DEFAULT_RUNS));
    options.target_error = None;
    let (mut characters, mut proposals) = (Vec::new(), Vec::new());
    let explain = |fault| Diagnostics::from(pack.explain(&fault));
    for members in stages.into_values() {
        let league = League::new(pack, members);
        let table = league.play(&options).map_err(explain)?;
        characters.extend(league.contenders(&table, options.language));
        proposals.extend(proposals::propose(league, &table, &options).map_err(explain)?);
    }
    findings.tidy();
    Ok(TurnAnalysis {
        format: JSON_FORMAT,
        name: pack.name.clone(),
        language: options.language,
        seed: options.seed,
        runs: options.runs_or(DEFAULT_RUNS),
        level: pack.analysis.level.map(u16::from),
        elements: elements::strengths(pack, &characters, options.language),
        trainers: trainers::difficulties(pack, &options).map_err(explain)?,
        characters,
        left_out,
        proposals,
        diagnostics: findings,
    })
}
