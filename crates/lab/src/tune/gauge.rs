//! Reading the targets' figures for one setting of the knobs.

use std::collections::BTreeSet;

use sonmat_diagnostics::{Diagnostics, Place, Text, suggest, text};
use sonmat_engine::UnitKind;
use sonmat_pack::Party;

use super::target::Measure;
use super::{Request, Target};
use crate::dps::Roster;
use crate::encounters::{Gauntlet, Trial};
use crate::estimate::median;
use crate::fights::{Bout, Edit, Lab};
use crate::options::POINT_RUNS;
use crate::scenario::{Encounter, Scenarios};
use crate::{Estimate, Undecided};

/// Fights are checked on this many times the search's runs.
const CHECK_FACTOR: u64 = 4;
/// About how many candidates are tried, which share the fights where a search plays.
const USUAL_CANDIDATES: usize = 20;

pub(super) struct Gauge<'a> {
    pub lab: &'a Lab<'a>,
    pub targets: Vec<Target>,
    subjects: Vec<Subject>,
    /// The figures with nothing changed, for the characters that a change does not reach.
    roster: Roster<'a>,
}

/// What a target is about.
enum Subject {
    /// This and an encounter come with the fights behind each reading.
    Sides([Party; 2], u64),
    Encounter(Box<Encounter>, u64),
    Characters(Vec<UnitKind>),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    pub value: Estimate,
    /// For a spread, how far the scores lie outside the allowed width in all. The spread itself
    /// does not move until both of two tied extremes do, so this guides the search.
    pub slack: f64,
    pub undecided: Undecided,
}

impl Value {
    fn of(value: Estimate) -> Self {
        Self { value, ..Self::default() }
    }

    /// Whether most fights ended in time. If not, neither their win rate nor their length means
    /// much.
    pub fn mostly_finished(&self) -> bool {
        self.undecided.timeouts <= 0.5
    }
}

fn bad_target(message: Text, remedy: Text) -> Diagnostics {
    Diagnostics::of_error("bad-target", Place::default(), message, remedy)
}

impl Subject {
    /// Also fills in `target.of`, where the request implies it.
    fn of(lab: &Lab<'_>, target: &mut Target, request: &Request) -> Result<Self, Diagnostics> {
        let (pack, sides) = (lab.pack, request.a.as_ref().zip(request.b.as_ref()));
        match (target.measure, sides) {
            (Measure::WinRate | Measure::Seconds | Measure::ClearRate, Some((a, b)))
                if target.of.is_none() =>
            {
                pack.versus(a, b)?;
                let pilot = Bout::new(Party::new(a), Party::new(b), lab.options.seed, 0..1);
                let runs = lab.default_runs(&[pilot], USUAL_CANDIDATES, POINT_RUNS)?;
                Ok(Self::Sides([a, b].map(Party::new), lab.options.paired_runs(runs)))
            }
            (Measure::WinRate | Measure::Seconds, _) => Err(bad_target(
                text!("a win rate or a length needs two sides"),
                text!("name them with `--a` and `--b`"),
            )),
            (Measure::ClearRate, _) => {
                let encounter = Scenarios::of(lab, pack.characters().collect())?
                    .played_in_parties(lab)?
                    .encounter(target.of.as_deref(), "bad-target")?;
                target.of = Some(encounter.id.clone());
                // The search reads this many times over, so it gets the smaller budget.
                let runs =
                    Gauntlet::new(lab, std::slice::from_ref(&encounter), false)?.stages[0].runs;
                Ok(Self::Encounter(Box::new(encounter), runs))
            }
            (Measure::Spread, _) => {
                let role = |unit: &UnitKind| pack.units[*unit].role.as_ref();
                let members: Vec<UnitKind> = pack
                    .characters()
                    .filter(|unit| target.of.is_none() || role(unit) == target.of.as_ref())
                    .collect();
                let name = target.of.clone().unwrap_or_default();
                let roles =
                    || pack.characters().filter_map(|unit| role(&unit)).collect::<BTreeSet<_>>();
                match members.is_empty() {
                    true => Err(bad_target(
                        text!("no character has the role `{name}`", name),
                        suggest(&name, roles()),
                    )),
                    false => Ok(Self::Characters(members)),
                }
            }
            _ => {
                target.of = target.of.take().or_else(|| request.a.clone());
                let unnamed = || {
                    bad_target(
                        text!("the target names no character"),
                        text!("write it as `rotation.ID=...`, or give `--a`"),
                    )
                };
                Ok(Self::Characters(vec![pack.character(target.of.as_ref().ok_or_else(unnamed)?)?]))
            }
        }
    }

    fn characters(&self) -> &[UnitKind] {
        if let Self::Characters(units) = self { units } else { &[] }
    }
}

