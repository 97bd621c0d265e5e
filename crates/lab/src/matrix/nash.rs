//! The metagame: what players pick once they all know the win rates.
//!
//! It is the Nash equilibrium of greatest entropy (Balduzzi et al., "Re-evaluating evaluation", 2018), which is unique, and
//! in which copies of one pick split its share and leave the others' alone.

use clarabel::algebra::CscMatrix;
use clarabel::solver::{DefaultSettings, DefaultSolver, IPSolver, SolverStatus, SupportedConeT};
use sonmat_diagnostics::{Diagnostics, Place, text};

use crate::Estimate;
use crate::estimate::CLEAR_OF_NOISE;

/// By how much a pick may beat the mix. The solver needs some room inside its bounds, and takes more where it finds too little.
const SLACKS: [f64; 3] = [1e-7, 1e-5, 1e-3];
/// Shares are rounded to this many parts, which hides the solver's last digits.
const PARTS: f64 = 1e4;

/// The share of each row. `rates` are those of each row against each column.
pub(super) fn equilibrium(rates: &[Vec<Estimate>]) -> Result<Vec<f64>, Diagnostics> {
    let leads = leads(rates);
    let shares = SLACKS.into_iter().find_map(|slack| solve(&leads, slack)).ok_or_else(|| {
        let message = text!("the solver found no equilibrium for these win rates");
        Diagnostics::of_error(
            "no-equilibrium",
            Place::default(),
            message,
            text!("try another `--seed`, or fewer `--ids`"),
        )
    })?;
    Ok(shares.into_iter().map(|share| libm::round(share.max(0.0) * PARTS) / PARTS).collect())
}

