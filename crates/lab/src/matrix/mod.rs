//! Everyone against everyone, and the metagame that follows.

mod nash;

use serde::Serialize;
use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::{Pack, Party};

use crate::estimate::CLEAR_OF_NOISE;
use crate::fights::{Bout, Lab, par_map};
use crate::slices::{distinct, sample_evenly};
use crate::{Estimate, JSON_FORMAT, RunOptions, Undecided};

const DEFAULT_RUNS: u64 = 10_000;
const MOST_COUNTERS: usize = 3;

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
    /// The policy that played everyone, unless each had its own.
    pub policy: Option<String>,
    /// Each one's share of the picks, once players know all of these rates: the Nash equilibrium of greatest entropy.
    pub nash: Vec<f64>,
    /// Each one's win rate against that mix. It is even for those in it.
    pub against_nash: Vec<Estimate>,
    /// Those that are never worth picking: they have no share, and lose to the mix beyond noise.
    pub never_picked: Vec<String>,
    /// For each, those that beat it beyond noise: at most three, the surest first.
    pub counters: Vec<Vec<String>>,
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
    let ids = distinct(ids);
    let sides = ids
        .iter()
        .map(|id| pack.side(id).map(|_| Party::new(id).played_by(pack.analysis.policy.clone())))
        .collect::<Result<Vec<_>, _>>()?;
    if sides.len() < 2 {
        return Err(Diagnostics::of_error(
            "no-characters",
            Place::default(),
            text!("a matrix needs two units or teams"),
            text!("add one, or name more"),
        ));
    }
    let pairs: Vec<(usize, usize)> =
        (0..ids.len()).flat_map(|row| (row..ids.len()).map(move |column| (row, column))).collect();
    let lab = Lab::new(pack, options);
    let pilot = |&(row, column): &(usize, usize)| {
        Bout::new(sides[row].clone(), sides[column].clone(), options.seed, 0..1)
    };
    let runs = lab.default_runs(
        &sample_evenly(&pairs, 8).map(pilot).collect::<Vec<_>>(),
        pairs.len(),
        DEFAULT_RUNS,
    )?;
    options.progress.begin(pairs.len() as u64);
    let records = par_map(&pairs, |&(row, column)| {
        lab.both_ways([&sides[row], &sides[column]], runs).inspect(|_| options.progress.advance(1))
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
    let nash = nash::equilibrium(&rates)?;
    let against = |row: &Vec<Estimate>| {
        row.iter()
            .zip(&nash)
            .fold(Estimate::default(), |sum, (rate, share)| sum.plus(rate.per(1.0 / share)))
    };
    let against_nash: Vec<Estimate> = rates.iter().map(against).collect();
    let is_never_picked = |own: &usize| nash[*own] == 0.0 && clearly_loses(against_nash[*own]);
    let counters = |row: &Vec<Estimate>| {
        let mut others: Vec<usize> =
            (0..ids.len()).filter(|other| clearly_loses(row[*other])).collect();
        others.sort_by(|x, y| {
            row[*x].mean.total_cmp(&row[*y].mean).then(nash[*y].total_cmp(&nash[*x]))
        });
        others.iter().take(MOST_COUNTERS).map(|other| ids[*other].clone()).collect()
    };
    Ok(Matrix {
        policy: pack.analysis.policy.clone(),
        never_picked: (0..ids.len()).filter(is_never_picked).map(|own| ids[own].clone()).collect(),
        counters: rates.iter().map(counters).collect(),
        against_nash,
        nash,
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

fn clearly_loses(rate: Estimate) -> bool {
    /// More than the rounding of the shares can add up to.
    const LEAST: f64 = 1e-3;
    0.5 - rate.mean > LEAST.max(CLEAR_OF_NOISE * rate.ci95)
}

fn dominates(rates: &[Vec<Estimate>], strong: usize, weak: usize) -> bool {
    let clearly_above = |x: Estimate, y: Estimate| x.mean - y.mean > x.ci95 + y.ci95;
    let mut others = (0..rates.len()).filter(|other| ![strong, weak].contains(other));
    clearly_above(rates[strong][weak], rates[weak][strong])
        && others.all(|other| !clearly_above(rates[weak][other], rates[strong][other]))
}
