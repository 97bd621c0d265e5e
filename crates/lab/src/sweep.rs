//! Figures over the steps of some values.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_pack::{Pack, Party, Yardstick};

use crate::dps::Roster;
use crate::encounters::Gauntlet;
use crate::fights::{Edit, Lab, each};
use crate::options::POINT_RUNS;
use crate::scenario::Scenarios;
use crate::slices::first_repeat;
use crate::{Estimate, JSON_FORMAT, Knob, Matchup, RunOptions};

/// More points than this are surely a slip.
const MOST_POINTS: usize = 100_000;

/// Figures at each point of a grid.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    /// The version of this document's shape.
    pub format: u32,
    /// The first of the values that were turned.
    pub path: String,
    /// Its step at each point.
    pub values: Vec<Step>,
    /// All that were turned. The last changes fastest.
    pub knobs: Vec<Axis>,
    /// Each point's step of each.
    pub points: Vec<Vec<Step>>,
    /// One for each measure of each unit, side or encounter.
    pub series: Vec<Series>,
}

/// One measure at each point.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Series {
    /// The unit, side or encounter.
    pub id: String,
    /// `win_rate` and `seconds`, with the shares of `draws` and `timeouts` if there are any; `clear_rate`; or `basic`,
    /// `rotation` and `burst`.
    pub measure: &'static str,
    /// One for each of the sweep's points.
    pub points: Vec<Estimate>,
}

/// A value to sweep: `ADDRESS=LOW..HIGH:STEP`, or `ADDRESS=A,B,C` with numbers, names or formulas.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Axis {
    /// Its address.
    pub path: String,
    /// What it takes.
    pub values: Vec<Step>,
}

/// What a value takes at one point.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Step {
    /// A plain number.
    Number(f64),
    /// Anything else that a cell can hold.
    Text(String),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl From<&Knob> for Axis {
    fn from(knob: &Knob) -> Self {
        Self {
            path: knob.path().to_owned(),
            values: knob.steps().into_iter().map(Step::Number).collect(),
        }
    }
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|why| why.english())
    }
}

impl Axis {
    /// As `parse`, with an error that can be translated.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<Self, Text> {
        let Some((path, list)) = text.split_once('=').filter(|(_, list)| !list.contains(".."))
        else {
            return Ok(Self::from(&Knob::read(text)?));
        };
        // A formula's own commas are inside its brackets.
        let mut depth = 0;
        let items = list.split(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        });
        let step = |item: &str| {
            crate::share(item).map_or_else(|_| Step::Text(item.trim().to_owned()), Step::Number)
        };
        Ok(Self { path: path.trim().to_owned(), values: items.map(step).collect() })
    }
}

/// What is measured at each point of a sweep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Subject {
    /// How one party fares against another.
    Matchup(Party, Party),
    /// The DPS of the character with this id, or of all.
    Dps(Option<String>),
    /// The clear rate of the encounter with this id.
    Encounter(String),
    /// Everyone's DPS, and the clear rates of the encounters if those rank.
    Everything,
}

/// Whose figure, which, and its value.
type Figure = (String, &'static str, Estimate);

impl Subject {
    /// The matchup of `a` and `b`, the character `a` alone, or with neither everything.
    pub fn new(a: Option<&str>, b: Option<&str>) -> Self {
        match (a, b) {
            (Some(a), Some(b)) => Self::Matchup(Party::new(a), Party::new(b)),
            (Some(a), None) => Self::Dps(Some(a.to_owned())),
            (None, _) => Self::Everything,
        }
    }

    /// A matchup at one point.
    #[doc(hidden)]
    pub fn matchup(
        pack: &Pack,
        sides: [&Party; 2],
        options: &RunOptions,
    ) -> Result<Matchup, Diagnostics> {
        Ok(Lab::new(pack, options)
            .matchup(&[], sides, options, POINT_RUNS)?
            .summarise(options.seed))
    }

    /// The figures at one point.
    #[doc(hidden)]
    pub fn measure(&self, pack: &Pack, options: &RunOptions) -> Result<Vec<Figure>, Diagnostics> {
        let lab = &Lab::new(pack, options);
        let scenarios = || Scenarios::of(lab, pack.characters().collect())?.played_in_parties(lab);
        let clear_rates = |encounters: &[_]| {
            let gauntlet = Gauntlet::new(lab, encounters, false)?;
            let both = gauntlet.stages.iter().zip(gauntlet.trials(&[])?);
            Ok(both
                .map(|(stage, trial)| {
                    (stage.encounter.id.clone(), "clear_rate", trial.clear_rate())
                })
                .collect::<Vec<_>>())
        };
        let dps = |roster: Roster<'_>, units: &[_]| {
            let figures = roster.measure(units)?.figures;
            let each = figures.iter().flat_map(|(unit, own)| {
                own.each()
                    .map(|(measure, own)| (pack.rules.units[*unit].id.clone(), measure, own.dps))
            });
            Ok(each.collect::<Vec<_>>())
        };
        let roster = || Roster::new(lab, options.clone());
        match self {
            Self::Matchup(a, b) => {
                let record = lab.matchup(&[], [a, b], options, POINT_RUNS)?;
                let [draws, timeouts] =
                    [record.draws(), record.timeouts].map(|count| record.rate(count as f64));
                let all = [
                    ("win_rate", record.clear_rate()),
                    ("seconds", record.length.estimate()),
                    ("draws", draws),
                    ("timeouts", timeouts),
                ];
                Ok(all.map(|(measure, figure)| (a.units.clone(), measure, figure)).into())
            }
            Self::Dps(Some(id)) => dps(roster(), &[pack.character(id)?]),
            Self::Dps(None) => dps(roster(), &pack.characters().collect::<Vec<_>>()),
            Self::Encounter(id) => {
                clear_rates(&[scenarios()?.encounter(Some(id), "unknown-unit")?])
            }
            Self::Everything => match scenarios()? {
                own if own.yardstick == Yardstick::Encounters => Ok([
                    dps(roster().beside(&own), &own.characters)?,
                    clear_rates(&own.encounters)?,
                ]
                .concat()),
                own => dps(roster(), &own.characters),
            },
        }
    }
}

