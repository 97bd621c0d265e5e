//! Reading the targets' figures for one setting of the knobs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use sonmat_diagnostics::{Diagnostics, Place, suggest};
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

use super::target::Measure;
use super::{Request, Target};
use crate::analysis::{Roster, median};
use crate::matchup::Record;
use crate::runner::Silent;
use crate::{Estimate, RunOptions, Undecided};

const DEFAULT_RUNS: u64 = 20_000;
/// A matchup is checked on this many times the search's fights.
const CHECK_FACTOR: u64 = 4;

/// Addresses, each with the bits of its new value.
type Changes = Vec<(String, u64)>;

pub(super) struct Gauge<'a> {
    pub pack: &'a Pack,
    pub options: &'a RunOptions,
    pub targets: Vec<Target>,
    /// For each target, the characters that it is about.
    members: Vec<Vec<UnitKind>>,
    /// The sides are looked up for each setting, since a knob may be one of their own, such as a level.
    sides: Option<[String; 2]>,
    /// The figures with nothing changed, for the characters that a change does not reach.
    pub roster: Roster,
    /// Whether the search's own readings of DPS are rough ones.
    pub is_rough: bool,
    /// What was read on the search's seeds, by the values that were changed.
    seen: Mutex<BTreeMap<Changes, Vec<Value>>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub value: Estimate,
    /// A spread does not move until both of two tied extremes do. This does, and so guides the search.
    pub slack: f64,
    pub undecided: Undecided,
}

impl Value {
    /// A match in which most fights are cut off is no even match, nor is their length a fight's.
    pub fn is_telling(&self) -> bool {
        self.undecided.timeouts <= 0.5
    }
}

impl<'a> Gauge<'a> {
    pub fn new(
        pack: &'a Pack,
        request: &Request,
        options: &'a RunOptions,
    ) -> Result<Self, Diagnostics> {
        let fail = |message: String, remedy: String| {
            Diagnostics::of_error("bad-target", Place::default(), message, remedy)
        };
        let (mut targets, mut members, mut sides) = (request.targets.clone(), Vec::new(), None);
        for target in &mut targets {
            members.push(match target.measure {
                Measure::WinRate | Measure::Seconds => {
                    let (a, b) = request.a.as_ref().zip(request.b.as_ref()).ok_or_else(|| {
                        fail(
                            "a win rate or a length needs two sides".to_owned(),
                            "name them with `--a` and `--b`".to_owned(),
                        )
                    })?;
                    pack.side(b)?;
                    sides = Some([a.clone(), b.clone()]);
                    pack.side(a)?.units().collect()
                }
                Measure::Spread => {
                    let role = |unit: &UnitKind| pack.units[*unit].role.as_ref();
                    let members: Vec<UnitKind> = pack
                        .characters()
                        .filter(|unit| target.of.is_none() || role(unit) == target.of.as_ref())
                        .collect();
                    if members.is_empty() {
                        let (name, roles) = (
                            target.of.clone().unwrap_or_default(),
                            pack.characters()
                                .filter_map(|unit| role(&unit))
                                .collect::<BTreeSet<_>>(),
                        );
                        return Err(fail(
                            format!("no character has the role `{name}`"),
                            suggest(&name, roles),
                        ));
                    }
                    members
                }
                _ => {
                    target.of = target.of.take().or_else(|| request.a.clone());
                    let id = target.of.as_ref().ok_or_else(|| {
                        fail(
                            "the target names no character".to_owned(),
                            "write it as `rotation.ID=...`, or give `--a`".to_owned(),
                        )
                    })?;
                    vec![pack.character(id)?]
                }
            });
        }
        Ok(Self {
            pack,
            options,
            targets,
            members,
            sides,
            roster: Roster::default(),
            is_rough: false,
            seen: Mutex::default(),
        })
    }

    /// The characters whose DPS the targets need.
    pub fn needed(&self) -> BTreeSet<UnitKind> {
        let of = |(target, members): (&Target, &Vec<UnitKind>)| match target.measure {
            Measure::WinRate | Measure::Seconds => Vec::new(),
            Measure::Basic | Measure::Rotation | Measure::Burst => members.clone(),
            Measure::Score | Measure::OverMedian | Measure::Spread => {
                self.pack.characters().collect()
            }
        };
        self.targets.iter().zip(&self.members).flat_map(of).collect()
    }