/// How far above even each rate is. Picks that differ only by noise get their mean, or the luckier would take the share of both.
fn leads(rates: &[Vec<Estimate>]) -> Vec<Vec<f64>> {
    let are_alike = |x: usize, y: usize| {
        let is_near = |(x, y): (&Estimate, &Estimate)| {
            (x.mean - y.mean).abs() <= CLEAR_OF_NOISE * x.less(*y).ci95
        };
        rates[x].iter().zip(&rates[y]).all(is_near)
    };
    let (mut groups, mut group_of) = (Vec::<Vec<usize>>::new(), Vec::new());
    for row in 0..rates.len() {
        let place =
            groups.iter().position(|group| are_alike(group[0], row)).unwrap_or(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(row);
        group_of.push(place);
    }
    let lead = |rows: &Vec<usize>, columns: &Vec<usize>| {
        let cells = rows
            .iter()
            .flat_map(|x| columns.iter().map(|y| rates[*x][*y].mean - rates[*y][*x].mean));
        cells.sum::<f64>() / (2 * rows.len() * columns.len()) as f64
    };
    let between: Vec<Vec<f64>> = groups
        .iter()
        .map(|rows| groups.iter().map(|columns| lead(rows, columns)).collect())
        .collect();
    group_of.iter().map(|x| group_of.iter().map(|y| between[*x][*y]).collect()).collect()
}

/// The unknowns are each share p, and then for each a t of at most -p ln p. The sum of those is to be the greatest.
fn solve(leads: &[Vec<f64>], slack: f64) -> Option<Vec<f64>> {
    let count = leads.len();
    let (mut rows, mut columns, mut values) = (Vec::new(), Vec::new(), Vec::new());
    let mut put = |row: usize, column: usize, value: f64| {
        rows.push(row);
        columns.push(column);
        values.push(value);
    };
    // The shares add up to 1, no pick beats the mix, and each (t, p, 1) lies in the exponential cone.
    let mut bounds = [vec![1.0], vec![slack; count]].concat();
    for (pick, own) in leads.iter().enumerate() {
        put(0, pick, 1.0);
        own.iter()
            .enumerate()
            .filter(|(_, lead)| **lead != 0.0)
            .for_each(|(other, lead)| put(1 + pick, other, *lead));
        put(bounds.len(), count + pick, -1.0);
        put(bounds.len() + 1, pick, -1.0);
        bounds.extend([0.0, 0.0, 1.0]);
    }
    let mut cones = vec![SupportedConeT::ZeroConeT(1), SupportedConeT::NonnegativeConeT(count)];
    cones.resize(2 + count, SupportedConeT::ExponentialConeT());
    let constraints = CscMatrix::new_from_triplets(bounds.len(), 2 * count, rows, columns, values);
    let (costs, squares) =
        ([vec![0.0; count], vec![-1.0; count]].concat(), CscMatrix::zeros((2 * count, 2 * count)));
    let settings = DefaultSettings { verbose: false, ..DefaultSettings::default() };
    let mut solver =
        DefaultSolver::new(&squares, &costs, &constraints, &bounds, &cones, settings).ok()?;
    solver.solve();
    matches!(solver.solution.status, SolverStatus::Solved | SolverStatus::AlmostSolved)
        .then(|| solver.solution.x[..count].to_vec())
}

#[cfg(test)]
mod tests {
    use sonmat_engine::{Rolls, Side};

    use super::*;

    fn shares(rate: impl Fn(usize, usize) -> f64, count: usize, ci95: f64) -> Vec<f64> {
        let cell = |x: usize, y: usize| match x.cmp(&y) {
            std::cmp::Ordering::Less => rate(x, y),
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Greater => 1.0 - rate(y, x),
        };
        let rates: Vec<Vec<_>> = (0..count)
            .map(|x| (0..count).map(|y| Estimate { mean: cell(x, y), ci95 }).collect())
            .collect();
        equilibrium(&rates).unwrap()
    }

    #[track_caller]
    fn assert_near(found: &[f64], expected: &[f64], within: f64) {
        assert!(found.iter().zip(expected).all(|(x, y)| (x - y).abs() <= within), "{found:?}");
    }

    #[test]
    fn in_a_cycle_each_pick_has_the_share_of_the_lead_between_the_other_two() {
        // 0 leads 1 by 0.1, 1 leads 2 by 0.2, and 2 leads 0 by 0.3.
        let found = shares(|x, y| [[0.0, 0.6, 0.2], [0.0, 0.0, 0.7]][x][y], 3, 0.0);
        assert_near(&found, &[2.0 / 6.0, 3.0 / 6.0, 1.0 / 6.0], 1e-4);
    }

    #[test]
    fn clones_split_a_share_though_noise_puts_one_of_them_ahead() {
        let kind = |pick: usize| pick.saturating_sub(2);
        let rate =
            |x, y| [0.5, 0.2, 0.8][(3 + kind(y) - kind(x)) % 3] + if x == 0 { 0.004 } else { 0.0 };
        assert_near(
            &shares(rate, 5, 0.01),
            &[1.0 / 9.0, 1.0 / 9.0, 1.0 / 9.0, 1.0 / 3.0, 1.0 / 3.0],
            0.003,
        );
    }

    #[test]
    fn no_pick_beats_the_mix_of_a_large_roster() {
        for seed in 0..6 {
            let (count, mut rolls) = (10 + 12 * seed as usize, Rolls::of_fighter(seed, Side::A, 0));
            // Half of these have only sure wins and losses, which leave many equilibria or a narrow one.
            let draw = |_| {
                if seed % 2 == 0 { rolls.roll() } else { libm::round(2.0 * rolls.roll()) / 2.0 }
            };
            let table: Vec<f64> = (0..count * count).map(draw).collect();
            let found = shares(|x, y| table[x * count + y], count, 0.0);
            let lead = |x: usize, y: usize| {
                (table[x.min(y) * count + x.max(y)] - 0.5) * f64::from(y.cmp(&x) as i8)
            };
            assert!((found.iter().sum::<f64>() - 1.0).abs() < 2e-3);
            assert!(
                (0..count).all(|x| (0..count).map(|y| lead(x, y) * found[y]).sum::<f64>() < 1e-3)
            );
        }
    }
}
