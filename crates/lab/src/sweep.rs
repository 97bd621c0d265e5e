//! A figure over the range of one value.

use rayon::prelude::*;
use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::{Fault, Setup, UnitKind};
use sonmat_pack::Pack;

use crate::analysis::Figures;
use crate::matchup::Record;
use crate::runner::Silent;
use crate::{Estimate, JSON_FORMAT, Knob, Matchup, RunOptions};

pub(crate) const DEFAULT_RUNS: u64 = 20_000;

/// Figures at each step of a knob.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    /// The version of this document's shape.
    pub format: u32,
    /// The value that was turned.
    pub path: String,
    /// Its steps.
    pub values: Vec<f64>,
    /// One for each measure of each unit or side.
    pub series: Vec<Series>,
}

/// One measure at each step.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Series {
    /// The unit or side.
    pub id: String,
    /// `win_rate` and `seconds`, with the shares of `draws` and `timeouts` if there are any; or `basic`, `rotation` and `burst`.
    pub measure: &'static str,
    /// One for each of the sweep's values.
    pub points: Vec<Estimate>,
}

/// What is measured at each point of a sweep.
#[derive(Clone, Debug)]
pub enum Subject {
    /// How this fight goes.
    Matchup(Setup),
    /// These characters' DPS.
    Characters(Vec<UnitKind>),
}

impl Subject {
    /// The matchup of `a` and `b`, the character `a` alone, or with neither every character.
    pub fn new(pack: &Pack, a: Option<&str>, b: Option<&str>) -> Result<Self, Diagnostics> {
        Ok(match (a, b) {
            (Some(a), Some(b)) => Self::Matchup(pack.versus(a, b)?),
            (Some(a), None) => Self::Characters(vec![pack.character(a)?]),
            (None, _) => Self::Characters(pack.characters().collect()),
        })
    }

    /// A matchup at one point.
    pub fn matchup(pack: &Pack, setup: &Setup, options: &RunOptions) -> Result<Matchup, Fault> {
        Ok(Record::of(&pack.rules, setup, options, DEFAULT_RUNS, &Silent)?.summarise(options.seed))
    }

    /// A character's `basic`, `rotation` and `burst` DPS at one point.
    pub fn dps(
        pack: &Pack,
        unit: UnitKind,
        options: &RunOptions,
    ) -> Result<[(&'static str, Estimate); 3], Fault> {
        Ok(Figures::of(pack, unit, options)?.each().map(|(measure, figure)| (measure, figure.dps)))
    }
}

/// Sweeps the matchup of `a` and `b`, the DPS of `a` alone, or with neither the DPS of every character.
pub fn sweep(
    pack: &Pack,
    knob: &Knob,
    a: Option<&str>,
    b: Option<&str>,
    options: &RunOptions,
) -> Result<Sweep, Diagnostics> {
    let subject = Subject::new(pack, a, b)?;
    let values = knob.steps();
    options.progress.begin(values.len() as u64);
    let measure = |value: &f64| -> Result<Vec<(&str, &'static str, Estimate)>, Diagnostics> {
        let (variant, mut row) = (pack.variant([(knob.path(), *value)])?, Vec::new());
        let explain = |fault| pack.explain(&fault);
        match &subject {
            Subject::Matchup(_) => {
                // The value may be one of a side's own, such as a team's level.
                let setup = variant.versus(a.unwrap_or_default(), b.unwrap_or_default())?;
                let matchup = Subject::matchup(&variant, &setup, options).map_err(explain)?;
                let a = a.unwrap_or_default();
                row.extend([(a, "win_rate", matchup.win_rate_a), (a, "seconds", matchup.seconds)]);
                row.extend(
                    [("draws", matchup.draws), ("timeouts", matchup.timeouts)]
                        .map(|(measure, count)| (a, measure, matchup.share(count))),
                );
            }
            Subject::Characters(units) => {
                for unit in units {
                    let figures = Subject::dps(&variant, *unit, options).map_err(explain)?;
                    let id = pack.rules.units[*unit].id.as_str();
                    row.extend(figures.map(|(measure, dps)| (id, measure, dps)));
                }
            }
        }
        options.progress.advance(1);
        Ok(row)
    };
    let rows = values
        .par_iter()
        .map(measure)
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    let series = |(index, (id, measure, _)): (usize, &(&str, &'static str, Estimate))| Series {
        id: (*id).to_owned(),
        measure,
        points: rows.iter().map(|row| row[index].2).collect(),
    };
    let is_telling = |series: &Series| {
        !["draws", "timeouts"].contains(&series.measure)
            || series.points.iter().any(|point| point.mean > 0.0)
    };
    Ok(Sweep {
        format: JSON_FORMAT,
        path: knob.path().to_owned(),
        series: rows[0].iter().enumerate().map(series).filter(is_telling).collect(),
        values,
    })
}