    /// The characters that the targets are about.
    pub fn subjects(&self) -> BTreeSet<UnitKind> {
        self.members.iter().flatten().copied().collect()
    }

    /// Each target's figure with these values changed, on the search's seeds or on fresh ones.
    pub fn read(
        &self,
        moves: &[(&str, f64)],
        fresh_seed: Option<u64>,
    ) -> Result<Vec<Value>, Diagnostics> {
        if fresh_seed.is_some() {
            return self.measure(moves, fresh_seed);
        }
        let key: Vec<_> =
            moves.iter().map(|(path, value)| ((*path).to_owned(), value.to_bits())).collect();
        let seen = || self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(values) = seen().get(&key) {
            return Ok(values.clone());
        }
        self.measure(moves, None).inspect(|values| drop(seen().insert(key, values.clone())))
    }

    fn measure(
        &self,
        moves: &[(&str, f64)],
        fresh_seed: Option<u64>,
    ) -> Result<Vec<Value>, Diagnostics> {
        let pack = self.pack.variant(moves.iter().copied())?;
        let options = self.options.clone().seed(fresh_seed.unwrap_or(self.options.seed));
        let mut fixed = options.clone().runs(
            options.paired_runs(DEFAULT_RUNS) * if fresh_seed.is_some() { CHECK_FACTOR } else { 1 },
        );
        fixed.target_error = None;
        let play = |[a, b]: &[String; 2]| -> Result<Record, Diagnostics> {
            Record::of(&pack.rules, &pack.versus(a, b)?, &fixed, DEFAULT_RUNS, &Silent)
                .map_err(|fault| self.pack.explain(&fault).into())
        };
        let record = self.sides.as_ref().map(play).transpose()?.unwrap_or_default();
        let of_matchup = |value| Value { value, slack: 0.0, undecided: record.undecided() };
        let is_checked = |unit| {
            fresh_seed.is_some() && self.members.iter().any(|members| members.contains(&unit))
        };
        let options = if self.is_rough && fresh_seed.is_none() { options.rough() } else { options };
        let roster =
            self.roster.after(&pack, moves.iter().map(|(path, _)| *path), is_checked, &options)?;
        let standings = roster.standings(&pack);
        let read = |(target, members): (&Target, &Vec<UnitKind>)| {
            let score = |unit: &UnitKind| Estimate {
                mean: standings[unit].ranking_score(&pack.analysis),
                ci95: roster.0[unit].score_error(&pack.analysis, &standings[unit]),
            };
            let value = match target.measure {
                Measure::WinRate => return of_matchup(record.win_rate()),
                Measure::Seconds => return of_matchup(record.summarise(0).seconds),
                Measure::Basic => roster.0[&members[0]].basic.dps,
                Measure::Rotation => roster.0[&members[0]].rotation.dps,
                Measure::Burst => roster.0[&members[0]].burst.dps,
                Measure::Score => score(&members[0]),
                Measure::OverMedian => score(&members[0]).per(
                    median(&standings.keys().map(|unit| score(unit).mean).collect::<Vec<_>>())
                        .max(f64::MIN_POSITIVE),
                ),
                Measure::Spread => {
                    return spread(&members.iter().map(score).collect::<Vec<_>>(), target.high);
                }
            };
            Value { value, slack: 0.0, undecided: Undecided::default() }
        };
        Ok(self.targets.iter().zip(&self.members).map(read).collect())
    }
}

fn spread(scores: &[Estimate], allowed: f64) -> Value {
    let means: Vec<f64> = scores.iter().map(|score| score.mean).collect();
    let middle = median(&means).max(f64::MIN_POSITIVE);
    let width = means.iter().copied().fold(f64::MIN, f64::max)
        - means.iter().copied().fold(f64::MAX, f64::min);
    let noise = 2.0 * scores.iter().map(|score| score.ci95).fold(0.0, f64::max);
    let slack =
        means.iter().map(|mean| ((mean / middle - 1.0).abs() - allowed / 2.0).max(0.0)).sum();
    Value {
        value: Estimate { mean: width, ci95: noise }.per(middle),
        slack,
        undecided: Undecided::default(),
    }
}