/// Measures at every combination of the axes' steps, on the same seeds.
pub fn sweep(
    pack: &Pack,
    axes: &[Axis],
    subject: &Subject,
    options: &RunOptions,
) -> Result<Sweep, Diagnostics> {
    let refuse = |message: Text, remedy| {
        Diagnostics::of_error("bad-knob", Place::default(), message, remedy)
    };
    let count = axes.iter().fold(1usize, |count, axis| count.saturating_mul(axis.values.len()));
    if axes.is_empty() || !(1..=MOST_POINTS).contains(&count) {
        return Err(refuse(
            text!("a sweep has from 1 to {MOST_POINTS} points", MOST_POINTS),
            text!("give fewer knobs, or larger steps"),
        ));
    }
    if let Some(twice) = first_repeat(axes, |axis| &axis.path) {
        return Err(refuse(
            text!("`{path}` is given twice", path = twice.path),
            text!("give it once"),
        ));
    }
    let widen = |points: Vec<Vec<Step>>, axis: &Axis| {
        points
            .iter()
            .flat_map(|point| {
                axis.values.iter().map(|step| [&point[..], std::slice::from_ref(step)].concat())
            })
            .collect()
    };
    let points: Vec<Vec<Step>> = axes.iter().fold(vec![Vec::new()], widen);
    let (lab, edits) = (
        Lab::new(pack, options),
        axes.iter().map(|axis| Edit::new(pack, &axis.path, 0.0)).collect::<Vec<_>>(),
    );
    let quiet = options.quiet();
    options.progress.begin(points.len() as u64);
    let rows = each(&points, |point| {
        let number = |(edit, step): (&Edit, &Step)| {
            if let Step::Number(value) = step { Some(edit.to(*value)) } else { None }
        };
        let row = match edits.iter().zip(point).map(number).collect::<Option<Vec<Edit>>>() {
            Some(edits) => lab.variants.with(&edits, |pack| subject.measure(pack, &quiet)),
            None => {
                subject.measure(&pack.variant(edits.iter().map(Edit::path).zip(point))?, &quiet)
            }
        };
        row.inspect(|_| options.progress.advance(1))
    })?;
    // A step can change who is ranked, and a figure that some point lacks makes no series.
    let series = |(place, (id, measure, _)): (usize, &Figure)| {
        let is_it = |own: &&Figure| (&own.0, own.1) == (id, *measure);
        let figure = |row: &Vec<Figure>| {
            Some(row.get(place).filter(is_it).or_else(|| row.iter().find(is_it))?.2)
        };
        Some(Series {
            id: id.clone(),
            measure,
            points: rows.iter().map(figure).collect::<Option<_>>()?,
        })
    };
    let is_telling = |series: &Series| {
        !["draws", "timeouts"].contains(&series.measure)
            || series.points.iter().any(|point| point.mean > 0.0)
    };
    Ok(Sweep {
        format: JSON_FORMAT,
        path: axes[0].path.clone(),
        values: points.iter().map(|point| point[0].clone()).collect(),
        knobs: axes.to_vec(),
        series: rows[0].iter().enumerate().filter_map(series).filter(is_telling).collect(),
        points,
    })
}