impl<'a> Gauge<'a> {
    pub fn new(lab: &'a Lab<'a>, request: &Request) -> Result<Self, Diagnostics> {
        let mut targets = request.targets.clone();
        let subjects = targets
            .iter_mut()
            .map(|target| Subject::of(lab, target, request))
            .collect::<Result<Vec<_>, _>>()?;
        let needs_all = targets.iter().any(|target| {
            matches!(target.measure, Measure::Score | Measure::OverMedian | Measure::Spread)
        });
        let needed: BTreeSet<UnitKind> = match needs_all {
            true => lab.pack.characters().collect(),
            false => subjects.iter().flat_map(Subject::characters).copied().collect(),
        };
        let roster = Roster::new(lab, lab.options.clone()).measure(&Vec::from_iter(needed))?;
        Ok(Self { lab, targets, subjects, roster })
    }

    /// The characters that the targets are about, and the enemies of their encounters.
    pub fn concerned(&self) -> Result<[BTreeSet<UnitKind>; 2], Diagnostics> {
        let (mut own, mut enemies) = (BTreeSet::new(), BTreeSet::new());
        for (target, subject) in self.targets.iter().zip(&self.subjects) {
            match subject {
                Subject::Sides([_, b], _) if target.measure == Measure::ClearRate => {
                    enemies.extend(self.lab.pack.lineup(b)?.units())
                }
                Subject::Sides([a, _], _) => own.extend(self.lab.pack.lineup(a)?.units()),
                Subject::Encounter(encounter, _) => enemies.extend(&encounter.enemies),
                Subject::Characters(units) => own.extend(units),
            }
        }
        Ok([own, enemies])
    }

    /// Each target's figure with these edits, on the search's seeds or on fresh ones.
    pub fn read(&self, edits: &[Edit], fresh_seed: Option<u64>) -> Result<Vec<Value>, Diagnostics> {
        let (lab, factor) = (self.lab, if fresh_seed.is_some() { CHECK_FACTOR } else { 1 });
        let options = lab.options.clone().seed(fresh_seed.unwrap_or(lab.options.seed));
        let again: Vec<UnitKind> = self
            .subjects
            .iter()
            .flat_map(Subject::characters)
            .copied()
            .filter(|_| fresh_seed.is_some())
            .collect();
        let roster = self.roster.after(edits, &again, &options)?;
        let read = |(target, subject): (&Target, &Subject)| {
            Ok(match subject {
                Subject::Sides([a, b], runs) => {
                    let bout = Bout::new(a.clone(), b.clone(), options.seed, 0..runs * factor);
                    let record = lab.play_one(edits, bout)?.record;
                    match target.measure {
                        Measure::ClearRate => Value::of(record.clear_rate()),
                        Measure::Seconds => Value {
                            undecided: record.undecided(),
                            ..Value::of(record.length.estimate())
                        },
                        _ => {
                            Value { undecided: record.undecided(), ..Value::of(record.win_rate()) }
                        }
                    }
                }
                Subject::Encounter(encounter, runs) => {
                    let draw = encounter.draw(lab.pack, runs * factor, options.seed);
                    Value::of(Trial::of(&draw, &lab.play(edits, &draw.bouts)?).clear_rate())
                }
                Subject::Characters(units) => of_characters(&roster, target, units),
            })
        };
        self.targets.iter().zip(&self.subjects).map(read).collect()
    }
}

fn of_characters(roster: &Roster<'_>, target: &Target, units: &[UnitKind]) -> Value {
    let (figures, scores) = (&roster.figures[&units[0]], roster.scores());
    Value::of(match target.measure {
        Measure::Basic => figures.basic.dps,
        Measure::Rotation => figures.rotation.dps,
        Measure::Burst => figures.burst.dps,
        Measure::Spread => {
            return spread(&units.iter().map(|unit| scores[unit]).collect::<Vec<_>>(), target.high);
        }
        Measure::OverMedian => scores[&units[0]].per(
            median(&scores.values().map(|score| score.mean).collect::<Vec<_>>())
                .max(f64::MIN_POSITIVE),
        ),
        _ => scores[&units[0]],
    })
}

fn spread(scores: &[Estimate], allowed: f64) -> Value {
    let means: Vec<f64> = scores.iter().map(|score| score.mean).collect();
    let middle = median(&means).max(f64::MIN_POSITIVE);
    let width = means.iter().copied().fold(f64::MIN, f64::max)
        - means.iter().copied().fold(f64::MAX, f64::min);
    let noise = 2.0 * scores.iter().map(|score| score.ci95).fold(0.0, f64::max);
    let slack =
        means.iter().map(|mean| ((mean / middle - 1.0).abs() - allowed / 2.0).max(0.0)).sum();
    Value { slack, ..Value::of(Estimate { mean: width, ci95: noise }.per(middle)) }
}
