//! A figure over the range of one value.

use rayon::prelude::*;
use serde::Serialize;
use sonmat_diagnostics::Diagnostics;
use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

use crate::analysis::Figures;
use crate::matchup::Record;
use crate::runner::Silent;
use crate::{Estimate, JSON_FORMAT, Knob, RunOptions};

const DEFAULT_RUNS: u64 = 20_000;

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
    /// `win_rate` and `seconds`, or `basic`, `rotation` and `burst`.
    pub measure: &'static str,
    /// One for each of the sweep's values.
    pub points: Vec<Estimate>,
}

/// Sweeps the matchup of `a` and `b`, the DPS of `a` alone, or with neither the DPS of every character.
pub fn sweep(
    pack: &Pack,
    knob: &Knob,
    a: Option<&str>,
    b: Option<&str>,
    options: &RunOptions,
) -> Result<Sweep, Diagnostics> {
    let setup = a.zip(b).map(|(a, b)| pack.versus(a, b)).transpose()?;
    let units: Vec<UnitKind> = match a {
        _ if setup.is_some() => Vec::new(),
        Some(a) => vec![pack.character(a)?],
        None => pack.characters().collect(),
    };
    let values = knob.steps();
    options.progress.begin(values.len() as u64);
    let measure = |value: &f64| -> Result<Vec<(&str, &'static str, Estimate)>, Diagnostics> {
        let (variant, mut row) = (pack.variant([(knob.path(), *value)])?, Vec::new());
        if let Some((setup, a)) = setup.as_ref().zip(a) {
            let record = Record::of(&variant.rules, setup, options, DEFAULT_RUNS, &Silent)
                .map_err(|fault| pack.explain(&fault))?;
            let matchup = record.summarise(options.seed);
            row.extend([(a, "win_rate", matchup.win_rate_a), (a, "seconds", matchup.seconds)]);
        }
        for unit in &units {
            let figures =
                Figures::of(&variant, *unit, options).map_err(|fault| pack.explain(&fault))?;
            row.extend(figures.each().map(|(measure, figure)| {
                (pack.rules.units[*unit].id.as_str(), measure, figure.dps)
            }));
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
    Ok(Sweep {
        format: JSON_FORMAT,
        path: knob.path().to_owned(),
        series: rows[0].iter().enumerate().map(series).collect(),
        values,
    })
}
