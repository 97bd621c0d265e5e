//! Everyone against everyone.

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_pack::{Pack, Party};

use crate::fights::{Lab, each};
use crate::{Estimate, JSON_FORMAT, RunOptions, Undecided};

const DEFAULT_RUNS: u64 = 10_000;

/// The win rates of all against all.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Matrix {
    /// The version of this document's shape.
    pub format: u32,
    /// The run's seed.
    pub seed: u64,
    /// The units or teams, in the order of the rows and of the columns.
    pub ids: Vec<String>,
    /// How often the row beats the column. Each goes first in half of the fights, and a draw is half a win.
    pub win_rate: Vec<Vec<f64>>,
    /// The half-width of each rate's 95% interval.
    pub ci95: Vec<Vec<f64>>,
    /// The share of each pair's fights that nobody won.
    pub draws: Vec<Vec<f64>>,
    /// The share that were draws at the time limit.
    pub timeouts: Vec<Vec<f64>>,
    /// Each row's mean rate against the others.
    pub overall: Vec<f64>,
    /// Those that another does better than, and never worse.
    pub dominated: Vec<Dominated>,
}

impl Matrix {
    /// The fights of one pair that nobody won.
    pub fn undecided(&self, row: usize, column: usize) -> Undecided {
        Undecided { draws: self.draws[row][column], timeouts: self.timeouts[row][column] }
    }
}

/// A unit or team that there is no reason to pick.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Dominated {
    /// Its id.
    pub id: String,
    /// Those that beat it, and do as well against every other opponent, within noise.
    pub by: Vec<String>,
}

/// Plays every pair of `ids`, or of the pack's characters if there are none. A lone character meets the other units.
pub fn matrix(pack: &Pack, ids: &[String], options: &RunOptions) -> Result<Matrix, Diagnostics> {
    let ids: Vec<String> = if ids.is_empty() {
        let is_alone = pack.characters().count() < 2;
        let units = pack
            .units
            .ids()
            .filter(|unit| pack.units[*unit].ranked || (is_alone && *unit != pack.blank));
        units.map(|unit| pack.rules.units[unit].id.clone()).collect()
    } else {
        ids.to_vec()
    };
    let mut seen = std::collections::BTreeSet::new();
    let ids: Vec<String> = ids.into_iter().filter(|id| seen.insert(id.clone())).collect();
    let sides = ids
        .iter()
        .map(|id| pack.side(id).map(|_| Party::new(id)))
        .collect::<Result<Vec<_>, _>>()?;
    if sides.len() < 2 {
        return Err(Diagnostics::of_error(
            "no-characters",
            Place::default(),
            "a matrix needs two units or teams",
            "add one, or name more",
        ));
    }
    let pairs: Vec<(usize, usize)> =
        (0..ids.len()).flat_map(|row| (row..ids.len()).map(move |column| (row, column))).collect();
    options.progress.begin(pairs.len() as u64);
    let lab = Lab::new(pack, options);
    let records = each(&pairs, |&(row, column)| {
        lab.both_ways([&sides[row], &sides[column]], DEFAULT_RUNS)
            .inspect(|_| options.progress.advance(1))
    })?;
    let mut rates = vec![vec![Estimate::default(); ids.len()]; ids.len()];
    let mut draws = vec![vec![0.0; ids.len()]; ids.len()];
    let mut timeouts = draws.clone();
    for (&(row, column), record) in pairs.iter().zip(records) {
        (rates[row][column], rates[column][row]) = (record.win_rate(), record.swapped().win_rate());
        for (x, y) in [(row, column), (column, row)] {
            (draws[x][y], timeouts[x][y]) = (record.undecided().draws, record.undecided().timeouts);
        }
    }
    let grid = |part: fn(&Estimate) -> f64| {
        rates.iter().map(|row| row.iter().map(part).collect()).collect()
    };
    let overall = |(own, row): (usize, &Vec<Estimate>)| {
        (row.iter().map(|rate| rate.mean).sum::<f64>() - row[own].mean) / (ids.len() - 1) as f64
    };
    let dominated = |(weak, id): (usize, &String)| {
        let by: Vec<String> = (0..ids.len())
            .filter(|strong| dominates(&rates, *strong, weak))
            .map(|strong| ids[strong].clone())
            .collect();
        (!by.is_empty()).then(|| Dominated { id: id.clone(), by })
    };
    Ok(Matrix {
        format: JSON_FORMAT,
        seed: options.seed,
        win_rate: grid(|rate| rate.mean),
        ci95: grid(|rate| rate.ci95),
        draws,
        timeouts,
        overall: rates.iter().enumerate().map(overall).collect(),
        dominated: ids.iter().enumerate().filter_map(dominated).collect(),
        ids,
    })
}

fn dominates(rates: &[Vec<Estimate>], strong: usize, weak: usize) -> bool {
    let clearly_above = |x: Estimate, y: Estimate| x.mean - y.mean > x.ci95 + y.ci95;
    let others = (0..rates.len()).filter(|other| ![strong, weak].contains(other));
    clearly_above(rates[strong][weak], rates[weak][strong])
        && others.into_iter().all(|other| !clearly_above(rates[weak][other], rates[strong][other]))
}
