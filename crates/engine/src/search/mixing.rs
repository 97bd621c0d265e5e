//! Choices that both sides make at once, solved by regret matching+ (Tammelin, 2014).

/// What one side has learnt about one of its picks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Regret {
    regret: f64,
    /// How often it plays the pick now, and on average. The average is what nears an equilibrium.
    now: f64,
    pub share: f64,
}

/// Plays some more rounds on a table of what each row gets against each column. `rounds` are numbered from 1.
pub(super) fn improve(
    table: &[f64],
    (rows, columns): (&mut [Regret], &mut [Regret]),
    rounds: std::ops::Range<u32>,
) {
    let width = columns.len();
    if rounds.start == 1 {
        for side in [&mut *rows, &mut *columns] {
            side.fill(Regret { now: 1.0 / side.len() as f64, ..Regret::default() });
        }
    }
    for round in rounds {
        // Later rounds count for more, in proportion to their number.
        let weight = 2.0 / f64::from(round + 1);
        answer(rows, weight, |row| {
            columns.iter().zip(&table[row * width..]).map(|(other, cell)| other.now * cell).sum()
        });
        answer(columns, weight, |column| {
            let cells = table[column..].iter().step_by(width);
            rows.iter().zip(cells).map(|(other, cell)| -other.now * cell).sum()
        });
    }
}

fn answer(side: &mut [Regret], weight: f64, gain: impl Fn(usize) -> f64) {
    let mut usual = 0.0;
    for (place, own) in side.iter_mut().enumerate() {
        let gain = gain(place);
        (usual, own.regret) = (usual + own.now * gain, own.regret + gain);
    }
    side.iter_mut().for_each(|own| own.regret = (own.regret - usual).max(0.0));
    let total: f64 = side.iter().map(|own| own.regret).sum();
    for own in side {
        own.now = if total > 0.0 { own.regret / total } else { own.now };
        own.share += weight * (own.now - own.share);
    }
}

/// What the rows get when both sides play their shares.
pub(super) fn value(table: &[f64], rows: &[Regret], columns: &[Regret]) -> f64 {
    let of_row = |(row, cells): (&Regret, &[f64])| {
        row.share * columns.iter().zip(cells).map(|(own, cell)| own.share * cell).sum::<f64>()
    };
    rows.iter().zip(table.chunks(columns.len())).map(of_row).sum()
}

/// A pick by its share, or in `exploring` of all cases any pick. `roll` is from 0 up to 1.
pub(super) fn draw(side: &[Regret], exploring: f64, mut roll: f64) -> usize {
    let is_drawn = |own: &Regret| {
        roll -= (1.0 - exploring) * own.share + exploring / side.len() as f64;
        roll < 0.0
    };
    side.iter().position(is_drawn).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_mix_that_leaves_the_other_side_no_better_pick() {
        // 3p = 1 - p, so each side plays its first pick a quarter of the time, for 3/4.
        let (table, mut rows, mut columns) =
            ([3.0, 0.0, 0.0, 1.0], [Regret::default(); 2], [Regret::default(); 2]);
        improve(&table, (&mut rows, &mut columns), 1..500);
        assert!((rows[0].share - 0.25).abs() < 0.005 && (columns[0].share - 0.25).abs() < 0.005);
        assert!((value(&table, &rows, &columns) - 0.75).abs() < 0.001);
    }
}
